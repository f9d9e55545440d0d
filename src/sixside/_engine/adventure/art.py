"""An adventure's look: its mood, and its pictures."""

from typing import Annotated, Any

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from sixside._engine.rules.names import Word
from sixside._engine.rules.pictures import MAX_ABOUT, Picture

from .fields import Label, Part


class Mood(Word):
    """Each has a cover, and a colour for the story."""

    CAVES = "caves"
    TOWN = "town"
    MOOR = "moor"
    CLOCKWORK = "clockwork"
    SPACE = "space"
    DUNGEON = "dungeon"
    FOREST = "forest"
    SEA = "sea"


class Art(Part):
    """A `file` in the adventure's folder. `about` describes it for a screen reader."""

    file: Label
    about: Annotated[str, Field(max_length=MAX_ABOUT)] = ""

    @classmethod
    def shorthand(cls, line: str) -> Any:
        return {"file": line}


# What loading has made of each file. Nobody writes it, but a save holds it.
Gallery = SkipJsonSchema[dict[str, Picture]]
