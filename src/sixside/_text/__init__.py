"""Events, options and odds as sentences, for every face of the game."""
