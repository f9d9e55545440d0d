"""Editing a YAML file through forms.

`shapes` says what forms there are. `reading` gives a file's values in one plain form, with no shorthands. `writing`
turns changed values back into the author's own spellings, and `splicing` changes only those parts of the text.
"""
