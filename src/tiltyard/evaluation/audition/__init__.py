"""Auditions: every model plays the same long scenes, and what went wrong is counted."""
