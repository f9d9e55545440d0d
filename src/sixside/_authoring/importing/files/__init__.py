"""The kinds of file that hold stories."""
