"""One move through a plot, as the automatic GM would run it. A test holds this to the game itself."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sixside._engine.adventure.conditions import Condition, Fact, is_met
from sixside._engine.adventure.mistakes import Place
from sixside._engine.adventure.model import Ending
from sixside._engine.adventure.outcomes import Again
from sixside._engine.rules.heroes import MAX_PARTY

from .plot import FRESH, SPENT, WAITING, Drawing, Effect, Effects, Held, Option, Plot, Stage, Timer, affords, parsed
from .variables import ADD, GOLD, RULES, SET, WITH_PLANS, Value, Var, holds, price_in, var_of

# Where a party is within a scene. In a fight it is the number of written rounds that have been told.
ARRIVING, CALM, OVER = -1, -2, -3
# Who settles a fork: the dice, the party that happens to be playing, or a guess at what is not being tracked.
DICE, PARTY, GUESS = "dice", "party", "guess"
VICTORY = ("victory",)
# What a guess is about when it asks whether a write has just filled a clock.
FILLS = "fills"
# What the dice are rolled for, besides checks.
ROW, AMOUNT = "row", "amount"
LOSE_STAKE = ("stake", "")
# A step passes this if it takes a choice that is not listed, which no party can be counted on to think of.
IDEA = ("idea",)
_HERE = ("fight", "puzzle", "trap")
_MIXED = [(passed, failed) for passed in range(MAX_PARTY + 1) for failed in range(MAX_PARTY + 1 - passed)][1:]

Move = tuple[str, str]
Pick = Callable[[str, object, Sequence[Any]], Any]


class Spot(NamedTuple):
    """`narrowed` holds the values that guesses have left open, for the variables that are `Held` here.

    `due` are the clocks that have filled on the way, and strike once the party has arrived.
    """

    scene: str = ""
    previous: str | None = None
    phase: int = CALM
    known: frozenset[tuple[Var, Value]] = frozenset()
    narrowed: frozenset[tuple[Var, tuple[int, ...]]] = frozenset()
    due: frozenset[Var] = frozenset()


@dataclass(frozen=True)
class Terms:
    """What a search assumes: how some variables start, a roll that fails, and whether unlisted `ideas` are found."""

    starts: Mapping[Var, int] = field(default_factory=dict)
    unlucky: Place | None = None
    ideas: bool = True


class Impossible(Exception):
    """No party could be as this step has supposed."""


def _matters(part: Effect | Option | Timer | Drawing, tracked: frozenset[object] | None) -> bool:
    return tracked is None or part.sways or not tracked.isdisjoint(part.touches)


def moves_from(plot: Plot, spot: Spot, tracked: frozenset[object] | None) -> Iterator[Move]:
    """The moves that might be open, and could change the scene or something tracked."""
    if not spot.scene or spot.phase in (ARRIVING, OVER):
        yield from [("arrive" if spot.scene else "begin", "")] * (spot.phase != OVER)
        return
    stage = plot.stages[spot.scene]
    scene, calm = stage.scene, spot.phase == CALM
    # Whatever a choice writes might spring this scene's own trap, or start its fight.
    touchy = calm and any(part and part.when for part in (scene.trap, scene.fight))
    for name, option in (stage.options if calm else stage.fight_options).items():
        if touchy or name == "parley" or _matters(option, tracked):
            yield "choose", name
    if not calm:
        yield from (("fight", end) for end in ("won", "lost", "fled"))
        yield from [("round", "")] * (spot.phase < len(stage.rounds))
        if stage.stake and _matters(plot.timers[stage.stake], tracked):
            yield LOSE_STAKE
            yield from (("stake", str(amount)) for amount in stage.slips if tracked is None or stage.stake in tracked)
        return
    if scene.puzzle:
        yield from (("puzzle", end) for end in ("solved", "failed", *["wrong"] * bool(scene.puzzle.wrong)))
    yield from [("onward", "")] * bool(scene.fight or scene.puzzle or scene.arrive)
    yield from [("back", "")] * bool(spot.previous)
    for var in plot.variables.ranges:
        if var[0] == "has":
            item, wanted = plot.adventure.items[var[1]], tracked is None or var in tracked
            yield from [("buy", item.id)] * (wanted and item.id in scene.shop)
            sellable = scene.shop and item.price > 1 and not item.quest
            yield from [("spend", item.id)] * bool(wanted and (sellable or item.usable))
    yield from [("splurge", "")] * bool(scene.shop and (tracked is None or GOLD in tracked))


class Step:
    """`tracked` holds variables, and the places to watch for; None is all. `passed` are the places that it came by."""

    def __init__(self, plot: Plot, terms: Terms, tracked: frozenset[object] | None, spot: Spot, pick: Pick) -> None:
        self._plot, self._terms, self._tracked, self._pick = plot, terms, tracked, pick
        self._scene, self._previous, self._phase = spot.scene, spot.previous, spot.phase
        self._known = dict(spot.known)
        self._could_be = dict(spot.narrowed)
        self._due = set(spot.due)
        self._rolls: Counter[tuple[object, ...]] = Counter()
        self.passed: set[Place] = set()
        self.seen: dict[object, Any] = {}

    def take(self, move: Move) -> bool:
        """Whether the move was open."""
        kind, what = move
        done: bool = getattr(self, f"_{kind}")(what)
        if done:
            self._settle()
        return done

    def spot(self) -> Spot:
        if self._phase == OVER:
            return Spot(self._scene, None, OVER)
        ahead, tracked = self._plot.read_after(self._scene), self._tracked
        known = frozenset(
            (var, value)
            for var, value in self._known.items()
            if var in ahead
            and (tracked is None or var in tracked or (var[0] in _HERE and var[1] == self._scene))
            and (value or len(self._starts(var)) > 1 or not (tracked is None or var in tracked))
        )
        needed = self._stage.may_go_back or (self._phase == ARRIVING and self._stage.scene.arrive)
        holding = tracked if tracked and self._phase != ARRIVING else ()
        held = frozenset(pair for pair in self._could_be.items() if Held(self._scene, pair[0]) in holding)
        return Spot(self._scene, self._previous if needed else None, self._phase, known, held, frozenset(self._due))

    @property
    def _stage(self) -> Stage:
        return self._plot.stages[self._scene]

    def _tracks(self, var: Var) -> bool:
        return self._tracked is None or var in self._tracked

    def _starts(self, var: Var) -> tuple[int, ...]:
        span = self._plot.variables.ranges.get(var)
        return span.starts if span else (FRESH,)

    def _value(self, var: Var) -> Any:
        """Who is in the party, and what they bring, is not settled until something asks."""
        if var not in self._known:
            starts = [self._terms.starts[var]] if var in self._terms.starts else self._starts(var)
            self._known[var] = self._pick(PARTY, var, starts) if len(starts) > 1 else starts[0]
            classes = self._plot.variables.classes
            if var in classes and not any(self._known.get(each, self._terms.starts.get(each, 1)) for each in classes):
                raise Impossible
        return self._known[var]

    def _recall(self, var: Var) -> Value:
        if not self._tracks(var) and var not in self._known:
            self._known[var] = self._pick(GUESS, var, self._plot.memories[var])
        value: Value = self._value(var)
        self.seen.setdefault(var, min(int(value), 1) if var[0] == "visited" else value)
        return value

    def _holds(self, condition: Condition | None) -> bool:
        return condition is None or is_met(condition, self._is_true)

    def _is_true(self, fact: Fact) -> bool:
        var, variables = var_of(fact), self._plot.variables
        if (span := variables.ranges.get(var)) is None:
            idle = (fact.name == "dark" and not self._stage.scene.dark) or (
                fact.name in ("round", "enemies") and self._phase < 0
            )
            truth = holds(fact, 0) if idle else self.seen.get(fact)
            truth = self._pick(DICE, fact, (True, False)) if truth is None else truth
        elif self._tracks(var) or (var in self._terms.starts and variables.is_constant(var)):
            truth = holds(fact, self._value(var))
        else:
            values = self._could_be.get(var, span.telling)
            truths = sorted({holds(fact, value) for value in values}, reverse=True)
            truth = self._pick(GUESS, fact, truths) if len(truths) > 1 else truths[0]
            self._could_be[var] = tuple(value for value in values if holds(fact, value) == truth)
        self.seen.setdefault(fact, truth)
        return bool(truth)

    def _write(self, var: Var, how: str, amount: int) -> None:
        if (span := self._plot.variables.ranges.get(var)) is None:
            return

        def written(old: int) -> int:
            return max(span.low, min(span.high, old + amount if how == ADD else (old or 1) if how == SET else 0))

        if (timer := self._plot.timers.get(var)) and self._matters(timer):
            self._wind(var, timer, written)
        if self._tracks(var):
            self._known[var] = written(self._value(var))
        elif len(span.telling) > span.high - span.low:
            self._could_be[var] = tuple(sorted(set(map(written, self._could_be.get(var, span.telling)))))
        else:
            # One value stands for several here, which a sum would not move alike.
            self._could_be.pop(var, None)

    def _wind(self, var: Var, timer: Timer, written: Callable[[int], int]) -> None:
        """Note whether a write that is about to be made fills a clock, or takes it back from full."""
        key = (FILLS, var[1])
        if written(timer.size) < timer.size:
            self._due.discard(var)
        elif var not in self._due and written(timer.size - 1) == timer.size:
            if self._tracks(var):
                fills = self._value(var) < timer.size == written(self._value(var))
            else:
                fills = self._pick(GUESS, key, (False, True))
            self.seen[key] = fills or self.seen.get(key, False)
            self._due.update([var] * fills)

    def _tick(self) -> None:
        for var, timer in self._plot.timers.items():
            # Whether a clock that is not tracked fills is a guess in any case.
            if timer.each_scene and self._matters(timer) and (not self._tracks(var) or self._holds(timer.when)):
                self._write(var, ADD, timer.each_scene)

    def _strike(self) -> None:
        while self._due and self._phase not in (ARRIVING, OVER):
            var, timer = next(pair for pair in self._plot.timers.items() if pair[0] in self._due)
            self._due.remove(var)
            self.passed.add(timer.place)
            way_out = self._unfold(timer.effects)
            if way_out and self._phase != CALM:
                self._finish("won" if way_out.win else "settled", way_out.go)
            elif way_out and way_out.go:
                self._enter(way_out.go, ticks=False)

    def _stake(self, amount: str) -> bool:
        """Enemies add to the fight's clock, or with no `amount` they fill it."""
        var = self._stage.stake
        assert var
        size = self._plot.timers[var].size
        self.seen[FILLS, var[1]] = False
        if not self._is_true(WITH_PLANS) or (self._tracks(var) and self._value(var) + int(amount or 0) >= size):
            return False
        self._write(var, ADD, int(amount or size))
        self.passed.update([("scenes", self._scene, "fight", "stake")] * (var in self._due))
        return True

    def _happen(self, effect: Effect) -> Effect | None:
        """Gives the effect back if it leads out."""
        self.passed.add(effect.place)
        for var, how, amounts in effect.writes:
            timer = self._plot.timers.get(var)
            if len(amounts) == 1 or self._tracks(var) or (timer and self._matters(timer)):
                self._write(var, how, self._rolled((AMOUNT, effect.place, var), amounts))
            if len(amounts) > 1:
                self._could_be.pop(var, None)
        for drawing in filter(self._matters, effect.draws):
            if way_out := self._draw(drawing):
                return way_out._replace(instead_of=effect.go or way_out.instead_of)
        return effect if effect.go or effect.win else None

    def _rolled(self, key: tuple[object, ...], options: Sequence[Any]) -> Any:
        """Each roll of the same dice in one step has its own key, so that a route can be replayed."""
        if len(options) == 1:
            return options[0]
        self._rolls[key] += 1
        return self._pick(DICE, (*key, self._rolls[key]), options)

    def _draw(self, drawing: Drawing) -> Effect | None:
        """One row stands for all those that do nothing that matters."""
        telling = [label for label, row in drawing.rows.items() if any(map(self._matters, row))]
        idle = [label for label in drawing.rows if label not in telling]
        return self._unfold(drawing.rows[self._rolled((ROW, drawing.name), [*idle[:1], *telling])])

    def _matters(self, part: Effect | Timer | Drawing) -> bool:
        return _matters(part, self._tracked)

    def _unfold(self, effects: Effects) -> Effect | None:
        for effect in filter(self._matters, effects):
            if self._holds(effect.when) and (way_out := self._happen(effect)):
                return way_out
        return None

    def _run(self, *place: str) -> Effect | None:
        return self._unfold(self._stage.effects.get(place, ()))

    def _enter(self, scene: str | None, *, ticks: bool = True) -> bool:
        if ticks and self._scene and scene and not self._plot.stages[scene].scene.ending:
            self._tick()
        self._previous = self._previous if scene == self._scene else self._scene or None
        self._scene, self._phase = scene or "", ARRIVING
        self.passed.add(("scenes", self._scene))
        return True

    def _arrive(self, _: str) -> bool:
        stage, visits = self._stage, ("visited", self._scene)
        arriving = tuple(filter(self._matters, stage.effects.get(("arrive",), ())))
        first = arriving and not self._recall(visits)
        if visits in self._plot.variables.ranges:
            self._write(visits, ADD, 1)
        elif stage.scene.arrive:
            self._known[visits] = 1
        for option in (*stage.options.values(), *stage.fight_options.values()):
            if option.memory and self._known.get(option.memory) == WAITING:
                self._known[option.memory] = FRESH
        if way_out := self._unfold(arriving) if first else None:
            # A scene that sends the party straight on is not one that it can turn back to.
            self._scene = way_out.go or ""
            self.passed.add(("scenes", self._scene))
        else:
            self._phase = OVER if stage.scene.ending else CALM
            self.passed.update([VICTORY] * (stage.scene.ending is Ending.VICTORY))
        return True

    def _settle(self) -> None:
        """Strike full clocks, spring the trap and start the fight, any of which a choice can bring about."""
        self._strike()
        scene, name = self._stage.scene, self._scene
        if self._phase != CALM:
            return
        if scene.trap:
            self._spring(parsed(scene.trap.when))
        if self._due:
            self._settle()
        elif scene.fight and self._recall(("fight", name)) == FRESH and self._holds(parsed(scene.fight.when)):
            self.passed.add(("scenes", name, "fight"))
            for place, when in self._stage.joiners.items():
                self.passed.update([place] * ((self._tracked is None or place in self._tracked) and self._holds(when)))
            self._phase = 0
            if self._stage.rounds[:1] == (1,):
                self._round("")
                self._settle()

    def _spring(self, when: Condition | None) -> None:
        place, trap = ("scenes", self._scene, "trap"), ("trap", self._scene)
        effects = [e for end in ("success", "failure") for e in self._stage.effects.get(("trap", end), ())]
        watched = self._tracked is None or place in self._tracked or any(map(self._matters, effects))
        if watched and self._recall(trap) == FRESH and self._holds(when):
            self._known[trap] = SPENT
            self.passed.add(place)
            counts = any(effect.draws or any(how == ADD for _, how, _ in effect.writes) for effect in effects)
            passed, failed = self._pick(DICE, place, _MIXED if counts else [(1, 0), (0, 1), (1, 1)])
            for end in ["success"] * passed + ["failure"] * failed:
                self._run("trap", end)

    def _begin(self, _: str) -> bool:
        return self._enter(self._plot.adventure.start)

    def _left_of(self, option: Option) -> Value | None:
        """FRESH, or the scene that it walks to, if the option is open."""
        left = self._recall(option.memory) if option.memory else FRESH
        if left in (SPENT, WAITING) or not self._holds(option.when):
            return None
        return left if left != FRESH or all(map(self._holds, option.needs)) else None

    def _choose(self, name: str) -> bool:
        fighting = self._phase != CALM
        option = (self._stage.fight_options if fighting else self._stage.options)[name]
        if (left := self._left_of(option)) is None:
            return False
        if isinstance(left, str):
            return self._finish("settled", left) if fighting else self._enter(left)
        if not (option.choice.listed or self._terms.ideas):
            return False
        self.passed.update([IDEA] * (not option.choice.listed))
        choice, way_out, succeeded = option.choice, self._happen(option.own), True
        if choice.rolled:
            result = self._roll(option)
            succeeded = result in ("success", "critical")
            branch = self._unfold(option.branches["success" if succeeded else "failure"])
            twist = self._unfold(option.branches[result]) if result in ("critical", "mishap") else None
            way_out = twist or branch or way_out
        go = way_out.go if way_out else None
        if option.memory:
            usual = way_out.instead_of or go if way_out else None
            led_to = (usual if succeeded else choice.go) if choice.again is Again.WALK else None
            again = FRESH if succeeded else WAITING
            self._known[option.memory] = again if choice.again is Again.ALWAYS else led_to or SPENT
        if fighting and (way_out or (succeeded and name == "parley")):
            return self._finish("won" if way_out and way_out.win else "settled", go)
        return self._enter(go) if go else True

    def _roll(self, option: Option) -> str:
        results = ["success", "failure", *(name for name in ("critical", "mishap") if option.branches[name])]
        if self._terms.starts.get(RULES) == 1:
            results = results[:2]
        # A roll that can be made again until it comes off needs no luck.
        retried = option.choice.again is Again.ALWAYS and not any(
            e.go or e.row_exits for e in option.branches["failure"]
        )
        if option.place == self._terms.unlucky and not retried:
            results = [result for result in results if result in ("failure", "mishap")]
        result: str = self._pick(DICE, option.place, results)
        return result

    def _fight(self, verdict: str) -> bool:
        return self._finish(verdict, None)

    def _round(self, _: str) -> bool:
        self._phase += 1
        way_out = self._run("fight", "rounds", str(self._stage.rounds[self._phase - 1]))
        return self._finish("won" if way_out.win else "settled", way_out.go) if way_out else True

    def _finish(self, verdict: str, go: str | None) -> bool:
        self._phase = CALM
        way_out = self._run("fight", verdict)
        go = go or (way_out.go if way_out else self._previous if verdict == "fled" else None)
        if verdict in ("won", "settled"):
            self._known["fight", self._scene] = go or SPENT
        # The party catches its breath before it leaves, and a clock may take it elsewhere meanwhile.
        self._strike()
        return self._phase != CALM or (self._enter(go) if go else verdict != "fled")

    def _puzzle_is_open(self) -> bool:
        puzzle = self._stage.scene.puzzle
        return bool(puzzle and self._recall(("puzzle", self._scene)) == FRESH and self._holds(parsed(puzzle.when)))

    def _puzzle(self, end: str) -> bool:
        if not (self._puzzle_is_open() and (puzzle := self._stage.scene.puzzle)):
            return False
        self.passed.add(("scenes", self._scene, "puzzle"))
        way_out = self._run("puzzle", end)
        if end == "wrong":
            self._known["wrong", self._scene] = wrong = int(self._recall(("wrong", self._scene))) + 1
            if wrong < puzzle.tries:
                return self._enter(way_out.go) if way_out else True
            way_out = self._run("puzzle", "failed")
        self._known["puzzle", self._scene] = way_out.go if way_out and way_out.go else SPENT
        return self._enter(way_out.go) if way_out else True

    def _way_on(self) -> str | None:
        stage = self._stage
        for part, written in (("puzzle", stage.scene.puzzle), ("fight", stage.scene.fight)):
            if written and isinstance(way := self._recall((part, stage.id)), str):
                return way
        if stage.scene.fight or stage.scene.puzzle or any(o.leads and o.choice.listed for o in stage.options.values()):
            return None
        return next((e.go for e in stage.effects.get(("arrive",), ()) if e.go and self._holds(e.when)), None)

    def _onward(self, _: str) -> bool:
        return bool(way := self._way_on()) and self._enter(way)

    def _back(self, _: str) -> bool:
        left = ((option, self._left_of(option)) for option in self._stage.options.values() if option.leads)
        ways = (way is not None if option.choice.listed else isinstance(way, str) for option, way in left)
        return not (any(ways) or self._way_on() or self._puzzle_is_open()) and self._enter(self._previous)

    def _buy(self, item: str) -> bool:
        price = price_in(self._plot.adventure, self._stage.scene, item)
        if able := self._holds(affords(price)):
            self._write(GOLD, ADD, -price)
            self._write(("has", item), ADD, 1)
        return able

    def _spend(self, item: str) -> bool:
        """Sell it, or use it up."""
        had = self._value(("has", item))
        self._write(("has", item), ADD, -1)
        return bool(had)

    def _splurge(self, _: str) -> bool:
        scene, purse = self._stage.scene, self._value(GOLD)
        prices = [price for item in scene.shop if 0 < (price := price_in(self._plot.adventure, scene, item)) <= purse]
        self._known[GOLD] = purse % min(prices) if prices else purse
        return bool(prices)
