"""The tiltyard command. Each command imports what it needs, so that --help and check start quickly."""
