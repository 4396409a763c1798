"""From a conversation to the best of N replies."""
