"""What one use of a power is worth in HP, beside a plain attack. It is exact, and plays no fights."""

from fractions import Fraction

from sixside._engine.game.chances import odds_for
from sixside._engine.rules.checks import Check, Edge, Odds, RollKind
from sixside._engine.rules.effects import HOLDS, USUAL_COUNT, Status
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.powers import HOSTILE, Granted, Impact, Target, Trigger
from sixside._engine.rules.tables import CRITICAL, MISHAP

# What one use is reckoned against: the attacks that a light will help, the size of a side, and an ally's STR.
LIT_ATTACKS, A_SIDE, ALLY_STRENGTH = 4, 3, 4


def _chance(odds: Odds, outcome: str) -> Fraction:
    return odds.outcomes.get(outcome, Fraction(0))


class _Duel:
    """A hero facing one enemy."""

    def __init__(self, rules: Rules, hero: Hero, dl: int, dark: bool) -> None:
        self.rules, self.hero, self.dl, self.dark = rules, hero, dl, dark
        self.rating = hero.rating(hero.attack_attribute)

    def attack(self, rating: int, *, helped: bool = False, hindered: bool | None = None, blessing: int = 0) -> Odds:
        edge = Edge.of(helped, self.dark if hindered is None else hindered)
        return odds_for(self.rules, Check(rating, RollKind.ATTACK, self.dl, edge=edge, blessing=blessing))

    def harm(self, *, hindered: bool = False, most: int = 2) -> Fraction:
        """The mean damage of the enemy's attack, counting `most` at most."""
        if self.rules.house.enemy_attack == "hero_dodges":
            odds = odds_for(self.rules, Check(self.hero.agility, difficulty=self.dl, edge=Edge.of(hindered, False)))
            return 1 - odds.success + _chance(odds, MISHAP) * (most > 1)
        check = Check(self.dl, RollKind.ENEMY_ATTACK, self.hero.agility, edge=Edge.of(False, hindered))
        odds = odds_for(self.rules, check)
        return odds.success + _chance(odds, CRITICAL) * (most > 1)

    def effect(self, status: Status | None, count: int, *, on_enemy: bool) -> Fraction:
        """For the party."""
        own, ally = _dealt(self.attack(self.rating)), _dealt(self.attack(ALLY_STRENGTH))
        if status is Status.POISONED:
            return Fraction(count if on_enemy else -count)
        if status is Status.SHIELDED:
            return Fraction(-count) if on_enemy else self.harm(most=count)
        if status in HOLDS:
            return count * (self.harm() if on_enemy else -own)
        if status in (Status.DISTRACTED, Status.RATTLED):
            spared = self.harm() - self.harm(hindered=True)
            return count * (spared if on_enemy else _dealt(self.attack(self.rating, hindered=True)) - own)
        helped = status in (Status.GUIDED, Status.INSPIRED)
        better = self.attack(ALLY_STRENGTH, helped=helped, blessing=int(status is Status.BLESSED))
        return count * (_dealt(better) - ally) * (not on_enemy)

    def worth(self, impact: Impact, times: int) -> Fraction:
        times, hostile = 1 if impact.is_cost else times, impact.target in HOSTILE
        good = times * (impact.heal - impact.damage) + USUAL_COUNT[Status.POISONED] * bool(impact.cure)
        each = (-good if hostile else good) + self.effect(impact.effect, times * impact.lasts, on_enemy=hostile)
        lit = _dealt(self.attack(self.rating, hindered=False)) - _dealt(self.attack(self.rating))
        many = A_SIDE if impact.target in (Target.PARTY, Target.ALL_ENEMIES) else 1
        return many * each + LIT_ATTACKS * lit * bool(impact.light)


def _dealt(odds: Odds) -> Fraction:
    """An attack's mean damage, less what its mishaps cost."""
    return odds.success + _chance(odds, CRITICAL) - _chance(odds, MISHAP)


def gain_over_attack(rules: Rules, hero: Hero, power: Granted, dl: int, *, dark: bool) -> Fraction | None:
    """HP dealt, healed or kept off by one use, less what a plain attack deals.

    None if it takes no turn in a fight, or with plans on, when its worth turns on what the enemies are about to do.
    """
    if (
        power.when not in (Trigger.ACTION, Trigger.ATTACK)
        or not power.does_something
        or rules.house.enemy_plans == "on"
    ):
        return None
    duel = _Duel(rules, hero, dl, dark)
    own = duel.attack(duel.rating)
    once, twice = (sum((duel.worth(impact, times) for impact in power.impacts()), Fraction(0)) for times in (1, 2))
    if power.when is Trigger.ATTACK:
        return own.success * once
    if not power.roll:
        return once - _dealt(own)
    odds = odds_for(rules, Check(hero.rating(power.roll)))
    return odds.success * once + _chance(odds, CRITICAL) * (twice - once) - _chance(odds, MISHAP) - _dealt(own)
