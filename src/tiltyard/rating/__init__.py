"""The arithmetic of ratings and ranks."""
