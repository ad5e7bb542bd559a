"""Looking after an installation: diagnosis, backup, restore and retention."""
