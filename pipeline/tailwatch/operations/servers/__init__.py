"""Installing and running the private servers of a one-machine install."""
