"""Twine and Markdown stories as adventures.

`files` finds the passages, and `markup` reads each into the nodes of `story`. `walking` works out what a passage says,
changes and offers, `scenes` joins the passages up, and `layout` writes the YAML.
"""

from .importer import MAX_STORY_BYTES, Imported, import_story, stories_in
from .story import LeftOut

__all__ = ["MAX_STORY_BYTES", "Imported", "LeftOut", "import_story", "stories_in"]
