"""A report as headings, sentences and tables, which the terminal and the page both show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .marks import Mark
from .report import Report, Unseen, grouped


@dataclass(frozen=True)
class Section:
    """A table's first row is its heading. Its `figures` columns hold numbers."""

    title: str
    lines: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()
    figures: range = field(default_factory=lambda: range(0))


def percent(share: float) -> str:
    text = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < share < 1 else text


def headline(report: Report) -> str:
    runs = f"{report.runs:,} run{'s' * (report.runs != 1)}"
    return f"Bots won {percent(report.victory_rate)} of {runs}, and got stuck in {report.stuck or 'none'}."


def verdict(mark: Mark) -> str:
    return f"{'Met' if mark.met else 'MISSED'}{'' if mark.sure else ', but too close to be sure'}"


def sections(report: Report, replay: str, most_bad_runs: int) -> list[Section]:
    """`replay` is the command that a seed completes."""
    endings = [(e.title, "victory" if e.victory else "defeat", percent(e.share)) for e in report.endings]
    length, mix = report.length, ", ".join(f"{percent(share)} {pastime}" for pastime, share in report.mix.items())
    pace = (
        f"A run averages {length.scenes:.0f} scenes, {length.moves:.0f} moves, {length.fights:.1f} fights and "
        f"{round(length.words, -1):,.0f} words read aloud."
    )
    found = [
        _parties(report),
        Section("Endings", table=[("Ending", "Kind", "Runs"), *endings], figures=range(2, 3)),
        _fights(report),
        Section("Length and mix", [pace, f"Its moves are {mix}."]),
        Section("Never seen", _unseen(report.unseen, report.unseen_rows)),
        _bad_runs(report, replay, most_bad_runs),
    ]
    return [section for section in found if section.lines or len(section.table) > 1]


def _parties(report: Report) -> Section:
    rule_sets = list(dict.fromkeys(result.rules for result in report.parties))
    table = [["Party", "Runs", *(f"{what} {rules}" for what in ("Wins", "Knock-out") for rules in rule_sets)]]
    for party, results in grouped(report.parties, lambda result: result.party).items():
        rates = {result.rules: (result.victory_rate, result.knockout_rate) for result in results}
        cells = (percent(rates[rules][at]) if rules in rates else "" for at in (0, 1) for rules in rule_sets)
        table.append([party, str(sum(result.runs for result in results)), *cells])
    return Section("Parties", table=table, figures=range(1, len(table[0])))


def _fights(report: Report) -> Section:
    hurt = {scene.id: scene.hp_lost for scene in report.scenes}
    staked = any(fight.stakes_lost is not None for fight in report.fights)
    table = [("Scene", "Fights", "Rounds", "HP lost", "Avoided", "Lost", *["Stake lost"] * staked, "Lost most by")]
    for fight in report.fights:
        shares = [hurt[fight.scene], fight.avoided, fight.lost, *[fight.stakes_lost] * staked]
        cells = ["" if share is None else percent(share) for share in shares]
        table.append((fight.scene, str(fight.fights), f"{fight.rounds:.1f}", *cells, fight.falls_most or ""))
    return Section("Fights, and where parties fall", table=table, figures=range(1, 6 + staked))


def _unseen(unseen: Sequence[Unseen], rows: Mapping[str, Sequence[str]]) -> list[str]:
    scenes = [each.scene for each in unseen if each.choice is None]
    lines = [f"Scenes: {', '.join(scenes)}."] if scenes else []
    for scene, choices in grouped((each for each in unseen if each.choice), lambda each: each.scene).items():
        for what, listed in (("Choices", True), ("Foreseen ideas", False)):
            if names := [f"{it.choice}{' (bots: never)' * it.barred}" for it in choices if it.listed == listed]:
                lines.append(f"{what} at {scene}: {', '.join(names)}.")
    lines += [f"Rows of the table {table}: {', '.join(labels)}." for table, labels in rows.items()]
    return lines or ["Bots reached every scene and made every choice."]


def _bad_runs(report: Report, replay: str, most: int) -> Section:
    if not (bad := report.bad_runs):
        return Section("Bad runs")
    # One of each kind comes before a second of any.
    seen: Counter[tuple[bool, str]] = Counter()
    ranks = {}
    for run in bad:
        seen[run.stuck, run.at] += 1
        ranks[run.seed] = seen[run.stuck, run.at]
    shown = sorted(bad, key=lambda run: ranks[run.seed])[:most]
    rows = [(str(run.seed), run.party, run.rules, f"{'stuck' if run.stuck else 'beaten'} at {run.at}") for run in shown]
    more = [f"These are {most} of {len(bad):,}; --json lists them all."] * (len(bad) > most)
    lines = [*more, "To read one, give its seed:", f"{replay} {shown[0].seed}"]
    return Section("Bad runs", lines, [("Seed", "Party", "Rules", "What happened"), *rows], range(1))
