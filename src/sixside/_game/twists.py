"""What a mishap or a critical adds to a plain failure or success, when a human GM chooses."""

from dataclasses import dataclass

from sixside._rules.actions import Attack
from sixside._rules.attempts import RISKY, Attempt, Purpose
from sixside._rules.effects import Status
from sixside._rules.enemies import Foe
from sixside._rules.events import Cause
from sixside._rules.fight import after_turn, land_blow
from sixside._rules.heroes import Hero
from sixside._rules.names import Word, clean_text, listing
from sixside._rules.spells import double_spell
from sixside._rules.talents import TALENTS, Spell
from sixside._rules.world import Combatant, World

from .events import Narrated
from .gm_events import TwistSettled
from .moves import MAX_TELLING, Ruling
from .state import State, Twist
from .turn import Turn


class Consequence(Word):
    DOUBLE = "double"
    HURT = "hurt"
    RATTLE = "rattle"
    STUN = "stun"
    STRAY = "stray"
    INSPIRE = "inspire"
    RALLY = "rally"
    NOTHING = "nothing"


_STATUS = {Consequence.RATTLE: Status.RATTLED, Consequence.STUN: Status.FROZEN}
_STATUS |= dict.fromkeys((Consequence.INSPIRE, Consequence.RALLY), Status.INSPIRED)


def consequences(world: World, twist: Twist) -> dict[Consequence, tuple[str, ...]]:
    """Each fitting consequence and whom it touches. The first is the one that the automatic GM gives."""
    who, task = twist.attempt.who, twist.attempt.task
    standing: dict[str, Combatant] = {hero.name: hero for hero in world.standing_heroes}
    standing |= {foe.name: foe for foe in world.standing_foes}
    found: dict[Consequence, tuple[str, ...]]
    # One who has just fled can still be heartened by it.
    rolled = next((each for each in world.combatants if each.name == who and each.hp), None)
    roller, target = (who,) if rolled else (), (task.target,) if task.target in standing else ()
    side = tuple(name for name, each in standing.items() if type(each) is type(rolled))
    blow = task.purpose in (Purpose.ATTACK, Purpose.ENEMY_ATTACK)

    def held(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if world.fight and world.who(name).can_be_held)

    if twist.mishap:
        harmful = blow or task.purpose in (*RISKY, Purpose.DODGE)
        rattled = (*roller, *filter(None, [task.helper]))
        found = {Consequence.HURT: roller} if harmful else {}
        found |= {Consequence.RATTLE: rattled, Consequence.HURT: roller, Consequence.STUN: held(roller)}
        found[Consequence.STRAY] = tuple(name for name in side if name != who)[:1]
    else:
        # A spell that the story called for has no effect of its own to double.
        untargeted = task.what in (Spell.LIGHT_ORB, Spell.ILLUSIONARY_TRICK) and not task.target
        doubled = roller if untargeted and task.purpose is Purpose.SPELL else target
        found = {Consequence.DOUBLE: doubled} if blow or task.purpose in RISKY else {}
        if isinstance(rolled, Hero):
            found |= {Consequence.INSPIRE: roller, Consequence.RALLY: side if len(side) > 1 else ()}
        if blow:
            found |= {Consequence.STUN: held(target), Consequence.RATTLE: target}
    usual = next(iter(found.values()), ())
    nothing: dict[Consequence, tuple[str, ...]] = {Consequence.NOTHING: ()}
    return ({} if usual else nothing) | {kind: names for kind, names in found.items() if names} | nothing


def damage_of(world: World, twist: Twist, consequence: Consequence) -> int:
    """An enemy's blow counts twice. Anything else is 1."""
    attempt = twist.attempt
    dodged = attempt.task.purpose is Purpose.DODGE and consequence is Consequence.HURT
    striker = attempt.task.target if dodged else attempt.who if consequence is Consequence.DOUBLE else None
    return next((foe.enemy.damage for foe in world.combatants if isinstance(foe, Foe) and foe.name == striker), 1)


def _settle(turn: Turn, consequence: Consequence) -> None:
    twist = turn.story.twists[0]
    names = consequences(turn.world, twist)[consequence]
    turn.emit(TwistSettled())
    harder = twist.holds_a_blow and consequence in (Consequence.DOUBLE, Consequence.HURT)
    if twist.holds_a_blow:
        _land(turn, twist.attempt, 1 + harder)
    for name in () if harder else names:
        _add(turn, twist, consequence, name)
    if twist.mid_turn and turn.world.fight:
        after_turn(turn, turn.world.fight.turn or "")


def _land(turn: Turn, attempt: Attempt, power: int) -> None:
    """The GM may have knocked its target out meanwhile."""
    task, world = attempt.task, turn.world
    striker, target = (task.target, attempt.who) if task.purpose is Purpose.DODGE else (attempt.who, task.target)
    if world.hero(target).hp and isinstance(foe := world.who(striker), Foe):
        land_blow(turn, foe.enemy, world.hero(target), power)


def _add(turn: Turn, twist: Twist, consequence: Consequence, name: str) -> None:
    task, damage = twist.attempt.task, damage_of(turn.world, twist, consequence)
    if consequence in _STATUS:
        turn.afflict(name, _STATUS[consequence])
    elif consequence is not Consequence.DOUBLE:
        turn.hurt(name, damage, Cause.MISHAP)
    elif isinstance(spell := TALENTS.get(task.what), Spell):
        double_spell(turn, twist.attempt.who, spell, task.target or None)
    elif task.purpose is Purpose.HEALING:
        turn.heal(name, 1, Cause.HEALING)
    elif task.purpose is Purpose.ATTACK:
        Attack(twist.attempt.who, name).wound(turn, damage)
    else:
        # An older save, in which the enemy's blow has landed already.
        turn.hurt(name, damage, Cause.BLOW)


def settle_as_usual(turn: Turn) -> None:
    _settle(turn, next(iter(consequences(turn.world, turn.story.twists[0]))))


def settle_all_as_usual(turn: Turn) -> None:
    while turn.story.twists:
        settle_as_usual(turn)


@dataclass(frozen=True)
class SettleTwist(Ruling):
    """Choose what the oldest waiting mishap or critical adds, and tell it in your own words if you like."""

    consequence: Consequence
    text: str = ""

    def why_not(self, state: State) -> str | None:
        if not state.story.twists:
            return "No mishap or critical is waiting."
        fitting = consequences(state.world, state.story.twists[0])
        return None if self.consequence in fitting else f"That does not fit this roll. Choose {listing(fitting, 'or')}."

    def perform(self, turn: Turn) -> None:
        if self.text.strip():
            turn.emit(Narrated(clean_text("A description", self.text, MAX_TELLING)))
        _settle(turn, self.consequence)
