"""Cards for spells and class abilities, ten to a page."""

from dataclasses import dataclass

from sixside._engine.rules.checks import Check
from sixside._engine.rules.house import Rules
from sixside._engine.rules.talents import CLASS_TALENTS, Ability, Spell, Talent

from .chances import RATINGS, Cell, dice_name, needed, rules_name
from .runs import curled
from .typesetting import Document

_SHIELDS = "Shields do not add up, or stop poison. Cast early, it lasts for a trap or a fight’s first round."
_DECLARED = "Say so before you roll. A miss wastes it."
# Each talent's picture, and its small print.
_DETAILS: dict[Talent, tuple[str, str]] = {
    Spell.ARCANE_BOLT: ("zap", "Only in a fight."),
    Spell.MYSTIC_SHIELD: ("shield", _SHIELDS),
    Spell.ILLUSIONARY_TRICK: ("drama", "Outside a fight, it waits for the party’s next stealth or trickery roll."),
    Spell.LIGHT_ORB: ("lightbulb", "With no light, heroes have disadvantage on attacks and on rolls that need sight."),
    Spell.FREEZE_TOUCH: ("snowflake", "It does not work on the same enemy again until that enemy has acted."),
    Spell.HEALING_LIGHT: ("heart", "It wakes a hero who is knocked out."),
    Spell.PROTECTIVE_AURA: ("shield-plus", _SHIELDS),
    Spell.REVITALIZING_TOUCH: ("sparkles", "Not on yourself. Worst first: paralysed, frozen, poisoned, then the rest."),
    Spell.GUIDING_LIGHT: ("sun", "It waits until they attack or make a success roll."),
    Spell.BLESSING_OF_STRENGTH: ("biceps-flexed", "Not on yourself. Their next action ends it, even one without STR."),
    Ability.MIGHTY_BLOW: ("hammer", _DECLARED),
    Ability.CLEAVE: ("swords", "It needs no roll of its own."),
    Ability.SECOND_WIND: ("wind", "It needs no roll."),
    Ability.BATTLE_CRY: ("megaphone", "It needs no roll."),
    Ability.BODYGUARD: ("shield-half", "You cannot step in while you are paralysed or frozen."),
    Ability.STEALTH: ("eye-off", "Only a Rogue can have this skill."),
    Ability.BACKSTAB: ("slice", "An enemy is held while it is paralysed or frozen."),
    Ability.DIRTY_TRICK: ("venetian-mask", _DECLARED),
    Ability.EVASION: ("feather", "It needs no roll."),
    Ability.TRAP_SENSE: ("radar", "Having advantage twice is no better than once."),
}


@dataclass(frozen=True)
class Card:
    name: str
    hero_class: str
    is_spell: bool
    effect: str
    icon: str
    small_print: str


@dataclass(frozen=True)
class _Deck:
    """`casting` is what the dice must show at each INT, from 1."""

    footnote: str
    casting: list[Cell]
    cards: list[Card]


def spell_cards(rules: Rules, *, abilities: bool = False) -> Document:
    rules.require_playable()
    cards = [
        Card(talent, kind, isinstance(talent, Spell), curled(effect), *_DETAILS[talent])
        for wanted in (Spell, *[Ability] * abilities)
        for kind, talents in CLASS_TALENTS.items()
        for talent, effect in talents.items()
        if isinstance(talent, wanted)
    ]
    footnote = f"For {rules_name(rules)}. To cast, find your INT and throw {dice_name(rules)}."
    footnote += " A critical doubles the effect, and a mishap costs you 1 HP." * bool(rules.table)
    return Document("cards", "Spell cards", _Deck(footnote, [needed(rules, Check(n)) for n in RATINGS], cards))
