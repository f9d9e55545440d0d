"""Every chance shown is the chance rolled. Each kind of roll is played with every face, typed in as real dice."""

import copy
from fractions import Fraction

import pytest
from stories import D6, ITEMS, TABLE, enter, healer, rogue, start, walk

from sixside._engine.game.automatic_gm import ScenePart
from sixside._engine.game.commands.gm.checks import AskCheck
from sixside._engine.game.commands.gm.overrides import SetEffect
from sixside._engine.game.commands.gm.story import Cue
from sixside._engine.game.commands.player.dice import RollAsked
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.game.play import GamePlay
from sixside._engine.rules.dice import ScriptedDice, every_roll
from sixside._engine.rules.effects import Status
from sixside._engine.rules.events import Rolled
from sixside._session.cards import chance_of
from sixside._text.menus import dice_wanted, odds_of_option
from sixside._text.narrator import Narrator
from sixside._text.odds import exact
from sixside.game import Attack, Cast, Choose, EnterDice, Flee, Heal, Improvise, Pass, Ponder, tell
from sixside.rules import Attribute, Rules

FAIR = """
fair:
  title: Fair
  choices:
    lift: {do: Lift, roll: hard INT lore, success: Up., failure: Down.}
    wrestle: {do: Wrestle, roll: {attribute: AGI, against: 2, rival: Ogg}, success: Up., failure: Down.}
    swig: {do: Swig and leap, effect: rattled, roll: AGI, success: Up., failure: Down.}
    throw: {do: Throw the rope away, lose: rope, roll: {attribute: AGI, skill: athletics}, success: Up., failure: Down.}
    bless: {do: Bless, cast: Guiding Light, success: Up., failure: Down.}
    pit: {do: Pit, go: pit}
    door: {do: Door, go: door}
    den: {do: Den, go: den}
    home: {do: Home, go: end}
pit: {title: Pit, trap: {roll: easy AGI, failure: Down.}, choices: {out: {do: Out, go: end}}}
door: {title: Door, puzzle: {question: Who?, answers: me, solved: {go: end}, failed: {go: end}}}
den:
  title: Den
  fight:
    enemies: {enemy: orc, dl: 6, hp: 20}
    surprised: enemies
    parley: {success: Up., failure: Down.}
    won: {go: end}
    lost: {go: end}
  choices: {out: {do: Out, go: end}}
"""
PARTS = {"pit": ScenePart.TRAP, "door": ScenePart.PUZZLE, "den": ScenePart.FIGHT}
# Where each roll is made, and the command that leads to it.
ROLLS = {
    "check": (None, Choose("lift", "Hal")),
    "helped": (None, Choose("lift", "Hal", "Roo")),
    "contest": (None, Choose("wrestle", "Hal")),
    "after an effect": (None, Choose("swig", "Hal")),
    "after a loss": (None, Choose("throw", "Hal")),
    "story spell": (None, Choose("bless", "Hal")),
    "healing": (None, Heal("Hal", "Hal")),
    "idea": (None, Improvise("Hal", "I sneak", "AGI", "hint")),
    "asked": (None, RollAsked("Hal")),
    "trap": ("pit", None),
    "puzzle": ("door", Ponder("Hal")),
    "attack": ("den", Attack("Hal", "Orc")),
    "spell": ("den", Cast("Hal", "Guiding Light", "Hal")),
    "parley": ("den", Choose("parley", "Hal")),
    "flight": ("den", Flee("Hal")),
    "dodge": ("den", None),
}
WELL = ("succeeds", "hits", "only just dodges", "dodges.", "dodges without", "Hal wins")
BADLY = ("fails", "misses", "too slow", "the wrong way", "Ogg wins")


def waiting_for(kind, rules, human):
    """A game that waits for Hal's dice, and the option that led there, if one did."""
    scene, command = ROLLS[kind]
    rules = Rules(rules.table, rules.house.set({"enemy_attack": "hero_dodges"}))
    heroes = [healer("Guiding Light", hp=5, items=(ITEMS["rope"],)), *[rogue()] * (kind == "helped")]
    game = start(FAIR, *heroes, rules=rules).submit(SetGm(human))
    if kind == "asked":
        game = game.submit(AskCheck(("Hal",), Attribute.AGILITY, bonus=-1))
    if scene:
        game = walk(game, scene)
        game = game.submit(Cue(PARTS[scene])) if human else game
        game = enter(game, 6) if scene == "den" else game
    while kind == "dodge" and not game.view().request:
        game = game.submit(Pass("Hal"))
    return (game.submit(command), game.weigh(command)) if command else (game, None)


def chance_rolled(game, monkeypatch):
    """It also holds each result's wording to the result. A tie is left out, as it is rolled again."""
    narrator, own_stream = Narrator(game), GamePlay.stream
    narrator.catch_up(game)

    def play(dice):
        after = game.submit(EnterDice("Hal", faces := dice.roll(game.view().request.count)))
        if game.view().request.attempt.task.rival:
            rivals = dice.roll(2 if game.view().rules.table else 1)

            def stream(play, name):
                return ScriptedDice((*rivals, 1, 1)) if name.startswith("rival") else own_stream(play, name)

            monkeypatch.setattr(GamePlay, "stream", stream)
            after = game.submit(EnterDice("Hal", faces))
        request = after.view().request
        if request and request.rolled and not request.tied:
            assert faces.count(6) >= 2 and "more" in dice_wanted(game.view().rules, request)[0]
            after = enter(after, 1, 1)
            request = after.view().request
        if request and request.rolled:
            assert "neck and neck" in dice_wanted(game.view().rules, request)[1]
            return None
        lines = copy.deepcopy(narrator, {id(game._state.rules): game._state.rules}).catch_up(after)
        roll = next(event for event in after.events[len(game.events) :] if isinstance(event, Rolled))
        if roll.attempt.task.rival:
            success, told = "Up." in [line.text for line in lines], " ".join(line.text for line in lines)
        else:
            success, told = roll.result.success, next(line.text for line in lines if line.dice)
        assert (any(word in told for word in WELL), any(word in told for word in BADLY)) == (success, not success), told
        return success

    ways = [(success, chance) for success, chance in every_roll(play) if success is not None]
    return sum(chance for success, chance in ways if success) / sum(chance for _, chance in ways)


@pytest.mark.parametrize("rules", [D6, TABLE], ids=["d6", "2d6"])
@pytest.mark.parametrize(
    ("kind", "human"),
    [(kind, human) for kind in ROLLS for human in (False, True) if kind != ("idea" if human else "asked")],
)
def test_the_list_the_dice_card_and_the_story_agree_with_the_faces(kind, human, rules, monkeypatch):
    game, option = waiting_for(kind, rules, human)
    view, rolled = game.view(), chance_rolled(game, monkeypatch)
    assert 0 < rolled < 1
    assert f": {exact(rolled)}" in dice_wanted(view.rules, view.request)[1]
    if option:
        card = chance_of(view.rules, option)
        assert (Fraction(card.exact), card.dice) == (rolled, view.request.count)
        assert odds_of_option(view.rules, option).startswith(exact(rolled))


@pytest.mark.parametrize("rules", [D6, TABLE], ids=["d6", "2d6"])
@pytest.mark.parametrize("kind", ["check", "helped", "contest", "trap", "dodge"])
def test_a_dice_card_follows_what_the_gm_changes_while_it_waits(kind, rules, monkeypatch):
    before, _ = waiting_for(kind, rules, human=True)
    game = before.submit(SetEffect("Hal", Status.RATTLED))
    assert game.view().request.count != before.view().request.count
    assert f": {exact(chance_rolled(game, monkeypatch))}" in dice_wanted(game.view().rules, game.view().request)[1]


def test_a_contest_that_is_won_with_a_failure_is_told_as_won(monkeypatch):
    game, _ = waiting_for("contest", TABLE, human=False)
    monkeypatch.setattr(GamePlay, "stream", lambda *_: ScriptedDice((1, 1)))
    told = [line.text for line in tell(enter(game, 2, 3))[-4:]]
    assert told == ["Hal makes a poor try.", "Ogg makes a dreadful try.", "Hal wins the contest.", "Up."]
