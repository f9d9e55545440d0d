"""The frozen content model of an adventure, and its small condition language. Adventures hold no code."""
