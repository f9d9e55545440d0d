"""Encounters of a wanted threat: new ones, or the least change to a given one."""

import random
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations

from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.rules.enemies import MAX_DL, MAX_ENEMY_HP, MAX_FOES, MIN_DL, Enemy
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing, slug
from sixside._engine.rules.plans import Stake
from sixside._engine.rules.world import Side, World

from .forecasts import Forecast, Tactics, final, match
from .verdicts import Threat

PROPOSALS = 4
MOST_ENEMIES = 12
LONGEST_ROUNDS = 8
_SEARCH_FIGHTS, _CONFIRM_FIGHTS = 800, 10_000
_MOST_SHAPES, _MOST_CHANGES = 16, 4
# How large a change is. One HP on each of a squad is the smallest.
_COST = {"hp": 1, "count": 2, "dl": 2}
Encounter = tuple[Squad, ...]


@dataclass(frozen=True)
class Suggestion:
    """`change` says how it differs from the encounter that was given, if one was."""

    squads: Encounter
    description: str
    change: str
    forecast: Forecast


class Balancer:
    def __init__(
        self,
        rules: Rules,
        world: World,
        bestiary: Collection[Enemy],
        threat: Threat,
        tactics: Tactics = Tactics.SMART,
        surprised: Side | None = None,
        stake: Stake | None = None,
    ) -> None:
        self._bestiary, self._threat = bestiary, threat

        @cache
        def weigh(squads: Encounter, fights: int = _SEARCH_FIGHTS) -> Forecast:
            enemies = [enemy for squad in squads for enemy in squad.enemies(bestiary)]
            return final(match(rules, world, enemies, tactics, surprised, stake=stake), fights)

        self._weigh, self._room = weigh, MAX_FOES - len(world.fight.foes if world.fight else ())

    def propose(self, seed: int = 0) -> list[Suggestion]:
        """Encounters that share few kinds of enemy. Those that keep near the bestiary's HP and are short come first."""
        luck = random.Random(seed)
        kinds = [Squad(enemy.name, 1, enemy.dl, enemy.hp, enemy.damage) for enemy in self._bestiary]
        # One that is too much alone would be cut down to a dragon with 2 HP.
        fitting = [kind for kind in kinds if self._danger((kind,)) < self._threat.level + 1.5]
        kinds = fitting if len(fitting) >= PROPOSALS else kinds
        pairs: list[tuple[Encounter, str]] = [
            ((chief, minion), "count") for chief, minion in permutations(kinds, 2) if _might(chief) > _might(minion)
        ]
        shapes: list[tuple[Encounter, str]] = [((kind,), axis) for kind in kinds for axis in ("count", "hp")]
        shapes = [
            *luck.sample(shapes, min(len(shapes), _MOST_SHAPES // 2)),
            *luck.sample(pairs, min(len(pairs), _MOST_SHAPES // 2)),
        ]
        rough = (self._nearest(self._along(squads, len(squads) - 1, axis)) for squads, axis in shapes)
        # One more enemy can jump clean over a threat, where one more HP does not.
        tuned = (each if self._miss(each) < 0.5 else self._nearest(self._along(each, 0, "hp")) for each in rough)
        found = [proposal for squads in dict.fromkeys(tuned) if (proposal := self._confirmed(squads))]
        luck.shuffle(found)
        chosen: list[Suggestion] = []
        while found and len(chosen) < PROPOSALS:
            used = [squad.name for proposal in chosen for squad in proposal.squads]
            found.sort(
                key=lambda p: (
                    any(map(self._is_out_of_character, p.squads)),
                    max(p.forecast.rounds, LONGEST_ROUNDS) // 1,
                    sum(used.count(s.name) for s in p.squads),
                )
            )
            chosen.append(found.pop(0))
        return chosen

    def adjust(self, given: Sequence[Squad]) -> list[Suggestion]:
        """The smallest changes to one number. Where none is enough, the nearest is kept and another is changed."""
        start = current = tuple(self._in_full(squad) for squad in given)
        if unchanged := self._confirmed(start, "No change is needed."):
            return [unchanged]
        for _ in range(_MOST_CHANGES):
            lines = [(self._along(current, at, axis), current) for at in range(len(current)) for axis in _COST]
            hits = (self._first_hit(line, origin, start) for line, origin in lines)
            if found := sorted(filter(None, hits), key=lambda proposal: _cost(start, proposal.squads)):
                return [replace(each, squads=tuple(s for s in each.squads if s.count)) for each in found[:PROPOSALS]]
            nearest = min((self._nearest(line) for line, _ in lines), key=self._miss)
            if nearest == current:
                break
            current = nearest
        return []

    def _in_full(self, squad: Squad) -> Squad:
        enemy = squad.enemies(self._bestiary)[0]
        return Squad(enemy.name, squad.count, enemy.dl, enemy.hp, enemy.damage)

    def _is_out_of_character(self, squad: Squad) -> bool:
        usual = Squad(squad.name).enemies(self._bestiary)[0].hp
        return not usual / 2 <= (squad.hp or usual) <= usual * 3

    def _along(self, squads: Encounter, at: int, axis: str) -> list[Encounter]:
        """The encounter with each value of one number, mildest first."""
        others = sum(squad.count for squad in squads) - squads[at].count
        most = min(self._room - others, max(MOST_ENEMIES - others, squads[at].count))
        values = {
            "count": range(not others, most + 1),
            "hp": range(1, MAX_ENEMY_HP + 1),
            "dl": range(MIN_DL, MAX_DL + 1),
        }
        changed = (replace(squads[at], **{axis: value}) for value in values[axis])  # type: ignore[arg-type]
        return [(*squads[:at], squad, *squads[at + 1 :]) for squad in changed] or [squads]

    def _danger(self, squads: Encounter) -> float:
        return self._weigh(_present(squads)).danger

    def _miss(self, squads: Encounter) -> float:
        return abs(self._danger(squads) - self._threat.level - 0.5)

    def _nearest(self, line: list[Encounter]) -> Encounter:
        above = bisect_left(line, self._threat.level + 0.5, key=self._danger)
        return min(line[max(0, above - 1) : above + 1], key=self._miss)

    def _first_hit(self, line: list[Encounter], origin: Encounter, start: Encounter) -> Suggestion | None:
        """The encounter of the wanted threat that is nearest to `origin` along a line."""
        low, high = (bisect_left(line, self._threat.level + edge, key=self._danger) for edge in (0.0, 1.0))
        # The search is rough, so the step just outside each end is worth confirming too.
        nearby = sorted(line[max(0, low - 1) : high + 1], key=lambda squads: _cost(origin, squads))[:3]
        return next(filter(None, (self._confirmed(squads, _change(start, squads)) for squads in nearby)), None)

    def _confirmed(self, squads: Encounter, change: str = "") -> Suggestion | None:
        if self._miss(squads) > 0.75:
            return None
        forecast = self._weigh(present := _present(squads), _CONFIRM_FIGHTS)
        proposal = Suggestion(squads if change else present, listing(map(self._describe, present)), change, forecast)
        return proposal if forecast.verdict == self._threat else None

    def _describe(self, squad: Squad) -> str:
        usual = next((enemy for enemy in self._bestiary if slug(enemy.name) == slug(squad.name)), None)
        plain = usual and (usual.dl, usual.hp) == (squad.dl, squad.hp)
        return f"{squad.count} x {squad.name}" + ("" if plain else f" (DL {squad.dl}, {squad.hp} HP)")


def _might(squad: Squad) -> int:
    return (squad.dl or 1) * (squad.hp or 1) * (squad.damage or 1)


def _present(squads: Encounter) -> Encounter:
    return tuple(squad for squad in squads if squad.count)


def _differences(before: Encounter, after: Encounter) -> Iterator[tuple[str, str, int, int]]:
    for old, new in zip(before, after, strict=True):
        yield from (
            (old.name, axis, getattr(old, axis), getattr(new, axis))
            for axis in _COST
            if getattr(old, axis) != getattr(new, axis)
        )


def _cost(before: Encounter, after: Encounter) -> int:
    return sum(_COST[axis] * abs(new - old) for _, axis, old, new in _differences(before, after))


def _change(before: Encounter, after: Encounter) -> str:
    parts = [
        f"{name}: {new}{'' if axis == 'count' else ' ' + axis.upper()} instead of {old}"
        for name, axis, old, new in _differences(before, after)
    ]
    return f"{'; '.join(parts)}." if parts else "No change is needed."
