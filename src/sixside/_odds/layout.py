"""How a fight is laid out in arrays, for the kernel and the exact solver."""

from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from sixside._engine.game import chances, plan_tactics, repertoire
from sixside._engine.rules.effects import BAD_EFFECTS, Status
from sixside._engine.rules.enemies import Habit
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.packs import MOST_HP
from sixside._engine.rules.planning import boss_strikes, might, strong_breaks
from sixside._engine.rules.powers import Proviso, Target, Trigger

Numbers = NDArray[np.int64]
Chances = NDArray[np.float64]

MAX_ROUNDS = 200
# The most HP that a party can gain or lose.
HP_RANGE = MAX_PARTY * MOST_HP

# A combatant's row. Heroes come first, then enemies, each in listed order. These change during a fight.
HP, EFFECTS, MARKS, SHIELDER, PLACE, TURNS, INTENTS = range(7)
CHANGING = 8
# TRICKSTER is an enemy's place among those who go for the stake.
MAX_HP, AGILITY, INITIATIVE, TIE_BREAK, TRAITS, HABIT, DAMAGE, TRICKSTER = range(8, 16)
# Their rows in the table of powers: those that a bot has occasions for, its blows, and those that a blow sets off.
FIRST_POWER, BLOWS, TRIGGERED, LAST_POWER = range(16, 20)
# An enemy's plans are in that table too.
FIRST_PLAN, WOUNDED_PLANS, LAST_PLAN = range(20, 23)
# How a bot reads an enemy: the worth of stopping all its plans, of a good hit, of hindering it, and of being rid of it.
THREAT, BREAKING, HINDERING, MENACE = range(23, 27)
# And a hero: the damage that is coming to them.
COMING = 27
COLUMNS = 32
NOBODY = -1

# An enemy's INTENTS are a stack, with the first on top.
PLAN, AIM, BREAKS = range(3)
MOST_INTENTS = 8
# A friend's row.
JOINS, FIRST_DEED, DEEDS = range(3)

# EFFECTS holds four bits of count for each status, at these places.
STATUS_AT = {status: 4 * place for place, status in enumerate(Status)}
SHIELDED, GUIDED, BLESSED = (STATUS_AT[s] for s in (Status.SHIELDED, Status.GUIDED, Status.BLESSED))
INSPIRED, RATTLED, POISONED = (STATUS_AT[s] for s in (Status.INSPIRED, Status.RATTLED, Status.POISONED))
PARALYSED, FROZEN = STATUS_AT[Status.PARALYSED], STATUS_AT[Status.FROZEN]
DISTRACTED, RECOVERING = STATUS_AT[Status.DISTRACTED], STATUS_AT[Status.RECOVERING]
AILMENTS = tuple(STATUS_AT[status] for status in BAD_EFFECTS)
HELD = 15 << PARALYSED | 15 << FROZEN
UNHOLDABLE = HELD | 15 << RECOVERING
HEARTENED = 15 << GUIDED | 15 << INSPIRED
HINDERED = 15 << DISTRACTED | 15 << RATTLED

AILING = sum(15 << place for place in AILMENTS)
UNWARY = HELD | 15 << DISTRACTED

# The kernel takes every constant from here, so that its cache notices a change to any.
LOW_HP, POINT, FRIEND_FELLED, CERTAIN = repertoire.LOW_HP, repertoire.POINT, repertoire.FRIEND_FELLED, chances.CERTAIN
RESCUE, RECOVER, TEND, CURE, LIGHT, OPENING, THROW, HOLD, _ = map(int, repertoire.Use)
STAKE_WORTH, KNOCK_OUT_WORTH = plan_tactics.STAKE, plan_tactics.KNOCK_OUT
DARKNESS_WORTH, OPENING_WORTH = plan_tactics.DARKNESS, plan_tactics.OPENING
# By the number of standing heroes, and then of those who are past level 1.
_MIGHTS = [[might(heroes, seasoned) for seasoned in range(MAX_PARTY + 1)] for heroes in range(MAX_PARTY + 1)]
BY_MIGHT = np.array([[(strong_breaks(each), boss_strikes(each)) for each in row] for row in _MIGHTS])
STRONG_BREAKS, BOSS_STRIKES = range(2)

# Bits of TRAITS, and of MARKS.
HITTING, FELLING, BEING_HIT, ALLY_HIT = (1 << place for place in range(4))
TRIGGER_BIT = {
    Trigger.HITTING: HITTING,
    Trigger.FELLING: FELLING,
    Trigger.BEING_HIT: BEING_HIT,
    Trigger.ALLY_HIT: ALLY_HIT,
}
CASTER, LEADER, COWARD, HELPED_TO_ATTACK, HELPED_TO_CAST, HELPED_TO_DODGE = (1 << place for place in range(4, 10))
BOSS, SEASONED = 1 << 10, 1 << 11
ACTED, FELL, PASSED, JUST_BLESSED, UNDERWAY, CHANGED = (1 << place for place in range(6))

HABIT_NUMBER = {habit: number for number, habit in enumerate(Habit)}
RANDOM, WEAKEST, STRONGEST, CASTERS = (
    HABIT_NUMBER[h] for h in (Habit.RANDOM, Habit.WEAKEST, Habit.STRONGEST, Habit.CASTERS)
)

# A power's row. The first three change during a fight. KIND is a bot's use for it, or its trigger's bit.
LEFT, RIDES, READY, USES, KIND, ROLL, PROVISO, RENEWS, TURNS_BLOW, ADDS, RESTS, FIRST_IMPACT, LAST_IMPACT = range(13)
# A power that is listed twice is used from its ORIGINAL row. The rest are for a plan.
ORIGINAL, FORM, FILLS, RIDER_WORTH = range(13, 17)
POWER_COLUMNS = 20
STRIKES, PICKS_A_HERO, GUARDS, DOUSES, STRONG = (1 << place for place in range(5))
UNLIMITED = 1 << 30
# Any other ROLL is where its chances are: after the combatants, in the order of the attributes.
NO_ROLL, WITH_ATTACK = -1, -2
PROVISO_NUMBER = {proviso: number for number, proviso in enumerate(Proviso)}
OFF_GUARD, WOULD_FALL, WOUNDED = PROVISO_NUMBER.values()

# An impact's row. Targets from ENEMY on are on the other side.
TARGET_KIND, HEALS, HURTS, CURES, STATUS, LASTS, STATUS_WORTH, LIGHTS, IS_COST = range(9)
TARGET_NUMBER = {target: number for number, target in enumerate(Target)}
SELF, ALLY, SELF_OR_ALLY, WEAKEST_ALLY, PARTY, ENEMY, WEAKEST_ENEMY, ALL_ENEMIES = TARGET_NUMBER.values()

# A roll's kind is its edge, plus BLESSING for a blessed hero.
PLAIN, ADVANTAGE, DISADVANTAGE, BLESSING = range(4)
MISHAP, FAILURE, SUCCESS, CRITICAL = range(4)
DRAWS = 2**32
# A roll's row has a limit for each outcome, then a weight for each, and then the same for a good hit.
WEIGHTS, GOOD_FROM, GOOD_BELOW, GOOD_WEIGHT = 4, 8, 9, 10

# The facts of a fight. These change as it goes on. LEADERS, UP and UNPLANNED have a bit for each.
DARK, STANDING, FOES, LEADERS, FOE_HP, TARGET, ROUND, UP, UNPLANNED, DOUSER, LIT, FILLED = range(12)
# These do not. The first three have a bit for each: the heroes who are here, the enemies to beat, and the surprised.
ALLIES, LEADING, SURPRISED, HEROES, EVERYONE, TIMED_SHIELDS, DODGES, TURN, ACTING = range(12, 21)
ONLY_HP, TRIGGERS, POWERS, FRIENDS, SMART, PLANNED, GLOWING, STRIKE, TRICK, STAKE_SIZE, EVERY = range(21, 32)
CHANGING_FACTS, FACTS = 12, 32

# A tally of fights.
WON, LOST, ENDLESS, STAKE_LOST, ANY_FELL, EACH_FELL = range(6)
BY_ROUNDS = EACH_FELL + 6
BY_HP_LOST = BY_ROUNDS + MAX_ROUNDS + 1 + HP_RANGE
TALLY_SIZE = BY_HP_LOST + HP_RANGE + 1

# The kernel's tables lie end to end in one block of memory, so that it knows the address of every cell.
SHAPES = {
    **dict.fromkeys(("facts", "first_facts"), (FACTS,)),
    **dict.fromkeys(("standing", "order"), (32,)),
    "links": (64,),
    "friends": (8, 4),
    "by_might": (8, 8, 2),
    **dict.fromkeys(("rows", "first_rows"), (32, COLUMNS)),
    **dict.fromkeys(("intents", "first_intents"), (32, MOST_INTENTS, 4)),
    "blows": (32 * 32, 8),
    "chances": (32, 34, 2 * BLESSING, 12),
    "tally": (TALLY_SIZE,),
    # These two are one table of any length, with the powers first.
    **dict.fromkeys(("powers", "impacts"), (0, POWER_COLUMNS)),
}
STARTS = dict(zip(SHAPES, accumulate(map(prod, SHAPES.values()), initial=0), strict=False))


def bits_of(truths: dict[int, object]) -> int:
    return sum(bit for bit, true in truths.items() if true)
