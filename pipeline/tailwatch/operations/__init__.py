"""What operators do outside a night: servers, diagnosis, backup, retention, drafting feeds, the demo."""
