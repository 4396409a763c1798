"""The server: thin faces on the actions."""
