"""What lint asks of an adventure that can be read."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sixside._engine.adventure.builder import clock_outcomes, outcomes_in
from sixside._engine.adventure.conditions import facts_in, parse_condition
from sixside._engine.adventure.links import links, staked_in
from sixside._engine.adventure.mistakes import Place
from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.adventure.outcomes import Choice, Group, Outcome
from sixside._engine.adventure.tables import row_place, tables_drawn
from sixside._engine.rules.names import listing, slug
from sixside._engine.rules.packs import PackClass
from sixside._text.lines import indefinite, plural

from .dead_ends import dead_ends
from .plot import Plot
from .rewards import bargains, is_endless, rewards, site_of
from .searching import Budget, OutOfSteps, Route, Searcher
from .stakes import changes_nothing, could_shut_out, fatal_loss
from .stepping import DICE, VICTORY, Terms
from .steps import steps_of
from .variables import GOLD, HEROES, PLANS, RULES, Var, holds, joiners, used_in, var_of
from .wandering import Wanderer

_SHARE = 0.25
_SWEPT_ON = "Does something earlier in its scene, such as the end of a fight, always have a 'go:'?"


class Fault(NamedTuple):
    is_error: bool
    place: Place
    message: str
    steps: tuple[str, ...] = ()


class Inquiry:
    """`unsettled` are the questions that the search could not answer within its limit."""

    def __init__(self, adventure: Adventure, line_of: Callable[[Place], int], most_steps: int) -> None:
        self._adventure, self._line_of = adventure, line_of
        self._plot, self._budget = Plot(adventure), Budget(most_steps)
        self._anyone = self._searcher({}, ideas=True)
        self._empty_handed = {var: 0 for var in self._plot.variables.ranges if var[0] == "has"}
        self._unladen = self._searcher(self._empty_handed, ideas=True)
        deeds = {var: 0 for var in self._plot.variables.ranges if var[0] == "did"}
        self._newcomers = self._empty_handed | {GOLD: 0} | deeds
        self._unreached: set[str] = set()
        self.unsettled: list[tuple[Place, str]] = []

    def faults(self) -> list[Fault]:
        self._budget.ration(_SHARE)
        passed = Wanderer(self._unladen).places()
        faults = self._asked(("scenes",), "whether every party can reach an ending", self._dead_ends)
        for name in self._adventure.scenes:
            if ("scenes", name) not in passed:
                faults += self._asked(("scenes", name), f"whether '{name}' can be reached", partial(self._reach, name))
        for name in sorted(self._unreached):
            faults += self._asked(("scenes", name), f"the way towards '{name}'", partial(self._why_unreached, name))
        faults += self._asked(("scenes",), "what a victory needs", self._victory, 2 * _SHARE)
        for place, what in self._parts():
            if place not in passed:
                faults += self._asked(place, f"whether {what} ever comes up", partial(self._offered, place, what))
        for name, clock in self._adventure.clocks.items():
            if (place := ("clocks", name)) not in passed and clock.full:
                faults += self._asked(place, f"whether '{name}' ever fills", partial(self._fills, name))
        for name, scene in self._adventure.scenes.items():
            if staked_in(scene) and name not in self._unreached:
                place = ("scenes", name, "fight", "stake")
                faults += self._asked(
                    place, "whether losing this stake can cost the victory", partial(self._lost, name)
                )
        for place, reward in rewards(self._adventure):
            faults += self._asked(place, "whether this can be farmed", partial(self._farmed, place, reward))
        faults += [Fault(False, place, message) for place, message in bargains(self._adventure)]
        return [*faults, *self._idle_flags(), *self._idle_tables()]

    def _outcomes(self, scene: str) -> Iterator[tuple[Place, Outcome, bool]]:
        return outcomes_in(self._adventure.scenes[scene], self._adventure.tables)

    def _searcher(self, starts: dict[Var, int], unlucky: Place | None = None, *, ideas: bool = False) -> Searcher:
        return Searcher(self._plot, self._budget, Terms(starts, unlucky, ideas))

    def _asked(
        self, place: Place, question: str, ask: Callable[[], Iterator[Fault]], share: float = _SHARE
    ) -> list[Fault]:
        self._budget.ration(share)
        faults = []
        try:
            for fault in ask():
                faults.append(fault)
        except OutOfSteps:
            self.unsettled.append((place, question))
        return faults

    def _steps(self, route: Route | None) -> tuple[str, ...]:
        return steps_of(self._plot, route) if route else ()

    def _dead_ends(self) -> Iterator[Fault]:
        for (here, *others), route in dead_ends(self._anyone, _SHARE):
            if route is None:
                doubt = f"whether a party can always get on from '{here}' (a way on that needs nothing would settle it)"
                self.unsettled.append((("scenes", here), doubt))
                continue
            pacing = f" It can only go round {listing([f'{name!r}' for name in (here, *others[:6])])}." * bool(others)
            ideas = any(not c.listed for name in (here, *others) for c in self._adventure.scenes[name].choices.values())
            pacing += " A choice that is not listed does not count." * ideas
            message = f"A party can be left here with no way to an ending.{pacing} Add a way on that needs nothing."
            yield Fault(True, ("scenes", here), message, self._steps(route))

    def _reach(self, name: str) -> Iterator[Fault]:
        if self._unladen.route(place := ("scenes", name)):
            return
        if route := self._anyone.route(place):
            message = f"Only heroes who bring an item from another adventure can reach '{name}'."
            yield Fault(False, place, message, self._steps(route))
        else:
            self._unreached.add(name)

    def _why_unreached(self, name: str) -> Iterator[Fault]:
        ways = [source for source, onward in links(self._adventure).items() if name in onward and source != name]
        place, opening = ("scenes", name), f"No party can reach '{name}'"
        by_clock = [at for at, outcome in clock_outcomes(self._adventure) if outcome.go == name]
        ways = [source for source in ways if any(o.go == name for _, o, _ in self._outcomes(source))]
        if by_clock and not ways:
            yield Fault(True, place, f"{opening}: {self._why_not_struck(by_clock[0])}")
        elif not ways:
            yield Fault(True, place, f"{opening}: nothing leads there. Add a 'go: {name}', or take the scene out.")
        elif not (near := [source for source in ways if source not in self._unreached]):
            yield Fault(True, place, f"{opening}, since none can reach {listing(map(repr, ways), 'or')}.")
        else:
            why = self._why_shut(near[0], name)
            yield Fault(True, place, f"{opening}: {why}", self._steps(self._anyone.route(("scenes", near[0]))))

    def _why_not_struck(self, door: Place) -> str:
        way = f"the way from the clock '{door[1]}' on line {self._line_of(door)}"
        if not self._anyone.route(door[:2]):
            return f"{way} is never taken, as that clock never fills."
        when = dict(clock_outcomes(self._adventure))[door].when
        return f"{way} {self._why_never([when] if when else []) or 'comes after another way out.'}"

    def _why_shut(self, source: str, name: str) -> str:
        written = {place: outcome for place, outcome, _ in self._outcomes(source)}
        door = next(place for place, outcome in written.items() if outcome.go == name)
        whens = [o.when for place, o in written.items() if o.when and place == door[: len(place)]]
        part = getattr(self._adventure.scenes[source], str(door[0]))
        whens += [part.when] if getattr(part, "when", None) else []
        way = f"the way from '{source}' on line {self._line_of(('scenes', source, *door))}"
        return f"{way} {self._why_never(whens) or 'is never taken. ' + _SWEPT_ON}"

    def _why_never(self, whens: list[str]) -> str:
        for fact in (fact for when in whens for fact in facts_in(parse_condition(when))):
            givers = self._plot.variables.sources.get(var_of(fact), [])
            shut_in = all(giver[0] == "scenes" and giver[1] in self._unreached for giver in givers)
            if fact.verb in ("flag", "has") and not holds(fact, 0) and shut_in:
                where = listing(dict.fromkeys(f"in '{g[1]}' (line {self._line_of(g)})" for g in givers[:3]))
                given = f"is given only {where}, behind its own door" if givers else "nothing gives"
                return f"needs '{fact.name}', which {given}."
        return f"needs {listing(map(repr, whens))}, which never holds there." if whens else ""

    def _parts(self) -> Iterator[tuple[Place, str]]:
        for name, scene in self._adventure.scenes.items():
            if name not in self._unreached:
                parts = [part for part in ("trap", "fight", "puzzle") if getattr(scene, part)]
                yield from ((("scenes", name, part), f"this {part}") for part in parts)
                for place, each in joiners(scene):
                    yield (
                        ("scenes", name, *place),
                        f"the enemy '{each.enemy}'" if isinstance(each, Group) else each.name,
                    )
                for place, outcome, _ in outcomes_in(scene):
                    if isinstance(outcome, Choice):
                        yield ("scenes", name, *place), f"the choice '{place[-1]}'"

    def _offered(self, place: Place, what: str) -> Iterator[Fault]:
        if not self._anyone.route(place):
            scene = self._adventure.scenes[str(place[1])]
            written = {at: o for at, o, _ in outcomes_in(scene)} | dict(joiners(scene))
            part = written.get(place[2:]) or getattr(scene, str(place[2]))
            why = self._why_never([part.when] if part.when else [])
            yield Fault(False, place, f"No party ever meets {what}{f': it {why}' if why else f'. {_SWEPT_ON}'}")

    def _fills(self, clock: str) -> Iterator[Fault]:
        if not self._anyone.route(place := ("clocks", clock)):
            advice = "Make it smaller, or add to it with 'add:', 'each_scene:' or a fight's 'stake:'."
            yield Fault(False, place, f"The clock '{clock}' never fills, so its 'full:' never happens. {advice}")

    def _lost(self, scene: str) -> Iterator[Fault]:
        place, stake = ("scenes", scene, "fight", "stake"), self._plot.stages[scene].stake
        assert stake
        if changes_nothing(self._plot, scene):
            advice = f"Give the clock '{stake[1]}' a 'full:' with a cost, or a flag that a later scene uses."
            yield Fault(False, place, f"Losing this stake changes nothing. {advice}")
        for party in self._lone_heroes() if could_shut_out(self._plot, stake) else ():
            if route := fatal_loss(self._searcher(self._newcomers | party), scene):
                message = "Losing this stake can shut a party out of every victory. Let it cost something, and lead on."
                told = {var: value for var, value in party.items() if var[0] != "knows"}
                yield Fault(False, place, message, self._steps(route._replace(party=told | route.party)))
                return

    def _lone_heroes(self) -> list[dict[Var, int]]:
        """Any party with plans on, and then each class alone under each rule set, as far as the adventure asks."""
        classes, asked = pack_of(self._adventure).classes.values(), self._plot.variables.ranges
        alone = [_without([other for other in classes if other is not kind]) | {HEROES: 1} for kind in classes]
        parties = [{}, *(party | {RULES: rules} for party in alone for rules in (1, 0))]
        kinds = dict.fromkeys(tuple(pair for pair in party.items() if pair[0] in asked) for party in parties)
        return [{PLANS: 1, **dict(kind)} for kind in kinds]

    def _victory(self) -> Iterator[Fault]:
        newcomers = self._newcomers
        if not (route := self._a_victory(newcomers)):
            if route := self._searcher({}).route(VICTORY):
                message = "Only heroes who bring something from another adventure can win."
                yield Fault(False, self._ending_of(route), message, self._steps(route))
            elif route := self._anyone.route(VICTORY):
                message = "Every way to a victory needs a choice that is not listed. Add one that the players can see."
                yield Fault(True, self._ending_of(route), message, self._steps(route))
            else:
                yield Fault(True, ("scenes",), "No party can win. Lead some way to a scene with 'ending: victory'.")
            return
        yield from self._shut_out(newcomers, route)
        yield from self._lucky(newcomers, route)

    def _a_victory(self, starts: dict[Var, int], unlucky: Place | None = None) -> Route | None:
        return Wanderer(self._searcher(starts, unlucky)).route(VICTORY)

    def _shortest(self, starts: dict[Var, int], win: Route) -> Route:
        with suppress(OutOfSteps):
            return self._searcher(starts).route(VICTORY) or win
        return win

    def _ending_of(self, route: Route) -> Place:
        return "scenes", route.end.scene

    def _shut_out(self, newcomers: dict[Var, int], win: Route) -> Iterator[Fault]:
        def cannot_win(starts: dict[Var, int]) -> bool:
            asked_about = not starts.keys().isdisjoint(self._plot.variables.ranges)
            return asked_about and not self._a_victory(newcomers | starts)

        classes = pack_of(self._adventure).classes

        def all_but(name: str) -> list[PackClass]:
            return [kind for other, kind in classes.items() if other != name]

        beaten = [name for name in classes if cannot_win(_without(all_but(name)))]
        needed = [
            n for n, kind in classes.items() if len(beaten) >= len(classes) - 1 > 0 and cannot_win(_without([kind]))
        ]
        messages = [
            f"Every way to a victory needs {indefinite(kind)}. Add one that any party can take." for kind in needed
        ]
        if beaten and not needed:
            messages.append(f"A party of only {listing(map(plural, beaten), 'or only')} cannot win.")
        others = {"A lone hero cannot win.": {HEROES: 1}, "Nobody can win under the d6 rules.": {RULES: 1}}
        others["Nobody can win under the 2d6 rules."] = {RULES: 0}
        others |= {"Nobody can win with enemy plans on.": {PLANS: 1}, "Nobody can win without enemy plans.": {PLANS: 0}}
        messages += [message for message, starts in others.items() if cannot_win(starts)]
        for message in messages:
            win = self._shortest(newcomers, win)
            yield Fault(False, self._ending_of(win), message, self._steps(win))

    def _lucky(self, newcomers: dict[Var, int], win: Route) -> Iterator[Fault]:
        """A roll that every victory needs is on any way to one, so each new way clears some suspects."""
        suspects = _successes(win)
        while suspects:
            if other := self._a_victory(newcomers, roll := suspects.pop(0)):
                suspects = [each for each in suspects if each in _successes(other)]
            else:
                message = "Every victory hangs on this one roll. Let a failure lead on too, at a cost."
                yield Fault(False, roll, message, self._steps(self._shortest(newcomers, win)))

    def _farmed(self, place: Place, reward: str) -> Iterator[Fault]:
        site, row = site_of(place), row_place(place)
        if place[0] != "clocks" and place[1] in self._unreached:
            return
        if (steps := is_endless(self._anyone, site)) and (not row or is_endless(self._anyone, row)):
            source = f"from the table '{row[1]}' " if row else ""
            message = f"A party can collect {reward} {source}here again and again. Set a flag, and give this a 'when:'."
            yield Fault(False, site, message, steps)

    def _idle_tables(self) -> Iterator[Fault]:
        adventure = self._adventure
        written = [outcome for scene in adventure.scenes.values() for _, outcome, _ in outcomes_in(scene)]
        drawn = tables_drawn(adventure.tables, [*written, *(outcome for _, outcome in clock_outcomes(adventure))])
        for name in adventure.tables.keys() - drawn:
            message = f"Nothing draws from the table '{name}'. Add a 'draw: {name}', or take the table out."
            yield Fault(False, ("tables", name), message)

    def _idle_flags(self) -> Iterator[Fault]:
        asked, clocks = used_in(self._adventure), self._adventure.clocks
        for (verb, name), places in self._plot.variables.sources.items():
            if verb == "flag" and places and (verb, name) not in asked and name not in clocks:
                yield Fault(False, places[0], f"No 'when:' asks about the flag '{name}'. Use it, or take it out.")


def _without(classes: list[PackClass]) -> dict[Var, int]:
    absent = {("class", slug(kind.name)): 0 for kind in classes}
    return absent | {("knows", slug(talent)): 0 for kind in classes for talent in kind.talents}


def _successes(route: Route) -> list[Place]:
    picks = [pick for edge in route.edges for pick in edge.picks]
    return list(dict.fromkeys(key for who, key, value in picks if who == DICE and value in ("success", "critical")))
