"""A stake as the lab takes one: just the numbers of a clock."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from sixside._engine.game.commands.gm.fights import Squad
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import slug, unknown
from sixside._engine.rules.plans import MAX_CLOCK, Plan, Stake

_TRICK = Plan(shows="goes for the clock", fills=1)


@dataclass(frozen=True)
class StakeClock:
    """A clock of `size` segments. Enemies of the kinds named in `by`, or else all, go for it on one turn in `every`."""

    size: int
    by: tuple[str, ...] = ()
    every: int = 2


def stake_among(clock: StakeClock, rules: Rules, kinds: Sequence[Enemy]) -> Stake:
    """Its `by` may name any of `kinds`."""
    if rules.house.enemy_plans != "on":
        raise BadInput("Only enemies' plans can fill a stake's clock. Turn on the house rule enemy_plans.")
    require_range("The size of a stake's clock", clock.size, 1, 2 * MAX_CLOCK)
    require_range("The number of turns in which an enemy goes for the stake once", clock.every, 1, 6)
    ids = {slug(word): enemy.id for enemy in kinds for word in (enemy.id, enemy.name)}
    names = [clock.by] if isinstance(clock.by, str) else clock.by
    for name in names:
        if slug(name) not in ids:
            raise BadInput(unknown("enemy in this fight", name, dict.fromkeys(enemy.name for enemy in kinds)))
    return Stake("", clock.size, _TRICK, by=tuple(ids[slug(name)] for name in names), every=clock.every)


def stake_to_balance(clock: StakeClock, rules: Rules, squads: Sequence[Squad], bestiary: Collection[Enemy]) -> Stake:
    """With no `squads` the enemies have yet to be chosen, so all of them go for it."""
    kinds = [squad.enemies(bestiary)[0] for squad in squads]
    return stake_among(clock if squads else replace(clock, by=()), rules, kinds)
