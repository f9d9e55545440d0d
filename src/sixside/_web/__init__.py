"""The game over HTTP: a JSON API, and the pages that use it."""
