"""Small models that score replies: one for quality, one for safety."""
