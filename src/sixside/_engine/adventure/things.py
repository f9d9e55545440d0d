"""What can be looked at and asked about. Neither changes anything, so both are free."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from sixside._engine.rules.names import clean_line, require_letter

from .art import Art
from .fields import MAX_LISTED, Label, Listed, Part, When
from .outcomes import Passage


def names_in(key: str) -> list[str]:
    """`stewpot, pot, stew` is three names for one thing, and players are shown the first."""
    return [name.strip() for name in key.split(",") if name.strip()]


Names = Annotated[str, AfterValidator(lambda key: require_letter("A name", clean_line("A name", key, 200)))]
_TEXT_ALONE = BeforeValidator(lambda data: {"text": data} if isinstance(data, list) else data)


class Topic(Part):
    """Until `when` holds, players are answered as if it had never been written."""

    text: Annotated[Passage, Field(min_length=1)]
    when: When | None = None
    words: Listed[Label] = ()

    @classmethod
    def shorthand(cls, line: str) -> Any:
        return {"text": line}


class Thing(Topic):
    """A character is a thing with `topics`. `shrug` is what they say to any other question."""

    topics: Annotated[Mapping[Names, Annotated[Topic, _TEXT_ALONE]], Field(max_length=MAX_LISTED)] = Field(
        default_factory=dict
    )
    shrug: Passage = ()
    picture: Art | None = None


Things = Annotated[Mapping[Names, Annotated[Thing, _TEXT_ALONE]], Field(max_length=MAX_LISTED)]
