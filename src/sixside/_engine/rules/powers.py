"""The vocabulary of spells, abilities, items and enemies' ways. A power's legality, text and tactics follow from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from .effects import BAD_EFFECTS, USUAL_COUNT, Boon, Status
from .errors import Fault, refuse
from .names import MAX_NAME, Word, listing, tidy_lines
from .talents import Attribute, as_member

MAX_ALSO = 3
# As many as there are bad effects.
CURE_ALL = len(BAD_EFFECTS)
# What a power can help with, besides a skill.
ATTACKS, CASTING, DODGING, TRAPS = KINDS_OF_ROLL = ("attacks", "casting", "dodging", "traps")


class Trigger(Word):
    """When a power happens. Only a blow sets one off, and nothing that a power does is a blow, so none can loop."""

    ACTION = "action"
    ATTACK = "attack"
    HITTING = "hitting"
    FELLING = "felling"
    BEING_HIT = "being hit"
    ALLY_HIT = "ally hit"
    FIGHT_START = "fight start"
    ALWAYS = "always"


class Target(Word):
    """Sides are those of the power's owner."""

    SELF = "self"
    ALLY = "ally"
    SELF_OR_ALLY = "self or ally"
    WEAKEST_ALLY = "weakest ally"
    PARTY = "party"
    ENEMY = "enemy"
    WEAKEST_ENEMY = "weakest enemy"
    ALL_ENEMIES = "all enemies"


class Proviso(Word):
    OFF_GUARD = "off guard"
    WOULD_FALL = "would fall"
    WOUNDED = "wounded"


class Source(Word):
    SPELL = "spell"
    HEALING = "healing"
    ABILITY = "ability"
    ITEM = "item"


HOSTILE = (Target.ENEMY, Target.WEAKEST_ENEMY, Target.ALL_ENEMIES)
# The player picks these, or else the blow does.
PICKED = (Target.ALLY, Target.SELF_OR_ALLY, Target.ENEMY)
WITH_A_BLOW = (Trigger.ATTACK, Trigger.HITTING)

_AT_A_BLOW = (*WITH_A_BLOW, Trigger.BEING_HIT, Trigger.ALLY_HIT)
_NOW_AND_THEN = tuple(when for when in Trigger if when is not Trigger.ALWAYS)
_FITS: dict[str, tuple[Trigger, ...]] = {
    **dict.fromkeys(("target", "heal", "damage", "cure", "effect", "also", "uses", "only_if", "says"), _NOW_AND_THEN),
    **dict.fromkeys(("roll", "outside", "light"), (Trigger.ACTION,)),
    **dict.fromkeys(("bonus", "advantage", "helps", "glow"), (Trigger.ALWAYS,)),
    "dodge": (Trigger.BEING_HIT,),
    "guard": (Trigger.ALLY_HIT,),
}
_PICKS: dict[Target | None, tuple[Trigger, ...]] = {
    Target.ALLY: (Trigger.ACTION, Trigger.ALLY_HIT),
    Target.SELF_OR_ALLY: (Trigger.ACTION,),
    Target.ENEMY: (Trigger.ACTION, *_AT_A_BLOW),
}
_PROVISOS = {Proviso.OFF_GUARD: (Trigger.ACTION, *_AT_A_BLOW), Proviso.WOULD_FALL: _AT_A_BLOW[2:]}


def up_to(most: int) -> Any:
    return field(default=0, metadata={"ge": 0, "le": most})


@dataclass(frozen=True, kw_only=True)
class Impact:
    """What a power does to one `target`, in this order. `count` is the turns, rolls or damage that `effect` lasts."""

    target: Target | None = None
    heal: int = up_to(15)
    damage: int = up_to(15)
    cure: int = up_to(CURE_ALL)
    effect: Status | None = None
    count: int = up_to(7)
    light: int = up_to(1440)
    boon: Boon | None = None

    @property
    def touches_someone(self) -> bool:
        return bool(self.heal or self.damage or self.cure or self.effect)

    @property
    def does_something(self) -> bool:
        return bool(self.touches_someone or self.light or self.boon)

    @property
    def is_cost(self) -> bool:
        return self.target not in HOSTILE and bool(self.damage or self.effect in BAD_EFFECTS)

    @property
    def lasts(self) -> int:
        return self.count or USUAL_COUNT.get(self.effect or Status.SHIELDED, 1)


@dataclass(frozen=True, kw_only=True)
class Power(Impact):
    """It can be used `uses` times a fight, or without limit. `outside` is what it does instead between fights."""

    name: str = ""
    about: str = ""
    says: str = ""
    icon: str = ""
    when: Trigger = Trigger.ACTION
    roll: Attribute | None = None
    uses: int = up_to(10)
    only_if: Proviso | None = None
    also: tuple[Impact, ...] = field(default=(), metadata={"max_length": MAX_ALSO})
    outside: Impact | None = None
    dodge: bool = False
    guard: bool = False
    bonus: int = up_to(2)
    advantage: bool = False
    helps: tuple[str, ...] = field(default=(), metadata={"max_length": 20})
    glow: bool = False

    def __post_init__(self) -> None:
        refuse([*tidy_lines(self, name=MAX_NAME, about=200, says=200, icon=60), *_faults(self)])
        object.__setattr__(self, "name", as_member(self.name))

    def impacts(self, *, fighting: bool = True) -> tuple[Impact, ...]:
        return (self.outside,) if self.outside and not fighting else (self, *self.also)

    @property
    def adds_to_blow(self) -> int:
        return self.damage if self.when in WITH_A_BLOW and self.target is Target.ENEMY else 0

    @property
    def needs_an_ally(self) -> bool:
        return self.when is Trigger.ALLY_HIT or self.target is Target.ALLY

    def granted(self, source: Source, label: str = "", roll: Attribute | None = None) -> "Granted":
        written = {each.name: getattr(self, each.name) for each in fields(Power)}
        written["roll"] = self.roll or roll
        return Granted(**written, source=source, label=self.name or label)


@dataclass(frozen=True, kw_only=True)
class Granted(Power):
    """A power as a class, an item or an enemy has it. One with no name is known by its owner's, its `label`."""

    source: Source
    label: str

    @cached_property
    def is_for_fights(self) -> bool:
        return not self.outside and bool(self.uses or self.target in HOSTILE)


def stray_names(key: str, text: str) -> Iterator[Fault]:
    for word in set(re.findall(r"\{[^{}]*\}", text)) - {"{who}", "{target}"}:
        yield (key,), f"{word} means nothing here. Use {{who}} or {{target}}."


def _faults(power: Power) -> Iterator[Fault]:
    when = power.when
    for key, fitting in _FITS.items():
        if getattr(power, key) and when not in fitting:
            needed = listing((f"'when: {fitting[0]}'", *(f"'{each}'" for each in fitting[1:])), "or")
            yield (key,), f"'{key}:' does not go with 'when: {when}'. It needs {needed}."
    if power.only_if and when not in (fitting := _PROVISOS.get(power.only_if, tuple(Trigger))):
        yield ("only_if",), f"'{power.only_if}' can be judged only when 'when:' is {listing(fitting, 'or')}."
    elif power.only_if is Proviso.OFF_GUARD and when is Trigger.ACTION and power.target is not Target.ENEMY:
        yield ("only_if",), "Only an enemy can be off guard. Give this 'target: enemy'."
    if bool(power.bonus or power.advantage) != bool(power.helps):
        yield ("helps",), "'helps:' names the rolls that 'bonus:' or 'advantage:' is for. Give both."
    elif not (power.does_something or power.dodge or power.guard or power.helps or power.glow or power.outside):
        yield (), "This power does nothing. Give it something like 'damage: 1', 'heal: 2' or 'effect: frozen'."
    if power.uses and not power.name:
        yield ("uses",), "A power that has 'uses:' needs a 'name:' to count them under."
    elif not power.name and when is not Trigger.ACTION and (power.says or power.dodge or power.guard):
        yield (), "This power needs a 'name:', so that the story can tell of it."
    yield from stray_names("says", power.says)
    yield from _impact_faults(power, power, ())
    for number, impact in enumerate(power.also):
        yield from _impact_faults(power, impact, ("also", number))
    if power.outside:
        yield from _impact_faults(power, power.outside, ("outside",))


def _impact_faults(power: Power, impact: Impact, at: tuple[str | int, ...]) -> Iterator[Fault]:
    target, outside = impact.target, at == ("outside",)
    if impact.touches_someone and not target and power.when is not Trigger.ALWAYS:
        yield at, f"Say whom this is for. Add 'target:', with one of: {', '.join(Target)}."
    if at and not impact.does_something:
        yield at, "This does nothing. Give it something like 'damage: 1', or take it out."
    if impact.count and not impact.effect:
        yield (*at, "count"), "'count:' is how long an 'effect:' lasts. Add one, or take this out."
    if impact.boon and not outside:
        yield (*at, "boon"), "A boon is won between fights. Put it under 'outside:'."
    if at and impact.light and not outside:
        yield (*at, "light"), "Light is for everyone, so it needs no 'also:'. Move it up."
    if outside and target in HOSTILE:
        yield (*at, "target"), "There is no enemy outside a fight. Choose a target in the party."
    elif power.when not in _PICKS.get(target, (power.when, Trigger.ALWAYS)) and power.when is not Trigger.ALWAYS:
        others = [each for each in Target if power.when in _PICKS.get(each, (power.when,))]
        yield (*at, "target"), f"Nobody is picked at 'when: {power.when}'. Choose {listing(others, 'or')}."
    elif at and not outside and power.when is Trigger.ACTION and target in PICKED and target is not power.target:
        yield (*at, "target"), "An action picks one target. Move this up, and put the rest under 'also:'."
