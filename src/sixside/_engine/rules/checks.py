"""The one copy of the dice rules: success rolls and attacks, on a d6 or on a result table, and their exact odds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from types import MappingProxyType

from .dice import Dice, every_roll
from .enemies import MAX_DL, MIN_DL
from .errors import BadInput, require_range
from .house import Rules
from .names import Word, listing, read_words
from .tables import AT_BEST, CRITICAL, FAILURE, MAX_RATING, MISHAP, ROLL_AGAIN, SUCCESS, Grade, ResultTable

RATING_CAP = 5
WISE_MODIFIER = 5
MAX_D6_RATING = 6
# A good hit beats the DL by this much on a d6, and the least success by this much on a table.
GOOD_ON_A_D6, GOOD_ON_A_TABLE = 4, 2
GRADE_BONUS = {Grade.EASY: 1, Grade.STANDARD: 0, Grade.HARD: -1, Grade.VERY_HARD: -2}


class Edge(Word):
    NONE = "none"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    @classmethod
    def of(cls, advantage: bool, disadvantage: bool) -> "Edge":
        """The two cancel, and neither stacks."""
        if advantage == disadvantage:
            return cls.NONE
        return cls.ADVANTAGE if advantage else cls.DISADVANTAGE


class RollKind(Word):
    SUCCESS_ROLL = "success_roll"
    ATTACK = "attack"
    ENEMY_ATTACK = "enemy_attack"


class Special(Word):
    FUMBLE = "fumble"
    DOUBLE_ONES = "double_ones"
    DOUBLE_SIXES = "double_sixes"


@dataclass(frozen=True)
class Check:
    """A roll that is about to be made.

    On an attack, `difficulty` is the DL. On an enemy's attack, `rating` is its DL and `difficulty` the hero's AGI.
    `blessing` is the only bonus that can lift a d6 rating past 5. An attack that `breaks` can be a good hit.
    """

    rating: int
    kind: RollKind = RollKind.SUCCESS_ROLL
    difficulty: int | None = None
    grade: Grade = Grade.STANDARD
    bonus: int = 0
    edge: Edge = Edge.NONE
    blessing: int = 0
    breaks: bool = False

    def __post_init__(self) -> None:
        read_words(self, kind=RollKind, grade=Grade, edge=Edge)
        for what, value in (("A rating", self.rating), ("A difficulty", self.difficulty), ("A bonus", self.bonus)):
            require_range(what, value or 0, -MAX_RATING, MAX_RATING)
        if self.kind is not RollKind.SUCCESS_ROLL and self.difficulty is None:
            raise BadInput("An attack needs a difficulty: the enemy's DL.")


@dataclass(frozen=True)
class Result:
    """How a check came out. A result that was certain has no dice and no total.

    `total` is `kept` + `extra` + `modifier`. On a d6 it had to be at most `at_most` or at least `at_least`.
    A `good` hit breaks a plan.
    """

    outcome: str
    success: bool
    dice: tuple[int, ...] = ()
    kept: tuple[int, ...] = ()
    extra: tuple[int, ...] = ()
    modifier: int = 0
    total: int | None = None
    at_most: int | None = None
    at_least: int | None = None
    special: Special | None = None
    good: bool = False

    @property
    def effect(self) -> int:
        """The multiple of an action's effect that this earns: a critical doubles it."""
        return 2 if self.outcome == CRITICAL else int(self.success)

    @property
    def mishap(self) -> bool:
        return self.outcome == MISHAP


@dataclass(frozen=True)
class Odds:
    """Exact chances. `faces` are the sums of the kept dice that can succeed, and `good_faces` a `good` hit."""

    success: Fraction
    outcomes: Mapping[str, Fraction]
    faces: tuple[int, ...]
    good: Fraction = Fraction(0)
    good_faces: tuple[int, ...] = ()

    @cached_property
    def certain(self) -> str | None:
        """The outcome, where the dice can make no difference."""
        if 0 < self.good < 1:
            return None
        return next((outcome for outcome, chance in self.outcomes.items() if chance == 1), None)


def roll_check(rules: Rules, check: Check, dice: Dice) -> Result:
    """Roll a success roll or an attack."""
    result = _roll(rules, check, dice)
    return replace(result, good=True) if check.breaks and result.success and _is_good(rules, check, result) else result


def _is_good(rules: Rules, check: Check, hit: Result) -> bool:
    """The best dice always make a good hit and the worst never do, so every hero has a chance and none is sure."""
    faces, difficulty = set(hit.kept), check.difficulty or 0
    if rules.table:
        least = next(band.low or 0 for band in rules.table.grades[Grade.STANDARD] if band.outcome == SUCCESS)
        best, worst, high = 6, 1, hit.outcome == CRITICAL or (hit.total or 0) >= least + GOOD_ON_A_TABLE
    elif hit.at_most is None:
        best, worst, high = 6, 1, (hit.total or 0) >= difficulty + GOOD_ON_A_D6
    else:
        # Rolling under, the die counts from its other side.
        best, worst = 1 + (rules.house.attack_fumble == "on"), 6
        high = 7 - hit.kept[0] + hit.at_most >= difficulty + GOOD_ON_A_D6
    return faces == {best} or (high and faces != {worst})


def _roll(rules: Rules, check: Check, dice: Dice) -> Result:
    if rules.table:
        return _roll_on_table(rules, rules.table, check, dice)
    faces = dice.roll(1 if check.edge is Edge.NONE else 2)
    readings = [_read_d6(rules, check, face, faces) for face in faces]
    if check.edge is Edge.ADVANTAGE and rules.house.advantage == "always_lower":
        return min(readings, key=lambda result: result.kept)
    pick = min if check.edge is Edge.DISADVANTAGE else max
    return pick(readings, key=standing)


def standing(result: Result) -> tuple[bool, int]:
    """Orders d6 results from worst to best."""
    return result.success, result.kept[0] if result.at_least else -result.kept[0]


def _read_d6(rules: Rules, check: Check, face: int, faces: tuple[int, ...]) -> Result:
    lifted = check.rating + GRADE_BONUS[check.grade] + check.bonus
    rating = max(1, min(lifted, max(RATING_CAP, check.rating)) + check.blessing)
    modifier, at_most, at_least = 0, None, None
    if check.kind is RollKind.ATTACK and rules.house.attack == "add_attribute":
        modifier, at_least = rating, check.difficulty or 0
        success = face + modifier >= at_least
    else:
        # An enemy's 6 always misses.
        at_most = min(rating, RATING_CAP) if check.kind is RollKind.ENEMY_ATTACK else rating
        success = face <= at_most
    fumbled = success and face == 1 and check.kind is RollKind.ATTACK and rules.house.attack_fumble == "on"
    success = success and not fumbled
    outcome, special = SUCCESS if success else FAILURE, Special.FUMBLE if fumbled else None
    return Result(outcome, success, faces, (face,), (), modifier, face + modifier, at_most, at_least, special)


def vet_check(rules: Rules, check: Check) -> None:
    """Refuse a one-off roll that is out of range, or that has a part which these rules would ignore."""
    if check.kind is RollKind.ATTACK:
        rules.require_playable()
        require_range("A DL", check.difficulty or 0, MIN_DL, MAX_DL)
        if check.grade is not Grade.STANDARD:
            raise BadInput("An attack has no grade.")
    if not (table := rules.table):
        require_range("Under the d6 rules, a rating", check.rating, 1, MAX_D6_RATING)
        if check.kind is RollKind.SUCCESS_ROLL and check.difficulty is not None:
            raise BadInput("The d6 rules have no --difficulty. Use --grade, or --rules 2d6.")
    elif check.grade not in table.grades:
        raise BadInput(f"The {table.name} table has no {check.grade} grade. It has {listing(table.grades)}.")


def table_modifier(rules: Rules, table: ResultTable, check: Check) -> int:
    difficulty = table.difficulty if check.difficulty is None else check.difficulty
    if check.kind is RollKind.ENEMY_ATTACK:
        difficulty += table.enemy_target
    modifier = check.rating + check.bonus + check.blessing - difficulty
    cap = table.cap if rules.house.modifier_cap is None else rules.house.modifier_cap
    return modifier if cap is None else max(-cap, min(cap, modifier))


def _roll_on_table(rules: Rules, table: ResultTable, check: Check, dice: Dice) -> Result:
    grade = check.grade
    modifier = table_modifier(rules, table, check)
    if grade not in table.grades:
        # Any adventure must play on any table, so a missing grade counts as it does on a d6.
        grade, modifier = Grade.STANDARD, modifier + GRADE_BONUS[grade]
    faces = kept = dice.roll(table.dice + (0 if check.edge is Edge.NONE else table.advantage_dice))
    if check.edge is not Edge.NONE:
        kept = tuple(sorted(faces, reverse=check.edge is Edge.ADVANTAGE)[: table.dice])
    total, special = sum(kept) + modifier, None
    outcome = table.band(total, grade).outcome
    extra: tuple[int, ...] = ()
    if table.double_ones and set(kept) == {1}:
        special, rule = Special.DOUBLE_ONES, rules.house.changed().get("double_ones", table.double_ones)
        forced = rule.removeprefix(AT_BEST)
        outcome = min(outcome, forced, key=table.outcomes.index) if rule.startswith(AT_BEST) else forced
    elif table.double_sixes and set(kept) == {6}:
        special, rule = Special.DOUBLE_SIXES, rules.house.changed().get("double_sixes", table.double_sixes)
        again = rule in ROLL_AGAIN
        while again:
            more = dice.roll(table.dice, decisive=table.band(total, grade).high is not None)
            extra, total = extra + more, total + sum(more)
            again = rule == "repeat" and set(more) == {6}
        outcome = table.band(total, grade).outcome if extra else rule
    return Result(outcome, outcome in table.successes, faces + extra, kept, extra, modifier, total, special=special)


@lru_cache(maxsize=8192)
def odds_of(rules: Rules, check: Check) -> Odds:
    """The exact odds of `roll_check`, found by playing it with every face."""
    outcomes = dict.fromkeys(rules.table.outcomes if rules.table else (FAILURE, SUCCESS), Fraction(0))
    ways: Counter[tuple[str, bool, bool, Fraction]] = Counter()
    faces, good_faces = set(), set()
    for result, chance in every_roll(lambda dice: roll_check(rules, check, dice)):
        ways[result.outcome, result.success, result.good, chance] += 1
        if result.success:
            faces.add(sum(result.kept))
        if result.good:
            good_faces.add(sum(result.kept))
    success = good = Fraction(0)
    for (outcome, succeeded, is_good, chance), count in ways.items():
        outcomes[outcome] = outcomes.get(outcome, Fraction(0)) + chance * count
        success += chance * count * succeeded
        good += chance * count * is_good
    return Odds(success, MappingProxyType(outcomes), tuple(sorted(faces)), good, tuple(sorted(good_faces)))


def opposed(check: Check, rating: int) -> Check:
    """The rival's side of a contest: the same task, with none of the hero's help or hindrance."""
    return replace(check, rating=rating, grade=Grade.STANDARD, bonus=0, edge=Edge.NONE, blessing=0)


def outcome_rank(outcome: str) -> int:
    """A table's special roll may have a name of its own, which plays as a failure."""
    return {MISHAP: 0, SUCCESS: 2, CRITICAL: 3}.get(outcome, 1)


@lru_cache(maxsize=1024)
def contest_chance(rules: Rules, ours: Check, theirs: Check) -> Fraction:
    """The chance of winning when both sides roll until one gets the better outcome."""
    wins = losses = Fraction(0)
    for our_outcome, our_chance in odds_of(rules, ours).outcomes.items():
        for their_outcome, their_chance in odds_of(rules, theirs).outcomes.items():
            lead = outcome_rank(our_outcome) - outcome_rank(their_outcome)
            wins += our_chance * their_chance * (lead > 0)
            losses += our_chance * their_chance * (lead < 0)
    # A contest that can only tie goes to the hero.
    return wins / (wins + losses) if wins + losses else Fraction(1)
