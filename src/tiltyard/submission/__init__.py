"""What a submitter sends, and what becomes of it."""
