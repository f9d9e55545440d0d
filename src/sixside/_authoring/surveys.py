"""What the workshop shows beside an adventure's text: its mistakes, its map and its fights."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.model import Adventure
from sixside._engine.adventure.tables import row_place
from sixside._engine.game.game import rules_for
from sixside._engine.game.outcomes import enemies_of, friends_of, has_dice, stake_of
from sixside._engine.game.state import State, Story, Visit
from sixside._engine.rules.enemies import MAX_FOES, Enemy
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.plans import Friend, Stake
from sixside._engine.rules.world import Side, World
from sixside._odds.forecasts import ROLLED_NUMBERS, Forecast, Tactics, final, match
from sixside._storage.files.content import read_adventure
from sixside._storage.files.document import BadFile, Problem, outline_of
from sixside._text.maps import SceneMap, scene_map

from .lint.variables import conditions_in
from .rehearsals import rehearsers
from .unfinished import so_far, with_every_way

MOST_FIGHTS = 60
_FIGHTS_SIMULATED = 4_000
# As many as fit in the pane beside the forms.
_ABREAST = 3


@dataclass(frozen=True)
class SceneCard:
    """`asks` are the flags, items and deeds that its conditions name, as a condition would."""

    id: str
    title: str
    line: int
    asks: list[str]


@dataclass(frozen=True)
class Survey:
    """A text with `mistakes` has nothing else, or if it was asked for as unfinished, as much as can be read."""

    mistakes: list[Problem]
    title: str = ""
    level: int = 1
    scenes: tuple[SceneCard, ...] = ()
    map: SceneMap | None = None


def survey(text: str, home: Path | None = None, *, unfinished: bool = False) -> Survey:
    try:
        mistakes, adventure = [], read_adventure(text, home=home)
    except BadFile as error:
        if not unfinished:
            return Survey(error.problems)
        try:
            mistakes, adventure = error.problems, with_every_way(so_far(text, home), text, home)
        except BadInput:
            return Survey(error.problems)
    line_of, cards = outline_of(text)[1], []
    for name, scene in adventure.scenes.items():
        rows = [outcome for place, outcome, _ in outcomes_in(scene, adventure.tables) if row_place(place)]
        facts = [fact for fact in conditions_in([scene, rows]) if fact.verb in ("flag", "has", "did")]
        asks = dict.fromkeys(f"{fact.verb} {fact.name}".removeprefix("flag ") for fact in facts)
        cards.append(SceneCard(name, scene.title, line_of(("scenes", name)), list(asks)))
    return Survey(mistakes, adventure.title, adventure.level, tuple(cards), scene_map(adventure, _ABREAST))


@dataclass(frozen=True)
class FightCard:
    """There is no `forecast` where this party would meet no enemies."""

    scene: str
    enemies: list[str]
    forecast: Forecast | None


def fight_cards(
    text: str, rules: Rules, size: int, home: Path | None = None, *, unfinished: bool = False
) -> list[FightCard]:
    """Each fight as it opens, for unhurt ready-made heroes of the adventure's level who have set no flags."""
    adventure = so_far(text, home) if unfinished else read_adventure(text, home=home)
    rules = rules_for(adventure, rules)
    heroes = rehearsers(adventure, rules, size)
    fights = [name for name, scene in adventure.scenes.items() if scene.fight][:MOST_FIGHTS]
    return [_fight_card(adventure, name, rules, heroes) for name in fights]


def _fight_card(adventure: Adventure, name: str, rules: Rules, heroes: tuple[Hero, ...]) -> FightCard:
    scene = adventure.scenes[name]
    fight = scene.fight
    assert fight
    state = State(adventure, rules, World(heroes, unlit=scene.dark), Story(Visit(name)))
    if not (enemies := tuple(enemies_of(state, fight.enemies)[:MAX_FOES])):
        return FightCard(name, [], None)
    stake, friends = stake_of(state, fight), tuple(friends_of(state, fight))
    forecast = _forecast(rules, heroes, enemies, scene.dark, fight.surprised, fight.leader, stake, friends)
    if fight.choices or fight.parley or fight.rounds:
        forecast = replace(forecast, left_out=(*forecast.left_out, "this fight's written twists"))
    if has_dice(fight.enemies):
        forecast = replace(forecast, left_out=(*forecast.left_out, ROLLED_NUMBERS))
    names = [
        f"{enemies.count(e)} × {e.name} (DL {e.dl}, {e.hp} HP)".removeprefix("1 × ") for e in dict.fromkeys(enemies)
    ]
    return FightCard(name, names, forecast)


@lru_cache(maxsize=512)
def _forecast(
    rules: Rules,
    heroes: tuple[Hero, ...],
    enemies: tuple[Enemy, ...],
    dark: bool,
    surprised: Side | None,
    leader: str | None,
    stake: Stake | None,
    friends: tuple[Friend, ...],
) -> Forecast:
    """Most edits leave most fights as they were."""
    matchup = match(rules, World(heroes, unlit=dark), enemies, Tactics.SMART, surprised, leader, stake, friends)
    return final(matchup, _FIGHTS_SIMULATED, 0)
