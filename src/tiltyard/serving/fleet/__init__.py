"""The only way to a running model."""
