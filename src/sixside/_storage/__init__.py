"""What is kept: games and heroes in SQLite, their exports and backups, and the files that people write."""
