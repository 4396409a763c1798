"""The characters and conversations that the checks and the demo talk to."""
