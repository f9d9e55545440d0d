"""Where games are played and kept. This is the only layer that writes them."""
