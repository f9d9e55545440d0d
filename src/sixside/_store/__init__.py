"""Keeping games and heroes: in SQLite, and as files to pass around."""
