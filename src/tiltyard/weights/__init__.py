"""From a repo's weights to an artifact that an engine can load."""
