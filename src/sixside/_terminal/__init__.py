"""The game in a terminal: it shows views and sends commands."""
