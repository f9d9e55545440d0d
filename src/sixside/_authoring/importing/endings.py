"""Endings, which a Twine story does not mark, and need not have."""

import re
from itertools import islice

from sixside._engine.adventure.links import reached_from
from sixside._engine.adventure.model import Adventure
from sixside._engine.game.bots import MAX_BOT_MOVES, bot_moves
from sixside._engine.game.game import new_game
from sixside._engine.game.queries import gm_state
from sixside._engine.rules.heroes import ready_made_heroes

from .draft import Choice, Draft, Scene
from .outcomes import Outcome
from .story import Story

# The ids of the endings that choices are given, for a victory and a defeat.
THE_END = ("story-ends", "story-ends-badly")
_BAD_NAME = re.compile(r"\b(bad|death|dead|die|died|defeat(ed)?|lose|game ?over|fail(ed|ure)?)\b", re.I)
_BAD_TEXT = re.compile(r"\b(game over|bad end(ing)?|you(?: are|'re|’re| have)? (died?|dead|lose|failed))\b", re.I)
_GOOD = re.compile(r"\b(victory|good|you(?: have)? w[io]n)\b", re.I)
_AGAIN = re.compile(r"\b(again|restart|replay|start over|end|ending|fin)\b", re.I)
_NEAR = 4
_WAY_OUT = "End the story here"
_TRIALS = 12
# Half of what bots are allowed, so that a party with less luck still gets there.
_MOST_MOVES = MAX_BOT_MOVES // 2


def add_endings(draft: Draft, story: Story) -> None:
    """Give every scene a way to an ending, as far as links alone can tell, and tell victories from defeats."""
    start, links = draft.ids[story.start], draft.links()
    # Near the start, a link to it is more likely a way back to a hub.
    near = {start}
    for _ in range(_NEAR):
        near |= {go for key in near for go in links.get(key, ())}
    for key, scene in draft.scenes.items():
        restarts = set(links[key]) == {start} and key != start and len(scene.choices) == 1
        if restarts and (_AGAIN.search(scene.choices[0].label) or key not in near):
            _let_it_end(draft, scene, "Its only link starts the story again")
    links = draft.links() | {key: [] for key in THE_END}
    onward = {key: set(reached_from(key, links)) for key in links}
    ends = {*THE_END, *(key for key, scene in draft.scenes.items() if scene.ending)}
    for key, scene in reversed(draft.scenes.items()):
        if not onward[key] & ends and all(key in onward[other] for other in onward[key]):
            _let_it_end(draft, scene, "No ending could be reached from here")
            ends.add(key)
    _mark_defeats(draft, story, onward[start])
    _add_scenes(draft)


def _let_it_end(draft: Draft, scene: Scene, why: str) -> None:
    scene.choices = [
        choice for choice in scene.choices if choice.label != "The end" or choice.outcome.go not in THE_END
    ]
    scene.choices.append(Choice(_WAY_OUT, True, Outcome(go=THE_END[0])))
    draft.lose(scene, f"{why}, so a choice that ends the story was added.")


def _mark_defeats(draft: Draft, story: Story, reached: set[str]) -> None:
    """If every ending looks like a defeat, none is: an adventure needs a way to win."""
    ends = {k: s for k, s in draft.scenes.items() if s.ending or any(c.outcome.go in THE_END for c in s.choices)}
    bad = {key for key, scene in ends.items() if _is_defeat(scene, story.passages[scene.passage].tags)}
    for key in bad if (ends.keys() & reached) - bad else ():
        ends[key].ending = ends[key].ending and "defeat"
        for choice in ends[key].choices:
            if choice.outcome == Outcome(go=THE_END[0]):
                choice.outcome = Outcome(go=THE_END[1])


def _is_defeat(scene: Scene, tags: tuple[str, ...]) -> bool:
    name = re.sub("(?<=[a-z])(?=[A-Z0-9])|_", " ", " ".join((scene.passage, *tags)))
    last = " ".join(each.text for each in (*scene.text, *(p for outcome in scene.arrive for p in outcome.text)))[-300:]
    return not _GOOD.search(name) and bool(
        _BAD_NAME.search(name) or (_BAD_TEXT.search(last) and not _GOOD.search(last))
    )


def _add_scenes(draft: Draft) -> None:
    wanted = {go for onward in draft.links().values() for go in onward}
    wanted |= {outcome.go for row in draft.tables.values() for outcome in row}
    for key, ending in zip(THE_END, ("victory", "defeat"), strict=True):
        if key in wanted:
            draft.scenes[key] = Scene("The End", "The End", ending=ending)


def free_stuck_bots(draft: Draft, adventure: Adventure, *, everywhere: bool) -> bool:
    """Conditions can shut a party in where links alone show a way out. Says whether bots were, and got a way out."""
    heroes, moves = ready_made_heroes()[:1], 0
    for seed in range(_TRIALS):
        game = new_game(adventure, heroes, seed=seed, bots=[heroes[0].name])
        path = [gm_state(game).story.visit.scene]
        for later in islice(bot_moves(game), _MOST_MOVES):
            game = later
            path.append(gm_state(game).story.visit.scene)
        if game.ending and (moves := moves + len(path)) > 2 * _MOST_MOVES:
            break
        if not game.ending:
            circled = set(path[len(path) // 2 :] if len(path) > _MOST_MOVES else path[-1:])
            closed = (k for k, s in draft.scenes.items() if s.choices and s.choices[-1].label != _WAY_OUT)
            keys = [key for key in closed if everywhere or key in circled]
            for key in keys if everywhere else keys[-1:]:
                _let_it_end(draft, draft.scenes[key], "Bots that came here found no ending")
            _add_scenes(draft)
            return True
    return False
