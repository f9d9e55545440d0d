"""What many runs add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import TypeVar

from sixside._engine.adventure.model import Adventure, Ending
from sixside._engine.adventure.outcomes import Appeal
from sixside._engine.game.commands.player.choices import PARLEY
from sixside._engine.rules.world import Verdict

from .marks import Mark, judge
from .runs import PASTIMES, Bout, Run
from .trials import Trials

T = TypeVar("T")
K = TypeVar("K")


@dataclass(frozen=True)
class PartyResult:
    party: str
    rules: str
    runs: int
    victory_rate: float
    knockout_rate: float
    stuck: int


@dataclass(frozen=True)
class EndingResult:
    id: str
    title: str
    victory: bool
    share: float


@dataclass(frozen=True)
class SceneResult:
    """`reached` is a share of all runs. The rest are of those that came here, and `hp_lost` of the party's HP."""

    id: str
    title: str
    reached: float
    hp_lost: float
    knockout_rate: float


@dataclass(frozen=True)
class FightResult:
    """`lost` and `avoided` (fled, or talked out) are shares of `fights`. `falls_most` is the party that lost most."""

    scene: str
    title: str
    fights: int
    rounds: float
    lost: float
    avoided: float
    falls_most: str | None
    stakes_lost: float | None


@dataclass(frozen=True)
class Unseen:
    """A scene that no bot reached or, with `choice`, a choice that none made. `barred` is by `bots: never`.

    A choice that is not `listed` is an idea that the author foresaw, which bots try only now and then.
    """

    scene: str
    choice: str | None
    label: str
    barred: bool = False
    listed: bool = True


@dataclass(frozen=True)
class BadRun:
    """`at` is the last scene of a run that is stuck, and else where the party last fell or the ending."""

    seed: int
    party: str
    rules: str
    stuck: bool
    at: str


@dataclass(frozen=True)
class Length:
    """The means of a run. `words` are those read aloud."""

    scenes: float
    moves: float
    fights: float
    words: float


@dataclass(frozen=True)
class Report:
    """`stakes_lost` is a share of the fights that had a stake, and 0 if none had. `unseen_rows` are by table."""

    adventure: str
    title: str
    runs: int
    victory_rate: float
    stuck: int
    stakes_lost: float
    marks: list[Mark]
    parties: list[PartyResult]
    endings: list[EndingResult]
    fights: list[FightResult]
    scenes: list[SceneResult]
    length: Length
    mix: dict[str, float]
    unseen: list[Unseen]
    bad_runs: list[BadRun]
    unseen_rows: dict[str, list[str]] = field(default_factory=dict)

    @property
    def failed(self) -> bool:
        """Whether the adventure is broken, and not merely unfair."""
        return bool(self.stuck) or not self.victory_rate


def grouped(things: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return groups


def stakes_lost(bouts: Iterable[Bout]) -> float | None:
    staked = [bout.stake_lost for bout in bouts if bout.stake_lost is not None]
    return fmean(staked) if staked else None


def report_on(trials: Trials, runs: Sequence[Run]) -> Report:
    adventure, moves = trials.adventure, sum((run.moves for run in runs), Counter[str]())
    ended = Counter(run.ending.id for run in runs if run.ending)
    by_setting = grouped(runs, lambda run: (run.party, run.rules))
    return Report(
        adventure=adventure.id,
        title=adventure.title,
        runs=len(runs),
        victory_rate=fmean(run.won for run in runs),
        stuck=sum(not run.ending for run in runs),
        stakes_lost=stakes_lost(bout for run in runs for bout in run.bouts) or 0.0,
        marks=judge(trials, by_setting),
        parties=[_party_result(*setting, theirs) for setting, theirs in by_setting.items()],
        endings=[
            EndingResult(name, scene.title, scene.ending is Ending.VICTORY, ended[name] / len(runs))
            for name, scene in adventure.scenes.items()
            if scene.ending
        ],
        fights=[result for name in adventure.scenes if (result := _fight_result(adventure, name, runs))],
        scenes=[_scene_result(adventure, name, runs) for name in adventure.scenes],
        length=Length(
            fmean(len(run.path) for run in runs),
            moves.total() / len(runs),
            fmean(len(run.bouts) for run in runs),
            fmean(run.words for run in runs),
        ),
        mix={pastime: moves[pastime] / (moves.total() or 1) for pastime in PASTIMES},
        unseen=_unseen(adventure, runs),
        bad_runs=sorted((_bad_run(run) for run in runs if not run.won), key=lambda bad: not bad.stuck),
        unseen_rows=_unseen_rows(adventure, runs),
    )


def _unseen_rows(adventure: Adventure, runs: Sequence[Run]) -> dict[str, list[str]]:
    drawn = {pair for run in runs for pair in run.rows}
    return {
        name: rows
        for name, table in adventure.tables.items()
        if (rows := [row.label for row in table.in_order if (name, row.label) not in drawn])
    }


def _party_result(party: str, rules: str, runs: Sequence[Run]) -> PartyResult:
    won, floored = fmean(run.won for run in runs), fmean(bool(run.knockouts) for run in runs)
    return PartyResult(party, rules, len(runs), won, floored, sum(not run.ending for run in runs))


def _scene_result(adventure: Adventure, name: str, runs: Sequence[Run]) -> SceneResult:
    came = [run for run in runs if name in run.path]
    hurt, floored = sum(run.hurt.get(name, 0) for run in came), sum(name in run.knockouts for run in came)
    count = len(came) or 1
    return SceneResult(name, adventure.scenes[name].title, len(came) / len(runs), hurt / count, floored / count)


def _fight_result(adventure: Adventure, name: str, runs: Sequence[Run]) -> FightResult | None:
    if not (bouts := [(run, bout) for run in runs for bout in run.bouts if bout.scene == name]):
        return None
    fell = grouped(bouts, lambda pair: f"{pair[0].party}, {pair[0].rules}")
    rates = {setting: fmean(bout.verdict is Verdict.LOST for _, bout in theirs) for setting, theirs in fell.items()}
    worst = max(rates, key=lambda setting: (rates[setting], len(fell[setting])))
    return FightResult(
        name,
        adventure.scenes[name].title,
        len(bouts),
        fmean(bout.rounds for _, bout in bouts),
        fmean(bout.verdict is Verdict.LOST for _, bout in bouts),
        fmean(bout.avoided for _, bout in bouts),
        worst if rates[worst] else None,
        stakes_lost(bout for _, bout in bouts),
    )


def _unseen(adventure: Adventure, runs: Sequence[Run]) -> list[Unseen]:
    reached, chosen = {name for run in runs for name in run.path}, {pair for run in runs for pair in run.chosen}
    unseen = [Unseen(name, None, scene.title) for name, scene in adventure.scenes.items() if name not in reached]
    for name, scene in adventure.scenes.items():
        choices = dict(scene.choices)
        if fight := scene.fight:
            choices |= {**fight.choices, **({PARLEY: fight.parley} if fight.parley else {})}
        unseen += [
            Unseen(name, key, choice.label, choice.bots is Appeal.NEVER, choice.listed)
            for key, choice in choices.items()
            # An idea that bots are told to leave is a joke, and there may be dozens.
            if name in reached and (name, key) not in chosen and (choice.listed or choice.bots is not Appeal.NEVER)
        ]
    return unseen


def _bad_run(run: Run) -> BadRun:
    falls = [bout.scene for bout in run.bouts if bout.verdict is Verdict.LOST and run.ending]
    return BadRun(run.seed, run.party, run.rules, not run.ending, (falls or run.path)[-1])
