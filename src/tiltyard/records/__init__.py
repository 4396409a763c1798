"""The tables, their migrations, and one file of queries for each entity."""
