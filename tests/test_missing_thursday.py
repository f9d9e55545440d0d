"""The mystery: what can be looked at and asked, the ideas that it foresees, and its clock."""

from functools import cache

import pytest

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.game.events import Narrated
from sixside.game import Choose, load_adventure, new_game, play_out, propose, ready_made_heroes
from sixside.rules import HeroClass, Rules

THURSDAY = load_adventure("missing-thursday")
FOUR = ready_made_heroes()
NAMES = [hero.name for hero in FOUR]


def told(game):
    return " ".join(event.text for event in game.events if isinstance(event, Narrated))


@cache
def started_at(scene, level=1):
    """At level 1 nobody has a level to take first."""
    return new_game(THURSDAY.model_copy(update={"start": scene, "level": level}), FOUR, seed=1)


def after(game, *choices):
    for choice in choices:
        game = game.submit(Choose(choice))
    return game


def test_every_scene_has_things_and_every_character_a_shrug():
    scenes = [scene for scene in THURSDAY.scenes.values() if not scene.ending]
    assert all(scene.things for scene in scenes)
    things = [thing for holder in (THURSDAY, *scenes) for thing in holder.things.values()]
    assert all(thing.shrug for thing in things if thing.topics)


def test_every_class_has_a_moment():
    choices = [choice for scene in THURSDAY.scenes.values() for choice in scene.choices.values()]
    assert {who for choice in choices for who in choice.who} == set(HeroClass)


def test_no_foreseen_idea_gives_loot_or_time():
    outcomes = [outcome for scene in THURSDAY.scenes.values() for _, outcome, _ in outcomes_in(scene)]
    unlisted = [outcome for outcome in outcomes if not getattr(outcome, "listed", True)]
    assert len(unlisted) >= 20
    for each in (each for choice in unlisted for each in (choice, *choice.success)):
        assert not (each.gold or each.gain or each.heal or "hours" in each.add)


@pytest.mark.parametrize(
    ("scene", "typed", "choice"),
    [
        ("steps", "give her my hanky", "hanky"),
        ("square", "open the well", "well"),
        ("loft", "draw a moustache on Monday", "moustache"),
        ("roof", "feed the pigeon", "crumbs"),
        ("lock-up", "break Fleck out", "escape"),
        ("second-objection", "point out the semicolon", "semicolon"),
        ("warrant", "splash the bailiff", "splash"),
        ("threshold", "tickle her foot", "tickle"),
    ],
)
def test_a_foreseen_idea_is_found_by_its_words(scene, typed, choice):
    proposal = propose(started_at(scene), typed)
    assert proposal.foreseen
    assert proposal.option.command.choice == choice


def test_a_birthday_cannot_be_asked_about_before_it_is_known():
    def topic(game):
        return propose(game, "ask Miss Vetch about her birthday").option.command.about

    assert topic(after(started_at("square"), "clerk")) is None
    assert topic(after(started_at("square"), "edie", "mud", "tin", "leave", "clerk")) == "her birthday"


def test_running_out_of_time_is_remembered_and_blocks_no_victory():
    short = THURSDAY.clocks["hours"].model_copy(update={"size": 2})
    hurried = THURSDAY.model_copy(update={"clocks": {**THURSDAY.clocks, "hours": short}})
    rules = Rules.named("d6", enemy_plans="on")
    games = [play_out(new_game(hurried, FOUR, rules, seed=seed, bots=NAMES)) for seed in range(4)]
    assert all(game.ending and "You are late" in told(game) for game in games)
    assert any("ten minutes late" in told(game) for game in games)
