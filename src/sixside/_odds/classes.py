"""What a pack's numbers imply for a class: how strong it is, which spreads fight best, and what each power is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from statistics import fmean

from sixside._engine.rules.heroes import Hero, class_of, make_hero, own_powers, ready_made_heroes
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import Word
from sixside._engine.rules.packs import MAX_START_ATTRIBUTE, Pack, PackClass, book
from sixside._engine.rules.powers import Granted, Trigger
from sixside._engine.rules.talents import AGI, INT, Attribute, ClassName, Talent
from sixside._engine.rules.world import World
from sixside._text.sheets import spread_text

from .forecasts import Forecast, Tactics, final, match
from .matchup import counts_in_fights
from .power_values import gain_over_attack
from .verdicts import rough

# Every pack is measured against the book's enemies, beside the book's heroes, so that figures can be compared.
BOOK_ENEMIES = ("goblin", "orc", "sorcerer")
LONE_TRIALS = (("goblin", "goblin"), ("orc",), ("sorcerer",))
PARTY_TRIALS = (("goblin",) * 6, ("orc",) * 3, ("sorcerer", "orc", "orc"), ("sorcerer",))
TRIAL_FIGHTS = 5_000
# How far past the book's best or worst a class's figure can be before it is remarked on, and before it is too far.
NOTABLE, TOO_FAR = 0.1, 0.25


class Strength(Word):
    WEAK = "weak"
    FAIR = "fair"
    STRONG = "strong"
    TOO_STRONG = "too strong"


@dataclass(frozen=True)
class SpreadRank:
    """Equal spreads share a rank. `win` and `hp_lost` are means over the lone trials."""

    rank: int
    spread: tuple[int, ...]
    win: float
    hp_lost: float


@dataclass(frozen=True)
class TalentValue:
    """Of `cases` spreads and enemies, how many make one use worth more than a plain attack; None if it takes no turn,
    or with plans on. `hp_saved` is what it saves a party of four in a fight, as bots use it.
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
    """`strength` is beside the book's classes, and `finding` gives the figures for it."""

    hero_class: ClassName
    spreads: list[SpreadRank]
    talents: list[TalentValue]
    innate: list[TalentValue]
    strength: Strength
    finding: str


def _trial(
    rules: Rules, party: Sequence[Hero], enemies: Sequence[str], fights: int | None = None, *, dark: bool = False
) -> Forecast:
    """A hero alone only attacks."""
    tactics = Tactics.SMART if party[1:] else Tactics.ATTACK
    foes = [book().enemies[name] for name in enemies]
    return final(match(rules, World(tuple(party), unlit=dark), foes, tactics), fights)


@lru_cache(maxsize=512)
def _alone(rules: Rules, hero: Hero) -> tuple[float, float]:
    found = [_trial(rules, [hero], enemies) for enemies in LONE_TRIALS]
    return round(fmean(each.win for each in found), 9), round(fmean(each.hp_lost for each in found), 9)


def _every_spread(pack: Pack, kind: PackClass) -> list[Hero]:
    return [make_hero("Hero", kind.name, spread, pack=pack) for spread in pack.spreads]


def rank_spreads(rules: Rules, kind: PackClass) -> list[SpreadRank]:
    # Only the attack's attribute and AGI count when a hero simply attacks.
    idle = {each.name.lower(): 1 for each in Attribute if each not in (kind.attacks_with, AGI)}
    heroes = _every_spread(rules.pack, kind)
    scores = {hero.spread: _alone(rules, replace(hero, **idle)) for hero in heroes}  # type: ignore[arg-type]
    best_first = sorted(scores.values(), key=lambda score: (-score[0], score[1]))
    ranks = [SpreadRank(best_first.index(score) + 1, spread, *score) for spread, score in scores.items()]
    return sorted(ranks, key=lambda each: (each.rank, -each.spread[list(Attribute).index(kind.casts_with)]))


@lru_cache(maxsize=1024)
def _party_loss(
    rules: Rules, pack: Pack, name: str, talents: tuple[Talent, ...], dark: bool, spread: tuple[int, ...] = ()
) -> float:
    """The mean HP that it costs one hero of this class and three companions, who have learnt nothing."""
    companions = [replace(hero, talents=()) for hero in ready_made_heroes() if hero.attack_attribute is not INT]
    hero = make_hero("Hero", name, spread or pack.usual_spread(pack.classes[name]), pack=pack)
    party = [replace(hero, talents=talents), *companions]
    return fmean(_trial(rules, party, enemies, TRIAL_FIGHTS, dark=dark).hp_lost for enemies in PARTY_TRIALS)


def _gains(rules: Rules, heroes: list[Hero], power: Granted, *, dark: bool) -> Iterator[tuple[Fraction, Hero, int]]:
    for hero in heroes:
        for dl in (book().enemies[name].dl for name in BOOK_ENEMIES):
            if (gain := gain_over_attack(rules, hero, power, dl, dark=dark)) is not None:
                yield gain, hero, dl


def _saved(rules: Rules, kind: PackClass, power: Granted, dark: bool) -> float:
    pack, plain = rules.pack, _party_loss(rules, rules.pack, kind.name, (), dark)
    if power.name in kind.talents:
        return plain - _party_loss(rules, pack, kind.name, (power.name,), dark)
    others = {key: each for key, each in kind.innate.items() if each.name != power.name}
    without = replace(pack, classes={kind.name: replace(kind, innate=others)})
    return _party_loss(rules, without, kind.name, (), dark) - plain


def _value(rules: Rules, kind: PackClass, power: Granted) -> TalentValue:
    heroes = _every_spread(rules.pack, kind)
    lit, unlit = (list(_gains(rules, heroes, power, dark=dark)) for dark in (False, True))
    saved = [_saved(rules, kind, power, dark) for dark in (False, True)]
    better = [sum(gain > 0 for gain, *_ in cases) if cases else None for cases in (lit, unlit)]
    words = [_against_attack(where, cases) for where, cases in (("In the light", lit), ("In the dark", unlit)) if cases]
    words = ["In light or dark it never beats a plain attack."] if better == [0, 0] else words
    finding = " ".join([*words, _as_played(power, *saved)])
    return TalentValue(power.name, len(heroes) * len(BOOK_ENEMIES), better[0], better[1], saved[0], saved[1], finding)


def _against_attack(where: str, cases: list[tuple[Fraction, Hero, int]]) -> str:
    gain, hero, dl = max(cases, key=lambda case: case[0])
    if gain <= 0:
        return f"{where} it never beats a plain attack."
    best = f"by up to {float(gain):.2f} HP ({','.join(map(str, hero.spread))} against DL {dl})"
    return f"{where} it beats a plain attack in {sum(case[0] > 0 for case in cases)} of {len(cases)} cases, {best}."


def _as_played(power: Granted, in_light: float, in_dark: float) -> str:
    if not counts_in_fights(power):
        return "It is for use outside fights."
    if not (in_light or in_dark):
        if power.when in (Trigger.ACTION, Trigger.ATTACK):
            return "Bots never choose it in the trial fights: another move always looks better."
        return "It changes nothing in the trial fights: its moment never comes, or it then has nothing to do."
    lit, unlit = (
        "changes little" if abs(hp) < 0.05 else f"{'costs' if hp < 0 else 'saves'} {abs(hp):.1f} HP a fight"
        for hp in (in_light, in_dark)
    )
    where = "in light or dark" if lit == unlit else f"in the light, and {unlit} in the dark"
    return f"As bots play it, it {lit} {where}."


def _losses(rules: Rules, pack: Pack, kind: PackClass) -> tuple[float, float]:
    """With the best one thing that it can learn, and with all of them. Players raise what they roll most."""
    keen = [[MAX_START_ATTRIBUTE if each is main else 1 for each in Attribute] for main in kind.main_attributes]
    spreads = {pack.usual_spread(kind), *(kind.fit(spread, pack.points) for spread in keen)}

    def least(picks: list[tuple[Talent, ...]]) -> float:
        return min(_party_loss(rules, pack, kind.name, pick, False, spread) for pick in picks for spread in spreads)

    return least([(talent,) for talent in kind.talents]), least([tuple(kind.talents)])


def _strength(rules: Rules, kind: PackClass) -> tuple[Strength, str]:
    own, plain = _losses(rules, rules.pack, kind), replace(rules, pack=book())
    books = list(zip(*(_losses(plain, book(), each) for each in book().classes.values()), strict=True))
    ahead = max(1 - loss / min(theirs) for loss, theirs in zip(own, books, strict=True))
    behind = min(loss / max(theirs) - 1 for loss, theirs in zip(own, books, strict=True))
    verdicts = {Strength.TOO_STRONG: ahead > TOO_FAR, Strength.STRONG: ahead > NOTABLE, Strength.WEAK: behind > NOTABLE}
    first, last = (
        f"{loss:.1f} HP (the book's classes: {min(theirs):.1f} to {max(theirs):.1f})"
        for loss, theirs in zip(own, books, strict=True)
    )
    finding = f"With its best first pick, a trial fight costs its party {first}. With all that it can learn, {last}."
    return next((verdict for verdict, holds in verdicts.items() if holds), Strength.FAIR), finding


def class_report(rules: Rules, hero_class: str) -> ClassReport:
    rules.require_playable()
    kind = rules.pack.class_named(hero_class)
    talents, innate = ([_value(rules, kind, power) for power in each] for each in (kind.talents.values(), kind.gifts))
    return ClassReport(kind.name, rank_spreads(rules, kind), talents, innate, *_strength(rules, kind))


def advice(rules: Rules, hero: Hero) -> list[str]:
    """What the report has to say to a new hero's player. It is exact, so it needs no compiled kernel.

    A fight with plans cannot be solved exactly, so here spreads are ranked without them.
    """
    plain = replace(rules, pack=hero.pack, house=replace(rules.house, enemy_plans="off"))
    ranks, planless = rank_spreads(plain, class_of(hero)), " without enemy plans" * (plain.house != rules.house)
    own, best = next(each for each in ranks if each.spread == hero.spread), ranks[0]
    alone = f"Alone under the {rules.name} rules{planless}"
    wins = f"{alone}, this {hero.hero_class} wins {rough(own.win)} of the trial fights"
    versus = (
        f"rank {own.rank} of {len(ranks)}. The best, {spread_text(hero.pack, best.spread)}, wins {rough(best.win)}."
    )
    versus += " Not everything is a fight."
    tips = [f"{wins}: {'no spread does better.' if own.rank == 1 else versus}"]
    for power in (power for power in own_powers(hero) if power.name in hero.talents):
        lit, unlit = ([gain for gain, *_ in _gains(rules, [hero], power, dark=dark)] for dark in (False, True))
        if lit and max(lit) <= 0:
            where = "in the light, though it can in the dark" if max(unlit) > 0 else "in light or dark"
            tips.append(f"In a fight, {power.name} never beats this hero's plain attack {where}.")
    return tips
