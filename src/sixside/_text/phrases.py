"""The words that players use for each option."""

import re
from dataclasses import replace

from sixside._engine.game.commands.base import actor_of
from sixside._engine.game.commands.player.choices import GoOn, TurnBack
from sixside._engine.game.commands.player.items import Buy, Give, Sell
from sixside._engine.game.commands.player.puzzles import AskHint, GiveUp, Ponder
from sixside._engine.game.game import Game
from sixside._engine.game.queries import world_of
from sixside._engine.game.views import Option, View
from sixside._engine.rules.actions import Attack, Cast, Flee, Heal, Pass, UseAbility, UseItem
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug, unknown

from .matching import VAGUE, Phrase, Reading, understand, words_of
from .menus import name_of, target_of

_ATTACKS = "hit strike stab slash smite bash fight punch shoot swing whack kill slay charge zap"
_WEAPONS = "sword axe dagger knife staff club hammer bow blade weapon fist magic again"
_SELF = "me myself self herself himself themself themselves yourself"
_ONWARD = "go going continue onward proceed leave cross move walk"
_HELP = re.compile(
    r"[ ,]+(?:with (?:the )?help (?:of|from) (.+)|(?:helped|aided|assisted) by (.+)|with (.+?)['’]?s? help"
    r"|(?:and|while) (.+) helps)\W*$",
    re.I,
)


def _phrase(view: View, option: Option) -> Phrase[Option]:
    actor, target = actor_of(option.command) or "", target_of(option) or ""
    foes = view.fight.foes if view.fight else ()
    kinds = [f"{foe.kind} enemy" for foe in foes if foe.name == target] + [_SELF] * (target == actor)
    item = option.item.name if option.item else ""
    phrase = Phrase(option, name_of(option)[1], " ".join(option.words), " ".join(kinds), actor, target, item=item)

    def called(name: str, words: str = "", extras: str = "") -> Phrase[Option]:
        return replace(phrase, name=name, words=words, extras=f"{phrase.extras} {extras}")

    match option.command:
        case Attack(ability=None):
            return called("attack", _ATTACKS, _WEAPONS)
        case Attack(ability=ability) | UseAbility(ability=ability):
            return called(str(ability), extras=f"use attack {_ATTACKS}")
        case Cast(spell=spell):
            kind = option.pack.class_with(spell)
            return called(spell, f"cast spell {kind.cast_word} {kind.spell_word}" if kind else "cast spell", "use")
        case Heal():
            return called("heal", f"tend mend treat {option.text}", "wound")
        case UseItem():
            return called(item, "use", "drink throw light apply open read eat")
        case Buy():
            return called("buy", "purchase shop")
        case Sell():
            return called("sell")
        case Give():
            return called("give", "hand pass lend")
        case Flee():
            return called("flee", "run escape retreat", "away off")
        case Pass():
            return called("pass", "wait skip", "do nothing turn")
        case GoOn():
            return replace(
                called("go", "continue onward next proceed leave", "carry press ahead"),
                label=option.text,
                hints=_ONWARD,
            )
        case TurnBack():
            return replace(called("back", "return leave", "turn"), label=option.text)
        case AskHint():
            return called("hint", "clue", "ask take give me get")
        case Ponder():
            return called("work out", "think ponder solve", "roll puzzle riddle")
        case GiveUp():
            return replace(called("", extras="puzzle riddle"), label="give up")
    verb = "".join(words_of(phrase.name)[:1])
    casts = option.attempt.task.what if option.attempt and option.attempt.task.purpose is Purpose.SPELL else ""
    words = f"{phrase.words} {'' if verb in VAGUE else verb} {casts and f'cast {casts}'}"
    return replace(called("", words), label=phrase.name, hints=_ONWARD * (option.for_party and not option.attempt))


def split_helper(view: View, text: str) -> tuple[str, str | None]:
    """`Wren scouts with Brann's help` is `Wren scouts`, and Brann."""
    if match := _HELP.search(text):
        named = next(filter(None, match.groups()))
        heroes = [hero.name for hero in view.heroes]
        reading = understand(named, [Phrase(name, name) for name in heroes], names=heroes)
        if reading.sure and len(reading.values) == 1:
            return text[: match.start()], reading.values[0]
    return text, None


def speaker(view: View, text: str) -> str | None:
    """The hero who is acting: one whose name starts the words, or who is the only `I` at the table."""
    people = [name for name, control in view.controls.items() if not control.bot]
    named = [name for name in view.controls if f"{slug(text)}-".startswith(f"{slug(name)}-")]
    return max(named, key=len, default=people[0] if len(people) == 1 and slug(text).startswith("i-") else None)


def read_command(game: Game, view: View, text: str) -> Reading[Option]:
    """The options that a player may mean. Illegal ones count too, so that the player is told why they are illegal."""
    actor = view.fight.turn if view.fight else None
    casters = [hero for hero in view.heroes if actor in (None, hero.name)]
    known = {spell for hero in casters for spell in hero.spells}
    spells = view.rules.pack.spells
    unlearnt = [_unlearnt(game.weigh(Cast(casters[0].name, spell)), view) for spell in spells if spell not in known]
    phrases = [_phrase(view, option) for option in (*view.options, *view.refused)]
    verbs = {slug(word) for skill in view.skills for word in skill.words}
    reading = understand(text, phrases, verbs, _names(game))
    if not reading.sure and words_of(text)[:1] == ["cast"]:
        if (spell := understand(text, unlearnt)).sure:
            return replace(spell, values=spell.values[:1])
        if (named := "".join(words_of(text)[1:2])) in reading.strays:
            raise BadInput(unknown("spell", named, sorted(known) or spells))
    if not reading.sure and (shut := understand(text, list(map(_locked, view.locked)), verbs)).sure:
        raise BadInput(shut.values[0])
    legal = [option for option in reading.values if not option.refusal]
    return replace(reading, values=legal or (reading.values if reading.sure else []))


def _names(game: Game) -> set[str]:
    """The fallen are among them, so that a blow meant for one does not land on another."""
    world = world_of(game)
    foes = world.fight.foes if world.fight else ()
    items = {item.name for hero in world.heroes for item in hero.items}
    return {hero.name for hero in world.heroes} | {foe.name for foe in foes} | items


def _locked(shown: tuple[str, str]) -> Phrase[str]:
    label, reason = shown
    verb = "".join(words_of(label)[:1])
    return Phrase(f"{label}: {reason}", "", "" if verb in VAGUE else verb, label=label)


def _unlearnt(option: Option, view: View) -> Phrase[Option]:
    assert isinstance(option.command, Cast)
    foes = view.fight.foes if view.fight else ()
    names = " ".join([*(f"{foe.name} {foe.kind}" for foe in foes), *(hero.name for hero in view.heroes), _SELF])
    refusal = option.refusal if view.fight else f"Nobody in the party knows {option.command.spell}."
    return Phrase(replace(option, refusal=refusal), option.command.spell, extras=f"cast spell {names}")
