"""The shape of all that a seat is sent. The JSON API promises these fields."""

from typing import Literal

from sixside._engine.adventure.art import Mood
from sixside._engine.game.clocks import ClockView
from sixside._engine.game.state import Conclusion
from sixside._engine.game.views import PuzzleView
from sixside._engine.rules.emblems import Emblem
from sixside._engine.rules.enemies import Health
from sixside._engine.rules.talents import Attribute
from sixside._storage.campaigns import Campaign
from sixside._text.lines import Die, Kind, Tone
from sixside._text.menus import Section

from .cards import Chance, Note, PictureCard, Sheet, Wording
from .gm_view import GmView
from .rights import SeatSay
from .sendable import Sendable


class Member(Sendable):
    """A hero in the party. `seat` is null while nobody has claimed them."""

    sheet: Sheet
    seat: int | None
    yours: bool
    online: bool
    bot: bool
    real_dice: bool
    helping: bool
    proposal: str | None
    open_purse: bool


class PlanCard(Sendable):
    """What an enemy `shows` that it will do, what that `costs`, and the good hits that it takes to break."""

    kind: Literal["strike", "guard", "stake", "trick"]
    shows: str
    costs: str
    target: str | None
    breaks: int


class Fighter(Sendable):
    """One place in the turn order. Under a human GM, only the GM is given an enemy's HP.

    Under `enemy_plans` an enemy has `plans`, or else `idle` says why not. It cannot be attacked while it has a `guard`.
    """

    name: str
    enemy: bool
    initiative: int | None
    health: Health
    hp: int | None
    max_hp: int | None
    dl: int | None
    about: str
    effects: list[Note]
    plans: tuple[PlanCard, ...] = ()
    idle: str = ""
    guard: str | None = None
    boss: bool = False
    emblem: Emblem | None = None


class Fight(Sendable):
    """`for_gold` is whether a choice that costs gold is on offer. `friends` fight beside the party."""

    round: int
    turn: str | None
    order: list[Fighter]
    for_gold: bool
    friends: list[Note]


class Way(Sendable):
    """One way to do what a button says. Send its `option` in a Take. With any of `helpers`, its chance is `helped`."""

    option: str
    hero: str | None
    target: str | None
    chance: Chance | None
    helpers: list[str]
    helped: Chance | None


class ButtonCard(Sendable):
    """`say` is `acts` (Take one of its `ways`), `votes` (Vote for its `id`) or `watches`.

    As things stand `roller` would do it, with `helper`, at `chance`. Your `helpers` would make it `helped`.
    """

    id: str
    section: Section
    label: str
    about: str
    say: SeatSay
    ways: list[Way]
    roller: str | None
    helper: str | None
    chance: Chance | None
    helpers: list[str]
    helped: Chance | None
    backers: list[str]
    backed: bool


class Poll(Sendable):
    waiting_for: list[str]
    tie_breaker: str | None
    can_go_now: bool


class DiceWanted(Sendable):
    hero: str
    count: int
    yours: bool
    request: str
    hope: str


class Level(Sendable):
    """A level to take: one of each kind on offer, or just one where `choose_one` is set."""

    hero: str
    attributes: tuple[Attribute, ...]
    hp: int
    talents: list[Note]
    skills: dict[str, Note]
    choose_one: bool


class Told(Sendable):
    kind: Kind
    text: str
    tone: Tone
    dice: tuple[Die, ...]
    working: str
    folded: bool = False
    picture: PictureCard | None = None


class Story(Sendable):
    """`lines` are numbered from `start`. The present scene begins at `scene`. A new `edition` renumbers them all."""

    edition: str
    start: int
    lines: list[Told]
    scene: int
    undone: list[int]


class SeatCard(Sendable):
    number: int
    name: str
    online: bool
    watcher: bool
    heroes: list[str]


class Claim(Sendable):
    """A seat, known at the table as `name`, asks to play `hero`."""

    seat: int
    name: str
    hero: str


class NewcomerCard(Sendable):
    """Someone who waits to be let in. `name` is only what they say, and `remote` is set if they are on the internet."""

    id: str
    name: str
    watcher: bool
    remote: bool


class Hosting(Sendable):
    """`consent` is null until a SetConsent. The GM's book stays the same for as long as `book_edition` does.

    With `approval`, `newcomers` wait for an AnswerNewcomer.
    """

    seats: list[SeatCard]
    offered: tuple[str, ...]
    saved_as: dict[str, str]
    consent: bool | None
    claims: list[Claim]
    book_edition: int = 0
    approval: bool = False
    newcomers: tuple[NewcomerCard, ...] = ()


class SeatView(Sendable):
    """Send `decision` back with any command. `ideas` are your heroes who can try something of their own.

    `purse` is as much of the party's `gold` as you may spend. `free_heroes` are in the party and yours for the picking,
    and `asked_for` is any that you have asked the host for. `undo` names the move that Undo would take back.
    If the `campaign` has another `game` than this, your token opens that one too, and play has moved there.
    """

    game: int
    code: str
    title: str
    rules: str
    wording: Wording
    phase: Literal["gathering", "playing", "ended"]
    human_gm: bool
    you: SeatCard
    decision: str
    scene: str
    conditions: list[Note]
    clocks: tuple[ClockView, ...]
    gold: int
    purse: int
    party: list[Member]
    picks: list[Sheet]
    free_heroes: list[str]
    asked_for: str | None
    fight: Fight | None
    puzzle: PuzzleView | None
    prompt: str
    your_move: bool
    deeds: list[ButtonCard]
    locked: list[Note]
    ideas: list[str]
    poll: Poll | None
    spotlight: str | None
    dice: DiceWanted | None
    levels: list[Level]
    can_undo: bool
    undo: str | None
    ending: Conclusion | None
    host: Hosting | None
    gm: GmView | None
    campaign: Campaign | None
    mood: Mood | None
    author: str | None
    story: Story
