"""The pools of running models, and whose turn it is to use them."""
