"""The house rule `enemy_plans`, for the reference. Its tables are the rule's own numbers."""

from collections.abc import Iterator
from itertools import groupby

from sixside._engine.rules.checks import Check, RollKind
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.house import Rules
from sixside._engine.rules.planning import boss_strikes, might, strong_breaks

from .chances import DLS, RATINGS, Cell, Grid, dice_name, dl_grid, good_hit
from .sections import Section, rule


def plan_sections(rules: Rules) -> Iterator[Section]:
    order = (
        "After initiative, and after each of its turns, say what each standing enemy will do next and to whom. It "
        "takes its plans in order and passes over any that would do nothing. "
        "The second of a kind starts with the second."
    )
    guard = (
        "Nobody can attack the one guarded: whoever is filling the clock, else a boss, else the weakest. Spells, "
        "thrown items and ideas get past. A guard is never guarded."
    )
    yield Section(
        "Plans",
        "eye",
        [
            rule("In view", order),
            rule("A strike", "Its usual attack, on the hero named. If they are out, it goes to the next in the party."),
            rule("A guard", guard),
            rule("Any other plan", "It happens, with no roll."),
            rule("Your own", "You may change a plan, or invent one."),
        ],
    )
    rows = ([Cell(str(n)), *(good_hit(rules, Check(n, RollKind.ATTACK, dl)) for dl in DLS)] for n in RATINGS)
    other_ways = (
        "So does losing the turn. An idea deals 1 damage and breaks one outright, on a hard roll if it is strong."
    )
    yield Section(
        "Breaking a plan",
        "sword",
        [
            rule("A good hit", f"It deals its damage and breaks the plan, so that turn comes to nothing. {other_ways}"),
            rule("An opening", "A good hit with no plan left to break inspires the next hero in the turn order."),
            [f"For a good hit, {dice_name(rules)} must show:"],
            dl_grid("Attribute", rows),
        ],
    )
    boss = (
        "Its first plan is always strong, and it plans extra strikes. They break from the top. Before its first turn, "
        "and after any that came to nothing, it has one more strike, all its plans are strong, and it cannot be frozen "
        "or paralysed."
    )
    yield Section(
        "Strong plans and bosses",
        "skull",
        [
            rule("Might", "Count the standing heroes, and add one for every two of them who are past level 1."),
            _by_might(),
            rule("A boss", boss),
        ],
    )
    stake = "A clock that enemies fill with a trick, in place of their own plans. If it fills, something is lost, and"
    yield Section(
        "Stakes and friends",
        "hourglass",
        [
            rule("A stake", f"{stake} the fight goes on."),
            rule("A friend", "Cannot be hurt, and does one thing as each round begins, with no roll."),
        ],
    )


def _by_might() -> Grid:
    mights = range(1, might(MAX_PARTY, MAX_PARTY) + 1)
    runs = [list(run) for _, run in groupby(mights, lambda each: (strong_breaks(each), boss_strikes(each)))]
    rows = {"Good hits, if strong": strong_breaks, "A boss’s extra strikes": boss_strikes}
    return Grid(
        ["Might", *(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)],
        [[Cell(title), *(Cell(str(number(run[0]))) for run in runs)] for title, number in rows.items()],
    )
