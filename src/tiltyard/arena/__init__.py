"""Blind battles, votes and the leaderboard."""
