"""The words that players use for each option."""

import re
from dataclasses import replace

from sixside._engine.game.commands.base import actor_of
from sixside._engine.game.commands.player.choices import Choose, GoOn, TurnBack, offer_of
from sixside._engine.game.commands.player.items import Buy, Give, Sell
from sixside._engine.game.commands.player.puzzles import AskHint, GiveUp, Ponder
from sixside._engine.game.game import Game
from sixside._engine.game.queries import gm_state, world_of
from sixside._engine.game.state import State
from sixside._engine.game.views import Option, View
from sixside._engine.rules.actions import Attack, Cast, Flee, Heal, Pass, UseAbility, UseItem
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import slug, unknown

from .deeds import Deed, meant_among
from .matching import VAGUE, Phrase, Reading, understand, words_of
from .meanings import inquiry_in, named_in, only_looks
from .menus import label_of, name_of, target_of
from .scene_words import choice_deed, foreseen_in, only_looked_at, other_names, scene_prose
from .thesaurus import thesaurus

_ATTACKS = "hit strike stab slash smite bash fight punch shoot swing whack kill slay charge zap"
_WEAPONS = "sword axe dagger knife staff club hammer bow blade weapon fist magic again"
# These say what a deed is for, and leave open what it is.
_AIMS = {"save", "help"}
_SELF = "me myself self herself himself themself themselves yourself"
_ONWARD = "go going continue onward proceed leave cross move walk"
_HELP = re.compile(
    r"[ ,]+(?:with (?:the )?help (?:of|from) (.+)|(?:helped|aided|assisted) by (.+)|with (.+?)['’]?s? help"
    r"|(?:and|while) (.+) helps)\W*$",
    re.I,
)


def _phrase(state: State, view: View, option: Option) -> Phrase[Option]:
    actor, target = actor_of(option.command) or "", target_of(option) or ""
    foes = view.fight.foes if view.fight else ()
    kinds = [" ".join((foe.kind, "enemy", *other_names(state, target))) for foe in foes if foe.name == target]
    kinds += [_SELF] * (target == actor)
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
            return called(item, "use", _uses(option.item))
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


def _uses(item: Item | None) -> str:
    """To throw a torch is not to use it."""
    if item and (item.heals or item.cures):
        return "drink eat apply open"
    if item and item.light:
        return "light"
    return "throw light" if item and item.damage else "drink throw light apply open read eat"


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
    phrases = [_phrase(gm_state(game), view, option) for option in (*view.options, *view.refused)]
    verbs = {slug(word) for skill in view.skills for word in skill.words}
    # After `cast`, a word is likelier a slip of a spell's name than itself.
    real_words = verbs if words_of(text)[:1] == ["cast"] else verbs | set(filter(thesaurus().knows, words_of(text)))
    reading = understand(text, phrases, real_words, _names(game))
    if not reading.sure and words_of(text)[:1] == ["cast"]:
        if (spell := understand(text, unlearnt)).sure:
            return replace(spell, values=spell.values[:1])
        if (named := "".join(words_of(text)[1:2])) in reading.strays:
            raise BadInput(unknown("spell", named, sorted(known) or spells))
    if not reading.sure and (shut := understand(text, list(map(_locked, view.locked)), verbs)).sure:
        raise BadInput(shut.values[0])
    legal = [option for option in reading.values if not option.refusal]
    words, state = [word for word in words_of(text) if word not in _AIMS], gm_state(game)
    if reading.sure and not any(isinstance(option.command, Choose) for option in legal):
        # `jump across` may be an idea that the author foresaw, though it starts a spell's name.
        doubtful = legal and len(words) > 1 and not view.human_gm and foreseen_in(state, text)
        return replace(reading, values=legal or reading.values, sure=not doubtful)
    meant = meant_among(*to_be_matched(game, view, text))
    if not view.human_gm and (names := only_looked_at(state, text)):
        meant = [option for option in meant if inquiry_in(option.text) and named_in(option.text, {0: names})]
    best = [name_of(option) for option in meant[:1]]
    # A look is free, so it is never taken unasked for a deed that is not one.
    agreed = any(name_of(it) in best and (inquiry_in(it.text) or not only_looks(text)) for it in legal)
    if reading.sure and (len(words) == 1 or agreed):
        return replace(reading, values=sorted(legal, key=lambda option: name_of(option) not in best))
    # One word says too little to mean something else, so whatever it touches is worth suggesting.
    suggested = legal if len(words) == 1 and set(reading.strays) <= _AIMS else []
    return Reading([*meant, *(option for option in suggested if option not in meant)], False, reading.strays)


def to_be_matched(game: Game, view: View, text: str) -> tuple[str, list[Deed[Option]], str]:
    """The words that say what is done, the deeds that they may mean, and the scene's prose."""
    state, said = gm_state(game), _unspoken(view, text)
    prose = scene_prose(state)
    return said, _deeds(state, view, said, prose), prose


def _unspoken(view: View, text: str) -> str:
    """The words without the hero who does them: `Brann lifts the gate` is `lifts the gate`."""
    names = "|".join(re.escape(hero.name) for hero in sorted(view.heroes, key=lambda hero: -len(hero.name)))
    return re.sub(rf"^\W*(?:(?:get|have|let|ask|tell|send) )?(?:{names})(?:,| to)? +(?=\w)", "", text, flags=re.I)


def _deeds(state: State, view: View, text: str, prose: str) -> list[Deed[Option]]:
    offers = [(each, offer_of(state, each.command.choice)) for each in view.options if isinstance(each.command, Choose)]
    deeds = [choice_deed(state, option, offer, prose) for option, offer in offers if offer]
    written = {offer.choice.cast for _, offer in offers if offer}
    for option in view.options:
        command = option.command
        if isinstance(command, Choose) or (option.item and not named_in(text, {option.item.id: [option.item.name]})):
            continue
        # Where the author has a use for a spell, that is the use that is meant.
        if isinstance(command, Cast) and command.spell in written and not view.fight:
            continue
        phrase, moves = _phrase(state, view, option), option.for_party or isinstance(command, Flee)
        foes = view.fight.foes if view.fight else ()
        label = " ".join((label_of(option), *(foe.kind for foe in foes if foe.name == phrase.target)))
        cues = (*phrase.words.split(), *(_uses(option.item).split() if isinstance(command, UseItem) else ()))
        power = phrase.name if isinstance(command, Cast | UseAbility) or getattr(command, "ability", None) else ""
        deeds.append(Deed(option, label, cues, phrase.extras, moves=moves, everyday=not moves, power=power))
    return deeds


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
