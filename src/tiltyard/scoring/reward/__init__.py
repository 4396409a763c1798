"""The reward model, which picks the best of several candidate replies."""
