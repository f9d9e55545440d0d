"""Questions that change nothing: the odds of a roll that is not listed, and ideas for a GM."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sixside._engine.game.commands.base import MAX_SAYING, actor_of
from sixside._engine.game.commands.gm.checks import AskCheck
from sixside._engine.game.commands.gm.overrides import GrantItem, Reward
from sixside._engine.game.commands.gm.solo import TryIt
from sixside._engine.game.commands.player.ideas import Improvise, skill_for
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.events import Aim
from sixside._engine.game.queries import gm_state
from sixside._engine.game.views import Option
from sixside._engine.rules.attempts import plan
from sixside._engine.rules.checks import odds_of
from sixside._engine.rules.errors import BadInput, IllegalCommand
from sixside._engine.rules.names import Word, clean_line
from sixside._engine.rules.packs import book
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Attribute
from sixside._storage.files.inspiration import inspiration
from sixside._storage.seatings import Seat
from sixside._text.lines import one, sentence
from sixside._text.meanings import may_be_a_guess
from sixside._text.menus import aim_about
from sixside._text.own_words import propose
from sixside._text.phrases import read_command

from . import access
from .cards import Chance, Note, chance_of
from .rights import Rights, SeatSay
from .session import Session


@dataclass(frozen=True)
class Proposed:
    """What `OwnIdea` would do. `heroes` could try it instead, and any of `helpers` would make its chance `helped`.

    One that is `free` needs no confirming, one that is `foreseen` fits better than any listed deed, and one that
    needs a `vote` is put to the party.
    """

    hero: str
    heroes: tuple[str, ...]
    free: bool
    foreseen: bool
    vote: bool
    achieves: str
    risks: str
    grade: Grade | None
    chance: Chance | None
    helpers: list[str]
    helped: Chance | None


@dataclass(frozen=True)
class Idea:
    """A player's own words. They may mean one of the listed `deeds`. There is a `proposal`, or else a `refusal`.

    They may also be a `guess` at the open puzzle. `attribute`, `chances` and `aims` are for an Improvise.
    """

    deeds: list[str]
    attribute: Attribute | None
    chances: dict[Attribute, Chance]
    aims: dict[Aim, str]
    proposal: Proposed | None = None
    refusal: str | None = None
    guess: bool = False


def _proposed(session: Session, rights: Rights, heroes: Sequence[str], text: str) -> Proposed:
    proposal, rules = propose(session.game, text, heroes), session.game.rules
    if (option := proposal.option).refusal:
        raise IllegalCommand(option.refusal)
    helpers = rights.willing_helpers(option) if option.helped_chance != option.chance else []
    return Proposed(
        actor_of(option.command) or "",
        proposal.heroes,
        proposal.free,
        proposal.foreseen,
        rights.must_put_to_the_party(option),
        proposal.achieves,
        proposal.risks,
        option.attempt.task.grade if option.attempt else None,
        chance_of(rules, option),
        helpers,
        chance_of(rules, session.game.weigh(replace(option.command, helper=helpers[0])))
        if helpers and isinstance(option.command, TryIdea)
        else None,
    )


def weigh_idea(session: Session, seat: Seat, hero: str, text: str) -> Idea:
    rights = Rights(session, seat)
    heroes = [hero] if hero else rights.playing or rights.heroes
    access.require_hero(session, seat, next(iter(heroes), None) or "?")
    board, text = session.board, clean_line("An idea", text, MAX_SAYING)
    view, proposal, refusal = board.view, None, None
    try:
        proposal = _proposed(session, rights, heroes, text)
    except (BadInput, IllegalCommand) as error:
        refusal = str(error)
    hero = proposal.hero if proposal else heroes[0]
    try:
        meant = [option.command for option in read_command(board.game, view, text).values]
    except BadInput:
        meant = []
    buttons = [
        key
        for key, button in board.buttons.items()
        if rights.say_in(key) in (SeatSay.ACTS, SeatSay.VOTES)
        and any(way.command in meant and actor_of(way.command) in (None, *heroes) for way in button.options)
    ]
    aims, chances = view.aims.get(hero, ()), {}
    for attribute in Attribute if aims else ():
        target = view.fight.foes[0].name if view.fight and aims[0] is Aim.DISTRACTION else None
        if chance := chance_of(view.rules, board.game.weigh(Improvise(hero, text, attribute, aims[0], target))):
            chances[attribute] = chance
    skill = skill_for(text, view.skills)
    about = {aim: aim_about(view, aim) for aim in aims}
    guess = bool(view.puzzle) and may_be_a_guess(text)
    return Idea(buttons, skill.attribute if skill else None, chances, about, proposal, refusal, guess)


def weigh_check(session: Session, command: AskCheck) -> dict[str, Chance]:
    """Each hero's chance at a check that the GM is thinking of."""
    state = gm_state(session.game)
    if refusal := command.why_not(state):
        raise IllegalCommand(refusal)
    chances = {}
    for hero in dict.fromkeys(command.heroes):
        attempt = plan(state.world, state.world.hero(hero), command.asked(state))
        odds = odds_of(state.rules, attempt.check)
        if chance := chance_of(state.rules, Option(command, "", attempt=attempt, odds=odds, chance=odds.success)):
            chances[hero] = chance
    return chances


def weigh_try(session: Session, hero: str, text: str, grade: Grade) -> dict[Attribute, Chance]:
    """A hero's chance at a TryIt, by each attribute."""
    chances = {}
    for attribute in Attribute:
        if (option := session.game.weigh(TryIt(hero, text, attribute, grade))).refusal:
            raise IllegalCommand(option.refusal)
        if chance := chance_of(session.game.rules, option):
            chances[attribute] = chance
    return chances


class SparkKind(Word):
    NAME = "name"
    CHARACTER = "character"
    COMPLICATION = "complication"
    TRAP = "trap"
    PUZZLE = "puzzle"
    LOOT = "loot"


@dataclass(frozen=True)
class Spark:
    """An idea for the GM: `text` to read aloud, `secrets` to keep, and commands that would put it into play."""

    text: str
    secrets: tuple[Note, ...] = ()
    check: AskCheck | None = None
    item: GrantItem | None = None
    reward: Reward | None = None


def spark(session: Session, kind: SparkKind) -> Spark:
    """It draws on none of the game's dice, so asking for ideas changes no roll."""
    lists, state, pick = inspiration(), gm_state(session.game), random.choice
    name = f"{pick(lists.first_names).strip()} {pick(lists.last_names).strip()}"
    heroes = tuple(hero.name for hero in state.world.standing_heroes)
    pack, known = state.rules.pack, state.adventure.skills
    match kind:
        case SparkKind.NAME:
            return Spark(name)
        case SparkKind.CHARACTER:
            secrets = Note("Wants", sentence(pick(lists.wants))), Note("Manner", pick(lists.manners))
            return Spark(f"You meet {name}, {pick(lists.callings)}.", secrets)
        case SparkKind.COMPLICATION:
            return Spark(pick(lists.complications))
        case SparkKind.TRAP:
            trap = pick(lists.traps)
            attribute, skill = book().skills[trap.skill].attribute, trap.skill if trap.skill in known else None
            check = AskCheck(heroes, attribute, trap.what, skill, damage=trap.damage, effect=trap.effect)
            harm = Note("On a failure", trap.effect or f"{trap.damage} damage")
            return Spark(trap.text, (Note("Roll", f"{pack.name_of(attribute)} {skill or ''}".strip()), harm), check)
        case SparkKind.PUZZLE:
            puzzle = pick(lists.puzzles)
            return Spark(puzzle.question, (Note("Answer", puzzle.answer), Note("Hint", puzzle.hint)))
    wares = [item for item in state.adventure.items.values() if 0 < item.price <= 10 and not item.quest]
    found, gold = (
        pick([Note(each.name, each.about) for group in (wares, lists.trinkets) for each in group]),
        random.randint(2, 12),
    )
    item = GrantItem(pick(heroes), found.name, found.about) if heroes else None
    return Spark(
        f"You find {pack.money(gold)} and {one(found.name)}.", (Note("It", found.about),), None, item, Reward(gold)
    )
