"""The numbers that an adventure's conditions ask about: what each can start as, and how far it can go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic import BaseModel

from sixside._engine.adventure.amounts import least, most, totals
from sixside._engine.adventure.builder import clock_outcomes, outcomes_in
from sixside._engine.adventure.conditions import Fact, facts_in, parse_condition, passes
from sixside._engine.adventure.fields import PLACEHOLDER
from sixside._engine.adventure.links import staked_in, strikes_in, when_full
from sixside._engine.adventure.mistakes import Place
from sixside._engine.adventure.model import Adventure, Scene, pack_of
from sixside._engine.adventure.outcomes import Again, Choice, Group, Outcome
from sixside._engine.adventure.stakes import FightFriend
from sixside._engine.adventure.tables import row_place
from sixside._engine.rules.heroes import MAX_LEVEL, MAX_PARTY
from sixside._engine.rules.names import slug

# A verb of the condition language and a name, or a kind of memory and where it is kept.
Var = tuple[str, str]
Value = int | str
# A variable, how it changes, and the amounts that it may change by.
Write = tuple[Var, str, tuple[int, ...]]

GOLD, HEROES, LEVEL, RULES = ("measure", "gold"), ("measure", "heroes"), ("measure", "level"), ("rules", "d6")
PLANS = ("rules", "plans")
WITH_PLANS = Fact(*PLANS)
SET, CLEAR, ADD = "set", "clear", "add"


class Range(NamedTuple):
    """A count stops at `low` and `high`, past which no condition could tell the difference.

    `telling` has one value for each way in which the conditions can come out.
    """

    starts: tuple[int, ...]
    low: int
    high: int
    telling: tuple[int, ...] = ()


def var_of(fact: Fact) -> Var:
    return RULES if (fact.verb, fact.name) == ("rules", "2d6") else (fact.verb, fact.name)


def holds(fact: Fact, value: int) -> bool:
    return passes(fact, 1 - value if (fact.verb, fact.name) == ("rules", "2d6") else value)


def writes_of(outcome: Outcome) -> Iterator[Write]:
    """In the order in which the game makes them. Of dice for gold, only the extremes are followed."""
    if isinstance(outcome, Choice) and outcome.pay:
        yield GOLD, ADD, (-outcome.pay,)
    yield from ((("flag", flag), SET, (1,)) for flag in outcome.set)
    yield from ((("flag", flag), CLEAR, (0,)) for flag in outcome.clear)
    yield from ((("flag", flag), ADD, totals(amount)) for flag, amount in outcome.add.items())
    if outcome.gold:
        yield GOLD, ADD, tuple(sorted({least(outcome.gold), most(outcome.gold)}))
    yield from ((("has", item), ADD, (-1,)) for item in outcome.lose)
    yield from ((("has", item), ADD, (1,)) for item in outcome.gain)
    yield from ((("did", deed), SET, (1,)) for deed in outcome.remember)


def acts(outcome: Outcome) -> bool:
    """Whether it does anything that lint follows."""
    earns = outcome.experience or outcome.milestone
    leads = outcome.go or outcome.win or outcome.draw
    return bool(isinstance(outcome, Choice) or leads or earns or any(writes_of(outcome)))


def _texts_in(part: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(part, BaseModel):
        for name, value in part:
            yield from _texts_in(value, name) if value else ()
    elif isinstance(part, dict | tuple | list):
        for value in part.values() if isinstance(part, dict) else part:
            yield from _texts_in(value)
    elif isinstance(part, str):
        yield key, part


def conditions_in(part: object) -> Iterator[Fact]:
    """Every fact that any `when` in this part of an adventure asks about."""
    return _facts_of(text for key, text in _texts_in(part) if key.endswith("when"))


def _facts_of(whens: Iterable[str | None]) -> Iterator[Fact]:
    return (fact for when in whens if when for fact in facts_in(parse_condition(when)))


def used_in(part: object) -> set[Var]:
    """What its conditions ask about, and the counters that its text shows."""
    shown = {("flag", slug(name)) for _, text in _texts_in(part) for name in PLACEHOLDER.findall(text)}
    return shown | set(map(var_of, conditions_in(part)))


def joiners(scene: Scene) -> Iterator[tuple[Place, Group | FightFriend]]:
    """The enemies and friends who are in a scene's fight only if something holds."""
    for key in ("enemies", "friends"):
        written = enumerate(getattr(scene.fight, key, ()))
        yield from ((("fight", key, number), each) for number, each in written if each.when)


def rearmed(adventure: Adventure) -> set[str]:
    """The clocks that something winds back, so that they can strike again."""
    every = [outcome for scene in adventure.scenes.values() for _, outcome, _ in outcomes_in(scene, adventure.tables)]
    every += [outcome for _, outcome in clock_outcomes(adventure)]
    lowered = {
        name for o in every for name in (*o.clear, *(name for name, amount in o.add.items() if least(amount) < 0))
    }
    return lowered & adventure.clocks.keys()


def can_repeat(scene: Scene, place: Place) -> bool:
    """Whether the game lets the outcome at this place in a scene happen more than once."""
    if place[0] == "choices":
        return scene.choices[str(place[1])].again is Again.ALWAYS
    if scene.fight and place[:2] == ("fight", "choices"):
        return scene.fight.choices[str(place[2])].again is Again.ALWAYS
    return place[0] == "fight" and place[1] != "won"


def price_in(adventure: Adventure, scene: Scene, item: str) -> int:
    price = scene.shop[item]
    return adventure.items[item].price if price is None else price


def _deciding(adventure: Adventure, scene: Scene) -> Iterator[Fact]:
    """The facts that decide what happens, and not only what is read aloud or how hard a roll is."""
    outcomes = [outcome for _, outcome, _ in outcomes_in(scene, adventure.tables)]
    parts = (*filter(acts, outcomes), scene.trap, scene.fight, scene.puzzle, *(each for _, each in joiners(scene)))
    yield from _facts_of(part.when for part in parts if part)
    yield from [WITH_PLANS] * bool(staked_in(scene))
    for choice in (outcome for outcome in outcomes if isinstance(outcome, Choice)):
        yield from (Fact("class", slug(who)) for who in choice.who)
        yield from [Fact("knows", slug(choice.cast))] if choice.cast else []
        yield from [Fact(*GOLD, ">=", choice.pay)] if choice.pay else []
    for item in scene.shop:
        yield Fact(*GOLD, ">=", price_in(adventure, scene, item))


def _deciding_for(adventure: Adventure, name: str) -> Iterator[Fact]:
    """The facts that decide whether a clock strikes, and what it then does."""
    clock = adventure.clocks[name]
    yield Fact("flag", name, ">=", clock.size)
    yield from _facts_of(
        [clock.when if clock.each_scene else None, *(o.when for o in filter(acts, when_full(adventure, name)))]
    )


def _telling(values: Iterable[int], facts: list[Fact]) -> tuple[int, ...]:
    """The least of these values that the conditions can tell apart."""
    kinds = {tuple(holds(fact, value) for fact in facts): value for value in sorted(values, reverse=True)}
    return tuple(sorted(kinds.values()))


def _told(span: Range, facts: list[Fact]) -> Range:
    edges = {span.low, span.high, 0, *(fact.number + step for fact in facts for step in (-1, 0, 1))}
    return span._replace(telling=_telling((value for value in edges if span.low <= value <= span.high), facts))


class Variables:
    """What has no range, such as the time or who is wounded, is taken to be whatever suits.

    `asked` leaves out the clocks that only their own filling reads.
    """

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self.classes = tuple(("class", slug(name)) for name in pack_of(adventure).classes)
        self.read_in = {name: set(_deciding(adventure, scene)) for name, scene in adventure.scenes.items()}
        self.strikes_in = strikes_in(adventure)
        of_clocks = {name: set(_deciding_for(adventure, name)) for name in adventure.clocks}
        self.asked = set(map(var_of, set().union(*self.read_in.values())))
        for name, scenes in self.strikes_in.items():
            self.asked |= set(map(var_of, of_clocks[name])) - {("flag", name)}
            for key in scenes:
                self.read_in[key] |= of_clocks[name]
        facts: dict[Var, list[Fact]] = defaultdict(list)
        for fact in sorted(set().union(*self.read_in.values(), *of_clocks.values()), key=repr):
            facts[var_of(fact)].append(fact)
        self._changes: dict[Var, list[int]] = defaultdict(list)
        self._endless: set[Var] = set()
        self.sources: dict[Var, list[Place]] = defaultdict(list)
        levels = False
        for name, scene in adventure.scenes.items():
            for place, outcome, _ in outcomes_in(scene, adventure.tables):
                levels |= bool((outcome.milestone or outcome.experience) and not scene.ending)
                # Each hero meets a trap, and a puzzle can be answered wrongly on each try.
                times = MAX_PARTY if place[0] == "trap" else 1
                times = scene.puzzle.tries if scene.puzzle and place[:2] == ("puzzle", "wrong") else times
                self._note_all(("scenes", name, *place), outcome, times, repeats=can_repeat(scene, place))
            for item in scene.shop:
                self._note(("has", item), ("scenes", name, "shop", item), 1, endless=True)
            if staked := staked_in(scene):
                self._note(("flag", staked), ("scenes", name, "fight", "stake"), 1, endless=True)
        again = rearmed(adventure)
        for place, outcome in clock_outcomes(adventure):
            levels |= bool(outcome.milestone or outcome.experience)
            self._note_all(place, outcome, 1, repeats=place[1] in again)
        for name, clock in adventure.clocks.items():
            self._note(("flag", name), ("clocks", name), clock.each_scene, endless=True)
        fixed = {GOLD, HEROES, *([] if levels else [LEVEL])}
        self.ranges = {
            var: _told(self._range(var, its), its) for var, its in facts.items() if var[0] != "measure" or var in fixed
        }

    def _note_all(self, place: Place, outcome: Outcome, times: int, *, repeats: bool) -> None:
        for var, how, amounts in writes_of(outcome):
            # One draw can come to the same row many times.
            endless = how == ADD and (repeats or bool(row_place(place)))
            for amount in {min(*amounts, 0), max(*amounts, 0)}:
                self._note(var, place, amount * times, endless)

    def _note(self, var: Var, place: Place, amount: int, endless: bool) -> None:
        self._changes[var].append(amount)
        self.sources[var] += [place] * (amount > 0)
        self._endless |= {var} if endless else set()

    def is_constant(self, var: Var) -> bool:
        return var[0] not in ("visited", "has") and var != GOLD and var not in self._changes

    def _range(self, var: Var, facts: list[Fact]) -> Range:
        gains, losses = (sum(n for n in self._changes.get(var, ()) if n * sign > 0) for sign in (1, -1))
        top, bottom = max(max(fact.number for fact in facts), 0) + 1, min(min(fact.number for fact in facts), 0) - 1
        if var == GOLD:
            plenty = sum(abs(fact.number) for fact in facts) - losses + 1
            return Range((0, plenty), 0, plenty)
        if var[0] == "visited":
            return Range((0,), 0, top)
        if var[0] == "flag":
            if clock := self._adventure.clocks.get(var[1]):
                return Range((0,), 0, clock.size)
            if var in self._endless:
                return Range((0,), (bottom - gains) * bool(losses), top - losses)
            return Range((0,), max(losses, bottom - gains), min(gains, top - losses))
        if var[0] == "has" and not self._can_be_brought(var):
            return Range((0,), 0, top - losses if var in self._endless else min(gains, top - losses))
        possible = {HEROES: range(1, MAX_PARTY + 1), LEVEL: range(self._adventure.level, MAX_LEVEL + 1)}
        values = possible.get(var, range(2 if var[0] == "rules" else MAX_PARTY + 1))
        return Range(_telling(values, facts), min(values), max(*values, top - losses) if gains else max(values))

    def _can_be_brought(self, var: Var) -> bool:
        """An item of the author's own is taken to come from this adventure, if this adventure gives it."""
        standard = var[1] in pack_of(self._adventure).items
        return not self._adventure.items[var[1]].quest and (standard or not self.sources.get(var))
