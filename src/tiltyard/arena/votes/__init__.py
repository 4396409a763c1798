"""People's votes and judges' verdicts, and their export."""
