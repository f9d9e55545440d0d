"""Files that people write: YAML, read with line numbers."""
