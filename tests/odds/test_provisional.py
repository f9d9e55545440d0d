"""Forecasts while the kernel is not to be had."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from sixside._engine.rules.world import World
from sixside._odds import forecasts
from sixside._odds.forecasts import Progress, Tactics, advance, final, match
from sixside._odds.kernel_loading import Readiness
from sixside._storage.files.rule_files import table_from
from sixside.lab import bestiary, forecast
from sixside.rules import Rules, make_hero

PAIR = make_hero("Wat", "Warrior", (4, 2, 1, 1), "Cleave"), make_hero("Pip", "Rogue", (1, 4, 2, 1), "Backstab")
ORCS = [bestiary()["orc"]] * 3
# The compiler is stopped, since only its having been started is of interest.
FIRST_COMMAND = """
import atexit, sys
from sixside._cli import main
from sixside._odds import kernel_loading as loading
@atexit.register
def stop():
    print("running:", loading._compiler.poll() is None, file=sys.stderr)
    loading._compiler.kill()
main()
"""


def lose_numba(monkeypatch):
    monkeypatch.setitem(sys.modules, "sixside._odds.kernel.fights", None)


@pytest.mark.parametrize("rules", ["d6", "2d6"])
@pytest.mark.parametrize("tactics", Tactics)
def test_the_engines_answer_is_near_the_kernels_and_says_how_near(monkeypatch, rules, tactics):
    sides = PAIR, [*ORCS, bestiary()["goblin"]], Rules.named(rules)
    true = forecast(*sides, tactics=tactics)
    lose_numba(monkeypatch)
    rough = forecast(*sides, tactics=tactics)
    assert (true.provisional, rough.provisional, rough.method) == (False, True, "simulated")
    assert 100 <= rough.fights <= 300 and rough.margin > true.margin
    assert rough.win == pytest.approx(true.win, abs=1.5 * rough.margin)
    assert (rough.rounds, rough.hp_lost) == pytest.approx((true.rounds, true.hp_lost), rel=0.1)


def test_the_engine_cuts_off_a_fight_where_the_kernel_does(monkeypatch):
    bands = {"mishap": "-50 or less", "failure": "-49 to 49", "success": "50", "critical": "51+"}
    sides = PAIR, ORCS, Rules(table_from({"dice": 1, "grades": {"standard": bands}}))
    true = forecast(*sides)
    lose_numba(monkeypatch)
    rough = forecast(*sides)
    assert rough.provisional and rough.fights < 300
    assert (rough.verdict, rough.rounds) == (true.verdict, true.rounds) == ("endless", 200)


def test_once_the_kernel_is_compiled_the_answer_is_as_if_it_always_had_been(monkeypatch):
    progress = Progress(matchup := match(Rules(), World(PAIR), ORCS), waits=False)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(forecasts, "readiness", lambda waiting: Readiness.COMPILING)
        progress = advance(advance(progress, hurry=True))
    assert progress.forecast.provisional and not progress.done
    while not progress.done:
        progress = advance(progress)
    assert progress.forecast == final(matchup)


def test_a_first_command_answers_roughly_and_leaves_the_kernel_compiling(tmp_path):
    words = [sys.executable, "-c", FIRST_COMMAND, "odds", "fight", "--enemy", "2xorc", "--json"]
    done = subprocess.run(words, env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, capture_output=True, text=True)
    assert json.loads(done.stdout)["provisional"]
    assert "The simulator is compiling" in done.stderr and "running: True" in done.stderr


@pytest.mark.parametrize(("given", "waits"), [("", False), ("--seed 0", True)])
def test_a_seed_waits_for_the_kernel(sixside, monkeypatch, given, waits):
    monkeypatch.setattr(forecasts, "readiness", lambda waiting: Readiness.READY if waiting else Readiness.COMPILING)
    assert sixside(f"odds fight --enemy 2xorc --json {given}").json["provisional"] is not waits


@pytest.mark.parametrize(("system", "remedy"), [("win32", "MSVCP140.dll"), ("darwin", "Python 3.13")])
def test_without_numba_a_fight_is_still_forecast_and_the_remedy_is_named(sixside, monkeypatch, system, remedy):
    lose_numba(monkeypatch)
    monkeypatch.setattr("sixside._odds.kernel_loading.sys", SimpleNamespace(platform=system, modules=sys.modules))
    assert "(exact)" in sixside("odds fight --hero Brann --enemy orc --tactics attack").text
    rough = sixside("odds fight --enemy 2xorc")
    assert "(provisional: 300 fights" in rough.text and remedy in " ".join(rough.err.split())
    assert remedy in sixside("odds fight --enemy 2xorc --fights 50000").refusal
