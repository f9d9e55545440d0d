"""One-off rolls: `roll`, `check` and `attack`."""

from dataclasses import replace
from typing import Any

from click import argument, command, option

from sixside._engine.rules.attempts import Attempt, Purpose, Task
from sixside._engine.rules.checks import (
    WISE_MODIFIER,
    Check,
    Edge,
    Result,
    RollKind,
    odds_of,
    roll_check,
    table_modifier,
    vet_check,
)
from sixside._engine.rules.dice import Dice
from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.house import Rules
from sixside._engine.rules.notation import Roll, roll_notation
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import STR
from sixside._odds.series import as_played
from sixside._text.lines import Kind, Line, sentence
from sixside._text.odds import prospects, reasons
from sixside._text.rolls import dice_of, verdict, working

from .options import finish, together, with_dice, with_json, with_rules
from .output import print_json, say, warn

MAX_TIMES = 100

_rating = option("--rating", type=int, required=True, metavar="N", help="The attribute, with any skill.")
with_edge = together(
    option("--advantage", is_flag=True, help="Roll an extra die and keep the better."),
    option("--disadvantage", is_flag=True, help="Roll an extra die and keep the worse."),
)
with_grade = option("--grade", default="standard", metavar="G", help="easy, standard, hard or very_hard.")
_difficulty = option("--difficulty", type=int, metavar="N", help="On a result table: 4 on the 2d6 table unless given.")
_dl = option("--dl", type=int, required=True, metavar="N", help="The enemy's Difficulty Level, 2 to 6.")
with_check, with_attack = together(_rating, _difficulty, with_grade, with_edge), together(_rating, _dl, with_edge)


def refuse_options(expression: tuple[str, ...], known: str) -> None:
    """A roll may start with a minus, so what looks like an unknown option is left for the command to judge."""
    if stray := next((part for part in expression if part.startswith("--")), None):
        raise BadInput(f"roll has no option {stray[:40]}. It takes {known}.")


@command(context_settings={"ignore_unknown_options": True})
@argument("expression", nargs=-1, required=True, metavar="EXPR")
@option("--times", type=int, metavar="N", help="Make the roll this many times.")
@with_dice
@with_json
def roll(expression: tuple[str, ...], times: int | None, dice: Dice, json: bool) -> None:
    """Roll dice notation, such as d6, 2d6+3, 4d6kh3 or d6!."""
    refuse_options(expression, "--times, --dice, --seed and --json")
    if times is not None:
        require_range("--times", times, 1, MAX_TIMES)
    rolls = [roll_notation(" ".join(expression), dice) for _ in range(times or 1)]
    finish(dice)
    if not json:
        for rolled in rolls:
            label = f" ({rolled.label})" if rolled.label else ""
            say(f"{rolled.expression}{label}: {rolled.working} = {rolled.total}")
    elif times is None:
        print_json(**vars(rolls[0]))
    else:
        print_json(**vars(_added_up(rolls)), rolls=[vars(rolled) for rolled in rolls])


def _added_up(rolls: list[Roll]) -> Roll:
    totals = [rolled.total for rolled in rolls]
    faces = tuple(face for rolled in rolls for face in rolled.dice)
    return replace(rolls[0], total=sum(totals), dice=faces, working=" + ".join(map(str, totals)))


@command()
@with_check
@with_rules
@with_dice
@with_json
def check(rating: int, difficulty: int | None, grade: str, advantage: bool, disadvantage: bool, **how: Any) -> None:
    """Make a success roll."""
    _make(Check(rating, RollKind.SUCCESS_ROLL, difficulty, Grade(grade), edge=Edge.of(advantage, disadvantage)), **how)


@command()
@with_attack
@with_rules
@with_dice
@with_json
def attack(rating: int, dl: int, advantage: bool, disadvantage: bool, **how: Any) -> None:
    """Make a hero's attack."""
    _make(Check(rating, RollKind.ATTACK, dl, edge=Edge.of(advantage, disadvantage)), **how)


def vet(rules: Rules, check: Check) -> None:
    vet_check(rules, check)
    table = rules.table
    if table and abs(modifier := table_modifier(rules, table, check)) > WISE_MODIFIER and table.name == "2d6":
        warn(
            f"Note: a modifier of {modifier:+} is beyond the advised {WISE_MODIFIER} either way, so the result is "
            f"all but automatic. --set modifier_cap={WISE_MODIFIER} would clamp it."
        )


def _make(check: Check, rules: Rules | None, dice: Dice, json: bool) -> None:
    rules = rules or Rules()
    vet(rules, check := as_played(rules, check))
    result = roll_check(rules, check, dice)
    finish(dice)
    _report(rules, check, result, json=json)


def _report(rules: Rules, check: Check, result: Result, *, json: bool) -> None:
    odds, attacking = odds_of(rules, check), check.kind is RollKind.ATTACK
    harm = {"damage": result.effect, "self_damage": int(result.mishap)} if attacking else {}
    harm |= {"good": result.good} if check.breaks else {}
    if json:
        fields = {name: getattr(result, name) for name in ("outcome", "success", "dice", "kept", "modifier", "total")}
        print_json(**fields, **harm, chance=str(odds.success), rules=rules.name)
        return
    attempt = Attempt("", Task(Purpose.ATTACK if attacking else Purpose.CHECK, STR), check)
    why = reasons(rules, attempt, rating="rating") + f", {check.edge}" * (check.edge is not Edge.NONE)
    told = sentence(f"The {'attack' if attacking else 'roll'} {verdict(rules, attempt, result)}")
    if attacking and result.effect + result.mishap:
        told += " The attacker takes 1 damage." if result.mishap else f" It deals {result.effect} damage."
    if result.good and result.effect > 1:
        told += " It is a good hit."
    say(told)
    say("  " + Line(Kind.ROLL, told, dice=dice_of(result), working=f"{working(rules, check, result)} ({why})").proof)
    say(f"  Chance to succeed: {prospects(rules, check, odds)}")
