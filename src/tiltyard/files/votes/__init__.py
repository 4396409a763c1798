"""Files of votes."""
