"""The marks of a fair adventure, and whether a playtest met them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from .runs import Run
from .trials import Trials

LEAST_VICTORIES, MOST_ROUNDS, LEAST_DANGER = 0.6, 8, 0.25
# One long fight says nothing of a mean.
_FEWEST_FIGHTS = 3

BySetting = Mapping[tuple[str, str], Sequence[Run]]


@dataclass(frozen=True)
class Mark:
    """`worst` is the figure that was judged. It is not `sure` where the mark is within its 95% margin."""

    name: str
    met: bool
    sure: bool
    worst: float
    text: str


def judge(trials: Trials, by_setting: BySetting) -> list[Mark]:
    main = [party.name for party in trials.parties if party.main]
    dangers = [_danger(*setting, runs) for setting, runs in by_setting.items() if setting[0] in main]
    return [_none_stuck(by_setting), _victories(by_setting), *_rounds(trials, by_setting), *dangers]


def _clear_of(mark: float, share: float, count: int) -> bool:
    return abs(share - mark) * sqrt(count) > 1.96 * sqrt(mark * (1 - mark))


def _none_stuck(by_setting: BySetting) -> Mark:
    stuck = sum(not run.ending for runs in by_setting.values() for run in runs)
    text = f"No run may get stuck: {stuck or 'none'} did."
    return Mark("stuck", not stuck, True, stuck, text)


def _victories(by_setting: BySetting) -> Mark:
    rates = {setting: fmean(run.won for run in runs) for setting, runs in by_setting.items()}
    party, rules = worst = min(rates, key=rates.__getitem__)
    rate, count = rates[worst], len(by_setting[worst])
    text = f"Every party should win {LEAST_VICTORIES:.0%}: the least is {rate:.0%} of {count} ({party}, {rules})."
    return Mark("victories", rate >= LEAST_VICTORIES, _clear_of(LEAST_VICTORIES, rate, count), rate, text)


def _rounds(trials: Trials, by_setting: BySetting) -> list[Mark]:
    lengths: dict[tuple[str, ...], list[int]] = {}
    for setting, runs in by_setting.items():
        for bout in (bout for run in runs for bout in run.bouts):
            lengths.setdefault((bout.scene, *setting), []).append(bout.rounds)
    if not (means := {key: fmean(rounds) for key, rounds in lengths.items() if len(rounds) >= _FEWEST_FIGHTS}):
        return []
    scene, party, rules = worst = max(means, key=means.__getitem__)
    mean, count = means[worst], len(lengths[worst])
    margin = 1.96 * sqrt(sum((rounds - mean) ** 2 for rounds in lengths[worst]) / (count - 1) / count)
    text = (
        f"No fight should average over {MOST_ROUNDS} rounds: the longest is {mean:.1f} in {count} fights "
        f"at {trials.adventure.scenes[scene].title} ({party}, {rules})."
    )
    return [Mark("rounds", mean <= MOST_ROUNDS, abs(mean - MOST_ROUNDS) > margin, mean, text)]


def _danger(party: str, rules: str, runs: Sequence[Run]) -> Mark:
    fought = [run for run in runs if run.fought_through]
    share = sum(bool(run.knockouts) for run in fought) / (len(fought) or 1)
    found = f"{share:.0%} of {len(fought)} did" if fought else "none fought through"
    text = f"Of runs that fight through, {LEAST_DANGER:.0%} should see a knock-out: {found} ({party}, {rules})."
    return Mark("danger", share >= LEAST_DANGER, _clear_of(LEAST_DANGER, share, len(fought)), share, text)
