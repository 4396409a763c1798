"""Blind routes, on which a player's swipes show which model they prefer."""
