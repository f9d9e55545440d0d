"""Cards for spells and class abilities, ten to a page."""

from dataclasses import dataclass

from sixside._engine.rules.checks import Check
from sixside._engine.rules.house import Rules
from sixside._engine.rules.packs import Pack, PackClass
from sixside._engine.rules.powers import Granted, Source
from sixside._storage.files.icons import icon_names
from sixside._text.powers import describe, small_print

from .chances import RATINGS, Cell, dice_name, needed, rules_name
from .runs import curled
from .typesetting import Document


@dataclass(frozen=True)
class Card:
    """`roll` is the name of the attribute that is rolled for it, if one is."""

    name: str
    kind: str
    colour: str
    roll: str | None
    effect: str
    icon: str
    small_print: str


@dataclass(frozen=True)
class _Deck:
    """`casting` is what the dice must show at each rating, from 1."""

    footnote: str
    casting: list[Cell]
    cards: list[Card]


def _card(pack: Pack, kind: PackClass, power: Granted) -> Card:
    word = kind.spell_word if power.source is Source.SPELL else "ability" + ", innate" * (power in kind.gifts)
    # A save may name an icon that has since been renamed.
    icon = power.icon if power.icon in icon_names() else kind.emblem
    roll, effect = power.roll and pack.name_of(power.roll), curled(describe(pack, power))
    return Card(power.name, f"{kind.name} {word}", kind.colour, roll, effect, icon, small_print(power))


def spell_cards(rules: Rules, *, abilities: bool = False) -> Document:
    """A class's own healing is on the page of rules."""
    rules.require_playable()
    pack = rules.pack
    cards = [
        _card(pack, kind, power)
        for wanted in (Source.SPELL, *[Source.ABILITY] * (abilities or not pack.spells))
        for kind in pack.classes.values()
        for power in (*kind.gifts, *kind.talents.values())
        if power.source is wanted
    ]
    footnote = f"For {rules_name(rules)}. To use one, find your attribute and throw {dice_name(rules)}."
    footnote += " A critical doubles the effect, and a mishap costs you 1 HP." * bool(rules.table)
    deck = _Deck(footnote, [needed(rules, Check(n)) for n in RATINGS], cards)
    return Document("cards", "Spell cards", deck, tuple(card.icon for card in cards))
