"""The game itself: an immutable value that takes a command and gives the next game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from sixside._engine.adventure.builder import under
from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.rules.errors import BadInput, IllegalCommand, StaleDecision, require_range
from sixside._engine.rules.events import Event
from sixside._engine.rules.heroes import MAX_PARTY, Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import unknown
from sixside._engine.rules.packs import book

from .commands.base import Command, is_aside
from .commands.player.dice import EnterDice
from .commands.table.party import Begin, Join, check_party
from .commands.table.undo import Undo
from .events import Undone
from .gm_events import GmSet
from .legality import topic_of, why_illegal
from .log import Entry, Log, replay
from .play import GamePlay
from .runner import Run
from .state import Conclusion, Gm, State
from .twists import settle_as_usual
from .views import Option, View, build_view, weigh

MAX_SEED = 2**128


@dataclass(frozen=True, repr=False)
class Game:
    """A game at one moment. Make one with `new_game`; its fields that start with an underscore hold secrets."""

    _seed: int
    _state: State
    _log: Log

    @property
    def adventure(self) -> Adventure:
        """All of it, secrets included, with any edits that the host has brought in."""
        return self._state.adventure

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def ending(self) -> Conclusion | None:
        return self._state.story.ending

    @property
    def heroes(self) -> tuple[Hero, ...]:
        return self._state.world.heroes

    @property
    def events(self) -> list[Event]:
        """Every event that has not been undone, secret ones included."""
        return [event for entry in self._log.entries if entry.number not in self._log.undone for event in entry.events]

    def view(self) -> View:
        return build_view(self._state, self._log)

    def weigh(self, command: Command) -> Option:
        """Any command's legality and odds, without making it."""
        if isinstance(command, Undo):
            return Option(command, self._log.decision(topic_of(self._state, command)), self._why_no_undo())
        return weigh(self._state, self._log, command)

    def submit(self, command: Command, decision: str | None = None) -> "Game":
        """The game after `command` and whatever the GM does next.

        `decision` is the one that the player was shown. If it has been answered since, StaleDecision is raised.
        """
        return submit(self, command, decision)

    def _why_no_undo(self) -> str | None:
        return None if self._log.last_move() else "There is nothing to undo."


def submit(game: Game, command: Command, decision: str | None = None, *, follows: bool = False) -> Game:
    state, log = game._state, game._log
    topic = topic_of(state, command)
    if decision is not None and decision != log.decision(topic):
        raise StaleDecision("The game has moved on since that was offered, so it was not done.")
    if refusal := game._why_no_undo() if isinstance(command, Undo) else why_illegal(state, command):
        raise IllegalCommand(refusal)
    number = len(log.entries)
    if isinstance(command, Undo):
        entry = Entry(number, command, (Undone(log.to_undo()),), topic)
        undone = restore(state.adventure, state.rules, game._seed, [entry], log)
        if len(names := [each.name for each in undone._state.world.combatants]) > len(set(names)):
            raise IllegalCommand("That would bring back an enemy with the name of a hero who has joined since.")
        if len(undone.heroes) > MAX_PARTY:
            raise IllegalCommand(f"That would bring a hero back to a party that has {MAX_PARTY} again.")
        return _settled(undone)
    run = Run(state, game._seed, log.waiting)
    run.command(command)
    if not is_aside(command):
        _settle(run)
    entry = Entry(number, command, tuple(run.events), topic, follows=follows or isinstance(command, EnterDice))
    after = Game(game._seed, run.state, log.add(entry, run.state))
    return _settled(after) if is_aside(command) else after


def _settle(run: Run) -> None:
    """One who plays alone is not asked what comes of their own mishaps and criticals."""
    run.settle()
    while (story := run.state.story).alone and story.twists and not story.request:
        run.step(settle_as_usual)
        run.settle()


def _settled(game: Game) -> Game:
    """Undo passes over asides, so what the GM does after one is an entry of its own."""
    run = Run(game._state, game._seed, game._log.waiting)
    _settle(run)
    if not run.events:
        return game
    entry = Entry(len(game._log.entries), None, tuple(run.events), follows=True)
    return Game(game._seed, run.state, game._log.add(entry, run.state))


def rules_for(adventure: Adventure, rules: Rules) -> Rules:
    """The book gives way to the pack that an adventure was read under."""
    return replace(rules, pack=pack_of(adventure)) if rules.pack == book() else rules


def gather(adventure: Adventure, rules: Rules, gm: Gm, *, seed: int) -> Game:
    """A game that has no heroes yet. They `Join` it, and then it can `Begin`."""
    rules.require_playable()
    rules = rules_for(adventure, rules)
    adventure = under(rules.pack, adventure)
    require_range("A seed", seed, -MAX_SEED, MAX_SEED)
    return restore(adventure, rules, seed, [Entry(0, None, (GmSet(gm),))])


def new_game(
    adventure: Adventure,
    heroes: Sequence[Hero],
    rules: Rules | None = None,
    *,
    seed: int,
    bots: Collection[str] = (),
    real_dice: Collection[str] = (),
) -> Game:
    """Begin an adventure. `bots` names the heroes that bots play, `real_dice` those whose players roll real dice."""
    state = gather(adventure, rules or Rules(), Gm(), seed=seed)._state
    check_party(heroes)
    names = [hero.name for hero in heroes]
    for name in (*bots, *real_dice):
        if name not in names:
            raise BadInput(unknown("hero in this party", name, names))

    def begin(play: GamePlay) -> None:
        for hero in heroes:
            Join(hero, hero.name in bots, hero.name in real_dice).perform(play)
        Begin().perform(play)

    run = Run(state, seed)
    run.step(begin)
    run.settle()
    return Game(seed, run.state, Log.of(state.adventure).add(Entry(0, None, tuple(run.events)), run.state))


def restore(
    adventure: Adventure, rules: Rules, seed: int, entries: Sequence[Entry], earlier: Log | None = None
) -> Game:
    """The game that `entries` add up to, from this first `adventure` or else after some `earlier` entries."""
    place, log = replay(earlier or Log.of(adventure), entries)
    return Game(seed, State(place.adventure, rules, place.world, place.story), log)
