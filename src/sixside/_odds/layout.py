"""How a fight is laid out in arrays, for the kernel and the exact solver."""

import numpy as np
from numpy.typing import NDArray

from sixside._engine.game import chances, repertoire
from sixside._engine.rules.effects import BAD_EFFECTS, Status
from sixside._engine.rules.enemies import Habit
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.packs import MOST_HP
from sixside._engine.rules.powers import Proviso, Target, Trigger

Numbers = NDArray[np.int64]
Chances = NDArray[np.float64]

MAX_ROUNDS = 200
# The most HP that a party can gain or lose.
HP_RANGE = MAX_PARTY * MOST_HP

# A combatant's row. The first four change during a fight. Heroes come first, then enemies, each in listed order.
HP, EFFECTS, MARKS, SHIELDER, MAX_HP, AGILITY, INITIATIVE, TIE_BREAK, TRAITS, HABIT, DAMAGE = range(11)
# Their rows in the table of powers: those that a bot has occasions for, its blows, and those that a blow sets off.
FIRST_POWER, BLOWS, TRIGGERED, LAST_POWER = range(11, 15)
COLUMNS = 16
NOBODY = -1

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

# Bits of TRAITS, and of MARKS.
HITTING, FELLING, BEING_HIT, ALLY_HIT = (1 << place for place in range(4))
TRIGGER_BIT = {
    Trigger.HITTING: HITTING,
    Trigger.FELLING: FELLING,
    Trigger.BEING_HIT: BEING_HIT,
    Trigger.ALLY_HIT: ALLY_HIT,
}
CASTER, LEADER, COWARD, HELPED_TO_ATTACK, HELPED_TO_CAST, HELPED_TO_DODGE = (1 << place for place in range(4, 10))
ACTED, GONE, FELL, PASSED, JUST_BLESSED = (1 << place for place in range(5))

HABIT_NUMBER = {habit: number for number, habit in enumerate(Habit)}
RANDOM, WEAKEST, STRONGEST, CASTERS = (
    HABIT_NUMBER[h] for h in (Habit.RANDOM, Habit.WEAKEST, Habit.STRONGEST, Habit.CASTERS)
)

# A power's row. The first two change during a fight. KIND is a bot's use for it, or its trigger's bit.
LEFT, RIDES, USES, KIND, ROLL, PROVISO, RENEWS, TURNS_BLOW, ADDS, RESTS, FIRST_IMPACT, LAST_IMPACT = range(12)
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

# The facts of a fight. The first few change as it goes on.
(DARK, STANDING, FOES, LEADERS, FOE_HP, TARGET, HEROES, TIMED_SHIELDS, DODGES, LED, SURPRISED, ROUND, TURN, ACTING) = (
    range(14)
)
ONLY_HP, TRIGGERS, FACTS = 14, 15, 16
HEROES_SURPRISED, ENEMIES_SURPRISED = 1, 2

# A tally of fights.
WON, LOST, ENDLESS, ANY_FELL, EACH_FELL = range(5)
BY_ROUNDS = EACH_FELL + 6
BY_HP_LOST = BY_ROUNDS + MAX_ROUNDS + 1 + HP_RANGE
TALLY_SIZE = BY_HP_LOST + HP_RANGE + 1
