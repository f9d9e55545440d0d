"""The ten spells: whom each can be cast on, and what it does."""

from .effects import Boon, Status
from .events import Cause
from .exploring import kindle
from .heroes import Hero
from .play import Play
from .talents import NEEDS_AN_ALLY, Spell
from .world import Combatant, World

ORB_MINUTES = 60
_AT_ENEMIES = (Spell.ARCANE_BOLT, Spell.FREEZE_TOUCH, Spell.ILLUSIONARY_TRICK)
_STATUS = {
    Spell.MYSTIC_SHIELD: Status.SHIELDED,
    Spell.PROTECTIVE_AURA: Status.SHIELDED,
    Spell.ILLUSIONARY_TRICK: Status.DISTRACTED,
    Spell.FREEZE_TOUCH: Status.FROZEN,
    Spell.GUIDING_LIGHT: Status.GUIDED,
    Spell.BLESSING_OF_STRENGTH: Status.BLESSED,
}


def spell_targets(world: World, spell: Spell) -> list[str | None]:
    """Everyone a spell might be aimed at. None stands for no target."""
    if spell is Spell.LIGHT_ORB or (spell in _AT_ENEMIES and not world.fight):
        return [None]
    return [target.name for target in (world.standing_foes if spell in _AT_ENEMIES else world.allies)]


def why_no_spell(world: World, caster: Hero, spell: Spell, target: Combatant | None) -> str | None:
    """Why the spell would do nothing for a target from `spell_targets`, if so."""
    if spell is Spell.LIGHT_ORB:
        return why_no_light(world, ORB_MINUTES)
    if target is None:
        if spell is not Spell.ILLUSIONARY_TRICK:
            return f"{spell} needs an enemy, and there is no fight just now."
        return "An illusion is already waiting to be used." if world.boons.get(Boon.ILLUSION) else None
    if spell in NEEDS_AN_ALLY and target.name == caster.name:
        return f"{spell} works on an ally, not on the caster."
    if spell is Spell.HEALING_LIGHT:
        return why_no_healing(target)
    if spell is Spell.REVITALIZING_TOUCH:
        return None if target.ailments else f"{target.name} has no bad effect to end."
    if not target.hp:
        return f"{target.name} is knocked out, and needs healing first."
    if spell is Spell.FREEZE_TOUCH and not target.can_be_held:
        return f"{target.name} cannot be frozen again until it has acted."
    if spell in _STATUS and target.count(_STATUS[spell]):
        return f"{target.name} is already {_STATUS[spell]}, and that does not stack."
    return None


def why_no_healing(target: Combatant) -> str | None:
    return f"{target.name} is not hurt." if target.hp == target.max_hp else None


def why_no_light(world: World, minutes: int) -> str | None:
    enough = world.glowing or world.lit_until >= world.clock + minutes
    return "The party already has light for that long." if enough else None


def work_spell(play: Play, caster: str, spell: Spell, target: str | None, power: int) -> None:
    """`power` is 2 on a critical, which doubles the effect or its duration."""
    if spell is Spell.LIGHT_ORB:
        kindle(play, ORB_MINUTES * power)
    elif target is None:
        play.grant(Boon.ILLUSION, power)
    elif spell is Spell.ARCANE_BOLT:
        play.hurt(target, power, Cause.SPELL)
    elif spell is Spell.HEALING_LIGHT:
        play.heal(target, power, Cause.SPELL)
    elif spell is Spell.REVITALIZING_TOUCH:
        play.cure(target, power)
    else:
        timed = play.world.fight and _STATUS[spell] is Status.SHIELDED
        play.afflict(target, _STATUS[spell], power, caster if timed else "")


def double_spell(play: Play, caster: str, spell: Spell, target: str | None) -> None:
    """Make a spell that has just worked once count as a critical."""
    if spell is Spell.FREEZE_TOUCH and target:
        play.end(target, Status.FROZEN)
    adds_up = spell in (Spell.ARCANE_BOLT, Spell.HEALING_LIGHT, Spell.REVITALIZING_TOUCH)
    work_spell(play, caster, spell, target, 1 if adds_up else 2)
