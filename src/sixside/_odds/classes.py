"""What the book's numbers imply for each class: which spreads fight best, and what each spell and ability is worth."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from statistics import fmean

from sixside._engine.game.tactics import worth
from sixside._engine.rules.actions import SECOND_WIND_HP
from sixside._engine.rules.checks import Check, Edge, Odds, RollKind
from sixside._engine.rules.effects import USUAL_COUNT, Status
from sixside._engine.rules.heroes import SPREADS, Hero, make_hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.tables import CRITICAL, MISHAP
from sixside._engine.rules.talents import CLASS_TALENTS, Ability, HeroClass, Spell, Talent
from sixside._storage.files.content import bestiary, ready_made_heroes
from sixside._text.sheets import spread_text

from .forecasts import forecast
from .matchup import OUTSIDE_FIGHTS, odds_for
from .verdicts import rough

BOOK_ENEMIES = ("goblin", "orc", "sorcerer")
LONE_TRIALS = (("goblin", "goblin"), ("orc",), ("sorcerer",))
PARTY_TRIALS = (("goblin",) * 6, ("orc",) * 3, ("sorcerer", "orc", "orc"), ("sorcerer",))
TRIAL_FIGHTS = 5_000
# What one use is reckoned against: the attacks that a light will help, the enemies that hear a cry, an ally's STR.
LIT_ATTACKS, HEARERS, ALLY_STRENGTH = 4, 3, 4


@dataclass(frozen=True)
class SpreadRank:
    """Equal spreads share a rank. `win` and `hp_lost` are means over the lone trials."""

    rank: int
    spread: tuple[int, ...]
    win: float
    hp_lost: float


@dataclass(frozen=True)
class TalentValue:
    """Of `cases` spreads and enemies, how many make one use worth more than a plain attack; None if it takes no turn.

    `hp_saved` is what it saves the ready-made four in a fight, as bots use it.
    """

    talent: Talent
    cases: int
    better_in_light: int | None
    better_in_dark: int | None
    hp_saved_in_light: float
    hp_saved_in_dark: float
    finding: str


@dataclass(frozen=True)
class ClassReport:
    hero_class: HeroClass
    spreads: list[SpreadRank]
    talents: list[TalentValue]


@lru_cache(maxsize=512)
def _alone(rules: Rules, rating: int, agility: int) -> tuple[float, float]:
    """Only the attack's attribute and AGI count when a hero simply attacks."""
    hero, known = Hero("Hero", HeroClass.WARRIOR, rating, agility, 1, 1), bestiary()
    found = [forecast([hero], [known[name] for name in trial], rules, tactics="attack") for trial in LONE_TRIALS]
    return round(fmean(each.win for each in found), 9), round(fmean(each.hp_lost for each in found), 9)


def rank_spreads(rules: Rules, hero_class: HeroClass) -> list[SpreadRank]:
    heroes = [make_hero("Hero", hero_class, spread) for spread in SPREADS]
    scores = {hero.spread: _alone(rules, hero.rating(hero.attack_attribute), hero.agility) for hero in heroes}
    best_first = sorted(scores.values(), key=lambda score: (-score[0], score[1]))
    ranks = [SpreadRank(best_first.index(score) + 1, spread, *score) for spread, score in scores.items()]
    return sorted(ranks, key=lambda each: (each.rank, -each.spread[2]))


def _power(odds: Odds) -> Fraction:
    return odds.success + odds.outcomes.get(CRITICAL, 0)


def _blows_taken(rules: Rules, hero: Hero, dl: int, *, hindered: bool = False) -> tuple[Fraction, Fraction]:
    """The chances that an enemy's attack deals 1 damage, and 2."""
    if rules.house.enemy_attack == "hero_dodges":
        dodge = odds_for(rules, Check(hero.agility, difficulty=dl, edge=Edge.of(hindered, False)))
        double = dodge.outcomes.get(MISHAP, Fraction(0))
        return 1 - dodge.success - double, double
    odds = odds_for(rules, Check(dl, RollKind.ENEMY_ATTACK, hero.agility, edge=Edge.of(False, hindered)))
    double = odds.outcomes.get(CRITICAL, Fraction(0))
    return odds.success - double, double


def gain_over_attack(rules: Rules, hero: Hero, talent: Talent, dl: int, *, dark: bool) -> Fraction | None:
    """HP dealt, healed or kept off by one use, less what a plain attack deals. None if the talent takes no turn."""

    def attack(rating: int, *, helped: bool = False, blind: bool = dark, blessing: int = 0) -> Odds:
        return odds_for(rules, Check(rating, RollKind.ATTACK, dl, edge=Edge.of(helped, blind), blessing=blessing))

    rating, casting = hero.rating(hero.attack_attribute), odds_for(rules, Check(hero.intelligence))
    own, ally, power = attack(rating), worth(attack(ALLY_STRENGTH)), _power(casting)
    (single, double), (hindered_single, hindered_double) = (
        _blows_taken(rules, hero, dl, hindered=h) for h in (False, True)
    )
    harm, spared = single + 2 * double, single + 2 * double - hindered_single - 2 * hindered_double
    shield = casting.success * (single + double) + casting.outcomes.get(CRITICAL, 0) * double
    values: dict[Talent, Fraction] = {
        Spell.ARCANE_BOLT: power,
        Spell.MYSTIC_SHIELD: shield,
        Spell.ILLUSIONARY_TRICK: power * spared,
        Spell.LIGHT_ORB: casting.success * LIT_ATTACKS * (worth(attack(rating, blind=False)) - worth(own)),
        Spell.FREEZE_TOUCH: power * harm,
        Spell.HEALING_LIGHT: power,
        Spell.PROTECTIVE_AURA: shield,
        Spell.REVITALIZING_TOUCH: casting.success * USUAL_COUNT[Status.POISONED],
        Spell.GUIDING_LIGHT: power * (worth(attack(ALLY_STRENGTH, helped=True)) - ally),
        Spell.BLESSING_OF_STRENGTH: power * (worth(attack(ALLY_STRENGTH, blessing=1)) - ally),
        Ability.MIGHTY_BLOW: worth(own, extra=1),
        Ability.DIRTY_TRICK: worth(own) + own.success * harm,
        Ability.SECOND_WIND: Fraction(SECOND_WIND_HP),
        Ability.BATTLE_CRY: HEARERS * spared,
    }
    backfire = casting.outcomes.get(MISHAP, 0) if isinstance(talent, Spell) else 0
    return values[talent] - backfire - worth(own) if talent in values else None


def _gains(rules: Rules, heroes: list[Hero], talent: Talent, *, dark: bool) -> Iterator[tuple[Fraction, Hero, str]]:
    known = bestiary()
    for hero in heroes:
        for name in BOOK_ENEMIES:
            if (gain := gain_over_attack(rules, hero, talent, known[name].dl, dark=dark)) is not None:
                yield gain, hero, name


@lru_cache(maxsize=256)
def _party_loss(rules: Rules, hero_class: HeroClass, talents: tuple[Talent, ...], dark: bool) -> float:
    party = [replace(hero, talents=talents if hero.hero_class is hero_class else ()) for hero in ready_made_heroes()]
    known = bestiary()
    found = (
        forecast(party, [known[name] for name in trial], rules, fights=TRIAL_FIGHTS, dark=dark)
        for trial in PARTY_TRIALS
    )
    return fmean(each.hp_lost for each in found)


def _value(rules: Rules, hero_class: HeroClass, talent: Talent) -> TalentValue:
    heroes = [make_hero("Hero", hero_class, spread) for spread in SPREADS]
    lit, unlit = (list(_gains(rules, heroes, talent, dark=dark)) for dark in (False, True))
    saved = [
        _party_loss(rules, hero_class, (), dark) - _party_loss(rules, hero_class, (talent,), dark)
        for dark in (False, True)
    ]
    better = [sum(gain > 0 for gain, *_ in cases) if cases else None for cases in (lit, unlit)]
    words = [_against_attack(where, cases) for where, cases in (("In the light", lit), ("In the dark", unlit)) if cases]
    words = ["In light or dark it never beats a plain attack."] if better == [0, 0] else words
    finding = " ".join([*words, _as_played(talent, *saved)])
    return TalentValue(talent, len(heroes) * len(BOOK_ENEMIES), better[0], better[1], saved[0], saved[1], finding)


def _against_attack(where: str, cases: list[tuple[Fraction, Hero, str]]) -> str:
    gain, hero, enemy = max(cases, key=lambda case: case[0])
    if gain <= 0:
        return f"{where} it never beats a plain attack."
    best = f"by up to {float(gain):.2f} HP ({','.join(map(str, hero.spread))} against the {enemy})"
    return f"{where} it beats a plain attack in {sum(case[0] > 0 for case in cases)} of {len(cases)} cases, {best}."


def _as_played(talent: Talent, in_light: float, in_dark: float) -> str:
    if talent in OUTSIDE_FIGHTS:
        return "It is for use outside fights."
    if not (in_light or in_dark):
        return "It never comes into play in the bots' trial fights."
    lit, unlit = (
        "changes little" if abs(hp) < 0.05 else f"{'costs' if hp < 0 else 'saves'} {abs(hp):.1f} HP a fight"
        for hp in (in_light, in_dark)
    )
    where = "in light or dark" if lit == unlit else f"in the light, and {unlit} in the dark"
    return f"As bots play it, it {lit} {where}."


def class_report(rules: Rules, hero_class: HeroClass) -> ClassReport:
    rules.require_playable()
    return ClassReport(
        hero_class, rank_spreads(rules, hero_class), [_value(rules, hero_class, t) for t in CLASS_TALENTS[hero_class]]
    )


def advice(rules: Rules, hero: Hero) -> list[str]:
    """What the report has to say to a new hero's player. It is exact, so it needs no compiled kernel."""
    ranks = rank_spreads(rules, hero.hero_class)
    own, best = next(each for each in ranks if each.spread == hero.spread), ranks[0]
    wins = f"Alone under the {rules.name} rules, this {hero.hero_class} wins {rough(own.win)} of the trial fights"
    versus = f"rank {own.rank} of {len(ranks)}. The best, {spread_text(best.spread)}, wins {rough(best.win)}."
    versus += " Not everything is a fight."
    tips = [f"{wins}: {'no spread does better.' if own.rank == 1 else versus}"]
    for talent in hero.talents:
        lit, unlit = ([gain for gain, *_ in _gains(rules, [hero], talent, dark=dark)] for dark in (False, True))
        if lit and max(lit) <= 0:
            where = "in the light, though it can in the dark" if max(unlit) > 0 else "in light or dark"
            tips.append(f"In a fight, {talent} never beats this hero's plain attack {where}.")
    return tips
