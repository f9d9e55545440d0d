"""What the automatic GM makes of a player's own words, and what the story then says."""

from itertools import product

import pytest
from stories import D6, TABLE, act, choices, events, mage, rogue, start, walk, warrior

from sixside._engine.game.commands.table.party import SetControl, SetGm
from sixside._engine.game.idea_events import IdeaTried
from sixside._engine.game.queries import story_of
from sixside._engine.rules.events import Rolled
from sixside._engine.rules.plan_events import PlanShaken
from sixside._text.phrases import read_command
from sixside.game import Attack, Choose, TryIdea, Undo, export_game, import_game, journal, play_out, propose, tell
from sixside.rules import BadInput, IllegalCommand, Rules

YARD = """
yard:
  title: Yard
  things:
    gate, bars: Rusty.
    key: {when: dug, text: Small and sticky.}
    Midge, girl:
      text: Small.
      topics:
        her dad, father: '"Asleep."'
        the password: {when: dug, text: '"Turnip."'}
      shrug: '"Dunno."'
  choices:
    lift:
      do: Heave the gate up
      roll: hard STR
      success: {text: '{hero} heaves.', gold: 3, go: lane}
      failure: {text: It slips., damage: 1}
      ideas: {goal: get past the gate, success: The gate gives up., failure: The gate bites back.}
    squeeze: {do: Wriggle through the gate, roll: very hard AGI, success: {text: Wriggle., go: lane}, failure: Stuck.}
    vault: {do: Crack the vault, when: not dug, roll: AGI, success: {gold: 50}, failure: No luck.}
    toll: {do: Ride the ferry, pay: 1, roll: AGI, success: {go: end}, failure: Splash.}
    well: {do: Climb down the well, roll: AGI, ideas: no, success: Wet., failure: Wetter.}
    chest: {do: Pick the chest, roll: AGI alone, success: '{hero} picks it. Inside is a sock.', failure: Snap.}
    dig: {do: Dig, set: dug}
    grease: {listed: no, do: Grease the hinges, words: butter hinges, roll: INT, success: {go: lane}, failure: Sticky.}
    whistle: {listed: no, when: dug, do: Whistle for the dog, text: Woof., go: end}
lane: {title: Lane, choices: {back: {do: Back, go: yard}, den: {do: Den, go: den}, on: {do: On, go: end}}}
den:
  title: Den
  fight: {enemies: [orc, goblin], surprised: enemies, won: {go: end}, lost: {go: end}}
"""
GUARDED = """
den:
  title: Den
  fight: {enemies: [hulk, {enemy: ward, name: Pip}], won: {go: end}, lost: {go: end}, fled: {go: end}}
"""
FOES = """
enemies:
  hulk: {dl: 5, hp: 9, plans: [{guard: yes, shows: 'guards {target}'}]}
  ward: {dl: 5, hp: 3, plans: [{shows: winds up, when: attack, target: enemy, damage: 1, strong: yes}]}
"""
TUNNEL = "I tunnel under the gate"


def told(game):
    return " ".join(line.text for line in tell(game))


def say(game, text, *faces):
    return act(game, propose(game, text).option.command, *faces)


def answer(game, text):
    return [line.text for line in tell(say(game, text))[len(tell(game)) + 1 :]]


def test_an_idea_that_works_brings_the_authors_success_in_the_authors_lines_for_it():
    game = start(YARD)
    assert propose(game, TUNNEL).achieves == "If it works, you get past the gate."
    game = say(game, TUNNEL, 1)
    assert (game.view().scene, game.view().gold) == ("Lane", start(YARD).view().gold + 3)
    assert f'Wat has an idea: "{TUNNEL}." Wat succeeds. The gate gives up.' in told(game)
    assert "heaves" not in told(game)


def test_the_story_remembers_it_on_a_return_at_a_look_and_at_the_end():
    game = say(start(YARD), TUNNEL, 1)
    back = walk(game, "back")
    assert TUNNEL in tell(back)[-1].text
    assert TUNNEL in answer(back, "look at the gate")[-1]
    ended = import_game(export_game(walk(game, "on")))
    assert journal(ended).count(TUNNEL) == 2


def test_an_idea_that_fails_brings_the_authors_failure_and_spends_the_choice_and_the_obstacle():
    game = say(start(YARD, warrior(), rogue()), TUNNEL, 6)
    assert "The gate bites back." in told(game)
    assert sum(hero.wounds for hero in game.heroes) == 1
    assert choices(game) & {"lift", "squeeze"} == {"squeeze"}
    assert "tried here already" in propose(game, TUNNEL).option.refusal
    assert propose(game, "I climb over the gate").option.command.choice is None
    assert game.weigh(TryIdea("Roo", "leap it", "AGI", choice="squeeze")).refusal


def test_a_failed_choice_cannot_be_tried_again_as_an_idea():
    game = act(start(YARD), Choose("lift", "Wat"), 6)
    assert "tried here already" in propose(game, "I heave the gate up").option.refusal


def test_with_no_lines_the_authors_method_is_left_out_and_what_was_found_is_kept():
    text = told(say(start(YARD), "I smash the chest", 1))
    assert "Inside is a sock." in text
    assert "picks" not in text


def test_a_clue_to_a_puzzle_is_not_left_out():
    scenes = """
    a: {title: A, choices: {b: {do: Pick the lock, roll: AGI, success: Click. A voice says TURNIP., failure: x, go: b}}}
    b: {title: B, puzzle: {question: Well?, answers: turnip, solved: {go: end}, failed: {go: end}}}
    """
    text = told(say(start(scenes), "I smash the lock", 1))
    assert ("A voice says TURNIP." in text, "Click" in text) == (True, False)


@pytest.mark.parametrize(
    ("choice", "text"),
    [("vault", "I smash the vault"), ("toll", "I steal the ferry"), ("well", "I jump down the well")],
)
def test_a_condition_a_price_and_an_authors_no_keep_their_locks(choice, text):
    game = start(YARD, warrior(gold=5))
    assert choice in choices(game)
    assert propose(game, text).option.command.choice is None
    assert game.weigh(TryIdea("Wat", text, "STR", choice=choice)).refusal == "No idea can stand in for that."


def test_an_author_can_let_ideas_past_a_condition():
    game = start(YARD.replace("when: not dug,", "when: not dug, ideas: yes,"))
    assert propose(game, "I smash the vault").option.command.choice == "vault"
    assert propose(walk(game, "dig"), "I smash the vault").option.command.choice is None


@pytest.mark.parametrize("rules", [D6, TABLE, Rules.named("2d6", modifier_cap="1")])
@pytest.mark.parametrize(
    "party", [(warrior(),), (mage(),), (mage(), rogue(talents=(), skills=("tinkering",))), (warrior(), rogue())]
)
def test_it_is_never_a_better_bet_than_the_choice_alone_or_with_help(rules, party):
    game, offered = start(YARD, *party, rules=rules), 0
    for choice, hero, attribute in product(("lift", "squeeze", "chest"), party, ("STR", "AGI", "INT")):
        ways = [option for option in game.view().options if getattr(option.command, "choice", "") == choice]
        idea = game.weigh(TryIdea(hero.name, "a ruse", attribute, "tinkering", choice=choice))
        if not idea.refusal:
            offered += 1
            assert idea.chance <= max(way.chance for way in ways)
            assert (idea.helped_chance or 0) <= max(way.helped_chance or 0 for way in ways)
    assert offered >= 7 * len(party)


@pytest.mark.parametrize("seed", range(4))
def test_undo_is_no_re_roll_whatever_the_words(seed):
    game = start(YARD, real_dice=[], seed=seed, rules=TABLE)

    def dice(after):
        return events(after, Rolled)[-1].result.dice

    first = say(game, TUNNEL)
    again = first.submit(Undo())
    assert dice(first) == dice(say(again, "I kick the gate down")) == dice(again.submit(Choose("lift", "Wat")))
    assert dice(aside := say(game, "I dance a jig")) == dice(say(aside.submit(Undo()), "I juggle three socks"))


@pytest.mark.parametrize(
    "text", ["I lick the gate", "I sit on the gate", "I lick the gate open", "I don't kick the gate"]
)
def test_what_is_no_attempt_is_answered_and_changes_nothing(text):
    game = start(YARD)
    assert len(answer(game, text)) == 1
    assert (story_of(after := say(game, text)), after.heroes) == (story_of(game), game.heroes)


@pytest.mark.parametrize("text", ["xyzzy plugh", "", "x" * 201])
def test_nonsense_gets_no_roll(text):
    with pytest.raises(BadInput):
        propose(start(YARD), text)


def test_a_foreseen_idea_is_found_only_by_its_words_and_is_then_a_way_like_any_other():
    game = start(YARD)
    assert "grease" not in choices(game)
    assert game.weigh(Choose("grease", "Wat")).refusal == game.weigh(Choose("nothing", "Wat")).refusal
    assert propose(game, "look at the hinges").free
    assert "tried here already" in propose(say(game, "butter the hinges", 6), "grease the hinges").option.refusal
    game = say(game, "I butter the hinges", 1)
    assert (game.view().scene, "grease" in choices(walk(game, "back"))) == ("Lane", True)


def test_what_is_hidden_is_answered_as_if_it_had_never_been_written():
    hidden = ("key: {when", "the password:", "whistle:")
    game = start(YARD)
    bare = start("\n".join(line for line in YARD.splitlines() if not line.strip().startswith(hidden)))
    for text in ("look at the key", "look around", "ask Midge about the password", "I whistle for the dog"):
        assert propose(game, text) == propose(bare, text)
        assert answer(game, text) == answer(bare, text)
    game = walk(game, "dig")
    assert answer(game, "look at the key") == ["Small and sticky."]
    assert answer(game, "ask Midge about the password") == ['"Turnip."']
    assert say(game, "I whistle for the dog").ending


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("examine the bars", ["Rusty."]),
        ("look around", ["Worth a closer look: gate and Midge."]),
        ("ask the girl about her father", ['"Asleep."']),
        ("Where is your dad?", ['"Asleep."']),
        ("Midge, where is your dad?", ['"Asleep."']),
        ("ask Midge about the weather", ['"Dunno."', "You could ask about her dad."]),
        ("Midge seen your dad?", ['"Asleep."']),
        ("talk to Midge", ['"Dunno."', "You could ask about her dad."]),
    ],
)
def test_looking_and_asking_are_answered_and_free(text, lines):
    game = start(YARD)
    assert answer(game, text) == lines
    assert not say(game, text).view().can_undo


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_in_a_fight_an_idea_breaks_a_strong_plan_past_a_guard_once_for_each_hero(rules):
    game = start(GUARDED, warrior(), rules=Rules.named(rules, enemy_plans="on"), top=FOES, real_dice=[])
    game = game.submit(SetControl("Wat", real_dice=True))
    pip = game.view().fight.foes[1]
    assert (pip.guard, bool(pip.plans)) == ("Hulk", True)
    assert say(game, "look at Pip").view().fight == game.view().fight
    proposal = propose(game, "I throw my cloak over Pip")
    assert proposal.achieves == "If it works, it deals 1 damage and breaks Pip's plan: winds up."
    game = act(game, proposal.option.command, *((1,) if rules == "d6" else (5, 6)))
    assert [(event.who, event.left) for event in events(game, PlanShaken)] == [("Pip", 0)]
    assert game.view().fight.foes[1].hp == 2
    assert "out of fresh ideas" in propose(game, "I trip Pip").option.refusal


def test_an_idea_that_fails_rattles_only_where_it_cost_no_turn():
    assert say(start(YARD), "I dance a jig", 6).heroes[0].effects
    fight = start(GUARDED, top=FOES, real_dice=[]).submit(SetControl("Wat", real_dice=True))
    assert not say(fight, "I trip Pip", 6).heroes[0].effects


def test_an_idea_is_aimed_at_the_enemy_whose_whole_name_it_has():
    game = start(GUARDED.replace("hulk, ", "{enemy: ward, name: Other Pip}, "), top=FOES, real_dice=[])
    aimed = [propose(game, f"I tie {name}'s laces").option.command.target for name in ("Pip", "Other Pip")]
    assert aimed == ["Pip", "Other Pip"]


def test_a_cloak_thrown_before_a_fight_is_credited_when_the_fight_begins():
    game = say(say(start(YARD), TUNNEL, 1), "I throw my cloak over the goblin", 1)
    game = act(game, Choose("den"), 6)
    assert 'That is where Wat\'s idea comes in: "I throw my cloak over the goblin."' in told(game)
    assert all(foe.effects for foe in game.view().fight.foes)
    assert propose(game, "I throw my cloak over the goblin").option.command.target == "Goblin"


def test_the_gm_picks_the_hero_unless_the_words_do():
    game = start(YARD, mage(), warrior())
    assert propose(game, "I kick the gate").option.command.hero == "Wat"
    assert propose(game, "Mab kicks the gate").option.command.hero == "Mab"


def test_under_a_human_gm_nothing_is_ruled_on():
    game = start(YARD).submit(SetGm(True))
    for text in (TUNNEL, "look at the gate", "I lick the gate"):
        with pytest.raises(IllegalCommand, match="human GM"):
            say(game, text)


def test_bots_on_their_own_try_foreseen_ideas_now_and_then():
    games = [play_out(start(YARD, bots=["Wat"], seed=seed)) for seed in range(60)]
    assert 0 < sum(bool(events(game, IdeaTried)) for game in games) < len(games)


def test_a_plain_look_at_a_thing_is_not_taken_for_a_choice_unless_that_looks_at_it_too():
    game = start("""
    inn:
      title: Inn
      things: {cat: Asleep., 'pocket sun, sun': Warm., ankle: Swollen.}
      choices:
        ankle: {do: Look at her ankle, text: Sprained.}
        sun: {do: Pocket the sun, go: end}
    """)
    meant = [read_command(game, game.view(), f"look at {thing}").values for thing in ("cat", "pocket sun", "the ankle")]
    assert [[option.text for option in each] for each in meant] == [[], [], ["Look at her ankle"]]


def test_words_that_fit_a_spell_and_a_foreseen_idea_are_asked_about():
    scenes = (
        "a: {title: A, choices: {b: {do: Leave, go: end}, c: {listed: no, do: Light the candle, words: light orb}}}"
    )
    game = start(scenes, mage("Light Orb"))
    assert not read_command(game, game.view(), "light orb").sure


def test_a_choice_that_is_aimed_at_an_enemy_goes_when_it_falls():
    game = start(
        """
    den:
      title: Den
      fight:
        enemies: [orc, {enemy: goblin, hp: 1}]
        surprised: enemies
        choices: {rock: {do: Drop a rock, target: goblin, enemy_damage: 1, again: always}}
        won: {go: end}
        lost: {go: end}
        fled: {go: end}
    """,
        real_dice=[],
    )
    assert choices(game) == {"rock"}
    assert choices(game.submit(Choose("rock", "Wat"))) == set()


def test_a_preparation_shows_the_thing_that_it_was_tried_on_and_is_not_the_tale_of_the_adventure():
    game = say(start(YARD), "I knock on the gate", 1)
    assert "Rusty." in told(game)
    assert "the tale is told" not in told(say(walk(game, "dig"), "I whistle for the dog"))


def test_an_enemy_can_be_attacked_by_the_name_that_its_author_gives_it():
    game = start(GUARDED.replace("fight:", "things: {'Hulk, witch': Big.}\n  fight:"), top=FOES, real_dice=[])
    assert read_command(game, game.view(), "whack the witch").values[0].command == Attack("Wat", "Hulk")
