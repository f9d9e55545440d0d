"""One line of the story. It is plain text: each face of the game decides how a kind of line looks."""

import re
from dataclasses import dataclass
from enum import StrEnum

from sixside._engine.rules.items import needs_article
from sixside._engine.rules.names import capital
from sixside._engine.rules.pictures import Picture


class Kind(StrEnum):
    SCENE = "scene"
    STORY = "story"
    DEED = "deed"
    ROLL = "roll"
    EFFECT = "effect"
    BEAT = "beat"
    LESSON = "lesson"
    ASIDE = "aside"
    TALK = "talk"
    SECRET = "secret"
    ENDING = "ending"


class Tone(StrEnum):
    """Whether it is good news for the heroes."""

    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"

    @classmethod
    def of(cls, good: bool) -> "Tone":
        return cls.GOOD if good else cls.BAD


@dataclass(frozen=True)
class Die:
    face: int
    kept: bool = True


@dataclass(frozen=True)
class Line:
    """`text` stands alone. A roll also has its `dice`, and the `working` that explains its result.

    A secret line is only for the GM and the heroes in `only_for`. One that sums up many rolls has them `folded` away.
    A line with a `picture` describes it.
    """

    kind: Kind
    text: str
    tone: Tone = Tone.PLAIN
    dice: tuple[Die, ...] = ()
    working: str = ""
    only_for: tuple[str, ...] = ()
    folded: bool = False
    picture: Picture | None = None

    @property
    def proof(self) -> str:
        """The dice and the working, as text. A dropped die follows a `~`."""
        faces = " ".join(str(die.face) if die.kept else f"~{die.face}" for die in self.dice)
        return f"[{faces}] {self.working}".strip() if faces else self.working


def plural(word: str) -> str:
    """Or, of a verb, what one hero does."""
    return re.sub("(?<=[^aeiou])y$", "ie", word) + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def counted(number: int, noun: str, many: str = "") -> str:
    return f"{number} {noun if number == 1 else many or plural(noun)}"


def span(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    parts = [counted(hours, "hour")] if hours else []
    return " ".join([*parts, counted(minutes, "minute")] if minutes or not hours else parts)


def one(name: str) -> str:
    """`a torch`, `an antidote`, `the Waking Bell`, `Gloria's feather`."""
    if not needs_article(name):
        return name
    return f"{'the' if name[:1].isupper() else 'an' if name[:1] in 'aeiou' else 'a'} {name}"


def indefinite(noun: str) -> str:
    return f"a{'n' * (noun[:1].lower() in 'aeiou')} {noun}"


def sentence(text: str) -> str:
    text = capital(text)
    return text if text.rstrip("\"'”’")[-1:] in ".!?" else f"{text}."
