"""What each parser is fed, and what is then done with whatever it accepts. Only a SixsideError may come out.

The tests run these briefly, and `bench/fuzz.py` at length.
"""

import io
import json
from collections import Counter
from contextlib import closing, redirect_stdout
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec.json import encode
from photos import photo
from stories import D6, TABLE, mage, random_games, rogue, warrior

from sixside._authoring.forms.files import edited, filled, uses, with_new_name
from sixside._authoring.lint import lint
from sixside._authoring.previews import preview
from sixside._authoring.surveys import fight_cards, survey
from sixside._authoring.versions import compare
from sixside._engine.game.bots import bot_command, bot_moves, play_out
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.dice import SeededDice
from sixside._engine.rules.errors import SixsideError
from sixside._engine.rules.heroes import Deed, usual_party
from sixside._engine.rules.house import HouseRules, Rules
from sixside._engine.rules.names import UNPRINTABLE
from sixside._engine.rules.notation import roll_notation
from sixside._engine.rules.pictures import Picture
from sixside._odds.tables import study_table
from sixside._odds.totals import distribution
from sixside._printing.booklet import booklet
from sixside._printing.cards import spell_cards
from sixside._printing.reference import rules_page
from sixside._printing.sheets import blank_sheet, hero_sheets
from sixside._session.campaign_files import export_campaign, export_notes, import_campaign
from sixside._session.campaigns import carry_on, last_time
from sixside._session.home import Home
from sixside._session.pages import Reader
from sixside._session.seat_view import seat_view
from sixside._session.session import Session
from sixside._storage.bundles import write_zip
from sixside._storage.exports import export_game, export_hero, import_game, import_hero
from sixside._storage.files.content import load_adventure
from sixside._storage.files.disk import read_text
from sixside._storage.files.document import outline_of
from sixside._storage.files.packs import load_pack, pack_files
from sixside._storage.files.rule_files import (
    load_house_rules,
    load_table,
    table_data,
    table_files,
    table_from,
    table_text,
)
from sixside._storage.photos import prepared
from sixside._storage.seatings import HOST
from sixside._terminal.game_loop import GameLoop
from sixside._terminal.screen import Screen
from sixside._terminal.status import show_sheet
from sixside._text.journal import journal
from sixside._text.map_drawing import map_svg
from sixside._text.prose import plain_text, prose_of
from sixside.game import new_game, read_adventure

from .mangling import phrases, spoilt_text, spoilt_tree
from .monkey import monkey_about

EVERYTHING = read_text(Path(__file__).with_name("everything.yaml"))
PARTY = (warrior(), rogue(), mage("Light Orb"))
_NOTATION = "d6 2d6 4d6 d% d20 3d2 10d10 0d6 d1 d 0 1 3 66 1000 1000000 kh kl1 dl dh2 k3 ! + + - * x ( ) # / − damage"
_SAID = (
    "1 2 3 4 5 6 9 0 12 attack cast heal use buy sell give flee pass go back hint answer idea again undo help look "
    "sheet roll oracle recap odds rules dice bot auto real on off yes no me I the to with and helps helped by Wat Roo "
    "Mab Mab's goblin hound Grub bomb scroll torch light orb climb shout pay sleep yawn STR 2d6 ? , : 's"
)
_HOUSE = "attack_fumble: on\nrest cap = 10\nlevel_up: choose_one\nenemy_attack=hero_dodges\nmodifier_cap: 3\n"


def _bots_play(adventure, rules, party=PARTY):
    game = new_game(adventure, party, rules, seed=1, bots=[hero.name for hero in party])
    for later in islice(bot_moves(game), 60):
        (game := later).view()
    journal(game).encode()


def _as_file(text, folder):
    (path := folder / "mine.yaml").write_bytes(text.encode(errors="surrogatepass"))
    return path


def _near(text):
    """As YAML that is spoilt, or as sound YAML of spoilt values."""
    dumped = spoilt_tree(outline_of(text)[0]).map(lambda tree: json.dumps(tree, ensure_ascii=False, indent=1))
    return st.one_of(dumped, dumped.map(str), spoilt_text(text))


def notation(typed, _):
    rolled = roll_notation(typed, SeededDice(1, "fuzz", 0))
    odds = distribution(typed)
    assert sum(odds.chances.values()) + odds.cut_off == 1
    assert odds.cut_off or rolled.total in odds.chances


@cache
def _moments():
    """A game at each of its decisions, with people playing."""
    game = new_game(read_adventure(EVERYTHING), PARTY, D6, seed=2, real_dice=["Roo"])
    caves = [game for seed in (4, 7) for game in islice(random_games(seed), 0, None, 6)]
    return [game, *caves]


def typed_commands(case, folder):
    (at, lines), home = case, Home(folder)
    table = home.keep(_moments()[at % len(_moments())])
    with patch("sys.stdin", io.StringIO("\n".join(lines) + "\n")), redirect_stdout(io.StringIO()) as shown:
        GameLoop(Screen(), table).play(resumed=False)
    assert not UNPRINTABLE.search(shown.getvalue())
    assert home.saves.load(table.id)._state == table.game._state
    home.database.close()


def adventures(text, _):
    findings = lint(text, most_steps=5_000)
    if findings.searched:
        map_svg(survey(text).map).encode()
    adventure = read_adventure(text)
    for rules in (D6, TABLE):
        _bots_play(adventure, rules)
    booklet(adventure, TABLE)
    # What loads must also come back from a save.
    game = new_game(adventure, PARTY, D6, seed=1)
    assert import_game(export_game(game))._state == game._state


def unfinished(text, folder):
    found = filled("adventures", text, folder)
    scenes = survey(text, folder, unfinished=True).scenes
    if found.values is not None:
        assert edited("adventures", text, found.values, folder).text == text
    fight_cards(text, D6, 1, folder, unfinished=True)
    for scene in scenes:
        preview(text, scene.id, scene.asks, TABLE, 2, folder)


def forms(values, folder):
    if isinstance(values, dict):
        uses("adventures", values, "scene", "end")
        text = edited("adventures", EVERYTHING, with_new_name("adventures", values, "flag", "a", "b", None), None).text
        compare("adventures", EVERYTHING, text, folder)


def packs(text, folder):
    pack = load_pack(_as_file(text, folder))
    rules, party = Rules(TABLE.table, pack=pack), usual_party(pack)
    for document in (rules_page, blank_sheet, partial(spell_cards, abilities=True), partial(hero_sheets, party)):
        document(rules)
    game = new_game(load_adventure(), party, rules, seed=1, bots=[hero.name for hero in party])
    *_, game = game, *islice(bot_moves(game), 30)
    assert not UNPRINTABLE.search(journal(game))
    assert import_game(export_game(game))._state == game._state


def tables(text, folder):
    table = load_table(_as_file(text, folder))
    assert table_from(table_data(table)) == table == load_table(_as_file(table_text(table), folder))
    for grade in table.grades:
        study_table(Rules(table), grade, Edge.NONE)
    rules_page(Rules(table))
    _bots_play(read_adventure(EVERYTHING), Rules(table))


def house_rules(text, folder):
    house = load_house_rules(_as_file(text, folder))
    assert HouseRules().set(house.changed()) == house
    _bots_play(read_adventure(EVERYTHING), TABLE.inheriting(house))


@cache
def _exports():
    game = new_game(read_adventure(EVERYTHING), PARTY, TABLE, seed=3, bots=[hero.name for hero in PARTY])
    return [json.loads(export_game(each)) for each in islice(bot_moves(game), 6, 19, 4)]


@st.composite
def _spoilt_export(draw):
    """The adventure has a fuzzer of its own, so most of the damage here is to the entries."""
    record = draw(st.sampled_from(_exports()))
    adventure = {"adventure": record["adventure"]}
    tree = draw(spoilt_tree({key: value for key, value in record.items() if key != "adventure"}))
    return json.dumps(adventure | tree)


def games(text, folder):
    home = Home(folder)
    try:
        table = home.take_in(import_game(text), "This text")
        encode(seat_view(Session(home, home.resume(table.id)), HOST, 0))
        if command := bot_command(table.game):
            table.submit(command)
        journal(play_out(table.game)).encode()
    finally:
        home.database.close()


def _hero_text():
    items = tuple(read_adventure(EVERYTHING).items[name] for name in ("bomb", "scroll", "healing-potion"))
    hero = replace(mage(), level=2, skills=("lore",), items=items, about="Tall.", deeds=(Deed("brave", "Was brave."),))
    return export_hero(hero)


def heroes(text, folder):
    hero, home = import_hero(text, "This text"), Home(folder)
    try:
        home.roster.add(hero)
        assert home.hero(hero.name) == hero
        with redirect_stdout(io.StringIO()):
            show_sheet(Screen(), hero)
        hero_sheets([hero], D6)
        encode(seat_view(Session(home, home.start(read_adventure(EVERYTHING), [hero], D6, seed=1)), HOST, 0))
        _bots_play(read_adventure(EVERYTHING), D6, [hero])
    finally:
        home.database.close()


def commands(seed, folder):
    with closing((home := Home(folder)).database):
        try:
            session = monkey_about(home, read_adventure(EVERYTHING), (D6, TABLE)[seed % 2], Random(seed), 100)
            assert home.saves.load(session.id) == session.saved_game.game
        except SixsideError as error:
            raise AssertionError(f"Only a command may be refused, not a view or a save: {error}") from error
        assert not UNPRINTABLE.search(journal(session.saved_game.game))


def photos(case, _):
    kind, damage = case
    content = bytearray(photo(kind))
    for at, byte in damage:
        content[at % len(content)] = byte
    assert Picture.of(prepared(bytes(content), "It"), "A picture").name


def _campaign_label():
    writing = {"kind": "encounter", "title": "Rats", "text": "See [[Rats]].", "squads": [{"name": "orc", "count": 2}]}
    pages = [{"id": "a", "writing": writing, "shown_to": ["Wat"]}, {"id": "own-b", "writing": writing, "owner": "Wat"}]
    chapters = [{"number": 1, "played": 5.0, "sittings": [0, 4]}]
    return {"sixside": "campaign", "format": 1, "name": "Marsh", "chapters": chapters, "pages": pages}


def campaigns(label, folder):
    write_zip(file := io.BytesIO(), [("sixside.json", json.dumps(label)), ("games/1.json", json.dumps(_exports()[0]))])
    with closing(home := Home(folder)):
        campaign = import_campaign(home, file, "It")
        last_time(home, campaign)
        for heroes in (None, ["Wat"]):
            reader = Reader(home.database, campaign.id, heroes)
            for card in reader.search("rats").pages:
                reader.open(card.id)
        for export in (export_campaign, export_notes):
            export(home, campaign, io.BytesIO())
        carry_on(home, campaign, None, human_gm=True)


def markdown(text, _):
    assert {part.tag for part in prose_of(text, {"mill": "a"})}.isdisjoint(("script", "img"))
    plain_text(text)


_MARKDOWN = "# * ** _ ` ``` > - 1. | --- [[mill]] [[mill|x]] [ ] ( ) ! <b> <script> &amp; ~~ \\ http://a.example x"
INPUTS = {
    photos: lambda: st.tuples(
        st.sampled_from(["JPEG", "PNG", "WEBP"]),
        st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=4),
    ),
    campaigns: lambda: spoilt_tree(_campaign_label()),
    markdown: lambda: phrases([*_MARKDOWN.split(), "\n", "\n\n"], 20),
    commands: lambda: st.integers(0, 2**32),
    notation: lambda: phrases(_NOTATION.split(), 6),
    typed_commands: lambda: st.tuples(
        st.integers(0, 999), st.lists(phrases(_SAID.split(), 4), min_size=4, max_size=12)
    ),
    adventures: lambda: _near(EVERYTHING),
    unfinished: lambda: _near(EVERYTHING),
    forms: lambda: spoilt_tree(filled("adventures", EVERYTHING, None).values),
    packs: lambda: _near(read_text(pack_files()["wayfarers"])),
    tables: lambda: st.one_of(*(_near(read_text(path)) for path in table_files().values())),
    house_rules: lambda: _near(_HOUSE.replace(" = ", ": ").replace("=", ": ")) | spoilt_text(_HOUSE),
    games: lambda: st.one_of(*(_spoilt_export() for _ in range(4)), spoilt_text(json.dumps(_exports()[0]))),
    heroes: lambda: spoilt_tree(json.loads(_hero_text())).map(json.dumps) | spoilt_text(_hero_text()),
}


def fuzz(target, count, *, derandomize, around=lambda attempt, case: attempt(case)):
    """How many inputs were accepted, and how many refused. `around` lets a caller time each, or outlive a fault."""
    tally = Counter()

    def attempt(case):
        with TemporaryDirectory() as folder:
            try:
                target(case, Path(folder))
                tally["accepted"] += 1
            except SixsideError:
                tally["refused"] += 1

    @settings(
        max_examples=count,
        derandomize=derandomize,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(INPUTS[target]())
    def run(case):
        around(attempt, case)

    run()
    return tally
