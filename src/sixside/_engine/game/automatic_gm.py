"""The automatic GM: it enters scenes, springs traps, runs fights, and stops when players must decide."""

from collections.abc import Callable, Sequence

from sixside._engine.adventure.model import Encounter, Ending, Puzzle
from sixside._engine.rules import exploring
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import EffectGained, PlaceChanged
from sixside._engine.rules.fight import awaits_hero, begin_fight, end_fight, fight_step, free_actor, verdict_of
from sixside._engine.rules.names import Word
from sixside._engine.rules.world import Verdict

from .asked import call_off, lapse_proposals, roll_next_asked
from .clocks import clock_due
from .events import (
    AdventureEnded,
    ClockStruck,
    EncounterBegan,
    EncounterEnded,
    PuzzlePosed,
    RoundTold,
    SceneEntered,
    TrapFaced,
    TrapSprung,
)
from .idea_events import IdeasRecalled
from .outcomes import Exit, friends_of, illustrate, narrate, rolled_enemies, stake_of, task_for, unfold
from .patching import patch_step
from .play import GamePlay
from .state import Conclusion, State, Tried
from .twists import settle_all_as_usual, settle_as_usual

Step = Callable[[GamePlay], None]
IDEAS_AT_THE_END = 3


def next_step(state: State) -> Step | None:
    """What the GM does next. It follows from the state alone, so a game can stop and resume between any two steps."""
    story, world = state.story, state.world
    visit = story.visit
    if story.request or story.ending or not story.begun:
        return None
    if story.patching:
        return patch_step
    if story.twists:
        return None if story.gm.human else settle_as_usual
    if story.asks and not story.gm.human:
        return roll_next_asked
    if not visit.facing_trap and (clock := clock_due(state)):
        return lambda play: _strike(play, clock)
    if world.fight:
        return _next_in_fight(state)
    if visit.facing_trap:
        return face_trap
    if story.gm.human:
        return None
    if not world.standing_heroes:
        return exploring.wake_fallen
    if visit.detour:
        return lambda play: enter(play, visit.leaving or visit.scene)
    return CUES[part] if (part := next_part(state)) else None


def _next_in_fight(state: State) -> Step | None:
    world, story = state.world, state.story
    if verdict := verdict_of(world):
        return lambda play: finish_fight(play, verdict)
    number = world.the_fight().round
    if (fight := encounter(state)) and story.visit.round_told < number and number in fight.rounds:
        return _tell_round
    return None if awaits_hero(world) or awaits_gm(state) else fight_step


def awaits_gm(state: State) -> bool:
    """Whether it is the turn of an enemy that the GM moves by hand."""
    gm = state.story.gm
    return gm.human and gm.by_hand and free_actor(state.world) in state.world.standing_foes


class ScenePart(Word):
    TRAP = "trap"
    FIGHT = "fight"
    PUZZLE = "puzzle"


def next_part(state: State) -> ScenePart | None:
    """What the written scene has in store. The automatic GM runs it at once, and a human GM gives the cue."""
    visit = state.story.visit
    if state.world.fight or visit.leaving or visit.detour or visit.facing_trap or not state.story.begun:
        return None
    if trap_waits(state, visit.scene):
        return ScenePart.TRAP
    if not visit.fought and fight_waits(state, visit.scene):
        return ScenePart.FIGHT
    return ScenePart.PUZZLE if not visit.puzzle_posed and _unsolved(state) else None


def on_script(state: State) -> bool:
    """Whether the written scene's choices, shop and ways on are open."""
    story = state.story
    return not story.visit.detour and not (story.gm.human and next_part(state))


def encounter(state: State) -> Encounter | None:
    """The written fight that is under way."""
    return state.scene.fight if state.world.fight and state.story.visit.in_written_fight else None


def trap_waits(state: State, scene: str) -> bool:
    trap = state.adventure.scenes[scene].trap
    return bool(trap and not state.story.memory_of(scene).trap_sprung and state.holds(trap.when))


def fight_waits(state: State, scene: str) -> bool:
    fight = state.adventure.scenes[scene].fight
    return bool(fight and not state.story.memory_of(scene).fight_over and state.holds(fight.when))


def open_puzzle(state: State) -> Puzzle | None:
    visit = state.story.visit
    return _unsolved(state) if visit.puzzle_posed and not visit.detour else None


def _unsolved(state: State) -> Puzzle | None:
    puzzle = state.scene.puzzle
    busy = state.world.fight or state.story.visit.leaving or state.story.memory.puzzle_closed
    return puzzle if puzzle and not busy and state.holds(puzzle.when) else None


def follow(play: GamePlay, way_out: Exit | None) -> None:
    if way_out is None:
        return
    if play.world.fight:
        finish_fight(play, Verdict.WON if way_out.win else Verdict.SETTLED, way_out.go)
    elif way_out.go:
        enter(play, way_out.go)


def _strike(play: GamePlay, clock: str) -> None:
    play.emit(ClockStruck(clock))
    way_out = unfold(play, play.adventure.clocks[clock].full)
    if way_out and way_out.go and not encounter(play.state):
        if play.world.fight:
            finish_fight(play, Verdict.SETTLED)
        # No clock runs on this move, or two of them could send the party to and fro for ever.
        enter(play, way_out.go, ticks=False)
    else:
        follow(play, way_out)


def _tick(play: GamePlay) -> None:
    for name, clock in play.adventure.clocks.items():
        if clock.each_scene and play.state.holds(clock.when):
            play.count(name, play.story.flags.get(name, 0) + clock.each_scene)


def enter(play: GamePlay, scene_id: str, *, ticks: bool = True) -> None:
    """Move the party. A scene that sends it straight on is not one that it can turn back to."""
    visit = play.story.visit
    previous = visit.previous if visit.scene == scene_id else visit.scene or None
    destination: str | None = scene_id
    if ticks and visit.scene and not play.adventure.scenes[scene_id].ending:
        _tick(play)
    while destination:
        destination = _arrive(play, destination, previous)


def _arrive(play: GamePlay, scene_id: str, previous: str | None) -> str | None:
    scene = play.adventure.scenes[scene_id]
    if play.story.visit.scene:
        exploring.pass_time(play, play.state.scene.minutes)
    first = not play.story.memory_of(scene_id).visits
    play.emit(SceneEntered(scene_id, play.state.fill(scene.title), previous, scene.dark and not play.world.lit))
    # Paralysis caught on the way here is for this scene, or it would never be felt.
    caught = [e.who for e in play.events if isinstance(e, EffectGained) and e.effect.status is Status.PARALYSED]
    play.emit(PlaceChanged(scene.dark))
    illustrate(play, scene.picture, scene.title)
    narrate(play, scene.text if first else scene.revisit or scene.text)
    if not first:
        _recall(play, play.story.ideas_here, 1)
    exploring.arrive(play, newly_paralysed=caught)
    if first and (way_out := unfold(play, scene.arrive)):
        return way_out.go
    if scene.ending:
        conclude(play, Conclusion(scene_id, play.state.title, scene.ending is Ending.VICTORY))
    return None


def conclude(play: GamePlay, ending: Conclusion) -> None:
    settle_all_as_usual(play)
    for hero, _ in play.story.asks:
        call_off(play, hero)
    lapse_proposals(play)
    _recall(play, play.story.ideas, IDEAS_AT_THE_END, at_the_end=True)
    play.emit(AdventureEnded(ending))
    exploring.recover(play)


def _recall(play: GamePlay, ideas: Sequence[Tried], most: int, *, at_the_end: bool = False) -> None:
    """The latest ideas that worked, and of those first the ones that changed the story."""
    worked = [idea for idea in ideas if idea.memorable and idea.rolled]
    best = sorted(worked, key=lambda idea: bool(idea.choice))[-most:]
    if best:
        play.emit(IdeasRecalled(tuple(idea for idea in worked if idea in best), at_the_end))


def _spring_trap(play: GamePlay) -> None:
    assert play.state.scene.trap
    narrate(play, play.state.scene.trap.text)
    play.emit(TrapSprung(tuple(hero.name for hero in play.world.standing_heroes)))


def face_trap(play: GamePlay) -> None:
    trap, name = play.state.scene.trap, play.story.visit.facing_trap[0]
    assert trap
    if play.world.hero(name).hp:
        result = play.attempt(name, task_for(play.state, trap.roll, Purpose.TRAP))
        unfold(play, trap.success if result.success else trap.failure, [name])
    play.emit(TrapFaced(name))
    if not play.story.visit.facing_trap:
        for hero in play.world.heroes:
            play.end(hero.name, Status.SHIELDED)


def _start_fight(play: GamePlay) -> None:
    fight = play.state.scene.fight
    assert fight
    surprised = play.story.visit.surprised or fight.surprised
    play.emit(EncounterBegan())
    narrate(play, fight.text)
    state = play.state
    enemies, stake, friends = rolled_enemies(play, fight.enemies), stake_of(state, fight), friends_of(state, fight)
    begin_fight(play, enemies, surprised, fight.leader, stake, friends)


def _tell_round(play: GamePlay) -> None:
    fight, number = encounter(play.state), play.world.the_fight().round
    assert fight
    play.emit(RoundTold(number))
    follow(play, unfold(play, fight.rounds[number]))


def finish_fight(play: GamePlay, verdict: Verdict, leads_to: str | None = None) -> None:
    fight = encounter(play.state)
    end_fight(play, verdict)
    if fight is None:
        exploring.wake_fallen(play)
        return
    aftermath = {Verdict.WON: fight.won, Verdict.LOST: fight.lost, Verdict.FLED: fight.fled}.get(verdict, ())
    way_out = unfold(play, aftermath) or Exit(play.story.visit.previous if verdict is Verdict.FLED else None)
    exploring.wake_fallen(play)
    play.emit(EncounterEnded(verdict, leads_to or way_out.go))


def _pose_puzzle(play: GamePlay) -> None:
    assert play.state.scene.puzzle
    play.emit(PuzzlePosed(play.state.fill(play.state.scene.puzzle.question)))


CUES: dict[ScenePart, Step] = {
    ScenePart.TRAP: _spring_trap,
    ScenePart.FIGHT: _start_fight,
    ScenePart.PUZZLE: _pose_puzzle,
}
