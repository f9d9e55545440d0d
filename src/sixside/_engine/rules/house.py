"""Which rules a game plays by: d6 or a result table, and the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, cast, get_args, get_type_hints

from .errors import BadInput, require_range
from .names import listing, look_up, slug
from .packs import BookUnlessGiven, Pack
from .tables import ACTION_RESULT_TABLE, CRITICAL, MAX_RATING, ROLL_AGAIN, SUCCESS, USUAL_OUTCOMES, ResultTable


@dataclass(frozen=True)
class HouseRules:
    """Every house rule, by its rulebook name. The defaults are the standard game."""

    advantage: Literal["better", "always_lower"] = "better"
    attack: Literal["add_attribute", "roll_under"] = "add_attribute"
    enemy_attack: Literal["enemy_rolls", "hero_dodges"] = "enemy_rolls"
    attack_fumble: Literal["off", "on"] = "off"
    level_up: Literal["all", "choose_one"] = "all"
    rest_cap: Literal["own_maximum", "ten"] = "own_maximum"
    field_healing: Literal["once", "unlimited"] = "once"
    double_ones: Literal["at_best_failure", "failure", "mishap"] = "at_best_failure"
    double_sixes: Literal["once", "repeat"] = "once"
    modifier_cap: int | None = None
    enemy_plans: Literal["off", "on"] = "off"

    def __post_init__(self) -> None:
        require_range("modifier_cap", self.modifier_cap or 0, 0, MAX_RATING)
        for name, values in _VALUES.items():
            if getattr(self, name) not in values:
                raise BadInput(f"{name} can be {listing(values, 'or')}, not '{getattr(self, name)}'.")

    def changed(self) -> dict[str, str]:
        """The rules that differ from the standard game."""
        return {f.name: str(getattr(self, f.name)) for f in fields(self) if getattr(self, f.name) != f.default}

    def set(self, settings: Mapping[str, str]) -> "HouseRules":
        """These rules with settings as people type them, such as `{"attack fumble": "On"}`."""
        changes: dict[str, Any] = {}
        for typed, value in settings.items():
            name = look_up("house rule", typed, {f.name: f.name for f in fields(self)})
            changes[name] = _read_cap(value) if name == "modifier_cap" else _read_value(name, value)
        return replace(self, **changes)


_VALUES = {name: get_args(hint) for name, hint in get_type_hints(HouseRules).items() if name != "modifier_cap"}
_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off", "10": "ten"}

PRESETS = {
    "standard": HouseRules(),
    "enemy-plans": HouseRules(enemy_plans="on"),
    "every-roll-matters": HouseRules(attack_fumble="on"),
    "players-roll": HouseRules(enemy_attack="hero_dodges"),
    "by-the-letter": HouseRules(advantage="always_lower", rest_cap="ten"),
}


def _read_value(name: str, typed: str) -> str:
    word = slug(typed).replace("-", "_")
    word = _SYNONYMS.get(word, word)
    return word if word in _VALUES[name] else typed[:60]


def _read_cap(typed: str) -> int | None:
    if slug(typed) == "none":
        return None
    try:
        return int(typed.strip().removeprefix("±"))
    except ValueError:
        raise BadInput(f"modifier_cap can be none or a number such as 5, not '{typed[:60]}'.") from None


@dataclass(frozen=True)
class Rules:
    """The d6 rules where `table` is None, else that result table. A house rule that would do nothing is refused."""

    table: ResultTable | None = None
    house: HouseRules = HouseRules()
    pack: Pack = field(default=cast(Pack, BookUnlessGiven()), hash=False, metadata={"exclude": True})

    def __post_init__(self) -> None:
        for name in self.house.changed():
            if name in self._idle:
                raise BadInput(f"The house rule {name} does nothing under the {self.name} rules. Leave it out.")

    @property
    def _idle(self) -> list[str]:
        if self.table is None:
            return ["double_ones", "double_sixes", "modifier_cap"]
        idle = ["advantage", "attack", "attack_fumble"]
        idle += [] if self.table.double_ones and self.table.outcomes == USUAL_OUTCOMES else ["double_ones"]
        return idle + ([] if self.table.double_sixes in ROLL_AGAIN else ["double_sixes"])

    @classmethod
    def named(cls, name: str = "d6", **house: str) -> "Rules":
        """`Rules.named("2d6", double_sixes="repeat")`."""
        return cls(look_up("set of rules", name, {"d6": None, "2d6": ACTION_RESULT_TABLE}), HouseRules().set(house))

    def inheriting(self, house: HouseRules) -> "Rules":
        """This table with those of another game's house rules that mean something under it."""
        kept = {name: value for name, value in house.changed().items() if name not in self._idle}
        return replace(self, house=HouseRules().set(kept))

    @property
    def name(self) -> str:
        return self.table.name if self.table else "d6"

    def require_playable(self) -> None:
        """Refuse a table that cannot run fights and games."""
        if not self.table:
            return
        refusal = f"The {self.name} table is for single checks only. Attacks and games need"
        if self.table.outcomes != USUAL_OUTCOMES:
            raise BadInput(f"{refusal} the four usual outcomes, in this order: {listing(USUAL_OUTCOMES)}.")
        if set(self.table.successes) != {SUCCESS, CRITICAL}:
            counted = listing(self.table.successes) or "none"
            raise BadInput(f"{refusal} just success and critical to count as successes, but it counts {counted}.")
