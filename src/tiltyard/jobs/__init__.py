"""Durable work, the workers that do it, and the upkeep that every process runs."""
