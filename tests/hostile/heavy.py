"""Input that is made to cost as much as it can while staying under the limits on size. `bench/fuzz.py` times each."""

import json
from functools import partial
from pathlib import Path

from stories import D6, TABLE, story_text, warrior

from sixside._authoring.lint import lint
from sixside._authoring.surveys import survey
from sixside._engine.game.bots import play_out
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.house import Rules
from sixside._engine.rules.tables import Grade
from sixside._odds.series import Outlook, compare, roll_series
from sixside._odds.tables import study_table
from sixside._printing.booklet import booklet
from sixside._printing.typesetting import Paper, typeset
from sixside._session.home import Home
from sixside._session.seat_view import seat_view
from sixside._session.session import Session
from sixside._storage.exports import export_game, import_game
from sixside._storage.files.rule_files import load_house_rules, table_from
from sixside._storage.seatings import HOST
from sixside._text.phrases import read_command
from sixside.game import AskOracle, Undo, load_adventure, new_game, read_adventure

_ON = "choices: {on: {do: On, go: end}}"


def listed(form, count):
    return ", ".join(form.replace("#", str(number)) for number in range(count))


def hall(keys, top=""):
    return story_text(f"hall: {{title: Hall, {keys}}}", top)


def maze(scenes, choices, go="s{to}", more=""):
    """Each scene leads to the next, and to others all over."""

    def scene(at):
        targets = [(at + 1 + way * way * 7) % scenes for way in range(choices - 1)]
        ways = [f"c{n}: {{do: x, go: {go.format(to=to)}{more.format(at=at, to=to)}}}" for n, to in enumerate(targets)]
        return f"s{at}: {{title: x, choices: {{{', '.join([*ways, 'e: {do: x, go: end, bots: never}'])}}}}}"

    return story_text("\n".join(map(scene, range(scenes))))


def _chain(count, keys, ring=False):
    ends = [f"s{at + 1}" for at in range(count - 1)] + ["s0" if ring else "end"]
    return story_text("\n".join(f"s{at}: {{title: x, {keys.replace('NEXT', to)}}}" for at, to in enumerate(ends)))


_FIGHT = "fight: {enemies: [12 orc, 12 orc], lost: {go: NEXT}, fled: {go: NEXT}, won: {go: NEXT}}"
ADVENTURES = {
    "a megabyte of empty lists": lambda: "[" + "[]," * 330_000 + "]",
    "a megabyte, 29 deep": lambda: "[" * 29 + "a," * 490_000 + "]" * 29,
    "a megabyte of repeated keys": lambda: "a: b\n" * 190_000,
    "many values, then lines to mend": lambda: "k:\n" + "- a\n" * 19_000 + "- a: b: c\n" * 30,
    "a megabyte of spaces in a bad line": lambda: "a: 1\n" + " " * 990_000 + "]",
    "thousands of unknown keys": lambda: hall(listed("key#: 1", 19_000)),
    "thousands of unknown items": lambda: hall(f"arrive: {{gain: [{listed('q#', 19_000)}]}}"),
    "thousands of wrong scene names": lambda: maze(299, 5, go="scene{to}"),
    "unknown flags among many": lambda: _chain(
        90, f"arrive: {{set: '{listed('NEXT-#', 11)}'}}, text: [{listed('{text: a, when: NEXT-x#}', 50)}], {_ON}"
    ),
    "a megabyte of commas": lambda: hall(f"{_ON}, arrive: {{gain: '{'rope,' * 190_000}'}}"),
    "a megabyte of flags": lambda: hall(f"{_ON}, arrive: {{set: '{listed('f#', 110_000)}'}}"),
    "thousands of outcomes": lambda: _chain(180, f"arrive: [{'a,' * 100}], choices: {{on: {{do: On, go: NEXT}}}}"),
    "thousands of skills": lambda: hall(_ON, f"skills: {{{listed('s#: {attribute: STR}', 9_000)}}}"),
    "a shop with everything": lambda: hall(
        f"{_ON}, arrive: {{gold: 99}}, shop: '{listed('n#', 100)}'",
        f"level: 20\nitems: {{{listed('i#: {name: n#, price: 1}', 300)}}}",
    ),
    "a megabyte of prose": lambda: _chain(99, f"text: {'word ' * 1_990}, choices: {{on: {{do: On, go: NEXT}}}}"),
    "too many choices": lambda: maze(299, 20),
    "too many choices in fights": lambda: _chain(
        40, f"fight: {{enemies: orc, won: {{go: NEXT}}, lost: {{go: end}}, choices: {{{listed('c#: {do: x}', 40)}}}}}"
    ),
    "300 scenes, 5 choices each": lambda: maze(299, 5),
    "300 scenes of flags": lambda: maze(299, 5, more=", set: f{at}, when: not f{to}"),
    "300 scenes that send you on": lambda: _chain(299, "arrive: {go: NEXT}"),
    "a ring that sends you on": lambda: _chain(299, "arrive: {go: NEXT}", ring=True),
    "300 fights": lambda: _chain(299, _FIGHT),
}


def _play(text):
    game = play_out(new_game(read_adventure(text), [warrior()], TABLE, seed=1, bots=["Wat"]))
    home = Home()
    table = home.start(read_adventure(text), [warrior()], D6, seed=1)
    seat_view(Session(home, table), HOST, 0)
    return game


def _print(text):
    return typeset(booklet(read_adventure(text), D6), Paper.A4, Home().folder)


_USES = {"read": read_adventure, "map": survey, "lint": lint, "play": _play, "print": _print}


def _house_rules(text):
    (path := Path("house.yaml")).write_text(text)
    return load_house_rules(path)


def _odds(*rolls):
    return compare([roll_series(roll) for roll in rolls], Outlook.AT_LEAST)


def _many_outcomes(count):
    bands = {"low": f"{-count // 2} or less"}
    bands |= {f"b{n + 100}": str(n) for n in range(-count // 2 + 1, count // 2)} | {"success": f"{count // 2}+"}
    table = {"dice": 3, "advantage_dice": 2, "successes": "success", "grades": {"standard": bands}}
    return Rules(table_from(table | {"double_sixes": "repeat"}))


def _typed(line):
    game = new_game(load_adventure(), Home().party(["warrior", "mage", "rogue", "healer"] * 2)[:6], D6, seed=1)
    return read_command(game, game.view(), line)


def _long_import(*commands):
    """The last entries of a real game, repeated to just under 20 MB."""
    game = new_game(load_adventure(), [warrior()], D6, seed=1)
    begun = len(game._log.entries)
    for command in commands:
        game = game.submit(command or game.view().options[0].command)
    record = json.loads(export_game(game))
    again = record["entries"][begun:]
    record["entries"] += again * (19_000_000 // len(json.dumps(again)))
    return Home().take_in(import_game(json.dumps(record)), "This text")


def _use(use, make):
    return use(make())


HEAVY = {f"{name}: {how}": partial(_use, use, make) for name, make in ADVENTURES.items() for how, use in _USES.items()}
HEAVY |= {
    "house rules: a megabyte of spaces": lambda: _house_rules("a" + " " * 990_000),
    "house rules: a megabyte of wrong names": lambda: _house_rules(listed("rule#: on", 60_000).replace(", ", "\n")),
    "odds: six of the largest sums": lambda: _odds(*(f"{1000 - n}d6" for n in range(6))),
    "odds: six of the largest keeps": lambda: _odds(*(f"20d20kh10+{n}" for n in range(6))),
    "odds: many exploding dice": lambda: _odds("600d2!", "300d6!", "d10000!"),
    "odds: products": lambda: _odds(*(f"500d2*d23*1000000+{n}" for n in range(6))),
    "table: too many outcomes": lambda: study_table(_many_outcomes(198), Grade.STANDARD, Edge.ADVANTAGE),
    "table: 24 outcomes and repeating 6s": lambda: study_table(_many_outcomes(22), Grade.STANDARD, Edge.ADVANTAGE),
    "typed: 500 characters of short words": lambda: _typed(listed("a#", 200).replace(",", "")[:500]),
    "import: 20 MB of questions": lambda: _long_import(AskOracle("Well?")),
    "import: 20 MB of undoing": lambda: _long_import(None, Undo()),
    "import: 20 MB of empty lists": lambda: import_game("[" + "[]," * 6_600_000 + "[]]"),
}
