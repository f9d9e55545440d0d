"""Adventures as a static site: Sixside's own pages, and its own Python running on Pyodide."""
