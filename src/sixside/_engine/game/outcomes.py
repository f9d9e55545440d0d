"""Making an author's passages, rolls and outcomes happen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sixside._engine.adventure.model import Encounter
from sixside._engine.adventure.outcomes import Group, Outcome, Paragraph, Roll, Strength
from sixside._engine.rules import exploring
from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.breaks import shake
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.effects import HOLDS
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.events import Cause
from sixside._engine.rules.fight import reinforce
from sixside._engine.rules.heroes import Deed
from sixside._engine.rules.plans import Friend, Stake

from .events import Narrated, SurpriseSet
from .play import GamePlay
from .state import State


@dataclass(frozen=True)
class Exit:
    """An outcome that moves the party, wins a fight, or both."""

    go: str | None = None
    win: bool = False


def narrate(play: GamePlay, passage: Iterable[Paragraph], hero: str | None = None) -> None:
    for paragraph in passage:
        state = play.state
        if paragraph.text and state.holds(paragraph.when):
            play.emit(Narrated(state.fill(paragraph.text, hero)))


def task_for(state: State, roll: Roll, purpose: Purpose, what: str = "", helper: str | None = None) -> Task:
    skill = state.adventure.skills.get(roll.skill or "")
    attribute = roll.attribute or state.adventure.skills[roll.skill or ""].attribute
    sight = bool(skill and skill.sight) if roll.sight is None else roll.sight
    edge = Edge.of(*(when is not None and state.holds(when) for when in (roll.advantage_when, roll.disadvantage_when)))
    task = Task(purpose, attribute, what, "", roll.skill, roll.grade, roll.difficulty, roll.bonus, sight, helper, edge)
    return replace(task, rival=roll.rival, against=roll.against) if roll.against else task


def enemies_of(state: State, groups: Iterable[Group]) -> list[Enemy]:
    """The enemies that these groups come to, for this party and these rules."""
    size, planned, enemies = len(state.world.heroes), state.rules.house.enemy_plans == "on", []

    def scaled(group: Group, name: str, default: int) -> int:
        layers: list[Strength | None] = []
        for layer in (group.with_plans if planned else None, group):
            layers += [layer.on_a_table if layer and state.rules.table else None, layer]
        by_size: Sequence[int] = next(filter(None, (getattr(layer, name, ()) for layer in layers)), (default,))
        return by_size[min(size, len(by_size)) - 1]

    for group in groups:
        if state.holds(group.when):
            usual = state.adventure.enemies[group.enemy]
            dl, hp = scaled(group, "dl", usual.dl), scaled(group, "hp", usual.hp)
            name, boss = group.name or usual.name, usual.boss if group.boss is None else group.boss
            enemies += [replace(usual, name=name, dl=dl, hp=hp, boss=boss)] * scaled(group, "count", 1)
    return enemies


def stake_of(state: State, fight: Encounter) -> Stake | None:
    if (stake := fight.stake) is None:
        return None
    size, filled = state.adventure.clocks[stake.clock].size, state.story.flags.get(stake.clock, 0)
    return Stake(stake.clock, size, stake.trick, filled, stake.by, stake.every)


def friends_of(state: State, fight: Encounter) -> list[Friend]:
    return [Friend(friend.name, friend.does, friend.joins) for friend in fight.friends if state.holds(friend.when)]


def unfold(play: GamePlay, outcomes: Iterable[Outcome], actors: Sequence[str] = ()) -> Exit | None:
    """Run each outcome whose condition holds, up to the first exit. `actors` are a hero and their helper."""
    for outcome in outcomes:
        if play.state.holds(outcome.when) and (way_out := happen(play, outcome, actors)):
            return way_out
    return None


def happen(play: GamePlay, outcome: Outcome, actors: Sequence[str]) -> Exit | None:
    hero = actors[0] if actors else None
    narrate(play, outcome.text, hero)
    _to_flags(play, outcome)
    _to_heroes(play, outcome, actors if actors and outcome.to == "hero" else [h.name for h in play.world.allies])
    _to_party(play, outcome, hero)
    if play.world.fight:
        _to_enemies(play, outcome)
    return Exit(outcome.go, outcome.win) if outcome.go or outcome.win else None


def _to_flags(play: GamePlay, outcome: Outcome) -> None:
    for flag in outcome.set:
        play.count(flag, play.story.flags.get(flag) or 1)
    for flag in outcome.clear:
        play.count(flag, 0)
    for flag, amount in outcome.add.items():
        play.count(flag, play.story.flags.get(flag, 0) + amount)
    if outcome.surprised:
        play.emit(SurpriseSet(outcome.surprised))


def _to_heroes(play: GamePlay, outcome: Outcome, names: Sequence[str]) -> None:
    for name in names:
        if outcome.damage:
            play.hurt(name, outcome.damage, Cause.STORY, knock_out=outcome.knock_out)
        if outcome.heal:
            play.heal(name, outcome.heal, Cause.STORY)
        if outcome.cure:
            play.cure(name)
        for status in outcome.effect:
            play.afflict(name, status)


def _to_party(play: GamePlay, outcome: Outcome, finder: str | None) -> None:
    if outcome.gold:
        exploring.change_gold(play, outcome.gold)
    for item in outcome.lose:
        exploring.lose_item(play, play.adventure.items[item])
    for item in outcome.gain:
        exploring.gain_item(play, play.adventure.items[item], finder)
    exploring.pass_time(play, outcome.minutes)
    if outcome.rest:
        exploring.rest(play)
    if outcome.light:
        exploring.kindle(play, outcome.light)
    for deed in outcome.remember:
        exploring.remember(play, Deed(deed, play.adventure.deeds[deed]))
    if outcome.experience:
        exploring.gain_experience(play, outcome.experience)
    if outcome.milestone:
        exploring.reach_milestone(play)


def _to_enemies(play: GamePlay, outcome: Outcome) -> None:
    for foe in play.world.standing_foes:
        if outcome.target in (None, foe.enemy.id):
            play.hurt(foe.name, outcome.enemy_damage, Cause.STORY)
            for status in outcome.enemy_effect:
                # A boss is to act in every other round at least.
                brief = status in HOLDS and foe.is_boss and play.world.the_fight().planned
                play.afflict(foe.name, status, 1 if brief else None)
            if outcome.break_plan:
                shake(play, foe.name, outright=True)
    reinforce(play, enemies_of(play.state, outcome.reinforcements))
