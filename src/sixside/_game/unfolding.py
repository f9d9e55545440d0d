"""Making an author's passages, rolls and outcomes happen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sixside._adventure.outcomes import Group, Outcome, Paragraph, Roll
from sixside._rules import exploring
from sixside._rules.attempts import Purpose, Task
from sixside._rules.checks import Edge
from sixside._rules.enemies import Enemy
from sixside._rules.events import Cause
from sixside._rules.fight import reinforce
from sixside._rules.heroes import Deed

from .events import FlagSet, Narrated, SurpriseSet
from .state import State
from .turn import Turn


@dataclass(frozen=True)
class Exit:
    """An outcome that moves the party, wins a fight, or both."""

    go: str | None = None
    win: bool = False


def narrate(turn: Turn, passage: Iterable[Paragraph], hero: str | None = None) -> None:
    for paragraph in passage:
        state = turn.state
        if paragraph.text and state.holds(paragraph.when):
            turn.emit(Narrated(state.fill(paragraph.text, hero)))


def task_for(state: State, roll: Roll, purpose: Purpose, what: str = "", helper: str | None = None) -> Task:
    skill = state.adventure.skills.get(roll.skill or "")
    attribute = roll.attribute or state.adventure.skills[roll.skill or ""].attribute
    sight = bool(skill and skill.sight) if roll.sight is None else roll.sight
    edge = Edge.of(*(when is not None and state.holds(when) for when in (roll.advantage_when, roll.disadvantage_when)))
    task = Task(purpose, attribute, what, "", roll.skill, roll.grade, roll.difficulty, roll.bonus, sight, helper, edge)
    return replace(task, rival=roll.rival, against=roll.against) if roll.against else task


def enemies_of(state: State, groups: Iterable[Group]) -> list[Enemy]:
    """The enemies that these groups come to, for this party and these rules."""
    size, enemies = len(state.world.heroes), []

    def scaled(group: Group, name: str, default: int) -> int:
        harsher = group.on_a_table if state.rules.table else None
        by_size: Sequence[int] = getattr(harsher, name, ()) or getattr(group, name) or (default,)
        return by_size[min(size, len(by_size)) - 1]

    for group in groups:
        if state.holds(group.when):
            usual = state.adventure.enemies[group.enemy]
            dl, hp = scaled(group, "dl", usual.dl), scaled(group, "hp", usual.hp)
            enemies += [replace(usual, name=group.name or usual.name, dl=dl, hp=hp)] * scaled(group, "count", 1)
    return enemies


def unfold(turn: Turn, outcomes: Iterable[Outcome], actors: Sequence[str] = ()) -> Exit | None:
    """Run each outcome whose condition holds, up to the first exit. `actors` are a hero and their helper."""
    for outcome in outcomes:
        if turn.state.holds(outcome.when) and (way_out := happen(turn, outcome, actors)):
            return way_out
    return None


def happen(turn: Turn, outcome: Outcome, actors: Sequence[str]) -> Exit | None:
    hero = actors[0] if actors else None
    narrate(turn, outcome.text, hero)
    _to_flags(turn, outcome)
    _to_heroes(turn, outcome, actors if actors and outcome.to == "hero" else [h.name for h in turn.world.allies])
    _to_party(turn, outcome, hero)
    if turn.world.fight:
        _to_enemies(turn, outcome)
    return Exit(outcome.go, outcome.win) if outcome.go or outcome.win else None


def _to_flags(turn: Turn, outcome: Outcome) -> None:
    for flag in outcome.set:
        turn.emit(FlagSet(flag, turn.story.flags.get(flag) or 1))
    for flag in outcome.clear:
        turn.emit(FlagSet(flag, 0))
    for flag, amount in outcome.add.items():
        turn.emit(FlagSet(flag, turn.story.flags.get(flag, 0) + amount))
    if outcome.surprised:
        turn.emit(SurpriseSet(outcome.surprised))


def _to_heroes(turn: Turn, outcome: Outcome, names: Sequence[str]) -> None:
    for name in names:
        if outcome.damage:
            turn.hurt(name, outcome.damage, Cause.STORY, knock_out=outcome.knock_out)
        if outcome.heal:
            turn.heal(name, outcome.heal, Cause.STORY)
        if outcome.cure:
            turn.cure(name)
        for status in outcome.effect:
            turn.afflict(name, status)


def _to_party(turn: Turn, outcome: Outcome, finder: str | None) -> None:
    if outcome.gold:
        exploring.change_gold(turn, outcome.gold)
    for item in outcome.lose:
        exploring.lose_item(turn, turn.adventure.items[item])
    for item in outcome.gain:
        exploring.gain_item(turn, turn.adventure.items[item], finder)
    exploring.pass_time(turn, outcome.minutes)
    if outcome.rest:
        exploring.rest(turn)
    if outcome.light:
        exploring.kindle(turn, outcome.light)
    for deed in outcome.remember:
        exploring.remember(turn, Deed(deed, turn.adventure.deeds[deed]))
    if outcome.experience:
        exploring.gain_experience(turn, outcome.experience)
    if outcome.milestone:
        exploring.reach_milestone(turn)


def _to_enemies(turn: Turn, outcome: Outcome) -> None:
    for foe in turn.world.standing_foes:
        if outcome.target in (None, foe.enemy.id):
            turn.hurt(foe.name, outcome.enemy_damage, Cause.STORY)
            for status in outcome.enemy_effect:
                turn.afflict(foe.name, status)
    reinforce(turn, enemies_of(turn.state, outcome.reinforcements))
