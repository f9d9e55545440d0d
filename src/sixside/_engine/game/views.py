"""What the players may know. A view is built from public facts alone, never by removing secrets from the state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import cast

from sixside._engine.rules.actions import Heal, UseItem
from sixside._engine.rules.attempts import Attempt, chance_of
from sixside._engine.rules.checks import Odds, odds_of
from sixside._engine.rules.copying import replace
from sixside._engine.rules.effects import Boon, Effect
from sixside._engine.rules.enemies import Foe, Health
from sixside._engine.rules.errors import SixsideError
from sixside._engine.rules.heroes import Hero, class_of
from sixside._engine.rules.house import Rules
from sixside._engine.rules.items import Item
from sixside._engine.rules.levels import Gains, LevelOffer
from sixside._engine.rules.packs import BookUnlessGiven, Pack
from sixside._engine.rules.planning import guards, intents_of
from sixside._engine.rules.plans import Friend, Intent
from sixside._engine.rules.talents import Skill
from sixside._engine.rules.world import World

from .automatic_gm import open_puzzle
from .clocks import ClockView, clocks_in_view
from .commands.base import CARE, ORACLE, PARTY, UNDO, Command
from .commands.player.choices import Choose, GoOn, Offer, TurnBack, offer_of, offers, way_on
from .commands.player.dice import RollAsked
from .commands.player.ideas import Improvise, open_aims
from .commands.player.items import Buy, Drop, Give, Sell, prices, resale
from .commands.player.levels import LevelUp, offer_for
from .commands.player.own_ideas import TryIdea
from .commands.player.puzzles import GiveUp, Ponder, hints_left
from .events import Aim
from .legality import attempt_of, candidates, topic_of, why_illegal, why_not_now
from .log import Log
from .spotlight import leader_among
from .state import Conclusion, Control, DiceRequest, State


@dataclass(frozen=True)
class Option:
    """A command, with what a player needs to weigh it. `refusal` says why it is not legal, if it is not.

    `text` is the author's label, the name of a class's healing, or the title of a scene that it returns to. `chance`
    is `odds.success`, except in a contest with a `rival`. Any of `helpers` may help, which makes it `helped_chance`.
    `price` is gold paid or earned.
    One that is `for_party` can move the party or spend its gold or its night, so a group decides it together.
    Of the heroes who could make one roll, one is `suggested`: the likeliest, or one nearly so who has led less.
    """

    command: Command
    decision: str
    refusal: str | None = None
    text: str = ""
    words: tuple[str, ...] = ()
    item: Item | None = None
    price: int = 0
    attempt: Attempt | None = None
    odds: Odds | None = None
    chance: Fraction | None = None
    rival: str | None = None
    helpers: tuple[str, ...] = ()
    helped_chance: Fraction | None = None
    for_party: bool = False
    pack: Pack = field(default=cast(Pack, BookUnlessGiven()), compare=False, repr=False)
    suggested: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class FoeView:
    """Under a human GM, players know an enemy's `health` but not its HP.

    `plans` are what it will do on its next turn, unless it is `bolting`. `damage` is that of its plain strike.
    """

    name: str
    kind: str
    about: str
    dl: int
    health: Health
    hp: int | None
    max_hp: int | None
    leader: bool
    effects: tuple[Effect, ...]
    plans: tuple[Intent, ...] = ()
    damage: int = 1
    guard: str | None = None
    boss: bool = False
    bolting: bool = False


@dataclass(frozen=True)
class FightView:
    """`order` and `foes` hold only those who are still in the fight."""

    round: int
    order: tuple[str, ...]
    turn: str | None
    foes: tuple[FoeView, ...]
    fled: tuple[str, ...]
    planned: bool = False
    friends: tuple[Friend, ...] = ()


@dataclass(frozen=True)
class PuzzleView:
    question: str
    tries_left: int
    hints_left: int


@dataclass(frozen=True)
class View:
    """The game as its players see it.

    `options` are the legal commands that need no more input. The others are open as follows: `Answer` while there is
    a `puzzle`, `Improvise` for each hero's `aims`, `LevelUp` for `levels`, `EnterDice` for a `request`.
    `decisions` names the open decision on each topic.
    """

    title: str
    rules: Rules
    teach: bool
    begun: bool
    human_gm: bool
    scene: str
    minutes: int
    dark: bool
    light_left: int
    heroes: tuple[Hero, ...]
    controls: Mapping[str, Control]
    boons: tuple[Boon, ...]
    skills: tuple[Skill, ...]
    fight: FightView | None
    puzzle: PuzzleView | None
    request: DiceRequest | None
    ending: Conclusion | None
    options: tuple[Option, ...]
    refused: tuple[Option, ...]
    locked: tuple[tuple[str, str], ...]
    aims: Mapping[str, tuple[Aim, ...]]
    levels: Mapping[str, LevelOffer]
    can_undo: bool
    decisions: Mapping[str, str]
    clocks: tuple[ClockView, ...] = ()

    @property
    def gold(self) -> int:
        return sum(hero.gold for hero in self.heroes)

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.name == name)


def build_view(state: State, log: Log) -> View:
    world, story = state.world, state.story
    playing = story.begun and not (story.ending or story.request)
    weighed = [weigh(state, log, command) for command in candidates(state)] if playing else []
    names = [hero.name for hero in world.heroes]
    topics = [PARTY, UNDO, ORACLE, CARE, *(f"{kind}:{name}" for kind in ("hero", "control") for name in names)]
    free = [hero.name for hero in world.standing_heroes if playing and world.actor in (None, hero)]
    due = [hero for hero in world.heroes if hero.levels_due and not why_not_now(state, LevelUp(hero.name, Gains()))]
    return View(
        title=state.adventure.title,
        rules=state.rules,
        teach=state.adventure.teach,
        begun=story.begun,
        human_gm=story.gm.human,
        scene=state.title,
        minutes=world.clock,
        dark=world.dark,
        light_left=max(0, world.lit_until - world.clock),
        heroes=world.heroes,
        controls={name: story.controls[name] for name in names},
        boons=tuple(boon for boon, count in world.boons.items() if count),
        skills=tuple(state.adventure.skills.values()),
        fight=_fight_view(state),
        puzzle=_puzzle_view(state) if playing else None,
        request=story.request,
        ending=story.ending,
        options=_with_suggestions(state, [option for option in weighed if not option.refusal]),
        refused=tuple(option for option in weighed if option.refusal),
        locked=_locked(state) if playing else (),
        aims={name: tuple(aims) for name in free if not story.gm.human and (aims := open_aims(state, name))},
        levels={hero.name: offer_for(state, hero) for hero in due},
        can_undo=bool(log.last_move()),
        decisions={topic: log.decision(topic) for topic in topics},
        clocks=clocks_in_view(state),
    )


def _with_suggestions(state: State, options: list[Option]) -> tuple[Option, ...]:
    rolls: dict[str | None, dict[str, int]] = {}
    for at, option in enumerate(options):
        if isinstance(command := option.command, Choose | Ponder) and command.hero and option.chance is not None:
            rolls.setdefault(getattr(command, "choice", None), {})[command.hero] = at
    for places in rolls.values():
        chances = {hero: options[at].chance or Fraction(0) for hero, at in places.items()}
        at = places[leader_among(chances, state.story.spotlight)]
        options[at] = replace(options[at], suggested=True)
    return tuple(options)


def _puzzle_view(state: State) -> PuzzleView | None:
    if not (puzzle := open_puzzle(state)):
        return None
    return PuzzleView(state.fill(puzzle.question), puzzle.tries - state.story.memory.wrong_answers, hints_left(state))


def _fight_view(state: State) -> FightView | None:
    world = state.world
    if not (fight := world.fight):
        return None
    foes = tuple(
        _foe_view(world, foe, exact=state.story.alone or not state.story.gm.human) for foe in world.standing_foes
    )
    order = tuple(name for name in fight.order if world.who(name).hp and name not in fight.fled)
    fled = tuple(hero.name for hero in world.heroes if hero.name in fight.fled)
    friends = tuple(friend for friend in fight.friends if friend.joins <= fight.round)
    return FightView(fight.round, order, fight.turn if fight.acting else None, foes, fled, fight.planned, friends)


def _foe_view(world: World, foe: Foe, *, exact: bool) -> FoeView:
    enemy, health = foe.enemy, Health.of(foe.hp, foe.max_hp)
    hp, max_hp = (foe.hp, foe.max_hp) if exact else (None, None)
    view = FoeView(foe.name, enemy.id, enemy.about, enemy.dl, health, hp, max_hp, foe.leader, foe.effects)
    if not world.the_fight().planned:
        return view
    plans, guard = intents_of(world, foe), guards(world).get(foe.name)
    return replace(view, plans=plans, damage=enemy.damage, guard=guard, boss=foe.is_boss, bolting=foe.is_bolting)


def _locked(state: State) -> tuple[tuple[str, str], ...]:
    """The label and the reason of each choice that is shown but cannot be taken."""
    locked, money = [], state.rules.pack.money
    for offer in offers(state):
        if not offer.is_open(state):
            reason = offer.choice.locked
        else:
            reason = f"costs {money(offer.cost)}" if offer.cost > state.world.gold else None
        if reason:
            locked.append((state.fill(offer.choice.label), state.fill(reason)))
    items, gold = state.adventure.items, state.world.gold
    dear = [f"{items[item].name} ({money(price)})" for item, price in prices(state).items() if price > gold]
    return (*locked, *[("For sale, but too dear", ", ".join(dear))] * bool(dear))


# Copying this is far quicker than making an option afresh, and every move makes dozens.
_BLANK = Option(GoOn(), "")


def weigh(state: State, log: Log, command: Command) -> Option:
    option = replace(_BLANK, command=command, decision=log.decision(topic_of(state, command)), pack=state.rules.pack)
    try:
        return _with_odds(state, _describe(state, replace(option, refusal=why_illegal(state, command))))
    except SixsideError as error:
        return replace(option, refusal=str(error))


def _with_odds(state: State, option: Option) -> Option:
    command = option.command
    if option.refusal or not (attempt := attempt_of(state, command)):
        return option
    odds, chance = odds_of(state.rules, attempt.check), chance_of(state.rules, attempt)
    option = replace(option, attempt=attempt, odds=odds, chance=chance, rival=attempt.task.rival or None)
    if isinstance(command, Choose | Ponder | TryIdea) and not command.helper:
        # If one other hero who is standing may help, so may any.
        helpers = tuple(other.name for other in state.world.standing_heroes if other.name != command.hero)
        helped = helpers and replace(command, helper=helpers[0])
        if helped and not helped.why_not(state) and (attempt := attempt_of(state, helped)):
            option = replace(option, helpers=helpers, helped_chance=chance_of(state.rules, attempt))
    return option


def _is_for_party(state: State, offer: Offer) -> bool:
    return bool(offer.destinations() or offer.cost or offer.choice.rest) and not state.world.fight


def _describe(state: State, option: Option) -> Option:
    command = option.command
    if isinstance(command, Choose):
        if (offer := offer_of(state, command.choice)) and offer.is_open(state):
            label = state.fill(offer.choice.label, command.hero)
            weighty = _is_for_party(state, offer)
            return replace(option, text=label, words=offer.choice.words, price=offer.cost, for_party=weighty)
    elif isinstance(command, GoOn | TurnBack):
        scene = way_on(state) if isinstance(command, GoOn) else state.story.visit.previous
        known = scene and not option.refusal and state.story.memory_of(scene).visits
        return replace(
            option, text=state.fill(state.adventure.scenes[scene].title) if scene and known else "", for_party=True
        )
    elif isinstance(command, GiveUp):
        return replace(option, for_party=True)
    elif isinstance(command, Buy):
        if command.item in (for_sale := prices(state)):
            return replace(option, item=state.adventure.items[command.item], price=for_sale[command.item])
    elif isinstance(command, Sell | Give | Drop | UseItem) and (
        item := state.world.hero(command.hero).item(command.item)
    ):
        return replace(option, item=item, price=resale(state, item) if isinstance(command, Sell) else 0)
    elif isinstance(command, RollAsked) and (ask := state.story.asked.get(command.hero)):
        return replace(option, text=ask.task.what)
    elif isinstance(command, Heal) and (healing := class_of(state.world.hero(command.hero)).healing):
        return replace(option, text=healing.name)
    elif isinstance(command, Improvise):
        return replace(option, text=command.text)
    elif isinstance(command, TryIdea):
        offer = None if option.refusal else command.offer(state)
        cost, weighty = (offer.cost, _is_for_party(state, offer)) if offer else (0, False)
        return replace(option, text=command.text, price=cost, for_party=weighty)
    return option
