"""The parts that scenes are made of: passages, rolls, outcomes and choices."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import MAX_DL, MAX_ENEMY_HP, MIN_DL
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.names import Word, slug
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Attribute
from sixside._engine.rules.world import Side

from .amounts import Amount, OrDice
from .fields import (
    ClassName,
    DeedId,
    EnemyId,
    Flag,
    ItemId,
    Label,
    Listed,
    Many,
    Name,
    Part,
    Prose,
    SceneId,
    SkillId,
    SpellName,
    TableId,
    When,
)

Points = Annotated[Amount, OrDice(0, 50)]
Minutes = Annotated[int, Field(ge=0, le=100_000)]
Duration = Annotated[Amount, OrDice(0, 100_000)]
Gold = Annotated[Amount, OrDice(-100_000, 100_000)]
_BY_PARTY_SIZE = Field(max_length=MAX_PARTY)
_ROLL_WORDS: dict[str, tuple[str, object]] = {
    **{slug(form): ("attribute", word) for word in Attribute for form in (word.name, word.value)},
    **{grade.value.replace("_", ""): ("grade", grade) for grade in Grade},
    "alone": ("alone", True),
}


class Paragraph(Part):
    text: Prose
    when: When | None = None

    @classmethod
    def shorthand(cls, line: str) -> Any:
        return {"text": line}


Passage = Many[Paragraph]


class Roll(Part):
    """A success roll. With `against` it is a contest with a rival of that rating."""

    attribute: Attribute | None = None
    skill: SkillId | None = None
    grade: Grade = Grade.STANDARD
    difficulty: Annotated[int, Field(ge=-10, le=20)] | None = None
    bonus: Annotated[int, Field(ge=-5, le=5)] = 0
    sight: bool | None = None
    alone: bool = False
    advantage_when: When | None = None
    disadvantage_when: When | None = None
    against: Annotated[int, Field(ge=1, le=5)] | None = None
    rival: Name = "The rival"

    @classmethod
    def shorthand(cls, line: str) -> Any:
        """`hard AGI stealth`, in any order."""
        roll: dict[str, object] = {}
        skill = []
        for word in slug(line).replace("very-hard", "veryhard").split("-"):
            if word not in _ROLL_WORDS:
                skill.append(word)
            elif roll.setdefault(*_ROLL_WORDS[word]) != _ROLL_WORDS[word][1]:
                raise BadInput(f"A roll has one {_ROLL_WORDS[word][0]}. Make a choice for each.")
        return roll | ({"skill": "-".join(skill)} if skill else {})

    @model_validator(mode="before")
    @classmethod
    def _in_the_packs_words(cls, data: Any, info: ValidationInfo) -> Any:
        """A pack's name for an attribute stands for it, unless a skill is called that too."""
        if not (known := info.context) or not known.attributes:
            return data
        if isinstance(data, dict):
            named = {key: it for key, it in data.items() if slug(key) == "attribute" and isinstance(it, str)}
            return data | {key: known.attributes.get(slug(name), name) for key, name in named.items()}
        words = slug(data).split("-") if isinstance(data, str) else []
        skilled = {word for skill in known.ids["skill"] for word in skill.split("-")}
        return " ".join(word if word in skilled else known.attributes.get(word, word) for word in words) or data

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.attribute or self.skill):
            raise BadInput("A roll needs an attribute or a skill, such as 'roll: AGI' or 'roll: hard stealth'.")
        return self


class Strength(Part):
    """Each is one number, or a list by party size whose last number serves larger parties.

    A `count` or an `hp` may be dice, which are rolled once for the group.
    """

    count: Annotated[Listed[Annotated[Amount, OrDice(0, 12)]], _BY_PARTY_SIZE] = ()
    dl: Annotated[Listed[Annotated[int, Field(ge=MIN_DL, le=MAX_DL)]], _BY_PARTY_SIZE] = ()
    hp: Annotated[Listed[Annotated[Amount, OrDice(1, MAX_ENEMY_HP)]], _BY_PARTY_SIZE] = ()


class PlannedStrength(Strength):
    on_a_table: Strength | None = Field(None, alias="2d6")


class Group(Strength):
    enemy: EnemyId
    name: Name | None = None
    when: When | None = None
    on_a_table: Strength | None = Field(None, alias="2d6")
    with_plans: PlannedStrength | None = None
    boss: bool | None = None

    @classmethod
    def shorthand(cls, line: str) -> Any:
        """`orc`, `3 goblins`, `3xgoblin` or `d4+1 goblins`."""
        match = re.fullmatch(r"([0-9]*[dD][0-9]+(?: *[-+−] *[0-9]+)?|[0-9]+) *(?:[x×] *| )(.+)", line.strip())
        return {"count": match[1], "enemy": match[2]} if match else {"enemy": line}


class Outcome(Part):
    """Something that happens, in the order of these fields. Only a `fight` waits, until all else is done."""

    when: When | None = None
    text: Passage = ()
    set: Listed[Flag] = ()
    clear: Listed[Flag] = ()
    add: Mapping[Flag, Annotated[Amount, OrDice(-1000, 1000)]] = Field(default_factory=dict)
    to: Annotated[Literal["hero", "party"], BeforeValidator(lambda word: slug(str(word)))] = "hero"
    damage: Points = 0
    knock_out: bool = False
    heal: Points = 0
    cure: bool = False
    effect: Listed[Status] = ()
    gold: Gold = 0
    lose: Listed[ItemId] = ()
    gain: Listed[ItemId] = ()
    minutes: Duration = 0
    rest: bool = False
    light: Duration = 0
    experience: Annotated[Amount, OrDice(0, 100)] = 0
    milestone: bool = False
    remember: Listed[DeedId] = ()
    surprised: Side | None = None
    target: EnemyId | None = None
    enemy_damage: Points = 0
    enemy_effect: Listed[Status] = ()
    break_plan: bool = False
    reinforcements: Many[Group] = ()
    fight: Annotated[Many[Group], Field(max_length=12)] = ()
    draw: Listed[TableId] = ()
    win: bool = False
    go: SceneId | None = None

    @classmethod
    def shorthand(cls, line: str) -> Any:
        return {"text": line}

    @property
    def newcomers(self) -> tuple[Group, ...]:
        """All the enemies that it brings."""
        return (*self.reinforcements, *self.fight)


Outcomes = Many[Outcome]
FIGHT_ONLY = ("target", "enemy_damage", "enemy_effect", "break_plan", "reinforcements", "win")


class Again(Word):
    """What a choice offers once it has been made. `walk`: if it led somewhere, that way stays open."""

    WALK = "walk"
    NEVER = "never"
    ALWAYS = "always"


class Appeal(Word):
    NEVER = "never"
    RARELY = "rarely"
    SOMETIMES = "sometimes"
    OFTEN = "often"


class OwnWay(Part):
    """How a player's own idea stands in for a choice: what it must be aimed `at`, and lines that fit any method."""

    allowed: bool = True
    goal: Label | None = None
    at: Listed[Label] = ()
    success: Passage = ()
    failure: Passage = ()

    @classmethod
    def shorthand(cls, line: str) -> Any:
        return {"allowed": line}


class Choice(Outcome):
    """An option for the players. Its own outcome happens first, whatever the roll, and its own `go` last.

    One that is not `listed` is an idea that the author foresaw, and is found only by its words.
    """

    do: Label | None = None
    say: Label | None = None
    words: Listed[Label] = ()
    who: Listed[ClassName] = ()
    pay: Annotated[int, Field(ge=0, le=100_000)] = 0
    locked: Label | None = None
    roll: Roll | None = None
    cast: SpellName | None = None
    success: Outcomes = ()
    failure: Outcomes = ()
    critical: Outcomes = ()
    mishap: Outcomes = ()
    again: Again = Again.WALK
    bots: Appeal = Appeal.SOMETIMES
    listed: bool = True
    ideas: Annotated[
        OwnWay | None, BeforeValidator(lambda data: {"allowed": data} if isinstance(data, bool) else data)
    ] = None

    @property
    def label(self) -> str:
        return self.do or '"' + (self.say or "").strip('"“”') + '"'

    @property
    def rolled(self) -> bool:
        return bool(self.roll or self.cast)

    @property
    def leads_past(self) -> bool:
        return any(outcome.go or outcome.win for outcome in (self, *self.success))

    @property
    def takes_ideas(self) -> bool:
        """Whatever is behind a condition or a price needs the author's say."""
        return self.ideas.allowed if self.ideas else bool(self.roll and self.listed and not (self.when or self.pay))

    def branches(self) -> Iterator[tuple[str, tuple[Outcome, ...]]]:
        for name in ("success", "failure", "critical", "mishap"):
            yield name, getattr(self, name)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        faults = []
        if bool(self.do) == bool(self.say):
            faults.append("A choice needs either 'do:' or 'say:', with the words that the players see.")
        if self.roll and self.cast:
            faults.append("Casting is its own roll. Keep 'cast:' or 'roll:', not both.")
        if self.rolled and not (self.success and self.failure):
            faults.append("A roll needs both 'success:' and 'failure:', so that the story moves on either way.")
        if not self.rolled and any(outcomes for _, outcomes in self.branches()):
            faults.append("Nothing is rolled here. Add a 'roll:', or move what happens up into the choice itself.")
        if self.takes_ideas and not (self.roll and self.listed):
            faults.append("An idea can stand in only for a listed choice with a 'roll:'. Take out 'ideas:'.")
        if self.locked and not self.listed:
            faults.append("A choice that is not listed is never shown as locked. Take out 'locked:'.")
        if faults:
            raise BadInput(" ".join(faults))
        return self
