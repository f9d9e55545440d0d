"""The lists that a booklet keeps of its scenes' flags, deeds, enemies, items and skills."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from sixside._engine.game.clocks import title_of
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import capital, listing, slug
from sixside._engine.rules.talents import AGI, Skill
from sixside._text.gm_notes import plans_text
from sixside._text.powers import enemy_ways, workings

from .clocks import fight_of
from .ledger import Ledger
from .runs import Line, Run, curled, prose

T = TypeVar("T", Enemy, Item, Skill)


@dataclass(frozen=True)
class Tally:
    """A flag, counter or deed, with the scenes that change it and those that ask about it."""

    name: str
    changed: Line
    tested: Line
    about: str = ""


@dataclass(frozen=True)
class Entry:
    name: str
    figures: list[tuple[str, str]]
    about: Line
    rules: str
    scenes: Line


def flags(ledger: Ledger, *, counters: bool) -> list[Tally]:
    names = sorted(name for name in ledger.names("changed", "tested") if (name in ledger.counters) == counters)
    names = [name for name in names if name not in ledger.adventure.clocks]
    return [
        Tally(name.replace("-", " "), ledger.where("changed", name), ledger.where("tested", name)) for name in names
    ]


def stakes(ledger: Ledger) -> list[Tally]:
    """The clocks that are marked in their own fights, where another scene needs to know."""
    return [
        Tally(curled(title_of(ledger.adventure, name)), ledger.where("raised", name), ledger.where("tested", name))
        for name in ledger.adventure.clocks
        if name in ledger.names("tested") and fight_of(ledger, name)
        if ledger.where("tested", name) != ledger.where("raised", name)
    ]


def visits(ledger: Ledger) -> list[Tally]:
    """Counters for the scenes whose visits a condition counts."""
    return [
        Tally(f"visits to scene {number}", [Run("number", [], number)], ledger.where("counted", scene_id))
        for scene_id, number in ledger.numbers.items()
        if scene_id in ledger.names("counted")
    ]


def deeds(ledger: Ledger) -> list[Tally]:
    return [
        Tally(
            deed.replace("-", " "), ledger.where("deed given", deed), ledger.where("deed tested", deed), curled(about)
        )
        for deed, about in ledger.adventure.deeds.items()
    ]


def _listed(entries: Mapping[str, T], standard: Mapping[str, T], used: set[str]) -> list[T]:
    """Those that the scenes name, and any of the adventure's own that they do not."""
    return sorted(
        (entry for key, entry in entries.items() if key in used or entry != standard.get(key)),
        key=lambda entry: slug(entry.name),
    )


def enemies(ledger: Ledger) -> list[Entry]:
    entries = []
    for enemy in _listed(ledger.adventure.enemies, ledger.pack.enemies, ledger.names("enemy")):
        figures = {"DL": enemy.dl, "HP": enemy.hp, ledger.pack.name_of(AGI): enemy.agility, "Damage": enemy.damage}
        rules = list(enemy_ways(ledger.pack, enemy))
        rules += [f"It {listing(enemy.attacks, 'or')} a hero."] * bool(enemy.attacks)
        rules += map(curled, plans_text(ledger.pack, enemy) if ledger.planned else ())
        shown = [(name, str(figure)) for name, figure in figures.items()]
        entries.append(Entry(enemy.name, shown, prose(enemy.about), " ".join(rules), ledger.where("enemy", enemy.id)))
    return entries


def items(ledger: Ledger) -> list[Entry]:
    return [
        Entry(
            capital(item.name),
            [(capital(ledger.pack.currency), f"{item.price:,}")] * bool(item.price),
            prose(item.about),
            _powers(ledger, item),
            ledger.where("item", item.id),
        )
        for item in _listed(ledger.adventure.items, ledger.pack.items, ledger.names("item"))
    ]


def _powers(ledger: Ledger, item: Item) -> str:
    """The description of a pack's item says what it does. An author's may be only colour."""
    if item.about and item == ledger.pack.items.get(item.id):
        return "One use." * item.usable
    return (workings(ledger.pack, item) + " A quest item." * item.quest).strip()


def skills(ledger: Ledger) -> list[Entry]:
    entries = []
    for skill in _listed(ledger.adventure.skills, ledger.pack.skills, set()):
        rules = {
            f"For a hero who tries to {listing(skill.words, 'or')}.": bool(skill.words),
            "Darkness hinders it.": skill.sight,
            "It cannot be learnt with a level.": not skill.learnable,
        }
        said = " ".join(text for text, true in rules.items() if true)
        entries.append(
            Entry(skill.name, [("Attribute", ledger.pack.name_of(skill.attribute))], prose(skill.about), said, [])
        )
    return entries
