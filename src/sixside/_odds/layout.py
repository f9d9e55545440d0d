"""How a fight is laid out in arrays, for the kernel and the exact solver."""

from sixside._engine.game import tactics
from sixside._engine.rules import actions
from sixside._engine.rules.effects import BAD_EFFECTS, USUAL_COUNT, Status
from sixside._engine.rules.enemies import Habit
from sixside._engine.rules.talents import Ability, Spell

MAX_ROUNDS = 200
# The most HP that a party can gain or lose.
HP_RANGE = 90

# A combatant's row. The first four change during a fight. Heroes come first, then enemies, each in listed order.
(HP, EFFECTS, MARKS, SUPPLIES, MAX_HP, AGILITY, INITIATIVE, TIE_BREAK, TRAITS, HABIT, DAMAGE, INFLICTS, SHIELDER) = (
    range(13)
)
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

# The kernel takes every constant from here, so that its cache notices a change to any.
LOW_HP, SECOND_WIND_HP = tactics.LOW_HP, actions.SECOND_WIND_HP
POISON_BITES, PARALYSED_TURNS = USUAL_COUNT[Status.POISONED], USUAL_COUNT[Status.PARALYSED]

# Bits of TRAITS. In MARKS, an ability's bit means that it is used up.
TALENT_BIT = {
    talent: 1 << place
    for place, talent in enumerate(
        (
            *(Ability.MIGHTY_BLOW, Ability.CLEAVE, Ability.SECOND_WIND, Ability.BATTLE_CRY, Ability.BODYGUARD),
            *(Ability.BACKSTAB, Ability.DIRTY_TRICK, Ability.EVASION),
            *(Spell.ARCANE_BOLT, Spell.LIGHT_ORB, Spell.FREEZE_TOUCH, Spell.REVITALIZING_TOUCH),
        )
    )
}
MIGHTY_BLOW, CLEAVE, SECOND_WIND, BATTLE_CRY, BODYGUARD, BACKSTAB, DIRTY_TRICK, EVASION = list(TALENT_BIT.values())[:8]
ARCANE_BOLT, LIGHT_ORB, FREEZE_TOUCH, REVITALIZING_TOUCH = list(TALENT_BIT.values())[8:]
HEALER, CASTER, CLEVER, TORCH, LEADER, COWARD = (1 << place for place in range(12, 18))
ACTED, GONE, FELL, PASSED = (1 << place for place in range(12, 16))

HABIT_NUMBER = {habit: number for number, habit in enumerate(Habit)}
RANDOM, WEAKEST, STRONGEST, CASTERS = (
    HABIT_NUMBER[h] for h in (Habit.RANDOM, Habit.WEAKEST, Habit.STRONGEST, Habit.CASTERS)
)

# A hero's packs: what each potion heals and cures, and what each flask deals and inflicts, in the order of use.
# SUPPLIES counts the potions used in its low byte, and the flasks in the next.
POTIONS, FLASKS = range(2)

# A roll's kind is its edge, plus BLESSING for a blessed attack.
PLAIN, ADVANTAGE, DISADVANTAGE, BLESSING = range(4)
MISHAP, FAILURE, SUCCESS, CRITICAL = range(4)
DRAWS = 2**32

# The facts of a fight. The first few change as it goes on.
(DARK, STANDING, FOES, LEADERS, FOE_HP, TARGET, HEROES, SMART, DODGES, LED, SURPRISED, ROUND, TURN, ACTING) = range(14)
ONLY_HP, DEFENDED, FACTS = 14, 15, 16
HEROES_SURPRISED, ENEMIES_SURPRISED = 1, 2

# A tally of fights.
WON, LOST, ENDLESS, ANY_FELL, EACH_FELL = range(5)
BY_ROUNDS = EACH_FELL + 6
BY_HP_LOST = BY_ROUNDS + MAX_ROUNDS + 1 + HP_RANGE
TALLY_SIZE = BY_HP_LOST + HP_RANGE + 1
