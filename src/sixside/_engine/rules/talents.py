"""Classes, attributes, spells, class abilities and skills."""

from dataclasses import dataclass

from .names import Word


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


ATTACK_ATTRIBUTE = {HeroClass.WARRIOR: STR, HeroClass.MAGE: INT, HeroClass.ROGUE: AGI, HeroClass.HEALER: STR}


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


Talent = Spell | Ability

CLASS_TALENTS: dict[HeroClass, dict[Talent, str]] = {
    HeroClass.WARRIOR: {
        Ability.MIGHTY_BLOW: "Once a fight, an attack deals 1 more damage.",
        Ability.CLEAVE: "When your attack fells an enemy, the weakest other enemy takes 1 damage.",
        Ability.SECOND_WIND: "Once a fight, take a turn to regain 3 HP.",
        Ability.BATTLE_CRY: "Once a fight, take a turn to give every enemy disadvantage on its next attack.",
        Ability.BODYGUARD: "You take any blow that would knock out an ally, if you can stay standing.",
    },
    HeroClass.MAGE: {
        Spell.ARCANE_BOLT: "1 damage to an enemy, whatever its DL, even in the dark.",
        Spell.MYSTIC_SHIELD: "Absorbs 1 damage on you or an ally, until your next turn.",
        Spell.ILLUSIONARY_TRICK: "An enemy's next attack has disadvantage; or advantage to sneak or deceive.",
        Spell.LIGHT_ORB: "Lights the dark for the whole party, for an hour.",
        Spell.FREEZE_TOUCH: "An enemy loses its next turn.",
    },
    HeroClass.ROGUE: {
        Ability.STEALTH: "+1 on rolls to sneak and hide.",
        Ability.BACKSTAB: "1 more damage to an enemy that has not acted yet, or is held or distracted.",
        Ability.DIRTY_TRICK: "Once a fight, an attack also costs the enemy its next turn.",
        Ability.EVASION: "The first blow that would hit you in each fight misses.",
        Ability.TRAP_SENSE: "Advantage against traps, and on tinkering with locks and mechanisms.",
    },
    HeroClass.HEALER: {
        Spell.HEALING_LIGHT: "1 HP to you or an ally; between fights, a second try at healing.",
        Spell.PROTECTIVE_AURA: "Blocks 1 damage on you or an ally, until your next turn.",
        Spell.REVITALIZING_TOUCH: "Ends one bad effect on an ally, such as poison or paralysis.",
        Spell.GUIDING_LIGHT: "You or an ally has advantage on their next roll.",
        Spell.BLESSING_OF_STRENGTH: "An ally has +1 STR for their next action.",
    },
}
TALENTS: dict[str, Talent] = {talent.value: talent for talents in CLASS_TALENTS.values() for talent in talents}
NEEDS_AN_ALLY = (Spell.REVITALIZING_TOUCH, Spell.BLESSING_OF_STRENGTH, Ability.BODYGUARD)

# The skills that rules refer to by id. The whole list is content.
STEALTH, TRICKERY, TINKERING, ACROBATICS, PERSUASION = "stealth", "trickery", "tinkering", "acrobatics", "persuasion"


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
