"""What a player does for a hero, or for the party."""
