"""Engines turn token ids into candidates."""
