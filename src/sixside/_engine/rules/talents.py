"""Attributes and skills, and the enums by which programs know the book's classes, spells and abilities."""

from dataclasses import dataclass

from .names import Word, slug


class Attribute(Word):
    STRENGTH = "STR"
    AGILITY = "AGI"
    INTELLIGENCE = "INT"
    CHARISMA = "CHA"


STR, AGI, INT, CHA = Attribute


class HeroClass(Word):
    WARRIOR = "Warrior"
    MAGE = "Mage"
    ROGUE = "Rogue"
    HEALER = "Healer"


class Spell(Word):
    ARCANE_BOLT = "Arcane Bolt"
    MYSTIC_SHIELD = "Mystic Shield"
    ILLUSIONARY_TRICK = "Illusionary Trick"
    LIGHT_ORB = "Light Orb"
    FREEZE_TOUCH = "Freeze Touch"
    HEALING_LIGHT = "Healing Light"
    PROTECTIVE_AURA = "Protective Aura"
    REVITALIZING_TOUCH = "Revitalizing Touch"
    GUIDING_LIGHT = "Guiding Light"
    BLESSING_OF_STRENGTH = "Blessing of Strength"


class Ability(Word):
    MIGHTY_BLOW = "Mighty Blow"
    CLEAVE = "Cleave"
    SECOND_WIND = "Second Wind"
    BATTLE_CRY = "Battle Cry"
    BODYGUARD = "Bodyguard"
    STEALTH = "Stealth"
    BACKSTAB = "Backstab"
    DIRTY_TRICK = "Dirty Trick"
    EVASION = "Evasion"
    TRAP_SENSE = "Trap Sense"


# The names of what a hero is and has learnt. The book's are members of the enums, and any other pack's are strings.
ClassName = HeroClass | str
Talent = Spell | Ability | str

_BOOKS_NAMES = {slug(member): member for names in (HeroClass, Spell, Ability) for member in names}


def as_member(name: str) -> str:
    """The enum member of this name, if there is one."""
    return _BOOKS_NAMES.get(slug(name), name)


# The skills that rules refer to by id. A pack may rename them, or leave them out.
STEALTH, TRICKERY, ACROBATICS, PERSUASION, LORE = "stealth", "trickery", "acrobatics", "persuasion", "lore"


@dataclass(frozen=True)
class Skill:
    """+1 on the success rolls that name it. `words` let the GM recognise an improvised use."""

    id: str
    name: str
    attribute: Attribute
    about: str = ""
    words: tuple[str, ...] = ()
    sight: bool = False
    learnable: bool = True
