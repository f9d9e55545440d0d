"""The party, the fight and a hero's sheet."""

from collections import Counter
from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text

from sixside._engine.game.views import View
from sixside._engine.rules.effects import Effect
from sixside._engine.rules.heroes import Hero, own_powers
from sixside._text.lines import span
from sixside._text.plans import clock_in_words, friend_about, idleness, intent_in_words
from sixside._text.powers import describe, item_about
from sixside._text.sheets import BOON_ABOUT, calling, effect_names, spread_text, status_about

from .screen import Screen

_BAR = 10


def _health(hp: int, most: int) -> str:
    return "green" if hp * 2 > most else "yellow" if hp * 4 > most else "red"


def _notes(hp: int, effects: Iterable[Effect]) -> list[str]:
    return effect_names(effects) if hp else ["knocked out"]


def show_status(screen: Screen, view: View) -> None:
    screen.gap()
    for clock in view.clocks:
        screen.say(clock_in_words(clock), "bold red" if clock.filled >= clock.size - 1 else "yellow")
    if view.fight:
        _show_fight(screen, view)
        return
    parts = []
    for hero in view.heroes:
        notes = _notes(hero.hp, hero.effects)
        part = Text.assemble(hero.name, " ", (f"{hero.hp}/{hero.max_hp} HP", _health(hero.hp, hero.max_hp)))
        parts.append(part + f" ({', '.join(notes)})" if notes else part)
    light = ["DARK"] if view.dark else [f"light for {span(view.light_left)}"] * bool(view.light_left)
    parts += map(Text, [view.rules.pack.money(view.gold), *light, *(f"{boon} ready" for boon in view.boons)])
    line = parts[0]
    for part in parts[1:]:
        if line.cell_len + part.cell_len + 3 > screen.width:
            screen.say(line)
            line = part
        else:
            line = Text.assemble(line, (" | ", "dim"), part)
    screen.say(line)


def _show_fight(screen: Screen, view: View) -> None:
    fight = view.fight
    assert fight
    facts = {
        hero.name: (hero.hp, hero.max_hp, [*["fled"] * (hero.name in fight.fled), *_notes(hero.hp, hero.effects)])
        for hero in view.heroes
    }
    for foe in fight.foes:
        facts[foe.name] = (
            foe.hp or 1,
            foe.max_hp or 1,
            [
                f"DL {foe.dl}",
                *["leader"] * foe.leader,
                *[f"guarded by {foe.guard}"] * bool(foe.guard),
                *effect_names(foe.effects),
            ],
        )
    screen.say(f"Turn order, round {fight.round}{', in the DARK' * view.dark}:", "dim")
    widest = max(map(cell_len, facts))
    for name in dict.fromkeys([*fight.order, *facts]):
        hp, most, notes = facts[name]
        size = min(most, _BAR)
        full = -(-hp * size // most)
        row = Text.assemble(
            (name + " " * (widest - cell_len(name)), "bold" if name == fight.turn else ""),
            f" {hp:>3}/{most:<2} HP  ",
            ("#" * full + "." * (size - full) + " " * (_BAR - size), _health(hp, most)),
            "  " + ", ".join(notes),
        )
        screen.say(row, lead=" > " if name == fight.turn else "   ")
        for foe in (foe for foe in fight.foes if foe.name == name and fight.planned and fight.round):
            for told in [intent_in_words(foe, intent) for intent in foe.plans] or [idleness(foe)]:
                screen.say(told, "red" if foe.plans else "green", lead="     - ")
    for friend in fight.friends:
        screen.say(f"{friend.name} is with you. {friend_about(view.rules.pack, friend, fight.round)}", lead="   ")


def show_enemies(screen: Screen, view: View) -> None:
    screen.gap()
    screen.columns((("  ", foe.name, foe.about) for foe in view.fight.foes) if view.fight else (), "")


def show_sheet(screen: Screen, hero: Hero, view: View | None = None) -> None:
    screen.heading(f"{hero.name}, {calling(hero)}", "bold", "-")
    if hero.about:
        screen.say(hero.about, "italic")
    pack, statuses = hero.pack, status_about(hero.pack)
    screen.say(f"{spread_text(pack, hero.spread)}. Attacks with {pack.name_of(hero.attack_attribute)}.")
    experience = f", {hero.experience} experience" * bool(hero.experience)
    screen.say(f"{hero.hp}/{hero.max_hp} HP, {pack.money(hero.gold)}{experience}.")
    about = {skill.id: skill.about for skill in view.skills} if view else {}
    rows = [(str(power.name), describe(pack, power)) for power in own_powers(hero)]
    rows += [(pack.skill_name(skill), f"+1 on these rolls. {about.get(skill, '')}") for skill in hero.skills]
    rows += [(str(e.status), statuses[e.status]) for e in hero.effects if e.status in statuses]
    screen.columns((("  ", *row) for row in rows + _carried(hero)), "")
    for deed in hero.deeds:
        screen.say(f"Remembered: {deed.about}")


def _carried(hero: Hero) -> list[tuple[str, str]]:
    carried = Counter(hero.items).items()
    return [(item.name + f" x{many}" * (many > 1), item_about(hero.pack, item)) for item, many in carried]


def show_inventory(screen: Screen, view: View) -> None:
    screen.gap()
    for hero in view.heroes:
        screen.say(f"{hero.name} carries{':' if hero.items else ' nothing.'}", "bold")
        screen.columns((("  ", *row) for row in _carried(hero)), "")
    screen.say(f"The party has {view.rules.pack.money(view.gold)}.")
    for boon in view.boons:
        screen.say(f"Ready to use: {BOON_ABOUT[boon]}.")
