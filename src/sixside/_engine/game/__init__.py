"""Commands in, events out: the state of a game, its legal moves, the automatic GM, views and bots."""
