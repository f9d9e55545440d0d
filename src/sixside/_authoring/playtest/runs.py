"""What is kept of one game that bots have played."""

from collections import Counter
from dataclasses import dataclass, field

from sixside._engine.game.commands.base import Command
from sixside._engine.game.commands.player.choices import Choose
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.commands.player.puzzles import AskHint, GiveUp, Ponder
from sixside._engine.game.events import ChoiceSettled, ClockSet, Narrated, RoundTold, RowDrawn, SceneEntered
from sixside._engine.game.game import Game
from sixside._engine.game.queries import entries_of, seed_of
from sixside._engine.game.state import Conclusion
from sixside._engine.rules.events import Damaged, FightBegan, FightEnded, LevelledUp
from sixside._engine.rules.plans import Stake
from sixside._engine.rules.talents import CHA
from sixside._engine.rules.world import Verdict

PASTIMES = FIGHTING, TALK, PUZZLES, EXPLORING = "fighting", "talk", "puzzles", "exploring"


@dataclass(frozen=True)
class Bout:
    """A fight is `avoided` if the party fled or found a way out of it, and not if the story ended it.

    `stake_lost` is None where it had no stake to lose.
    """

    scene: str
    verdict: Verdict
    rounds: int
    avoided: bool
    stake_lost: bool | None = None


@dataclass
class Run:
    """`hurt` is the share of the party's HP that each scene took. `moves` leaves out healing, shopping and levels."""

    seed: int
    party: str
    rules: str
    ending: Conclusion | None
    path: list[str] = field(default_factory=list)
    chosen: set[tuple[str, str]] = field(default_factory=set)
    bouts: list[Bout] = field(default_factory=list)
    hurt: dict[str, float] = field(default_factory=dict)
    knockouts: set[str] = field(default_factory=set)
    moves: Counter[str] = field(default_factory=Counter)
    words: int = 0
    rows: set[tuple[str, str]] = field(default_factory=set)

    @property
    def won(self) -> bool:
        return bool(self.ending and self.ending.victory)

    @property
    def fought_through(self) -> bool:
        """Whether it met a fight, and neither fled any nor talked its way out."""
        return bool(self.bouts) and not any(bout.avoided for bout in self.bouts)


def run_of(game: Game, party: str) -> Run:
    names = {hero.name for hero in game.heroes}
    run, scene = Run(seed_of(game), party, game.rules.name, game.ending), ""
    fighting = chose_last = lost = False
    stake: Stake | None = None
    whole = sum(hero.max_hp for hero in game.heroes) - sum(e.hp for e in game.events if isinstance(e, LevelledUp))
    for entry in entries_of(game):
        if entry.command and (pastime := FIGHTING if fighting else _pastime(entry.command, game, scene)):
            run.moves[pastime] += 1
        for event in entry.events:
            if isinstance(event, Narrated):
                run.words += len(event.text.split())
            elif isinstance(event, Damaged) and event.who in names:
                run.hurt[scene] = run.hurt.get(scene, 0) + event.amount / whole
                run.knockouts.update([scene] * (not event.hp))
            elif isinstance(event, SceneEntered):
                run.path.append(scene := event.scene)
            elif isinstance(event, ChoiceSettled):
                run.chosen.add((scene, event.choice))
                chose_last = True
            elif isinstance(event, RowDrawn):
                run.rows.add((event.table, event.row))
            elif isinstance(event, RoundTold):
                chose_last = False
            elif isinstance(event, FightBegan):
                fighting, stake, lost = True, None if event.stake and event.stake.lost else event.stake, False
            elif isinstance(event, ClockSet) and stake and event.clock == stake.clock:
                lost |= event.filled == event.size
            elif isinstance(event, FightEnded):
                avoided = event.verdict is Verdict.FLED or (event.verdict is Verdict.SETTLED and chose_last)
                run.bouts.append(Bout(scene, event.verdict, event.rounds, avoided, lost if stake else None))
                fighting = False
            elif isinstance(event, LevelledUp):
                whole += event.hp
    return run


def _pastime(command: Command, game: Game, scene_id: str) -> str | None:
    if isinstance(command, AskHint | GiveUp | Ponder):
        return PUZZLES
    if not isinstance(command, Choose | TryIdea) or not command.choice:
        return None
    adventure = game.adventure
    choice = adventure.scenes[scene_id].choices[command.choice]
    attribute = choice.roll and (choice.roll.attribute or adventure.skills[choice.roll.skill or ""].attribute)
    return TALK if choice.say or attribute is CHA else EXPLORING
