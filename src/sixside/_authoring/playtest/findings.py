"""A playtest for the workshop: what to paint on the map, and what to look at, each with a run that shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from sixside._authoring.previews import Told
from sixside._engine.adventure.links import links
from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.rules.house import HouseRules
from sixside._engine.rules.world import Verdict
from sixside._storage.files.content import read_adventure
from sixside._text.lines import Kind
from sixside._text.narrator import tell

from .marks import Mark
from .report import Report, SceneResult, grouped, report_on
from .runs import Run
from .trials import BOTH_RULES, Trials, usual_parties
from .wording import headline, percent

_MOST_OF_A_KIND = 5


@dataclass(frozen=True)
class Noticed:
    """The run with that `seed` shows it, at that `scene`. It is `bad` if the author should see to it."""

    text: str
    seed: int
    scene: str
    bad: bool = True


@dataclass(frozen=True)
class PlaytestResult:
    headline: str
    runs: int
    marks: list[Mark]
    scenes: list[SceneResult]
    noticed: list[Noticed]


@dataclass(frozen=True)
class Replay:
    party: str
    rules: str
    lines: list[Told]


@dataclass(frozen=True)
class Playtest:
    """A text under both sets of rules. A worker is sent this, and has the adventure from its last reading."""

    text: str
    house: HouseRules
    home: Path | None

    def _trials(self) -> Trials:
        adventure = read_adventure(self.text, home=self.home)
        rule_sets = tuple(replace(rules, house=self.house) for rules in BOTH_RULES)
        return Trials(adventure, usual_parties(pack_of(adventure)), rule_sets)

    def play(self, seeds: range) -> list[Run]:
        return list(map(self._trials().run, seeds))

    def result(self, runs: Sequence[Run]) -> PlaytestResult:
        report = report_on(trials := self._trials(), runs)
        noticed = [
            *_failures(trials, runs),
            *_missed(trials, report, runs),
            *_unseen(trials, report, runs),
            *_sights(report, runs),
        ]
        return PlaytestResult(headline(report), len(runs), report.marks, report.scenes, noticed)

    def replay(self, seed: int) -> Replay:
        party, rules = (trials := self._trials()).setting(seed)
        lines = (line for line in tell(trials.game(seed)) if line.kind not in (Kind.LESSON, Kind.SECRET))
        return Replay(party.name, rules.name, [replace(Told.of(line), picture=None) for line in lines])


def _downfall(adventure: Adventure, run: Run) -> tuple[str, str]:
    """The scene at which a run went wrong, and how."""
    if not run.ending:
        return run.path[-1], "got stuck at {}."
    if falls := [bout.scene for bout in run.bouts if bout.verdict is Verdict.LOST]:
        return falls[-1], "were beaten in the fight at {}."
    puzzle = adventure.scenes[before := run.path[-2:][0]].puzzle
    if puzzle and any(outcome.go == run.path[-1] for outcome in puzzle.failed):
        return before, "lost by failing the puzzle at {}. Bots cannot guess, and only roll, so people may do better."
    return before, "went on to a defeat from {}."


def _failures(trials: Trials, runs: Sequence[Run]) -> Iterator[Noticed]:
    kinds = grouped([run for run in runs if not run.won], partial(_downfall, trials.adventure))
    worst = sorted(kinds.items(), key=lambda kind: (bool(kind[1][0].ending), -len(kind[1])))
    for (scene, how), alike in worst[:_MOST_OF_A_KIND]:
        text = f"{percent(len(alike) / len(runs))} of parties {how.format(trials.adventure.scenes[scene].title)}"
        yield Noticed(text, alike[0].seed, scene, not alike[0].ending)


def _missed(trials: Trials, report: Report, runs: Sequence[Run]) -> Iterator[Noticed]:
    missed = {mark.name: mark.text for mark in report.marks if not mark.met}
    if "victories" in missed:
        worst = min(report.parties, key=lambda party: party.victory_rate)
        bad = next(run for run in runs if not run.won and (run.party, run.rules) == (worst.party, worst.rules))
        yield Noticed(missed["victories"], bad.seed, _downfall(trials.adventure, bad)[0])
    if "rounds" in missed:
        run, bout = max(((run, bout) for run in runs for bout in run.bouts), key=lambda pair: pair[1].rounds)
        yield Noticed(missed["rounds"], run.seed, bout.scene)
    easy = next((run for run in runs if run.fought_through and not run.knockouts), None)
    if "danger" in missed and easy:
        yield Noticed("The fights hold little danger for four heroes.", easy.seed, easy.bouts[-1].scene, bad=False)


def _unseen(trials: Trials, report: Report, runs: Sequence[Run]) -> Iterator[Noticed]:
    """Each with a run that came to its door."""
    onward, scenes = links(trials.adventure), trials.adventure.scenes
    came = {scene: run.seed for run in reversed(runs) for scene in run.path}
    for unseen in (each for each in report.unseen if each.choice is None):
        door = next((scene for scene in came if unseen.scene in onward[scene]), None)
        nearest = f" They got as far as {scenes[door].title}." if door else ""
        door = door or trials.adventure.start
        yield Noticed(f"No party reached {unseen.label}.{nearest}", came[door], door)


def _sights(report: Report, runs: Sequence[Run]) -> Iterator[Noticed]:
    for scene in sorted(report.scenes, key=lambda scene: -scene.hp_lost)[:_MOST_OF_A_KIND]:
        if scene.hp_lost >= 0.05:
            worst = max(runs, key=lambda run: run.hurt.get(scene.id, 0))
            yield Noticed(
                f"{scene.title} costs a party {percent(scene.hp_lost)} of its HP.", worst.seed, scene.id, False
            )
    for ending in (each for each in report.endings if each.share):
        seed = next(run.seed for run in runs if run.ending and run.ending.id == ending.id)
        yield Noticed(f"{percent(ending.share)} of runs end at {ending.title}.", seed, ending.id, bad=False)
