"""Each kind of finding, on the smallest adventure that has it and on its mended twin."""

import json
from pathlib import Path

import pytest
from stories import story_text

from sixside._authoring.lint import lint

KEY = "items: {key: {about: Cold.}}"
LOSS = "loss: {title: Loss, ending: defeat}"
QUIT = "quit: {do: Quit, go: loss}"


def found(*scenes, top="", **options):
    """Each scene is one line, and the first is line 4."""
    return lint(story_text("\n".join(scenes), top), **options)


def scene(name, *choices, more=""):
    return f"{name}: {{title: {name.title()}, {more}choices: {{{', '.join(choices)}}}}}"


def only(findings):
    (finding,) = findings
    return finding


def is_clean(findings):
    return findings.complete and findings.searched and not findings.errors and not findings.warnings


def test_a_scene_that_nothing_leads_to_and_what_lies_beyond_it():
    result = found(
        scene("hall", "out: {do: Out, go: end}"),
        scene("attic", "up: {do: Up, go: roof}"),
        scene("roof", "out: {do: Out, go: end}"),
    )
    assert [(error.line, error.message.partition(". ")[0]) for error in result.errors] == [
        (5, "No party can reach 'attic': nothing leads there"),
        (6, "No party can reach 'roof', since none can reach 'attic'."),
    ]


@pytest.mark.parametrize(("needs", "gives"), [("has key", "gain: key"), ("key", "set: key")])
def test_a_key_behind_its_own_door(needs, gives):
    def house(in_porch, in_vault):
        return found(
            scene("porch", f"in: {{do: Step inside, {in_porch}go: hall}}"),
            scene("hall", f"unlock: {{do: Unlock, when: {needs}, go: vault}}", "out: {do: Out, go: end}"),
            scene("vault", f"out: {{do: Out, {in_vault}go: end}}"),
            top=KEY,
        )

    error = only(house("", f"{gives}, ").errors)
    assert (error.line, error.steps) == (6, ("porch: Step inside",))
    assert "needs 'key', which is given only in 'vault' (line 6), behind its own door" in error.message
    assert is_clean(house(f"{gives}, ", ""))


def test_two_things_that_can_never_be_had_together():
    result = found(
        scene("fork", "left: {do: Left, set: a, go: gate}", "right: {do: Right, set: b, go: gate}"),
        scene("gate", "both: {do: Both, when: a and b, go: vault}", "out: {do: Out, go: end}"),
        scene("vault", "out: {do: Out, go: end}"),
    )
    assert "needs 'a and b', which never holds there" in only(result.errors).message


@pytest.mark.parametrize(("wanted", "errors"), [(3, 0), (4, 1)])
def test_a_counter_is_only_as_high_as_its_clues(wanted, errors):
    clues = [f"c{number}: {{do: Look, add: {{clues: 1}}}}" for number in range(3)]
    hall = scene("hall", *clues, f"solve: {{do: Solve, when: clues >= {wanted}, go: end}}", QUIT)
    assert sum("reach 'end'" in error.message for error in found(hall, LOSS).errors) == errors


def test_a_loop_with_no_way_out_comes_with_the_steps_into_it():
    error = only(
        found(
            scene("ledge", "jump: {do: Jump, roll: AGI, success: {go: end}, failure: {go: pit}}"),
            scene("pit", "on: {do: On, go: drain}"),
            scene("drain", "on: {do: On, go: pit}"),
        ).errors
    )
    assert (error.line, error.steps) == (5, ("ledge: Jump, and fail",))
    assert "no way to an ending. It can only go round 'pit' and 'drain'" in error.message


@pytest.mark.parametrize(
    ("way", "steps"),
    [
        ("who: Mage", ("Begin with no mage",)),
        ("cast: Light Orb, success: Yes., failure: No.", ("Begin with nobody who knows light orb",)),
        ("pay: 5", ("Begin with no gold",)),
        ("when: has rope", ("Begin with no rope",)),
        ("when: heroes >= 2", ("Begin with a party of 1",)),
        ("when: rules 2d6", ("Begin with the d6 rules",)),
    ],
)
def test_an_only_way_that_some_party_cannot_take(way, steps):
    assert only(found(scene("gate", f"on: {{do: On, {way}, go: end}}")).errors).steps == steps


def test_a_key_that_can_be_sold_or_gold_that_can_be_spent():
    def market(item, gate):
        stall = scene("stall", "on: {do: On, go: gate}", more="arrive: {gain: key, gold: 5}, shop: torch, ")
        return found(stall, scene("gate", f"on: {{do: On, {gate}, go: end}}"), top=f"items: {{key: {{{item}}}}}")

    assert "stall: Sell or use up the key" in only(market("price: 8", "when: has key").errors).steps
    assert "stall: Spend the party's gold in the shop" in only(market("quest: yes", "pay: 5").errors).steps
    assert is_clean(market("quest: yes", "when: has key"))


def test_ways_that_between_them_cover_every_party_are_no_dead_end():
    classes = [f"{who}: {{do: On, who: {who}, go: end}}" for who in ("warrior", "mage", "rogue", "healer")]
    assert is_clean(found(scene("gate", *classes)))
    assert is_clean(
        found(scene("gate", "a: {do: A, when: has rope, go: end}", "b: {do: B, when: not has rope, go: end}"))
    )
    assert "Begin with no warrior, no mage and no rogue" in only(found(scene("gate", *classes[:3])).errors).steps


@pytest.mark.parametrize(
    ("ways", "message"),
    [
        (["who: Mage"], "Every way to a victory needs a Mage."),
        (["when: class rogue"], "Every way to a victory needs a Rogue."),
        (["when: knows light orb"], "Every way to a victory needs a Mage."),
        (["who: Mage", "who: Healer"], "A party of only Warriors or only Rogues cannot win."),
        (["when: heroes > 1"], "A lone hero cannot win."),
        (["when: rules d6"], "Nobody can win under the 2d6 rules."),
    ],
)
def test_a_victory_that_shuts_some_parties_out(ways, message):
    choices = [f"way{number}: {{do: On, {way}, go: end}}" for number, way in enumerate(ways)]
    result = found(scene("gate", *choices, QUIT), LOSS)
    assert result.errors == []
    assert only(result.warnings).message.startswith(message)
    assert is_clean(found(scene("gate", *choices, QUIT, "any: {do: On, go: end}"), LOSS))


def test_a_victory_that_hangs_on_one_roll():
    pick = "pick: {do: Pick the lock, roll: AGI, success: {set: open}, failure: Stuck.%s}"
    rest = ["on: {do: On, when: open, go: end}", QUIT]
    warning = only(found(scene("door", pick % "", *rest), LOSS).warnings)
    assert "hangs on this one roll" in warning.message
    assert warning.steps == ("door: Pick the lock, and succeed", "door: On")
    kick = "kick: {do: Kick, roll: STR, success: {set: open}, failure: Ow.}"
    assert is_clean(found(scene("door", pick % "", kick, *rest), LOSS))
    assert is_clean(found(scene("door", pick % ", again: always", "round: {do: Round, go: door}", *rest), LOSS))


def test_no_victory_at_all():
    result = lint(
        "format: 1\ntitle: T\nscenes:\n  a: {title: A, choices: {on: {do: On, go: b}}}\n  b: {title: B, ending: defeat}"
    )
    assert only(result.errors).message.startswith("No party can win")


@pytest.mark.parametrize(
    ("choice", "reward"),
    [
        ("gold: 5, again: always", "gold"),
        ("gain: rope, again: always", "the rope"),
        ("milestone: yes, again: always", "a level"),
        ("pay: 2, gold: 3, again: always", "gold"),
        ("gold: 5", None),
        ("pay: 9, gain: rope, again: always", None),
        ("gold: 5, when: dug < 3, add: {dug: 1}, again: always", None),
    ],
)
def test_a_reward_that_can_be_farmed(choice, reward):
    result = found(scene("field", f"dig: {{do: Dig, {choice}}}", "out: {do: Out, go: end}"))
    assert [f"collect {reward} here" in warning.message for warning in result.warnings] == [True] * bool(reward)
    assert all(warning.steps[-2:] == ("Then, over and over:", "field: Dig") for warning in result.warnings)


def test_a_reward_for_losing_is_farmed_only_if_the_party_can_come_back():
    def arena(after):
        fight = f"ring: {{title: Ring, fight: {{enemies: orc, won: {{go: end}}, lost: {{gold: 3, go: {after}}}}}}}"
        return found(scene("door", "in: {do: In, go: ring}"), fight)

    assert only(arena("door").warnings).steps[-2:] == ("door: In", "ring: Lose the fight")
    assert is_clean(arena("end"))


def test_goods_that_sell_for_more_than_they_cost():
    cheap = scene("stall", "on: {do: On, go: shop}", more="shop: {rope: 0}, ")
    assert (
        "so a party can farm gold"
        in only(found(cheap, scene("shop", "on: {do: On, go: end}", more="shop: torch, ")).warnings).message
    )


def test_flags_that_are_never_set_or_never_asked_about():
    assert (
        "Did you mean 'alarm'?"
        in only(found(scene("a", "on: {do: On, set: alarm, when: not alram, go: end}")).errors).message
    )
    assert "the flag 'alarm'" in only(found(scene("a", "on: {do: On, set: alarm, go: end}")).warnings).message
    assert is_clean(found(scene("a", "on: {do: On, set: alarm, text: {when: alarm, text: Hush.}, go: end}")))
    late = found(
        scene("a", "on: {do: On, go: b}", "x: {do: X, when: late}"), scene("b", "on: {do: On, set: late, go: end}")
    )
    assert "ever meets the choice 'x': it needs 'late', which never holds there" in only(late.warnings).message


def test_what_a_trap_or_a_round_sets_opens_ways():
    trap = "trap: {roll: AGI, failure: {set: wet}}, "
    assert is_clean(found(scene("ford", "dry: {do: Dry off, when: wet}", "on: {do: On, go: end}", more=trap)))
    fight = "fight: {enemies: orc, rounds: {3: {set: late}}, lost: {go: end}, fled: {go: end}}, "
    assert is_clean(found(scene("ring", "run: {do: Run, when: late}", "on: {do: On, go: end}", more=fight)))


def test_what_needs_an_item_from_another_adventure_is_only_a_warning():
    result = found(
        scene("hall", "up: {do: Up, when: has rope, go: loft}", "out: {do: Out, go: end}"),
        scene("loft", "out: {do: Out, go: end}"),
    )
    assert (result.errors, only(result.warnings).steps) == ([], ("Begin with one rope", "hall: Up"))


def tide(full, more="each_scene: 1, "):
    return f"clocks: {{tide: {{size: 2, {more}full: {full}}}}}"


def test_a_scene_that_only_a_clock_leads_to_is_reached_if_the_clock_can_fill():
    scenes = [scene("a", "on: {do: On, go: b}"), scene("b", "back: {do: Back, go: a}", "out: {do: Out, go: end}"), LOSS]
    assert is_clean(found(*scenes, top=tide("{go: loss}")))
    stopped = found(*scenes, top=tide("{go: loss}", "each_scene: 1, when: not visited b, "))
    assert "the way from the clock 'tide' on line 8 is never taken" in only(stopped.errors).message
    assert "The clock 'tide' never fills" in only(stopped.warnings).message


def test_a_clock_that_always_runs_out_first_leaves_no_victory():
    scenes = [scene(a, f"on: {{do: On, go: {b}}}") for a, b in ("ab", "bc", ("c", "end"))]
    assert "No party can win" in found(*scenes, LOSS, top=tide("{go: loss}")).errors[0].message
    assert not found(*scenes, top=tide("Wet feet.")).errors


def test_a_clock_pays_again_only_if_it_is_wound_back():
    pump = scene("a", "pump: {do: Pump, add: {tide: 9}, again: always}", "out: {do: Out, go: end}")
    assert is_clean(found(pump, top=tide("{gold: 1}", "")))
    assert "collect gold here again" in only(found(pump, top=tide("{gold: 1, clear: tide}", "")).warnings).message


def staked(full, *choices, more=""):
    fight = f"enemies: orc, stake: {{clock: tide, trick: pulls the plug}}, {more}won: {{go: hall}}"
    ring = f"ring: {{title: Ring, fight: {{{fight}, lost: {{go: loss}}, fled: {{go: loss}}}}}}"
    return found(ring, scene("hall", *choices), LOSS, top=tide(full, ""))


def test_a_lost_stake_must_change_something():
    out = "out: {do: Out, go: end}"
    bail = "choices: {bail: {do: Bail, when: tide, add: {tide: -1}}}, "
    for result in (staked("Glug.", out), staked("Glug.", out, more=bail)):
        assert "Losing this stake changes nothing" in only(result.warnings).message
    assert is_clean(staked("{gold: -2}", out))
    assert is_clean(staked("{set: wet}", "out: {do: Out, text: {when: wet, text: Squelch.}, go: end}"))
    assert is_clean(staked("Glug.", "out: {do: Out, text: 'The water is at {tide}.', go: end}"))


def test_a_lost_stake_must_not_cost_the_victory_or_the_ending():
    dry = "out: {do: Out, when: not wet, go: end}"
    warning = only(staked("{set: wet}", dry, QUIT).warnings)
    assert (warning.line, warning.steps) == (4, ("Begin with enemy plans on", "ring: Lose the stake"))
    assert "can shut a party out of every victory" in warning.message
    assert "no mage" in only(staked("{set: wet}", dry, "fly: {do: Fly, who: Mage, go: end}", QUIT).warnings).steps[0]
    assert is_clean(staked("{set: wet}", dry, "swim: {do: Swim, go: end}", QUIT))
    assert "ring: Lose the stake" in only(staked("{set: wet}", dry).errors).steps


def test_plans_are_no_rule_set():
    both = [f"{n}: {{do: On, when: rules plans and rules {n}, go: end}}" for n in ("d6", "2d6")]
    assert only(found(scene("a", *both, QUIT), LOSS).warnings).message == "Nobody can win without enemy plans."


def test_a_friend_or_an_enemy_who_never_comes():
    friend = "friends: {name: Midge, when: late, does: {target: weakest enemy, damage: 1, says: Chomp.}}, "
    result = staked("{gold: -2}", "out: {do: Out, set: late, go: end}", more=friend)
    assert "ever meets Midge: it needs 'late'" in only(result.warnings).message


def test_an_unlisted_choice_is_a_way_in_but_never_the_way_out_or_the_way_to_win():
    dig = "dig: {do: Dig, listed: no, go: %s}"
    out = "out: {do: Out, go: end}"
    assert is_clean(found(scene("a", dig % "b", out), scene("b", out)))
    stuck = only(found(scene("a", dig % "b", out), scene("b", "round: {do: Round, go: b}", dig % "end")).errors)
    assert (stuck.steps, "not listed does not count" in stuck.message) == (("a: Dig (not listed)",), True)
    assert "needs a choice that is not listed" in only(found(scene("a", dig % "end", QUIT), LOSS).errors).message


def test_a_search_that_meets_its_limit_says_so_and_claims_nothing():
    switches = [f"s{n}: {{do: Flip, set: on{n}, add: {{total: {n + 1}}}}}" for n in range(14)]
    door = f"open: {{do: Open, when: total = 3 and {' and '.join(f'on{n}' for n in range(14))}, go: vault}}"
    hall = scene("hall", *switches, door, "out: {do: Out, go: end}")
    result = found(hall, scene("vault", "out: {do: Out, go: end}"), most_steps=3_000)
    assert (result.complete, result.errors) == (False, [])
    assert (5, "The search met its limit, and could not tell whether 'vault' can be reached.") in [
        (warning.line, warning.message) for warning in result.warnings
    ]


def test_the_command_gives_lines_steps_and_its_status(sixside):
    pit = [scene("ledge", "a: {do: Jump, go: pit}", "b: {do: Home, go: end}"), scene("pit", "on: {do: On, go: pit}")]
    Path("pit.yaml").write_bytes(("\ufeff" + story_text("\n".join(pit))).replace("\n", "\r\n").encode())
    ran = sixside("lint pit.yaml")
    assert ran.status == 1
    assert ran.out.startswith("pit.yaml:5: error: A party can be left here")
    assert ran.out.endswith("\n    ledge: Jump\n1 error, no warnings.\n")
    assert json.loads(sixside("lint pit.yaml --json").out)["errors"][0]["line"] == 5
    Path("tab.yaml").write_text("format: 1\ntitle: T\nscenes:\n\ta: {title: A, ending: victory}\n")
    assert "tab.yaml:4: error: This line is indented with a tab" in sixside("lint tab.yaml").out
    assert sixside("lint goblin-caves --json").json == {"errors": [], "warnings": [], "complete": True}
    assert "Cannot read nowhere.yaml" in sixside("lint nowhere.yaml").refusal
