"""A view's options, named and gathered into the things that a player can do."""

from dataclasses import dataclass
from enum import StrEnum

from sixside._engine.game.commands.base import actor_of
from sixside._engine.game.commands.player.care import PatchUp
from sixside._engine.game.commands.player.choices import Choose, GoOn, TurnBack
from sixside._engine.game.commands.player.dice import RollAsked
from sixside._engine.game.commands.player.items import Buy, Drop, Give, Sell
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.commands.player.puzzles import HINT_MINUTES, PONDER, AskHint, GiveUp, Ponder
from sixside._engine.game.events import Aim, TotalRequest
from sixside._engine.game.state import DiceRequest
from sixside._engine.game.views import Option, View
from sixside._engine.rules.actions import Attack, Cast, Flee, Heal, Pass, UseAbility, UseItem
from sixside._engine.rules.attempts import Attempt, Purpose, chance_of
from sixside._engine.rules.checks import odds_of
from sixside._engine.rules.effects import Boon
from sixside._engine.rules.house import Rules
from sixside._engine.rules.items import the
from sixside._engine.rules.names import capital

from .lines import counted, one
from .odds import exact, prospects, reasons
from .powers import describe, item_about, own_name, verb_for
from .sheets import BOON_ABOUT
from .story_lines import total_wanted

MOST_ATTACKS_LISTED = 4


class Section(StrEnum):
    ASKED = "asked"
    ATTACK = "attack"
    CARE = "care"
    STORY = "story"
    POWERS = "powers"
    ITEMS = "items"
    BUY = "buy"
    SELL = "sell"
    GIVE = "give"
    RETREAT = "retreat"


_SECTIONS = tuple(Section)


@dataclass(frozen=True)
class Button:
    """One thing to do, and each hero or target that it can be done with, the suggested or likeliest first."""

    section: Section
    label: str
    about: str
    options: tuple[Option, ...]


def buttons(options: tuple[Option, ...]) -> list[Button]:
    gathered: dict[tuple[object, ...], tuple[tuple[Section, str, str], list[Option]]] = {}
    names = list(map(name_of, options))
    crowd = sum(section is Section.ATTACK for section, _, _ in names) > MOST_ATTACKS_LISTED
    for option, named in zip(options, names, strict=True):
        command = option.command
        if named[0] is Section.ATTACK and crowd:
            named = Section.ATTACK, "Attack", ""
        # Anyone's try at a choice is the same button. A hero's own spells and items are theirs.
        shared = isinstance(command, Choose | Ponder | Buy)
        key = (named[0], getattr(command, "choice", named[1]), None if shared else actor_of(command))
        gathered.setdefault(key, (named, []))[1].append(option)
    found = [
        Button(*named, tuple(sorted(ways, key=lambda option: (not option.suggested, -(option.chance or 0)))))
        for named, ways in gathered.values()
    ]
    return sorted(found, key=lambda button: _SECTIONS.index(button.section))


def name_of(option: Option) -> tuple[Section, str, str]:
    """The section, label and description of the button that an option belongs to."""
    pack = option.pack
    item, about = (option.item.name, item_about(pack, option.item)) if option.item else ("item", "")

    def told(power: str) -> str:
        return describe(pack, pack.powers[power]) if power in pack.powers else ""

    match option.command:
        case Attack(_, target, None):
            return Section.ATTACK, f"Attack {target}", ""
        case Attack(_, _, ability) | UseAbility(_, ability) if ability:
            return Section.POWERS, str(ability), told(ability)
        case Cast(_, spell):
            return Section.POWERS, f"{capital(verb_for(pack, spell))} {spell}", told(spell)
        case Heal():
            return Section.POWERS, own_name(pack.powers.get(option.text)) or "Heal", told(option.text)
        case UseItem():
            return Section.ITEMS, f"Use {the(item)}", about
        case Buy():
            return Section.BUY, f"Buy {one(item)} for {pack.money(option.price)}", about
        case Sell():
            return Section.SELL, f"Sell {the(item)} for {pack.money(option.price)}", about
        case Give():
            return Section.GIVE, f"Give {the(item)}", about
        case Drop():
            return Section.GIVE, f"Drop {the(item)}", "It makes room in a full pack."
        case PatchUp():
            return Section.CARE, "Patch everyone up", "Tries every healing that is free."
        case TryIdea(hero, text):
            price = f" ({pack.money(option.price)})" * bool(option.price)
            return Section.STORY, f"{hero}'s idea: {capital(text)}{price}", ""
        case RollAsked():
            return Section.ASKED, capital(option.text), "The GM asks for this roll."
        case Flee():
            return Section.RETREAT, "Flee", ""
        case Pass():
            return Section.RETREAT, "Pass", ""
        case GoOn():
            return Section.STORY, f"Go on to {option.text}" if option.text else "Go on", ""
        case TurnBack():
            return Section.STORY, f"Turn back to {option.text}", ""
        case AskHint():
            return Section.STORY, "Ask for a hint", f"It takes {HINT_MINUTES} minutes."
        case Ponder():
            return Section.STORY, PONDER, ""
        case GiveUp():
            return Section.STORY, "Give up on the puzzle", "It counts as failing it, which may cost you."
    return Section.STORY, option.text + f" ({pack.money(option.price)})" * bool(option.price), ""


def target_of(option: Option) -> str | None:
    return getattr(option.command, "target", None) or getattr(option.command, "receiver", None)


def label_of(option: Option) -> str:
    """An option's whole name: `Use the fire flask on Goblin 2`."""
    section, label, _ = name_of(option)
    if section is Section.ATTACK or not (target := target_of(option)):
        return label
    joint = " " if label == "Heal" else " to " if section is Section.GIVE else " on "
    return label + joint + ("yourself" if target == actor_of(option.command) else target)


def odds_of_option(rules: Rules, option: Option) -> str:
    return prospects_of(rules, option.attempt) if option.attempt else ""


def prospects_of(rules: Rules, attempt: Attempt) -> str:
    if attempt.task.rival:
        return f"{exact(chance_of(rules, attempt))} to beat {attempt.task.rival}"
    return prospects(rules, attempt.check, odds_of(rules, attempt.check))


def aim_about(view: View, aim: Aim) -> str:
    if view.fight:
        on_foe = "one enemy has disadvantage on its next two attacks"
        return "every hero has advantage on their next roll" if aim is Aim.ADVANTAGE else on_foe
    boon = Boon.PREPARATION if aim is Aim.ADVANTAGE else Boon.DIVERSION
    return "learn something useful about this place" if aim is Aim.HINT else BOON_ABOUT[boon]


def dice_wanted(rules: Rules, request: DiceRequest) -> tuple[str, str]:
    """Who is to roll what and why, and what they are hoping for."""
    if isinstance(request, TotalRequest):
        return total_wanted(request)
    ask = f"{request.hero}, roll {counted(request.count, 'die', 'dice')}"
    if not (attempt := request.attempt):
        return f"{ask} for initiative.", rules.pack.reword("High is good: AGI is added.")
    task = attempt.task
    why = {
        Purpose.ATTACK: f"to attack {task.target}",
        Purpose.DODGE: f"to dodge {task.target}",
        Purpose.SPELL: f"to {verb_for(rules.pack, task.what)} {task.what}",
        Purpose.HEALING: f"to heal {task.target}",
        Purpose.FLEE: "to flee",
        Purpose.TRAP: "against the trap",
    }.get(task.purpose, f"for {task.what}" if task.what.startswith('"') else f'for "{task.what}"')
    hope = f"{reasons(rules, attempt)}: {prospects_of(rules, attempt)}."
    if request.tied:
        return f"{ask} again {why}.", f"You and {task.rival} are neck and neck. {hope}"
    if request.rolled:
        return f"{ask} more {why}.", f"So far you have rolled {', '.join(map(str, request.rolled))}."
    return f"{ask} {why}.", hope
