"""An adventure without its prose, dice and HP: only what decides where a party can go."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.conditions import Condition, Fact, Logic, parse_condition
from sixside._engine.adventure.links import links, reached_from, sent_on_by, staked_in
from sixside._engine.adventure.mistakes import Place
from sixside._engine.adventure.model import Adventure, Scene
from sixside._engine.adventure.outcomes import Again, Choice, Outcome
from sixside._engine.rules.names import slug

from .variables import GOLD, Value, Var, Variables, Write, acts, joiners, var_of, writes_of

# What a choice, a fight or a puzzle remembers, unless it is the id of the scene that it has opened the way to.
FRESH, SPENT, WAITING = 0, 1, 2


def parsed(when: str | None) -> Condition | None:
    return parse_condition(when) if when else None


def affords(price: int) -> Fact:
    return Fact(*GOLD, ">=", price)


class Held(NamedTuple):
    """Less than tracked: guesses about this variable agree with each other while the party stays in this scene."""

    scene: str
    var: Var


class Effect(NamedTuple):
    """An outcome. `touches` holds its place, the variables that it writes, and all that their clocks touch.

    It `sways` the way that a party goes if it leads out, or changes a clock that does. Both count the rows that it
    `draws`, which can lead out by `row_exits`. A row that does so may be `instead_of` the `go` of what drew it.
    """

    place: Place
    when: Condition | None
    writes: tuple[Write, ...]
    touches: frozenset[object]
    go: str | None
    win: bool
    sways: bool
    draws: tuple["Drawing", ...] = ()
    row_exits: tuple[Value, ...] = ()
    instead_of: str | None = None

    @property
    def exits(self) -> tuple[Value, ...]:
        """The scenes that it can lead to, and SPENT if it can win a fight and lead nowhere."""
        return (*self.row_exits, self.go or SPENT) if self.go or self.win else self.row_exits


Effects = tuple[Effect, ...]


class Drawing(NamedTuple):
    """A table. Its `rows` are by their labels."""

    name: str
    rows: dict[str, Effects]
    touches: frozenset[object]
    sways: bool


class Timer(NamedTuple):
    """A clock. It `touches` and `sways` as its `effects` do between them."""

    place: Place
    size: int
    each_scene: int
    when: Condition | None
    effects: Effects
    touches: frozenset[object]
    sways: bool


@dataclass(frozen=True)
class Option:
    """A choice. `needs` are for taking it in full. It has no `memory` if taking it again is no different."""

    place: Place
    choice: Choice
    when: Condition | None
    needs: tuple[Condition, ...]
    own: Effect
    branches: dict[str, Effects]
    memory: Var | None
    touches: frozenset[object]
    leads: bool
    sways: bool

    @property
    def is_plain_way(self) -> bool:
        """Whether it can lead on, and any party is offered it."""
        return self.leads and self.choice.listed and self.when is None and not self.needs


@dataclass(frozen=True)
class Stage:
    """A scene. `effects` are by their place in it. The party `may_go_back` by fleeing, or for want of a way out.

    `slips` are the amounts by which enemies add to the `stake`, where anything could tell a part-filled clock from an
    empty one. `joiners` are the conditions on enemies and friends.
    """

    id: str
    scene: Scene
    effects: dict[Place, Effects]
    options: dict[str, Option]
    fight_options: dict[str, Option]
    rounds: tuple[int, ...]
    may_go_back: bool
    stake: Var | None
    slips: tuple[int, ...]
    joiners: dict[Place, Condition | None]


def _exits(effects: Effects, otherwise: Value) -> Iterator[Value]:
    """Where these can lead. They fall through to `otherwise` unless one surely leads out."""
    for effect in effects:
        yield from effect.exits
        if (effect.go or effect.win) and effect.when is None:
            return
    yield otherwise


class Plot:
    """`memories` are the values that each choice, fight and the like can remember."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.variables = adventure, Variables(adventure)
        self.memories: dict[Var, tuple[Value, ...]] = {}
        self._drawings: dict[str, Drawing] = {}
        self.timers = self._timers()
        self.stages = {name: self._stage(name, scene) for name, scene in adventure.scenes.items()}
        ways = links(adventure)
        sent_on = sent_on_by(adventure)
        for name, onward in links(adventure).items():
            for other in onward:
                # A scene that sends the party straight on is passed over on the way back.
                for beyond in reached_from(other, sent_on):
                    ways[beyond] += [name] * self.stages[beyond].may_go_back
        self._ways = {name: list(dict.fromkeys(onward)) for name, onward in ways.items()}
        self._ahead: dict[str, frozenset[Var]] = {}
        self._reads = {name: {var_of(f) for f in self.variables.read_in[name]} for name in adventure.scenes}
        for memory in self.memories:
            self._reads[memory[1].partition("/")[0]].add(memory)
        self._concerns = {"": set[object]()} | {name: set(self._touched(stage)) for name, stage in self.stages.items()}

    def _touched(self, stage: Stage) -> Iterator[object]:
        reads, scene = self._reads[stage.id], stage.scene
        yield from (*reads, *(Held(stage.id, var) for var in reads), *self.variables.classes)
        yield from (("scenes", stage.id, part) for part in ("trap", "fight", "puzzle"))
        yield from chain(*(option.touches for option in (*stage.options.values(), *stage.fight_options.values())))
        yield from chain(*(effect.touches for effects in stage.effects.values() for effect in effects))
        yield from stage.joiners
        yield from chain(*(timer.touches for timer in self._timers_in(stage.id)))
        items = self.adventure.items
        yield from (var for var in self.variables.ranges if var[0] == "has" and (scene.shop or items[var[1]].usable))

    def concerns(self, scene: str, tracked: object) -> bool:
        """Whether a move in this scene could read or write this, or pass it if it is a place."""
        return tracked in self._concerns[scene]

    def ahead_of(self, scene: str) -> list[str]:
        """This scene, and all that a party could come to from it."""
        return reached_from(scene, self._ways)

    def read_after(self, scene: str) -> frozenset[Var]:
        """The variables that can still matter once the party is here."""
        if scene not in self._ahead:
            self._ahead[scene] = frozenset().union(*(self._reads[name] for name in self.ahead_of(scene)))
        return self._ahead[scene]

    def _timers(self) -> dict[Var, Timer]:
        """In the order that they strike. One can add only to those after it, so they are made from the last."""
        self.timers = {}
        for name, clock in reversed(list(self.adventure.clocks.items())):
            place = ("clocks", name)
            effects = tuple(self._effect((*place, "full", n), o) for n, o in enumerate(clock.full) if acts(o))
            stakes = (at for at in self.variables.sources["flag", name] if at[2:] == ("fight", "stake"))
            touches = frozenset[object]([place, ("flag", name), *stakes]).union(*(each.touches for each in effects))
            sways = any(effect.sways for effect in effects)
            timer = Timer(place, clock.size, clock.each_scene, parsed(clock.when), effects, touches, sways)
            self.timers["flag", name] = timer
            # What a table touches depends on the clocks that are known.
            self._drawings.clear()
        return dict(reversed(self.timers.items()))

    def _timers_in(self, scene: str) -> list[Timer]:
        return [timer for (_, name), timer in self.timers.items() if scene in self.variables.strikes_in[name]]

    def _slips(self, scene: Scene) -> tuple[int, ...]:
        if not (scene.fight and (stake := scene.fight.stake)):
            return ()
        var, variables = ("flag", stake.clock), self.variables
        by_enemies_alone = all(place[2:] == ("fight", "stake") for place in variables.sources[var])
        if by_enemies_alone and variables.ranges[var].telling == (0, self.timers[var].size):
            return ()
        written = outcomes_in(scene, self.adventure.tables)
        groups = (*scene.fight.enemies, *(group for _, o, _ in written for group in o.newcomers))
        plans = (stake.trick, *(plan for group in groups for plan in self.adventure.enemies[group.enemy].plans))
        return tuple(sorted({plan.fills for plan in plans} - {0}))

    def _stage(self, name: str, scene: Scene) -> Stage:
        effects: dict[Place, Effects] = {}
        choices = []
        for place, outcome, _ in outcomes_in(scene):
            if isinstance(outcome, Choice):
                choices.append((place, outcome))
            elif acts(outcome):
                effects[place[:-1]] = (*effects.get(place[:-1], ()), self._effect(("scenes", name, *place), outcome))
        options = {place: self._option(name, place, choice, effects) for place, choice in choices}
        calm = {str(place[-1]): option for place, option in options.items() if place[0] == "choices"}
        fighting = {str(place[-1]): option for place, option in options.items() if place[0] == "fight"}
        self.memories["visited", name] = (0, 1)
        if scene.trap:
            self.memories["trap", name] = (FRESH, SPENT)
        if scene.puzzle:
            ends = (effects.get(("puzzle", end), ()) for end in ("solved", "failed"))
            self._remembers(("puzzle", name), (way for each in ends for way in _exits(each, SPENT)))
            self.memories["wrong", name] = tuple(range(scene.puzzle.tries))
        if scene.fight:
            struck = (way for timer in self._timers_in(name) for way in _scenes_after(timer.effects))
            self._remembers(("fight", name), chain(_fight_exits(effects, fighting), struck))
        sure_way = any(option.is_plain_way and self._lasts(option) for option in calm.values())
        flees = scene.fight and SPENT in _exits(effects.get(("fight", "fled"), ()), SPENT)
        rounds = tuple(sorted(scene.fight.rounds)) if scene.fight else ()
        goes_back = bool(flees or not (sure_way or scene.ending))
        stake = ("flag", clock) if (clock := staked_in(scene)) else None
        joining = {("scenes", name, *place): parsed(each.when) for place, each in joiners(scene)}
        return Stage(name, scene, effects, calm, fighting, rounds, goes_back, stake, self._slips(scene), joining)

    def _lasts(self, option: Option) -> bool:
        return not (option.memory and {SPENT, WAITING} & set(self.memories[option.memory]))

    def _remembers(self, var: Var, values: Iterable[Value]) -> None:
        self.memories[var] = tuple(dict.fromkeys((FRESH, *values)))

    def _effect(self, place: Place, outcome: Outcome) -> Effect:
        writes = tuple(write for write in writes_of(outcome) if write[0] in self.variables.ranges)
        timers = [self.timers[var] for var, _, _ in writes if var in self.timers]
        draws = tuple(map(self._drawing, outcome.draw))
        parts: list[Timer | Drawing] = [*timers, *draws]
        touches = frozenset((place, *(var for var, _, _ in writes))).union(*(part.touches for part in parts))
        sways = bool(outcome.go or outcome.win or any(part.sways for part in parts))
        rows = (effect for drawing in draws for row in drawing.rows.values() for effect in row)
        row_exits = tuple(dict.fromkeys(way for effect in rows for way in effect.exits))
        return Effect(place, parsed(outcome.when), writes, touches, outcome.go, outcome.win, sways, draws, row_exits)

    def _drawing(self, name: str) -> Drawing:
        if name not in self._drawings:
            rows = {
                row.label: tuple(
                    self._effect(("tables", name, "rows", row.key, number), outcome)
                    for number, outcome in enumerate(row.outcomes)
                    if acts(outcome)
                )
                for row in self.adventure.tables[name].in_order
            }
            effects = list(chain(*rows.values()))
            touches = frozenset[object]().union(*(effect.touches for effect in effects))
            self._drawings[name] = Drawing(name, rows, touches, any(effect.sways for effect in effects))
        return self._drawings[name]

    def _option(self, scene: str, place: Place, choice: Choice, effects: dict[Place, Effects]) -> Option:
        own = self._effect(("scenes", scene, *place), choice)
        branches = {name: effects.get((*place, name), ()) for name, _ in choice.branches()}
        needs: list[Condition] = [Fact("knows", slug(choice.cast))] if choice.cast else []
        needs += [Logic("or", tuple(Fact("class", slug(who)) for who in choice.who))] if choice.who else []
        needs += [affords(choice.pay)] if choice.pay else []
        every = (own, *(effect for branch in branches.values() for effect in branch))
        plain = (
            choice.go and choice.again is not Again.NEVER and not (choice.rolled or needs or own.writes or own.draws)
        )
        # An idea is listed once it has led somewhere, so that has to be remembered.
        plain = plain and choice.listed
        always = choice.again is Again.ALWAYS and not choice.rolled
        memory = None if plain or always or place[-1] == "parley" == place[1] else ("choice", f"{scene}/{place[-1]}")
        if memory:
            self._remembers(memory, _left_by(choice, own, branches))
        touches = frozenset([memory]).union(*(effect.touches for effect in every))
        leads = any(effect.exits for effect in every)
        sways = any(effect.sways for effect in every)
        return Option(own.place, choice, own.when, tuple(needs), own, branches, memory, touches, leads, sways)


def _scenes_after(effects: Iterable[Effect]) -> list[Value]:
    return [way for effect in effects for way in effect.exits if way != SPENT]


def _left_by(choice: Choice, own: Effect, branches: dict[str, Effects]) -> Iterator[Value]:
    if choice.again is not Again.WALK:
        yield WAITING if choice.again is Again.ALWAYS else SPENT
        return
    yield from _exits(branches["success"], choice.go or SPENT)
    yield from own.row_exits
    yield from _scenes_after(branches["critical"])
    if choice.rolled:
        yield choice.go or SPENT


def _fight_exits(effects: dict[Place, Effects], options: dict[str, Option]) -> Iterator[Value]:
    yield from _exits(effects.get(("fight", "won"), ()), SPENT)
    during = [effect for place, each in effects.items() if len(place) > 2 and place[0] == "fight" for effect in each]
    yield from _scenes_after((*during, *(option.own for option in options.values())))
    if parley := options.get("parley"):
        yield from _exits(parley.branches["success"], parley.own.go or SPENT)
