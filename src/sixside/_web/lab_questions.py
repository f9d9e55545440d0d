"""What can be asked of the lab. A question holds all but its pack, so that a link to one works on other servers."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from fastapi import HTTPException
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationError,
    model_validator,
)
from pydantic_core import to_json

from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.rules.checks import Check, Edge, RollKind, vet_check
from sixside._engine.rules.effects import Effect, Status
from sixside._engine.rules.enemies import MAX_FOES, Enemy
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import MAX_PARTY, USUAL_HP, Hero, class_talent
from sixside._engine.rules.house import Rules
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import clean_line
from sixside._engine.rules.packs import BOOK, Pack
from sixside._engine.rules.plans import Stake
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import ClassName, Talent
from sixside._engine.rules.world import Side, World
from sixside._odds import spreadsheets
from sixside._odds.balance import Balancer, Suggestion
from sixside._odds.classes import ClassReport, class_report
from sixside._odds.forecasts import MAX_FIGHTS, Tactics, match
from sixside._odds.matchup import Matchup, counts_in_fights
from sixside._odds.series import MAX_SERIES, Key, Outlook, Series, check_series, compare, roll_series
from sixside._odds.stakes import StakeClock, stake_among, stake_to_balance
from sixside._odds.tables import TableStudy, study_table
from sixside._odds.verdicts import Threat
from sixside._storage.files.packs import pack_named
from sixside._storage.files.rule_files import table_from

LONGEST_BRIEF_FRACTION = 10**12
Squads = Annotated[list[Squad], Field(max_length=MAX_FOES)]
# A table in the shape of its file.
TableData = dict[str, Any]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="wrap")
    @classmethod
    def _in_plain_words(cls, data: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        """People type these numbers. Pydantic would reword a BadInput, as it does any ValueError."""
        try:
            return read(data)
        except ValidationError as error:
            if not (first := error.errors()[0])["type"].startswith("int_"):
                raise
            key = next(str(part) for part in reversed(first["loc"]) if isinstance(part, str))
            name = key.upper() if key in ("hp", "dl") else f"The {key.replace('_', ' ')}"
            size = " of a usual size" * (first["type"] == "int_parsing_size")
            raise HTTPException(422, f"{name} must be a whole number{size}, not {first['input']!r:.40}.") from None


class Question(Strict):
    def answer(self) -> tuple[object, spreadsheets.Rows]:
        raise NotImplementedError

    def encoded(self, most_bytes: int | None, *, csv: bool) -> bytes:
        found, rows = self.answer()
        content = spreadsheets.as_csv(rows).encode() if csv else to_json(found)
        if most_bytes and len(content) > most_bytes:
            raise BadInput(
                f"This answer is over {most_bytes // 10**6} MB, which only the host is sent. "
                "Use fewer or smaller dice, or ask for JSON with `brief`."
            )
        return content


class Ruleset(Strict):
    """`table` is `d6`, `2d6`, or a result table with the keys of a table file. `pack` is an id."""

    table: Literal["d6", "2d6"] | TableData = "d6"
    house: dict[str, str] = {}
    pack: Annotated[str, Field(exclude_if=lambda pack: pack == BOOK)] = BOOK
    _home: Path | None = PrivateAttr(None)

    def look_in(self, home: Path | None) -> None:
        """Let `pack` name one from this home."""
        self._home = home

    def rules(self) -> Rules:
        table = Rules.named(self.table).table if isinstance(self.table, str) else table_from(self.table)
        return Rules(table, Rules().house.set(self.house), pack_named(self.pack, self._home))


class DiceRoll(Strict):
    kind: Literal["dice"]
    expression: str

    def series(self) -> Series:
        return roll_series(self.expression)


class CheckRoll(Strict):
    """On an attack, `difficulty` is the DL."""

    kind: Literal["check", "attack"]
    rules: Ruleset = Ruleset()
    rating: int
    difficulty: int | None = None
    grade: Grade = Grade.STANDARD
    edge: Edge = Edge.NONE

    def series(self) -> Series:
        kind = RollKind.ATTACK if self.kind == "attack" else RollKind.SUCCESS_ROLL
        rules, check = self.rules.rules(), Check(self.rating, kind, self.difficulty, self.grade, edge=self.edge)
        vet_check(rules, check)
        return check_series(rules, check)


@dataclass(frozen=True)
class Plot:
    """`chances` and their `exact` fractions are in the order of the chart's keys."""

    label: str
    summary: str
    facts: dict[str, Fraction]
    chances: list[float]
    exact: list[Fraction | None]


@dataclass(frozen=True)
class Chart:
    keys: list[Key]
    series: list[Plot]


class RollsQuestion(Question):
    """With `brief`, a fraction that is too long to read is null."""

    rolls: Annotated[list[Annotated[DiceRoll | CheckRoll, Field(discriminator="kind")]], Field(max_length=MAX_SERIES)]
    view: Outlook = Outlook.EXACTLY
    brief: bool = False

    def answer(self) -> tuple[Chart, spreadsheets.Rows]:
        found, plots = compare([roll.series() for roll in self.rolls], self.view), []
        for series, column in zip(found.series, found.columns, strict=True):
            exact = [None if self.brief and each.denominator > LONGEST_BRIEF_FRACTION else each for each in column]
            plots.append(Plot(series.label, series.summary, series.facts, list(map(float, column)), exact))
        return Chart(found.keys, plots), spreadsheets.comparison_rows(found)


class TableQuestion(Question):
    rules: Ruleset = Ruleset(table="2d6")
    grade: Grade = Grade.STANDARD
    edge: Edge = Edge.NONE

    def answer(self) -> tuple[TableStudy, spreadsheets.Rows]:
        study = study_table(self.rules.rules(), self.grade, self.edge)
        return study, spreadsheets.study_rows(study)


class ClassQuestion(Question):
    rules: Ruleset = Ruleset()
    hero_class: ClassName

    def answer(self) -> tuple[ClassReport, spreadsheets.Rows]:
        report = class_report(self.rules.rules(), self.hero_class)
        return report, spreadsheets.class_rows([report])


@dataclass(frozen=True)
class LabHero:
    """As much of a hero as counts in a fight. `spread` is STR, AGI, INT and CHA."""

    name: str
    hero_class: ClassName
    spread: tuple[int, int, int, int]
    hp: int = USUAL_HP
    max_hp: int = USUAL_HP
    talents: tuple[Talent, ...] = ()
    items: tuple[Item, ...] = ()
    effects: dict[Status, int] = field(default_factory=dict)

    @classmethod
    def of(cls, hero: Hero) -> "LabHero":
        useful = [item for item in hero.items if item.usable or any(map(counts_in_fights, item.granted))]
        items = tuple(replace(item, about="") for item in useful)
        effects = {effect.status: effect.count for effect in hero.effects}
        return cls(hero.name, hero.hero_class, hero.spread, hero.hp, hero.max_hp, hero.talents, items, effects)

    def hero(self, pack: Pack) -> Hero:
        name, effects = clean_line("A name", self.name), tuple(Effect(*pair) for pair in self.effects.items())
        given = {"hp": self.hp, "max_hp": self.max_hp, "items": self.items, "effects": effects}
        kind = pack.class_named(self.hero_class)
        talents = tuple(class_talent(pack, kind, talent) for talent in self.talents)
        return Hero(name, kind.name, *self.spread, talents, **given, pack=pack)  # type: ignore[arg-type]


class Enemies(Strict):
    squads: Squads = []
    surprised: Side | None = None
    tactics: Tactics = Tactics.SMART


class Sides(Enemies):
    rules: Ruleset = Ruleset()
    heroes: Annotated[list[LabHero], Field(max_length=MAX_PARTY)]
    dark: bool = False
    stake: StakeClock | None = None

    def world(self, pack: Pack) -> World:
        return World(tuple(fighter.hero(pack) for fighter in self.heroes), unlit=self.dark)


class FightQuestion(Sides):
    """`fights` forces simulation."""

    fights: Annotated[int, Field(ge=1, le=MAX_FIGHTS)] | None = None
    seed: int = 0

    def matchup(self) -> Matchup:
        if not self.squads:
            raise BadInput("Add an enemy.")
        rules = self.rules.rules()
        enemies = [enemy for squad in self.squads for enemy in squad.enemies(rules.pack.enemies.values())]
        stake = stake_among(self.stake, rules, enemies) if self.stake else None
        return match(rules, self.world(rules.pack), enemies, self.tactics, self.surprised, stake=stake)


class WantedThreat(Enemies):
    """With `squads`, the least changes to them. Without, new encounters, which `seed` varies."""

    threat: Threat = Threat.FAIR
    seed: int = 0

    def proposals(self, rules: Rules, world: World, known: list[Enemy], stake: Stake | None = None) -> list[Suggestion]:
        balancer = Balancer(rules, world, known, self.threat, self.tactics, self.surprised, stake)
        return balancer.adjust(self.squads) if self.squads else balancer.propose(self.seed)


class BalanceQuestion(Sides, WantedThreat, Question):
    def answer(self) -> tuple[list[Suggestion], spreadsheets.Rows]:
        rules = self.rules.rules()
        known = list(rules.pack.enemies.values())
        stake = stake_to_balance(self.stake, rules, self.squads, known) if self.stake else None
        found = self.proposals(rules, self.world(rules.pack), known, stake)
        return found, spreadsheets.proposal_rows(found)
