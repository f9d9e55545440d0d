"""The markup of each story format, read into nodes. Nothing in a story is ever run."""
