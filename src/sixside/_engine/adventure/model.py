"""Scenes, and the adventure that holds them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr, ValidationInfo, model_validator

from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.heroes import MAX_LEVEL
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import Word, clean_line, slug
from sixside._engine.rules.packs import Pack, book
from sixside._engine.rules.pictures import Picture
from sixside._engine.rules.talents import LORE, PERSUASION, Skill
from sixside._engine.rules.world import Side

from .art import Art, Gallery, Mood
from .entries import prepared, tidy_entry
from .fields import EnemyId, Flag, Id, ItemId, Label, Many, Part, Prose, SceneId, When, not_too_many
from .outcomes import Choice, Group, Minutes, Outcomes, Passage, Roll
from .stakes import MAX_CLOCKS, Clock, FightFriend, FightStake
from .tables import MAX_TABLES, Table
from .things import Things

FORMAT = 1
DeedText = Annotated[str, AfterValidator(lambda text: clean_line("A deed", text, 200))]
Choices = Annotated[Mapping[Id, Choice], Field(max_length=50)]


class Trap(Part):
    """Springs once. Each standing hero rolls, and meets their own outcome."""

    when: When | None = None
    text: Passage = ()
    roll: Roll
    success: Outcomes = ()
    failure: Outcomes


def _usual_roll(attribute: str, skill: str, info: ValidationInfo) -> str:
    return f"{attribute} {skill}" if not info.context or skill in info.context.ids["skill"] else attribute


class Parley(Choice):
    @model_validator(mode="before")
    @classmethod
    def _defaults(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        given = {slug(str(key)) for key in data}
        label = {} if given & {"do", "say"} else {"do": "Parley"}
        return label | ({} if given & {"roll", "cast"} else {"roll": _usual_roll("CHA", PERSUASION, info)}) | data


class Encounter(Part):
    when: When | None = None
    text: Passage = ()
    enemies: Annotated[Many[Group], Field(min_length=1, max_length=12)]
    leader: EnemyId | None = None
    surprised: Side | None = None
    stake: FightStake | None = None
    friends: Annotated[Many[FightFriend], Field(max_length=4)] = ()
    parley: Parley | None = None
    choices: Choices = Field(default_factory=dict)
    rounds: Mapping[Annotated[int, Field(ge=1, le=100)], Outcomes] = Field(default_factory=dict)
    won: Outcomes = ()
    lost: Outcomes
    fled: Outcomes = ()


class Puzzle(Part):
    when: When | None = None
    question: Prose
    answers: Annotated[Many[Label], Field(min_length=1)]
    hints: Many[Prose] = ()
    tries: Annotated[int, Field(ge=1, le=20)] = 3
    roll: Roll = Field(default_factory=lambda: Roll.model_validate("INT lore"))
    wrong: Outcomes = ()
    solved: Outcomes
    failed: Outcomes

    @model_validator(mode="before")
    @classmethod
    def _defaults(cls, data: Any, info: ValidationInfo) -> Any:
        unsaid = isinstance(data, dict) and not any(slug(str(key)) == "roll" and data[key] for key in data)
        return data | {"roll": _usual_roll("INT", LORE, info)} if unsaid else data


class Ending(Word):
    VICTORY = "victory"
    DEFEAT = "defeat"


def _price_list(shop: Any) -> Any:
    """A plain list of items sells each at its usual price."""
    items = shop.split(",") if isinstance(shop, str) else shop
    return not_too_many(dict.fromkeys(map(str, items)) if isinstance(items, list) else shop)


class Scene(Part):
    title: Label
    text: Passage = ()
    revisit: Passage = ()
    notes: Prose = ""
    hint: Prose = ""
    dark: bool = False
    minutes: Minutes = 10
    arrive: Outcomes = ()
    trap: Trap | None = None
    fight: Encounter | None = None
    puzzle: Puzzle | None = None
    shop: Annotated[Mapping[ItemId, Annotated[int, Field(ge=0, le=100_000)] | None], BeforeValidator(_price_list)] = (
        Field(default_factory=dict)
    )
    choices: Choices = Field(default_factory=dict)
    things: Things = Field(default_factory=dict)
    picture: Art | None = None
    ending: Ending | None = None


class Advance(Word):
    MILESTONES = "milestones"
    EXPERIENCE = "experience"


def _section_of(kind: type) -> BeforeValidator:
    return BeforeValidator(lambda data, info: prepared(Mapping[str, kind], data, info.context))  # type: ignore[valid-type]


class Compendium(Part):
    """Enemies, items and skills by id: the pack's, and any that an adventure adds or replaces."""

    enemies: Annotated[Mapping[Id, Annotated[Enemy, AfterValidator(tidy_entry)]], _section_of(Enemy)] = Field(
        default_factory=dict
    )
    items: Annotated[Mapping[Id, Annotated[Item, AfterValidator(tidy_entry)]], _section_of(Item)] = Field(
        default_factory=dict
    )
    skills: Annotated[Mapping[Id, Annotated[Skill, AfterValidator(tidy_entry)]], _section_of(Skill)] = Field(
        default_factory=dict
    )


class Adventure(Compendium):
    """A checked adventure, whole: it holds every enemy, item and skill that it can call on."""

    format: Annotated[int, Field(ge=1, le=FORMAT)]
    id: Id
    title: Label
    about: Prose = ""
    pack: Id | None = None
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL)] = 1
    advance: Advance = Advance.MILESTONES
    teach: bool = False
    deeds: Mapping[Id, DeedText] = Field(default_factory=dict)
    clocks: Annotated[Mapping[Flag, Clock], Field(max_length=MAX_CLOCKS)] = Field(default_factory=dict)
    tables: Annotated[Mapping[Id, Table], Field(max_length=MAX_TABLES)] = Field(default_factory=dict)
    things: Things = Field(default_factory=dict)
    start: SceneId
    scenes: Annotated[Mapping[Id, Scene], Field(min_length=1)]
    mood: Mood | None = None
    author: Label | None = None
    gallery: Gallery = Field(default_factory=dict)
    _read_under: Pack = PrivateAttr(default_factory=book)
    _counters: frozenset[str] = PrivateAttr(default=frozenset())


def pack_of(adventure: Adventure) -> Pack:
    """The pack that it was read under. Its own `pack` is only the name of one that it needs."""
    return adventure._read_under


def counters_of(adventure: Adventure) -> frozenset[str]:
    """Its flags and clocks."""
    return adventure._counters


def picture_of(adventure: Adventure, art: Art | None, title: str) -> Picture | None:
    """One with no description goes by the `title` of what it shows."""
    if art and (found := adventure.gallery.get(art.file)):
        return Picture(art.about.strip() or title, found.data)
    return None
