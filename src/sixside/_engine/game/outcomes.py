"""Making an author's passages, rolls and outcomes happen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from sixside._engine.adventure.amounts import Amount, middling
from sixside._engine.adventure.art import Art
from sixside._engine.adventure.model import Encounter, picture_of
from sixside._engine.adventure.outcomes import Group, Outcome, Paragraph, Roll, Strength
from sixside._engine.rules import exploring
from sixside._engine.rules.attempts import Purpose, Task
from sixside._engine.rules.breaks import shake
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.effects import HOLDS
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.events import Cause
from sixside._engine.rules.fight import begin_fight, reinforce
from sixside._engine.rules.heroes import Deed
from sixside._engine.rules.plans import Friend, Stake

from .drawing import roll_amount, roll_for_counter, roll_row
from .events import ArtShown, Narrated, SurpriseSet
from .play import GamePlay
from .state import State


@dataclass(frozen=True)
class Exit:
    """An outcome that moves the party, wins a fight, or both. A row may lead on `instead_of` its draw's `go`."""

    go: str | None = None
    win: bool = False
    instead_of: str | None = None


def narrate(play: GamePlay, passage: Iterable[Paragraph], hero: str | None = None) -> None:
    for paragraph in passage:
        state = play.state
        if paragraph.text and state.holds(paragraph.when):
            play.emit(Narrated(state.fill(paragraph.text, hero)))


def illustrate(play: GamePlay, art: Art | None, title: str) -> None:
    if art and (picture := picture_of(play.adventure, art, title)):
        play.emit(ArtShown(art.file, picture.about))


def task_for(state: State, roll: Roll, purpose: Purpose, what: str = "", helper: str | None = None) -> Task:
    skill = state.adventure.skills.get(roll.skill or "")
    attribute = roll.attribute or state.adventure.skills[roll.skill or ""].attribute
    sight = bool(skill and skill.sight) if roll.sight is None else roll.sight
    edge = Edge.of(*(when is not None and state.holds(when) for when in (roll.advantage_when, roll.disadvantage_when)))
    task = Task(purpose, attribute, what, "", roll.skill, roll.grade, roll.difficulty, roll.bonus, sight, helper, edge)
    return replace(task, rival=roll.rival, against=roll.against) if roll.against else task


def _middling(amount: Amount, what: str, floor: int) -> int:
    return max(floor, middling(amount))


def enemies_of(
    state: State, groups: Iterable[Group], settle: Callable[[Amount, str, int], int] = _middling
) -> list[Enemy]:
    """The enemies that these groups come to, for this party and these rules. Dice count as their middling total."""
    size, planned, enemies = len(state.world.heroes), state.rules.house.enemy_plans == "on", []

    def scaled(group: Group, name: str, default: int) -> Amount:
        layers: list[Strength | None] = []
        for layer in (group.with_plans if planned else None, group):
            layers += [layer.on_a_table if layer and state.rules.table else None, layer]
        by_size: Sequence[Amount] = next(filter(None, (getattr(layer, name, ()) for layer in layers)), (default,))
        return by_size[min(size, len(by_size)) - 1]

    for group in groups:
        if state.holds(group.when):
            usual = state.adventure.enemies[group.enemy]
            name, boss = group.name or usual.name, usual.boss if group.boss is None else group.boss
            if count := settle(scaled(group, "count", 1), f"how many ({name})", 0):
                dl, hp = int(scaled(group, "dl", usual.dl)), settle(scaled(group, "hp", usual.hp), f"HP ({name})", 1)
                enemies += [replace(usual, name=name, dl=dl, hp=hp, boss=boss)] * count
    return enemies


def rolled_enemies(play: GamePlay, groups: Iterable[Group]) -> list[Enemy]:
    """The GM rolls, as for all that enemies do."""
    return enemies_of(
        play.state, groups, lambda amount, what, floor: roll_amount(play, amount, what, None, floor=floor)
    )


def has_dice(groups: Iterable[Group]) -> bool:
    """Whether any of their numbers is rolled, under any rules."""
    layers: list[Strength | None] = []
    for group in groups:
        layers += [group, group.on_a_table, group.with_plans, group.with_plans and group.with_plans.on_a_table]
    return any(isinstance(amount, str) for layer in layers if layer for amount in (*layer.count, *layer.hp))


def spring_ambushes(play: GamePlay) -> None:
    """Start the fight that this step's outcomes have called for, wherever the step has left the party."""
    ambushes, play.ambushes = play.ambushes, []
    if not ambushes or play.story.ending:
        return
    enemies = rolled_enemies(play, [group for outcome in ambushes for group in outcome.fight])
    if play.world.fight:
        reinforce(play, enemies)
    elif enemies:
        if not play.world.standing_heroes:
            exploring.wake_fallen(play)
        begin_fight(play, enemies, next((outcome.surprised for outcome in ambushes if outcome.surprised), None))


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


def draw(play: GamePlay, table_id: str, actors: Sequence[str] = ()) -> Exit | None:
    """Roll on one of the adventure's tables, and make the row happen. The caller follows any way out."""
    return unfold(play, roll_row(play, table_id, actors).outcomes, actors)


def happen(play: GamePlay, outcome: Outcome, actors: Sequence[str]) -> Exit | None:
    hero = actors[0] if actors else None
    narrate(play, outcome.text, hero)
    _to_flags(play, outcome, actors)
    _to_heroes(play, outcome, actors)
    _to_party(play, outcome, actors)
    if play.world.fight:
        _to_enemies(play, outcome, actors)
    if outcome.fight:
        play.ambushes.append(outcome)
    for table_id in outcome.draw:
        if way_out := draw(play, table_id, actors):
            return replace(way_out, instead_of=outcome.go or way_out.instead_of)
    return Exit(outcome.go, outcome.win) if outcome.go or outcome.win else None


def _amount(play: GamePlay, amount: Amount, what: str, actors: Sequence[str], floor: int | None = 0) -> int:
    if isinstance(amount, int):
        return amount
    return roll_amount(play, amount, what, play.roller_among(actors), floor=floor)


def _to_flags(play: GamePlay, outcome: Outcome, actors: Sequence[str]) -> None:
    for flag in outcome.set:
        play.count(flag, play.story.flags.get(flag) or 1)
    for flag in outcome.clear:
        play.count(flag, 0)
    for flag, amount in outcome.add.items():
        play.count(flag, play.story.flags.get(flag, 0) + roll_for_counter(play, flag, amount, actors))
    # Beside a `fight`, the surprise is for that fight alone.
    if outcome.surprised and not outcome.fight:
        play.emit(SurpriseSet(outcome.surprised))


def _to_heroes(play: GamePlay, outcome: Outcome, actors: Sequence[str]) -> None:
    damage, heal = _amount(play, outcome.damage, "damage", actors), _amount(play, outcome.heal, "healing", actors)
    for name in actors if actors and outcome.to == "hero" else [hero.name for hero in play.world.allies]:
        if damage:
            play.hurt(name, damage, Cause.STORY, knock_out=outcome.knock_out)
        if heal:
            play.heal(name, heal, Cause.STORY)
        if outcome.cure:
            play.cure(name)
        for status in outcome.effect:
            play.afflict(name, status)


def _to_party(play: GamePlay, outcome: Outcome, actors: Sequence[str]) -> None:
    finder = actors[0] if actors else None
    if gold := _amount(play, outcome.gold, play.rules.pack.currency, actors, floor=None):
        exploring.change_gold(play, gold)
    for item in outcome.lose:
        exploring.lose_item(play, play.adventure.items[item])
    for item in outcome.gain:
        exploring.gain_item(play, play.adventure.items[item], finder)
    exploring.pass_time(play, _amount(play, outcome.minutes, "minutes", actors))
    if outcome.rest:
        exploring.rest(play)
    if light := _amount(play, outcome.light, "minutes of light", actors):
        exploring.kindle(play, light)
    for deed in outcome.remember:
        exploring.remember(play, Deed(deed, play.adventure.deeds[deed]))
    if experience := _amount(play, outcome.experience, "experience", actors):
        exploring.gain_experience(play, experience)
    if outcome.milestone:
        exploring.reach_milestone(play)


def _to_enemies(play: GamePlay, outcome: Outcome, actors: Sequence[str]) -> None:
    damage = _amount(play, outcome.enemy_damage, "damage", actors)
    for foe in play.world.standing_foes:
        if outcome.target in (None, foe.enemy.id):
            play.hurt(foe.name, damage, Cause.STORY)
            for status in outcome.enemy_effect:
                # A boss is to act in every other round at least.
                brief = status in HOLDS and foe.is_boss and play.world.the_fight().planned
                play.afflict(foe.name, status, 1 if brief else None)
            if outcome.break_plan:
                shake(play, foe.name, outright=True)
    reinforce(play, rolled_enemies(play, outcome.reinforcements))
