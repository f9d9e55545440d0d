"""A human GM's hold on a fight."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count

from sixside._engine.game.automatic_gm import awaits_gm, finish_fight
from sixside._engine.game.commands.base import Ruling
from sixside._engine.game.gm_events import GroupHidden, GroupRemoved
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.game.twists import settle_all_as_usual
from sixside._engine.rules.enemies import MAX_FOES, Enemy, Foe
from sixside._engine.rules.enemy_turns import carry_out, foe_acts, has_more_to_do, strike
from sixside._engine.rules.errors import BadInput, require_range
from sixside._engine.rules.events import Fled, InitiativeSet, Waited
from sixside._engine.rules.fight import begin_fight, end_turn, reinforce, turn_order
from sixside._engine.rules.names import clean_line, slug, unknown
from sixside._engine.rules.planning import replan
from sixside._engine.rules.plans import STRIKE, Intent
from sixside._engine.rules.world import Side, Verdict

_NO_FIGHT = "There is no fight just now."


@dataclass(frozen=True)
class Squad:
    """Enemies of one kind. A `name` that is not in the bestiary makes a new kind, which needs a `dl` and `hp`."""

    name: str
    count: int = 1
    dl: int | None = None
    hp: int | None = None
    damage: int | None = None

    def enemies(self, bestiary: Collection[Enemy]) -> list[Enemy]:
        name = clean_line("An enemy's name", self.name)
        require_range("The number of enemies", self.count, 1, MAX_FOES)
        usual = next((enemy for enemy in bestiary if slug(name) in (enemy.id, slug(enemy.name))), None)
        if usual is None:
            if self.dl is None or self.hp is None:
                known = [enemy.name for enemy in bestiary]
                raise BadInput(f"{unknown('enemy', name, known)} A new enemy needs a DL and HP.")
            usual = Enemy(slug(name), name, self.dl, self.hp)
        given = {"dl": self.dl, "hp": self.hp, "damage": self.damage}
        dl, hp, damage = (getattr(usual, key) if value is None else value for key, value in given.items())
        return [replace(usual, dl=dl, hp=hp, damage=damage)] * self.count


def send_in(play: GamePlay, enemies: list[Enemy], surprised: Side | None) -> None:
    present = len(play.world.fight.foes) if play.world.fight else 0
    require_range("The number of enemies in a fight", present + len(enemies), 1, MAX_FOES)
    if play.world.fight:
        reinforce(play, enemies)
    else:
        begin_fight(play, enemies, surprised)


def why_no_fight(state: State) -> str | None:
    """A fight cannot start in the middle of a roll, which it would take the place of."""
    story = state.story
    if not state.world.fight and (story.request or story.visit.facing_trap):
        return "Wait for the roll that is under way."
    return None if state.world.standing_heroes else "No hero is standing."


@dataclass(frozen=True)
class BringEnemies(Ruling):
    """Start a fight, or reinforce one. `hidden` enemies wait unseen, and take no turns, until they are revealed."""

    squads: tuple[Squad, ...]
    surprised: Side | None = None
    hidden: bool = False

    def is_secret(self) -> bool:
        return self.hidden

    def why_not(self, state: State) -> str | None:
        if not 1 <= len(self.squads) <= MAX_FOES:
            return f"Name from 1 to {MAX_FOES} kinds of enemy."
        return None if self.hidden else why_no_fight(state)

    def perform(self, play: GamePlay) -> None:
        groups = [squad.enemies(play.adventure.enemies.values()) for squad in self.squads]
        enemies = [enemy for group in groups for enemy in group]
        if self.hidden:
            require_range("The number of hidden enemies", len(play.story.lurking) + len(enemies), 1, MAX_FOES)
            for group in groups:
                play.emit(GroupHidden(tuple(group)))
        else:
            send_in(play, enemies, self.surprised)


def hidden_groups(state: State) -> dict[str, tuple[Enemy, ...]]:
    """Each by a name of its own: `Goblin`, and then `Goblin (group 2)`."""
    named: dict[str, tuple[Enemy, ...]] = {}
    for group in state.story.hidden:
        names = (f"{group[0].name} (group {number})" if number > 1 else group[0].name for number in count(1))
        named[next(name for name in names if name not in named)] = group
    return named


@dataclass(frozen=True)
class Reveal(Ruling):
    """Bring in the hidden group of one `name`, or all of them. Outside a fight it is an ambush. Or `dismiss` them."""

    name: str | None = None
    dismiss: bool = False

    def is_secret(self) -> bool:
        return self.dismiss

    def _named(self, state: State) -> list[tuple[Enemy, ...]]:
        return [group for name, group in hidden_groups(state).items() if self.name in (None, name)]

    def why_not(self, state: State) -> str | None:
        if not self._named(state):
            return "No such enemy is hidden."
        return None if self.dismiss else why_no_fight(state)

    def perform(self, play: GamePlay) -> None:
        groups = self._named(play.state)
        for group in groups:
            play.emit(GroupRemoved(group))
        if not self.dismiss:
            send_in(play, [enemy for group in groups for enemy in group], Side.HEROES)


@dataclass(frozen=True)
class EnemyActs(Ruling):
    """Take the turn of an enemy that is run by hand: it attacks `target`, `flees`, or else follows its habits.

    One that has plans carries out the first, and its turn goes on while it has more.
    """

    interrupts = True
    in_fights = True

    target: str | None = None
    flees: bool = False

    def why_not(self, state: State) -> str | None:
        if not awaits_gm(state):
            return "No enemy is waiting for the GM."
        able = self.target is None or state.world.hero(self.target) in state.world.standing_heroes
        return None if able else f"{self.target} is out of the fight."

    def takes_turn(self, state: State) -> bool:
        return False

    def perform(self, play: GamePlay) -> None:
        foe = play.world.actor
        assert isinstance(foe, Foe)
        if self.flees:
            play.emit(Fled(foe.name))
        elif self.target and play.world.the_fight().planned:
            replan(play, foe, (intent := Intent(STRIKE, self.target),))
            carry_out(play, foe, intent)
        elif self.target:
            strike(play, foe, play.world.hero(self.target))
        else:
            foe_acts(play, foe)
        if not has_more_to_do(play.world, foe.name):
            end_turn(play)


@dataclass(frozen=True)
class SkipTurn(Ruling):
    """End the present turn, whoever's it is."""

    interrupts = True
    in_fights = True

    def why_not(self, state: State) -> str | None:
        return None if state.world.actor else "It is nobody's turn."

    def perform(self, play: GamePlay) -> None:
        play.emit(Waited(play.world.the_fight().turn or ""))


@dataclass(frozen=True)
class SetInitiative(Ruling):
    """Move someone in the turn order. Everyone still has one turn in this round."""

    who: str
    total: int

    def why_not(self, state: State) -> str | None:
        require_range("Initiative", self.total, 0, 30)
        rolled = state.world.who(self.who).name in state.world.the_fight().initiative
        return None if rolled else f"{self.who} has not rolled initiative yet."

    def perform(self, play: GamePlay) -> None:
        play.emit(InitiativeSet(self.who, self.total, turn_order(play.world, self.who, self.total)))


@dataclass(frozen=True)
class EndFight(Ruling):
    """A written fight goes on to what its author gave for that verdict."""

    interrupts = True

    verdict: Verdict = Verdict.WON

    def why_not(self, state: State) -> str | None:
        return None if state.world.fight else _NO_FIGHT

    def perform(self, play: GamePlay) -> None:
        settle_all_as_usual(play)
        finish_fight(play, self.verdict)
