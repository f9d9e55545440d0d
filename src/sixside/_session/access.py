"""Who may do what. It changes nothing: it refuses what a seat has sent, or says what that comes to."""

import re
from dataclasses import replace

from sixside._engine.game.bots import bot_command
from sixside._engine.game.commands.base import PARTY, Command, Ruling, actor_of
from sixside._engine.game.commands.gm.solo import PlayAlone
from sixside._engine.game.commands.gm.story import Tell
from sixside._engine.game.commands.player.dice import EnterDice
from sixside._engine.game.commands.player.ideas import Improvise, Propose
from sixside._engine.game.commands.player.items import Buy
from sixside._engine.game.commands.player.levels import LevelUp
from sixside._engine.game.commands.player.own_ideas import FloatIdea, TryIdea
from sixside._engine.game.commands.player.puzzles import Answer
from sixside._engine.game.commands.table.party import Begin, SetControl, SetGm
from sixside._engine.game.commands.table.talk import AskOracle, AskOracleInSecret, RollAloud, Say
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.game.queries import hero_named, plays_alone, topic_answered_by
from sixside._engine.game.views import Option
from sixside._engine.rules.errors import BadInput, IllegalCommand
from sixside._storage.seatings import HOST, Seat
from sixside._text.own_words import propose

from . import voting
from .decisions import POLL, require_fresh
from .requests import (
    Assign,
    Chat,
    Forbidden,
    GoNow,
    HostRequest,
    OfferHelp,
    OpenPurse,
    OwnIdea,
    PickHero,
    PlayFor,
    Release,
    Request,
    Take,
    Vote,
)
from .rights import Rights, SeatSay, is_free, may_undo
from .session import Session

# The game's commands that are sent whole. Every other is a listed option, or a ruling.
FOR_A_HERO = (Improvise, Propose, LevelUp, EnterDice, SetControl)
FOR_A_PLAYER = (Answer, AskOracle)
FOR_THE_HOST = (Begin, SetGm, PlayAlone)
_SLASH = re.compile(r"/(\w+)\s*(.*)", re.S)


def require(allowed: object, otherwise: str) -> None:
    if not allowed:
        raise Forbidden(otherwise)


def require_hero(session: Session, seat: Seat, hero: str | None) -> None:
    require(Rights(session, seat).acts_for(hero), "That is not your hero." if hero else "Pick a hero first.")


def permit(session: Session, seat: Seat, sent: Request | Command, decision: str) -> list[Request | Command]:
    """What is to be done, in order. `decision` is from the view in which the seat chose this."""
    require(not seat.watcher, "This screen can only watch.")
    require(seat == HOST or not isinstance(sent, HostRequest), "Only the host can do that.")
    match sent:
        case Take():
            return _taken(session, seat, sent, decision)
        case OwnIdea():
            return _own_idea(session, seat, sent, decision)
        case Chat():
            return [_fresh(session, _said(session, seat, sent), decision)]
        case AskOracle(question, likelihood, faces) if session.is_gm(seat) and not plays_alone(session.game):
            return [_fresh(session, AskOracleInSecret(question, likelihood, faces), decision)]
        case Begin() if seat == HOST and plays_alone(session.game):
            # Now that there are heroes, there can be a first scene.
            return [_fresh(session, sent, decision), PlayAlone()]
        case PlayFor(hero):
            return [_stand_in(session, hero, decision)]
        case Vote():
            _check_vote(session, seat, sent, decision)
        case GoNow():
            require(seat == HOST or voting.may_close(session, seat), "Only the host can close a vote this soon.")
            require_fresh(session, POLL, decision)
            if not voting.ballots(session):
                raise IllegalCommand("Nobody has voted yet.")
        case Request():
            _check_request(session, seat, sent)
        case _:
            _check_command(session, seat, sent)
            _require_a_person(session, _fresh(session, sent, decision))
    return [sent]


def permit_following(seat: Seat, sent: Request | Command) -> Ruling:
    require(seat == HOST, "Only the host can do that.")
    if not isinstance(sent, Ruling):
        raise BadInput("Only a GM's rulings can follow a command.")
    return sent


def _fresh(session: Session, command: Command, decision: str) -> Command:
    require_fresh(session, topic_answered_by(session.game, command), decision)
    return command


def _check_command(session: Session, seat: Seat, command: Command) -> None:
    if isinstance(command, FOR_A_HERO):
        require(command.hero, "Name a hero.")
        require_hero(session, seat, command.hero)
    elif isinstance(command, FOR_A_PLAYER):
        require_hero(session, seat, None)
    elif isinstance(command, Undo):
        require(seat == HOST or may_undo(session, seat), "Only the host can undo that.")
    else:
        require(seat == HOST and isinstance(command, (Ruling, *FOR_THE_HOST)), "Only the host can do that.")


def _check_request(session: Session, seat: Seat, request: Request) -> None:
    match request:
        case OfferHelp(hero) | OpenPurse(hero):
            require_hero(session, seat, hero_named(session.game, hero).name)
        case Release(hero):
            require(seat == HOST or hero in session.heroes_of(seat), "That is not your hero.")
        case PickHero(name, bot):
            own = session.seating.owners.get(name, seat.number) == seat.number
            require(own or (seat == HOST and session.seating.consent), f"Someone else is playing {name}.")
            require(seat == HOST or not bot, "Only the host can add a bot.")
            if name in session.board.sheets:
                require(is_free(session, seat, name), f"{name} was another player's. Ask the host for them.")
                _require_a_person(session, SetControl(name, bot))
        case Assign(hero, bot=bot):
            _require_a_person(session, SetControl(hero_named(session.game, hero).name, bot))


def _require_a_person(session: Session, command: Command) -> None:
    """With nobody but bots and the automatic GM, the rest of the adventure would be over in an instant."""
    if not isinstance(command, SetControl | SetGm | Begin):
        return
    view = session.board.view
    bots = {name: control.bot for name, control in view.controls.items()}
    if isinstance(command, SetControl):
        bots[command.hero] = command.bot
    human_gm = command.human if isinstance(command, SetGm) else view.human_gm
    if (view.begun or isinstance(command, Begin)) and bots and all(bots.values()) and not human_gm:
        raise IllegalCommand("Bots cannot play every hero under the automatic GM. A person must play one.")


def _taken(session: Session, seat: Seat, take: Take, decision: str) -> list[Request | Command]:
    board, rights = session.board, Rights(session, seat)
    say = rights.say_in(board.button_of(take.option)) if take.option in board.options else SeatSay.NONE
    if say is SeatSay.NONE:
        # The same words for another's option, a hidden one and one that never was.
        require_fresh(session, PARTY, decision)
        raise IllegalCommand("That is not one of your options just now.")
    option = board.options[take.option]
    require_hero(session, seat, actor_of(option.command))
    if say is SeatSay.WATCHES and not rights.can_pay(option):
        raise Forbidden(
            f"That costs {option.pack.money(option.price)}, and would need others' purses. Ask them to chip in."
        )
    require(say is SeatSay.ACTS, "That is not yours alone to decide.")
    if take.helper:
        require(take.helper in rights.willing_helpers(option), "That hero has not offered to help.")
        option = board.helped(option, take.helper)
    command = replace(option.command, payers=rights.payers) if isinstance(option.command, Buy) else option.command
    return _with_faces(session, replace(option, command=command), take.faces, decision)


def _own_idea(session: Session, seat: Seat, idea: OwnIdea, decision: str) -> list[Request | Command]:
    """The words are read again here, as a seat that could name the roll or the choice would not need the words."""
    require(idea.hero, "Name a hero.")
    require_hero(session, seat, idea.hero)
    rights, option = Rights(session, seat), propose(session.game, idea.text, [idea.hero]).option
    if not isinstance(command := option.command, TryIdea):
        if option.refusal or idea.helper or idea.faces:
            raise IllegalCommand(option.refusal or "That takes no roll.")
        return [command]
    # What the words come to depends on the whole scene, whichever decision they answer.
    require_fresh(session, PARTY, decision)
    if option.refusal:
        raise IllegalCommand(option.refusal)
    if idea.helper:
        require(idea.helper in rights.willing_helpers(option), "That hero has not offered to help.")
    if rights.must_put_to_the_party(option):
        if idea.faces:
            raise BadInput("The party votes on that first, so it takes no dice yet.")
        return [FloatIdea.of(command), idea]
    require(option.for_party or rights.can_pay(option), "That would need others' purses. Ask them to chip in.")
    return _with_faces(session, replace(option, command=replace(command, helper=idea.helper)), idea.faces, decision)


def _with_faces(
    session: Session, option: Option, faces: tuple[int, ...] | None, decision: str
) -> list[Request | Command]:
    board, command, hero = session.board, option.command, actor_of(option.command)
    if faces is None:
        return [_fresh(session, command, decision)]
    # Judged by the option alone: trying it first could show whether a trap lies behind it.
    if not (option.odds and not option.odds.certain and hero and hero in board.rolling_real_dice):
        raise BadInput("That takes no real dice.")
    # Sent with its command, a roll of real dice keeps nobody else waiting.
    return [_fresh(session, command, decision), EnterDice(hero, faces)]


def _check_vote(session: Session, seat: Seat, vote: Vote, decision: str) -> None:
    rights = Rights(session, seat)
    require(rights.playing and not rights.is_gm, "Only a player with a hero can vote.")
    require_fresh(session, POLL, decision)
    if vote.deed is None:
        return
    if vote.deed not in session.board.buttons or rights.say_in(vote.deed) is not SeatSay.VOTES:
        raise IllegalCommand("There is no vote on that just now.")
    ways = session.board.buttons[vote.deed].options
    if vote.hero:
        require_hero(session, seat, vote.hero)
        if vote.hero not in [actor_of(way.command) for way in ways]:
            raise IllegalCommand(f"{vote.hero} cannot do that.")
    if vote.helper:
        willing = {name for way in ways for name in rights.willing_helpers(way)}
        require(vote.helper in willing, "That hero has not offered to help.")


def _stand_in(session: Session, hero: str, decision: str) -> Command:
    command = bot_command(session.game, stand_in=hero)
    if command is None or actor_of(command) != hero:
        raise IllegalCommand("The table is not waiting for that hero.")
    for topic in (PARTY, f"hero:{hero}"):
        require_fresh(session, topic, decision)
    return command


def _said(session: Session, seat: Seat, chat: Chat) -> Command:
    speaker, to = session.name_of(seat), None
    if chat.to is not None:
        require(session.is_gm(seat), "Only the GM can whisper.")
        to = hero_named(session.game, chat.to).name
    if not (slash := _SLASH.fullmatch(chat.text.strip())):
        return Tell(chat.text, to) if to else Say(speaker, chat.text)
    word, dice = slash[1].lower(), slash[2] or "d6"
    if word == "secret":
        require(session.is_gm(seat), "Only the GM can roll in secret.")
        return RollAloud(speaker, dice, secret=True)
    if word not in ("r", "roll"):
        raise BadInput("That is not a command. To roll dice, type /roll 2d6")
    return RollAloud(speaker, dice, bool(to), to)
