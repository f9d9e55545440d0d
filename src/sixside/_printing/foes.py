"""Enemies in a booklet: how they behave, and their numbers for each size of party."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.conditions import Logic, parse_condition
from sixside._engine.adventure.outcomes import Group
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.talents import AGI
from sixside._text.powers import enemy_ways

from .conditions import in_words
from .ledger import Ledger
from .runs import Line

_SIZES = range(1, MAX_PARTY + 1)


@dataclass(frozen=True)
class Squad:
    """`count`, `dl` and `hp` have a number for each size of party, from one hero up."""

    name: str
    kind: str
    when: Line
    traits: str
    count: list[int]
    dl: list[int]
    hp: list[int]


@dataclass(frozen=True)
class Foes:
    """`sizes` head the columns that are needed: the last serves every larger party."""

    sizes: list[str]
    squads: list[Squad]


def of_a_kind(ledger: Ledger, enemy_id: str) -> list[str]:
    """What this scene's enemies of one kind are called: `Dorcas`, or `every Goblin`."""
    scene, usual = ledger.here, ledger.adventure.enemies[enemy_id].name
    groups = [*(scene.fight.enemies if scene.fight else ())]
    groups += [group for _, outcome, _ in outcomes_in(scene) for group in outcome.reinforcements]

    groups = [group for group in groups if group.enemy == enemy_id]

    def called(group: Group) -> str:
        namesakes = [each for each in groups if each.name == group.name and each is not group]
        alone = max(_scaled(ledger, group, "count", 1)) == 1 and all(_either_or(group, each) for each in namesakes)
        return f"{'' if alone else 'every '}{group.name or usual}"

    return list(dict.fromkeys(map(called, groups))) or [f"every {usual}"]


def _either_or(one: Group, other: Group) -> bool:
    """Whether two groups are one enemy in two moods: `when: angry` and `when: not angry`."""
    if not (one.when and other.when):
        return False
    first, second = parse_condition(one.when), parse_condition(other.when)
    return first == Logic("not", (second,)) or second == Logic("not", (first,))


def foes_of(ledger: Ledger, groups: Iterable[Group]) -> Foes | None:
    squads = [_squad(ledger, group, when) for group in groups if (when := in_words(ledger, group.when)) is not None]
    rows = [row for squad in squads for row in (squad.count, squad.dl, squad.hp)]
    last = next(size for size in _SIZES if all(len(set(row[size - 1 :])) == 1 for row in rows))
    sizes = [f"{size}{'+' * (size == last < MAX_PARTY)}" for size in _SIZES[:last]]
    return Foes(sizes, squads) if squads else None


def _scaled(ledger: Ledger, group: Group, name: str, usual: int) -> list[int]:
    harsher = group.on_a_table if ledger.rules.table else None
    by_size: Sequence[int] = getattr(harsher, name, ()) or getattr(group, name) or (usual,)
    return [by_size[min(size, len(by_size)) - 1] for size in _SIZES]


def _squad(ledger: Ledger, group: Group, when: Line) -> Squad:
    enemy = ledger.adventure.enemies[group.enemy]
    ledger.note("enemy", enemy.id)
    figures = f"{ledger.pack.name_of(AGI)} {enemy.agility}, damage {enemy.damage}."
    traits = " ".join([figures, *enemy_ways(ledger.pack, enemy)])
    name = group.name or enemy.name
    count, dl, hp = (_scaled(ledger, group, *each) for each in (("count", 1), ("dl", enemy.dl), ("hp", enemy.hp)))
    return Squad(name, enemy.name * (name != enemy.name), when, traits, count, dl, hp)
