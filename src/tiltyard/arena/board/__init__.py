"""The leaderboard: ratings kept at hand, records with their ranks, and retirement."""
