"""Tools for whoever writes adventures: lint, playtest, generate."""
