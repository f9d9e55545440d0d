"""What an enemy or a friend will do, in order, with the lines to read as it happens or is broken."""

from collections.abc import Iterator

from sixside._engine.adventure.stakes import FightFriend
from sixside._engine.rules.checks import Check, RollKind
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.names import capital
from sixside._engine.rules.plans import Plan
from sixside._engine.rules.powers import Target
from sixside._text.lines import sentence
from sixside._text.plans import cost_of, shown

from .chances import RATINGS, good_hit
from .ledger import Ledger
from .runs import Line, Run, bold, curled, joined, spoken


def plan_line(ledger: Ledger, plan: Plan, who: str, damage: int = 1) -> Line:
    """`who` is whoever makes it, and `damage` is that of their plain strike."""
    cost = cost_of(ledger.pack, plan, damage).replace("you make", "someone makes")
    target = "ally" if plan.guard or plan.target in (Target.WEAKEST_ALLY, Target.SELF) else "hero"
    parts: list[Line] = [
        [Run("do", [curled(sentence(shown(plan, who=who)))])],
        [bold("Strong.")] * plan.strong,
        [f"{capital(cost)}."] * bool(cost),
        [spoken(plan.says, who, target)] if plan.says else [],
        [Run("aside", ["Broken: "]), spoken(plan.broken, who, target)] if plan.broken else [],
    ]
    return joined(parts)


def plans_of(ledger: Ledger, enemy: Enemy, who: str) -> Iterator[Line]:
    for wounded in (False, True):
        plans = [plan for plan in enemy.plans if bool(plan.only_if) == wounded]
        if wounded and plans:
            told = [spoken(enemy.when_wounded, who, "hero")] if enemy.when_wounded else []
            yield joined([[Run("if", ["From half its HP, these instead:"])], told])
        if not (plans or wounded):
            yield ["It plans a plain strike on every turn."]
        for number, plan in enumerate(plans, 1):
            yield [Run("aside", [f"{number}. "]), *plan_line(ledger, plan, who, enemy.damage)]


def good_hits(ledger: Ledger, dls: list[int]) -> Iterator[Line]:
    """What the dice must show at each of these DLs, for each attribute."""
    for dl in dict.fromkeys(dls):
        faces = [[bold(good_hit(ledger.rules, Check(n, RollKind.ATTACK, dl)).text)] for n in RATINGS]
        at = f" at DL {dl}" * (len(set(dls)) > 1)
        yield [Run("aside", [f"A good hit{at}, with attribute 1 to {RATINGS[-1]}: "]), *joined(faces, " / ")]


def friend_line(ledger: Ledger, friend: FightFriend, when: Line) -> Line:
    start = f", from round {friend.joins}," * (friend.joins > 1)
    line: Line = [f"{friend.name} cannot be hurt. As each round begins{start or ','}"]
    line.append(" the next of these happens:" if friend.does[1:] else "")
    for number, plan in enumerate(friend.does, 1):
        cost = cost_of(ledger.pack, plan, of_enemy=False)
        line += [Run("aside", [f" {number}."]), f" {capital(cost)}."] if friend.does[1:] else [f" {cost}."]
        target = "enemy" if plan.target in (Target.WEAKEST_ENEMY, Target.ALL_ENEMIES) else "hero"
        line += [" ", spoken(plan.says or sentence(f"{{who}} {plan.shows}"), friend.name, target)]
    return joined([[bold("Friend.")], when, line])
