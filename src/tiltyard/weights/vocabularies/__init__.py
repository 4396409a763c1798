"""Builds a `tokenizer.json` for a model that has none."""
