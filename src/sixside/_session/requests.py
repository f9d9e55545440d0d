"""What a seat can ask for, besides the game's own commands."""

from dataclasses import dataclass

from sixside._engine.rules.errors import SixsideError


class Forbidden(SixsideError):
    """This seat may not do or see that."""


@dataclass(frozen=True)
class Request:
    pass


@dataclass(frozen=True)
class HostRequest(Request):
    pass


@dataclass(frozen=True)
class Take(Request):
    """Do one of the view's listed options. `faces` are real dice for its roll, if the hero rolls their own."""

    option: str
    helper: str | None = None
    faces: tuple[int, ...] | None = None


@dataclass(frozen=True)
class OwnIdea(Request):
    """Do what `/ideas` proposes for this hero and these words. `faces` are real dice for its roll."""

    hero: str
    text: str
    helper: str | None = None
    faces: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Vote(Request):
    """Back one of the view's deeds, or with none, withdraw. `hero` volunteers to roll, and `helper` to help."""

    deed: str | None
    hero: str | None = None
    helper: str | None = None


@dataclass(frozen=True)
class GoNow(Request):
    """Close the vote as it stands. The host can at any time, and any voter once it has dragged on."""


@dataclass(frozen=True)
class OfferHelp(Request):
    """Offer to help with whatever roll another hero makes next in this scene."""

    hero: str
    on: bool = True


@dataclass(frozen=True)
class OpenPurse(Request):
    """Let others spend this hero's gold in this scene, at a table that asks for consent."""

    hero: str
    on: bool = True


@dataclass(frozen=True)
class Chat(Request):
    """Table talk. `/roll 2d6` rolls dice, and the GM's `/secret 2d6` rolls them unseen.

    The GM can say it, or roll it, `to` one hero alone.
    """

    text: str
    to: str | None = None


@dataclass(frozen=True)
class PickHero(Request):
    """Bring in one of the view's `picks`, or take over a hero in the party whom nobody has claimed.

    At a table that asks for consent, the host can take over any hero.
    """

    name: str
    bot: bool = False


@dataclass(frozen=True)
class AskForHero(Request):
    """Ask the host for a hero who is, or was, another seat's. With no `name`, stop asking."""

    name: str | None


@dataclass(frozen=True)
class MakeHero(Request):
    """Bring in a new level 1 hero. `spread` is STR, AGI, INT, CHA."""

    name: str
    hero_class: str
    spread: tuple[int, ...]
    talent: str


@dataclass(frozen=True)
class Release(Request):
    """Give a hero up. Before the adventure begins, they leave the party."""

    hero: str


@dataclass(frozen=True)
class Assign(HostRequest):
    """Hand a hero to a seat, to a bot, or to nobody, so that anyone can claim them."""

    hero: str
    seat: int | None = None
    bot: bool = False


@dataclass(frozen=True)
class PlayFor(HostRequest):
    """Have a bot make the one move that the table is waiting on this hero for."""

    hero: str


@dataclass(frozen=True)
class RemoveSeat(HostRequest):
    """Send a device away. Its token stops working, and its heroes can be claimed. A `new_code` keeps it out."""

    seat: int
    new_code: bool = False


@dataclass(frozen=True)
class TurnDown(HostRequest):
    """Refuse a seat the hero that it has asked for. To agree, Assign them."""

    seat: int


@dataclass(frozen=True)
class SetConsent(HostRequest):
    """Say whether taking a hero who was another's needs the host's consent, and spending others' gold needs theirs."""

    on: bool


@dataclass(frozen=True)
class SetApproval(HostRequest):
    """Say whether each newcomer must wait for the host to let them in. Those already seated stay."""

    on: bool


@dataclass(frozen=True)
class AnswerNewcomer(HostRequest):
    """Give one of the view's `host.newcomers` a seat, or turn them away."""

    newcomer: str
    admit: bool


@dataclass(frozen=True)
class OfferHero(HostRequest):
    """Let guests pick a hero from the roster."""

    name: str
    on: bool = True


@dataclass(frozen=True)
class NewCode(HostRequest):
    """Change the join code. Those already seated stay."""
