"""Enemies in a booklet: how they behave, and their numbers for each size of party."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sixside._engine.adventure.amounts import Amount, most
from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.conditions import Logic, parse_condition
from sixside._engine.adventure.outcomes import Group, Strength
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.planning import boss_strikes, might, strong_breaks
from sixside._engine.rules.talents import AGI
from sixside._text.powers import enemy_ways

from .conditions import in_words
from .ledger import Ledger
from .plans import good_hits, plans_of
from .runs import Line

_SIZES = range(1, MAX_PARTY + 1)


@dataclass(frozen=True)
class Squad:
    """`count`, `dl` and `hp` have a number for each size of party, from one hero up.

    As some may be dice, `boxes` are the most that there can be of them, and the most HP.
    """

    name: str
    kind: str
    when: Line
    traits: str
    count: list[Amount]
    dl: list[Amount]
    hp: list[Amount]
    plans: list[Line]
    boxes: tuple[int, int]


@dataclass(frozen=True)
class Foes:
    """`sizes` head the columns that are needed: the last serves every larger party.

    `scaling` is what strong plans and bosses come to, by the number of heroes who are standing.
    """

    sizes: list[str]
    squads: list[Squad]
    scaling: list[tuple[str, list[int]]]


def of_a_kind(ledger: Ledger, enemy_id: str) -> list[str]:
    """What this scene's enemies of one kind are called: `Dorcas`, or `every Goblin`."""
    scene, usual = ledger.here, ledger.adventure.enemies[enemy_id].name
    groups = [*(scene.fight.enemies if scene.fight else ())]
    groups += [group for _, outcome, _ in outcomes_in(scene, ledger.adventure.tables) for group in outcome.newcomers]

    groups = [group for group in groups if group.enemy == enemy_id]

    def called(group: Group) -> str:
        namesakes = [each for each in groups if each.name == group.name and each is not group]
        alone = max(map(most, _scaled(ledger, group, "count", 1))) == 1 and all(
            _either_or(group, each) for each in namesakes
        )
        return f"{'' if alone else 'every '}{group.name or usual}"

    return list(dict.fromkeys(map(called, groups))) or [f"every {usual}"]


def _either_or(one: Group, other: Group) -> bool:
    """Whether two groups are one enemy in two moods: `when: angry` and `when: not angry`."""
    if not (one.when and other.when):
        return False
    first, second = parse_condition(one.when), parse_condition(other.when)
    return first == Logic("not", (second,)) or second == Logic("not", (first,))


def foes_of(ledger: Ledger, groups: Iterable[Group]) -> Foes | None:
    present = [(group, when) for group in groups if (when := in_words(ledger, group.when)) is not None]
    present = [(group, when) for group, when in present if any(_scaled(ledger, group, "count", 1))]
    newcomers = [group for group, _ in present if group.enemy not in ledger.plans_shown or group.boss]
    scaling = _scaling(ledger, newcomers) if ledger.planned and newcomers else []
    squads = [_squad(ledger, *each) for each in present]
    rows: list[Sequence[Amount]] = [
        *(row for squad in squads for row in (squad.count, squad.dl, squad.hp)),
        *(row for _, row in scaling),
    ]
    last = next(size for size in _SIZES if all(len(set(row[size - 1 :])) == 1 for row in rows))
    sizes = [f"{size}{'+' * (size == last < MAX_PARTY)}" for size in _SIZES[:last]]
    return Foes(sizes, squads, scaling) if squads else None


def _scaled(ledger: Ledger, group: Group, name: str, usual: int) -> list[Amount]:
    layers: list[Strength | None] = []
    for layer in (group.with_plans if ledger.planned else None, group):
        layers += [layer.on_a_table if layer and ledger.rules.table else None, layer]
    by_size: Sequence[Amount] = next(filter(None, (getattr(layer, name, ()) for layer in layers)), (usual,))
    return [by_size[min(size, len(by_size)) - 1] for size in _SIZES]


def _is_boss(ledger: Ledger, group: Group) -> bool:
    leads = bool(ledger.here.fight and ledger.here.fight.leader == group.enemy)
    return leads or (ledger.adventure.enemies[group.enemy].boss if group.boss is None else group.boss)


def _scaling(ledger: Ledger, groups: list[Group]) -> list[tuple[str, list[int]]]:
    plans = [plan for group in groups for plan in ledger.adventure.enemies[group.enemy].plans]
    plans += [fight.stake.trick] if (fight := ledger.here.fight) and fight.stake else []
    boss, seasoned = any(_is_boss(ledger, group) for group in groups), ledger.adventure.level > 1
    mights = [might(size, size * seasoned) for size in _SIZES]
    rows = [("Breaks, if strong", list(map(strong_breaks, mights)))] * (boss or any(plan.strong for plan in plans))
    return rows + [("A boss’s extra strikes", list(map(boss_strikes, mights)))] * boss


def _squad(ledger: Ledger, group: Group, when: Line) -> Squad:
    enemy = ledger.adventure.enemies[group.enemy]
    ledger.note("enemy", enemy.id)
    figures = f"{ledger.pack.name_of(AGI)} {enemy.agility}, damage {enemy.damage}."
    traits = [figures, *enemy_ways(ledger.pack, enemy), *["A boss."] * (ledger.planned and _is_boss(ledger, group))]
    name = group.name or enemy.name
    count, dl, hp = (_scaled(ledger, group, *each) for each in (("count", 1), ("dl", enemy.dl), ("hp", enemy.hp)))
    plans: list[Line] = []
    if ledger.planned:
        again = enemy.id in ledger.plans_shown and enemy.plans
        plans += (
            [["Plans as above." if name == enemy.name else f"Plans as above, for {enemy.name}."]]
            if again
            else plans_of(ledger, enemy, name)
        )
        plans += good_hits(ledger, [int(each) for each, many in zip(dl, count, strict=True) if many])
        ledger.plans_shown.add(enemy.id)
    boxes = max(map(most, count)), max(map(most, hp))
    return Squad(name, enemy.name * (name != enemy.name), when, " ".join(traits), count, dl, hp, plans, boxes)
