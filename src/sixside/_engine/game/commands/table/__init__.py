"""What is about the table, and not in the story."""
