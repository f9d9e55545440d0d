"""Fitting a game in progress to an edited adventure. What a GM could smooth over is, and the rest is refused."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.mistakes import Place
from sixside._engine.adventure.model import Adventure, Scene
from sixside._engine.adventure.outcomes import Choice, Outcome, Paragraph
from sixside._engine.adventure.tables import always_goes, with_rows
from sixside._engine.game.automatic_gm import encounter, next_part, open_puzzle
from sixside._engine.game.clocks import clock_due, title_of
from sixside._engine.game.commands.player.choices import PARLEY, offers, way_on
from sixside._engine.game.events import ClockSet
from sixside._engine.game.gm_events import DarkSet
from sixside._engine.game.mend_events import AdventureMended, ItemMended, MemoryMended, VisitMended
from sixside._engine.game.outcomes import illustrate, narrate
from sixside._engine.game.play import GamePlay, Trial
from sixside._engine.game.state import Made, Memory, State

# The parts of a scene whose way on is remembered, by their keys in a file.
_WON: list[Place] = [("fight", key) for key in ("won", "parley", "choices", "rounds")]
_BEATEN: list[Place] = [("fight", "lost"), ("fight", "fled")]
_PUZZLED: list[Place] = [("puzzle", "solved"), ("puzzle", "failed")]
_NO_SCENE = Scene.model_construct(title="")


def why_no_mend(state: State, new: Adventure) -> str | None:
    story, old = state.story, state.adventure
    if story.ending:
        return "The adventure is over. Undo its last move, and then mend it."
    if not story.begun:
        return None
    here = f"'{state.scene.title}'"
    if (scene := new.scenes.get(story.visit.scene)) is None:
        return (
            f"The party is in {here}, and the edited adventure has no such scene. "
            f"Put it back under the id '{story.visit.scene}', or move the party on first."
        )
    if scene.ending:
        return f"The party is in {here}, which is now an ending. Move the party on first."
    if encounter(state) and not scene.fight:
        return f"The fight in {here} is under way, and is gone. Finish it first, or undo to before it began."
    if (fight := state.world.fight) and (stake := fight.stake):
        clock = new.clocks.get(stake.clock)
        if not clock or clock.size != stake.size:
            change = "has changed its size" if clock else "is gone"
            return f"The clock '{title_of(old, stake.clock)}' is at stake in this fight, and {change}. Finish it first."
    return _why_stranded(state, mended(state, new))


def _why_stranded(state: State, after: State) -> str | None:
    visit, fight, here = after.story.visit, after.scene.fight, f"'{state.scene.title}'"
    if visit.leaving and visit.leaving not in after.adventure.scenes:
        title = state.adventure.scenes[visit.leaving].title
        return f"The party is on its way to '{title}', which is gone. Put it back, or give {here} another way on."
    if visit.previous:
        return None
    if fight and not after.story.memory.fight_over and not always_goes(after.adventure.tables, fight.fled):
        return f"The party would have nowhere to flee to from the fight in {here}. Give it 'fled:' with a 'go:'."
    if _can_go_on(state) and not _can_go_on(after) and not state.story.gm.human:
        return f"The party would have no way on from {here}, and none back. Give it a choice that is open now."
    return None


def _can_go_on(state: State) -> bool:
    ways = (offer for offer in offers(state) if offer.is_open(state) and offer.cost <= state.world.gold)
    return any((state.world.fight, next_part(state), clock_due(state), open_puzzle(state), way_on(state), *ways))


def mended(state: State, new: Adventure) -> State:
    """How things would stand, before the GM takes any step."""
    mend(trial := Trial(state), new)
    return trial.state


def mend(play: GamePlay, new: Adventure) -> None:
    old = play.adventure
    play.take_up(AdventureMended.between(old, new))
    for key, was in old.items.items():
        # Or a renamed key would no longer open its door.
        if (now := new.items.get(key, was)) != was and play.world.carried(was):
            play.emit(ItemMended(was, now))
    for name, clock in new.clocks.items():
        count = play.story.flags.get(name, 0)
        if not 0 <= count <= clock.size or (name in play.story.struck and count < clock.size):
            play.emit(ClockSet(name, max(0, min(count, clock.size)), clock.size))
    for scene, memory in play.story.memories.items():
        if scene in new.scenes and (fit := _fitted_memory(play.state, old, scene)) != memory:
            puzzle = fit.hints, fit.wrong_answers, fit.pondered, fit.puzzle_closed
            play.emit(MemoryMended(scene, fit.made, fit.onward, *puzzle))
    if play.story.begun:
        _fit_visit(play, old)
        _tell_what_is_new(play, old)


def _ways(adventure: Adventure, outcomes: Iterable[Outcome]) -> set[str]:
    return {outcome.go for outcome in with_rows(adventure.tables, outcomes) if outcome.go}


def _first_way(state: State, outcomes: Iterable[Outcome]) -> str | None:
    return next((outcome.go for outcome in outcomes if outcome.go and state.holds(outcome.when)), None)


def _branches(adventure: Adventure, scene: str, parts: list[Place]) -> dict[Place, list[Outcome]]:
    """The lists of outcomes in these parts of a scene, by where they are written."""
    found: dict[Place, list[Outcome]] = {}
    for place, outcome, _ in outcomes_in(adventure.scenes.get(scene, _NO_SCENE)):
        if place[:2] in parts:
            found.setdefault(place[:-1] if isinstance(place[-1], int) else place, []).append(outcome)
    return found


def _redirected(state: State, old: Adventure, scene: str, parts: list[Place], way: str | None) -> str | None:
    """Where a fight or a puzzle that led that `way` leads now. It is the same, unless its author has changed that."""
    new = state.adventure
    were, are = _branches(old, scene, parts), _branches(new, scene, parts)
    if way:
        source = [place for place, outcomes in were.items() if way in _ways(old, outcomes)]
    else:
        source = [place for place in (_WON[0], *_PUZZLED) if not _ways(old, were.get(place, ()))]
    outcomes = [outcome for place in source for outcome in are.get(place, ())]
    if way in _ways(new, outcomes):
        return way
    return _first_way(state, outcomes) or (way if way in new.scenes else None)


def _choices_in(scene: Scene) -> dict[str, Choice]:
    fight = scene.fight
    parley = {PARLEY: fight.parley} if fight and fight.parley else {}
    return {**scene.choices, **(fight.choices if fight else {}), **parley}


def _run_by(choice: Choice | None, made: Made) -> list[Outcome]:
    """What decides where a choice that went that way leads, with the first to decide it first."""
    if choice is None:
        return []
    own = Outcome.model_construct(go=choice.go, draw=choice.draw if made.succeeded else ())
    return [*choice.success, own, *choice.critical] if made.succeeded else [own]


def _still_made(state: State, old: Adventure, scene: str) -> Iterator[tuple[str, Made]]:
    """A choice that has been made follows its author's correction. If dice would decide that, it can be made anew."""
    new = state.adventure
    were, are = _choices_in(old.scenes.get(scene, _NO_SCENE)), _choices_in(new.scenes[scene])
    for key, made in state.story.memory_of(scene).made.items():
        was, now = were.get(key), are.get(key)
        # The failure that stranded the party now leads somewhere, so it may try again.
        if was and now and not made.succeeded and _ways(new, now.failure) and not _ways(old, was.failure):
            continue
        before, after = _run_by(was, made), _run_by(now, made)
        ways = _ways(new, after)
        if made.led_to in ways or (ways == _ways(old, before) and made.led_to in (None, *new.scenes)):
            yield key, made
        elif (way := _first_way(state, after)) or not ways:
            yield key, replace(made, led_to=way)


def _fitted_memory(state: State, old: Adventure, scene: str) -> Memory:
    memory = state.story.memory_of(scene)
    was, puzzle = old.scenes.get(scene, _NO_SCENE).puzzle, state.adventure.scenes[scene].puzzle
    parts = [*(_PUZZLED if memory.puzzle_closed else ()), *(_WON if memory.fight_over else ())]
    onward = _redirected(state, old, scene, parts, memory.onward)
    memory = replace(memory, made=dict(_still_made(state, old, scene)), onward=onward)
    if not puzzle:
        return memory
    if not was or was.question != puzzle.question:
        memory = replace(memory, hints=0, wrong_answers=0, pondered=False)
    elif was.answers != puzzle.answers:
        # The party may have been right all along.
        memory = replace(memory, wrong_answers=0)
    if not was:
        memory = replace(memory, puzzle_closed=False)
    tries_used = memory.wrong_answers if memory.puzzle_closed else min(memory.wrong_answers, puzzle.tries - 1)
    return replace(memory, hints=min(memory.hints, len(puzzle.hints)), wrong_answers=tries_used)


def _way_back(state: State) -> str | None:
    """A party must be able to turn back or flee. Best is a scene that leads here, and then one that it knows."""
    new, visit = state.adventure, state.story.visit
    places = [name for name, scene in new.scenes.items() if not scene.ending and name != visit.scene]
    if visit.previous is None or visit.previous in places:
        return visit.previous
    known = [name for name in reversed(list(state.story.memories)) if name in places]
    leading = (name for name in (*known, *places) if _leads_to(new, name, visit.scene))
    return next(chain(leading, known, (name for name in places if name == new.start)), None)


def _leads_to(adventure: Adventure, scene: str, other: str) -> bool:
    return any(outcome.go == other for _, outcome, _ in outcomes_in(adventure.scenes[scene], adventure.tables))


def _fit_visit(play: GamePlay, old: Adventure) -> None:
    state, visit = play.state, play.story.visit
    scene, was, previous = state.scene, old.scenes[visit.scene], _way_back(state)
    leaving = visit.leaving
    if leaving:
        won = play.story.memory.fight_over
        written = _ways(old, chain(*_branches(old, visit.scene, _BEATEN).values()))
        fled_back = not won and leaving == visit.previous and leaving not in written
        way = previous if fled_back else _redirected(state, old, visit.scene, _WON if won else _BEATEN, leaving)
        # A beaten party must go somewhere. If that is gone, the mend is refused.
        leaving = way if way or won else leaving
    same_question = (was.puzzle and was.puzzle.question) == (scene.puzzle and scene.puzzle.question)
    fitted = previous, leaving, visit.facing_trap if scene.trap else (), visit.puzzle_posed and same_question
    if fitted != (visit.previous, visit.leaving, visit.facing_trap, visit.puzzle_posed):
        play.emit(VisitMended(*fitted))


def _tell_what_is_new(play: GamePlay, old: Adventure) -> None:
    """A clue that was left out of this scene is of no use unless it is read out."""
    scene, was = play.state.scene, old.scenes[play.story.visit.scene]
    if play.story.visit.detour:
        return
    if scene.dark != was.dark and scene.dark != play.world.unlit:
        play.emit(DarkSet(scene.dark))
    if scene.picture and (file := scene.picture.file) in play.adventure.gallery:
        shown = was.picture and old.gallery.get(was.picture.file)
        if shown != play.adventure.gallery[file]:
            illustrate(play, scene.picture, scene.title)
    written = (*scene.text, *(scene.revisit if play.story.memory.visits > 1 else ()))
    known = _paragraphs((*was.text, *was.revisit))
    narrate(play, (paragraph for paragraph in _paragraphs(written) if paragraph not in known))


def _paragraphs(passage: Iterable[Paragraph]) -> list[Paragraph]:
    return [each.model_copy(update={"text": text}) for each in passage for text in each.text.split("\n\n")]
