"""From a repo's weights to the files that an engine loads."""
