"""Sixside inside a browser, for a published site. It answers the pages as the server would answer its host."""
