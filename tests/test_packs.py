"""Packs at work, across the command line, the terminal, the API, saves and paper."""

import json
import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from generated_packs import any_pack
from homebrew import BARD, GUIDE, put_pack
from pypdf import PdfReader

from sixside._engine.rules import packs
from sixside._engine.rules.heroes import usual_party
from sixside._storage.files.content import CAMPAIGN, adventure_files
from sixside._text.narrator import Narrator
from sixside.game import export_game, import_game, journal, load_adventure, new_game, play_out, ready_made_heroes
from sixside.rules import Ability, HeroClass, Rules, load_pack, make_hero

ROOT = Path(__file__).parents[1]
(VOYAGE,) = (name for name in adventure_files() if load_adventure(name).pack == "starhaul")
BOOKS_WORDS = re.compile(r"\b(STR|AGI|INT|CHA|[Gg]old|Warriors?|Mages?|Rogues?|Healers?|[Tt]orch|[Mm]agic)\b")


STAGE_FRIGHT = "    innate: {Stage Fright: {when: fight start, target: self, damage: 2}}\n    spells:"


def pdf_text(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def bots_play(adventure, party, rules, seed):
    return play_out(new_game(load_adventure(adventure), party, rules, seed=seed, bots=[hero.name for hero in party]))


def test_the_guides_bard_does_all_that_the_guide_says(sixside, home):
    put_pack(home)
    assert sixside("packs show bard").out == re.search(r"\$ sixside packs show bard\n(.*?)```", GUIDE, re.S)[1]
    lines = re.search(r"```sh\n(.*?)```", GUIDE, re.S)[1].splitlines()
    play, auto, fight, classes, playtest, cards, rules = (shlex.split(line, comments=True)[1:] for line in lines)
    made = sixside("", *play, "--seed", 1, typed=["new", "Pipkin", "bard", "", "marching", "yes", "no", "no", "sheet"])
    assert "Which song does Pipkin start with?" in made.text
    assert home.resume(1).game.heroes[0].talents == ("Marching Song",)
    assert "Bard sings Shattering Note" in sixside("", *auto, "--seed", 1).text
    forecast = sixside("", *fight, "--fights", 20_000, "--json").json
    assert forecast["hp_lost"] < sixside("", *fight, "--tactics", "attack", "--json").json["hp_lost"]
    assert forecast["left_out"] == []
    (report,) = sixside("", *classes, "--json").json["classes"]
    assert [(each["talent"], each["hp_saved_in_light"] > 0) for each in report["talents"]] == [
        ("Shattering Note", True),
        ("Marching Song", True),
    ]
    tested = sixside("", *playtest, "--runs", 28, "--json").json
    assert (tested["stuck"], "Bard" in [party["party"] for party in tested["parties"]]) == (0, True)
    assert sixside("", *cards).status == sixside("", *rules).status == 0
    for text in map(pdf_text, ("cards.pdf", "rules.pdf")):
        assert "every hero regains 1 HP and has advantage" in text


@pytest.mark.parametrize(
    ("changes", "strength"),
    [({"damage: 1": "damage: 4"}, "too strong"), ({"    spells:": STAGE_FRIGHT}, "weak")],
)
def test_the_lab_says_whether_a_class_is_too_strong(sixside, home, changes, strength):
    put_pack(home, text=BARD.replace(*next(iter(changes.items()))))
    assert sixside("odds classes Bard --pack bard --json").json["classes"][0]["strength"] == strength


@pytest.mark.parametrize("pack", ["wayfarers", "starhaul"])
def test_every_class_that_comes_with_sixside_is_fair(sixside, pack):
    assert {each["strength"] for each in sixside("odds classes --json --pack", pack).json["classes"]} == {"fair"}


def test_a_bard_sings_in_the_terminal_with_real_dice_after_undo_and_a_restart(sixside, home):
    put_pack(home)
    Path("fight.yaml").write_text(
        "format: 1\ntitle: T\nscenes:\n  a: {title: A, fight: {enemies: 2 goblins, surprised: enemies, "
        "won: {go: b}, lost: {go: b}, fled: {go: b}}}\n  b: {title: B, ending: victory}"
    )
    sung = sixside(
        "play fight.yaml --pack bard --hero bard --real-dice", typed=["6", "sing shattering note", "1", "undo"]
    )
    assert "Bard, roll 1 die to sing Shattering Note" in sung.text
    assert "Goblin 2 takes 1 damage" in sung.text
    (home.folder / "packs/bard.yaml").unlink()
    assert "Sing Shattering Note" in sixside("resume").text


def test_a_saved_hero_keeps_their_class_and_needs_a_pack_that_has_it(sixside, home, served):
    path = put_pack(home)
    assert sixside("heroes new Pipkin bard:1,3,1,3 --pack bard").status == 0
    refusal = "Pipkin is a Bard, which the 'book' pack does not have. Play with the 'bard' pack"
    assert refusal in sixside("play --auto --hero Pipkin").refusal
    assert refusal in served.host.post("/api/games", json={"heroes": ["Pipkin"]}).json()["message"]
    assert sixside("play --auto --hero Pipkin --pack bard --json").json["ending"]
    sixside("heroes export Pipkin -o pipkin.json")
    path.unlink()
    assert sixside("heroes import pipkin.json --name Twin").status == 0
    assert "every enemy takes 1 damage" in sixside("heroes show Twin").text


def test_a_backup_holds_the_users_packs(sixside, home, monkeypatch):
    put_pack(home)
    home.roster.all()
    sixside("backup all.zip")
    monkeypatch.setenv("SIXSIDE_HOME", "elsewhere")
    assert sixside("restore all.zip").status == 0
    assert Path("elsewhere/packs/bard.yaml").read_text() == BARD


@pytest.mark.parametrize(("power", "win", "lost"), [("party, damage: 15", 0, 10), ("all enemies, damage: 15", 1, 0)])
def test_a_fight_that_a_power_settles_as_it_begins_is_forecast_and_played(sixside, home, power, win, lost):
    put_pack(home, text=BARD + f"    innate: {{Overture: {{when: fight start, target: {power}}}}}")
    found = sixside("odds fight --pack bard --hero bard --enemy orc --seed 1 --json").json
    assert (found["win"], found["hp_lost"]) == (win, lost)
    assert sixside("play --auto --pack bard --hero bard --seed 1 --json").json["ending"]


def test_a_hero_is_fitted_to_a_pack_with_other_points_and_hp(home):
    pack = load_pack(put_pack(home, "big", "extends: book\npoints: 10\nstart_hp: 20\nmax_hp: 30"))
    (hero,) = new_game(load_adventure(), [make_hero("Wat", "Warrior", (4, 2, 1, 1))], Rules(pack=pack), seed=1).heroes
    assert (hero.spread, hero.hp, hero.hero_class, hero.talents[0]) == ((4, 4, 1, 1), 20, "Warrior", "Mighty Blow")
    assert (hero.hero_class is HeroClass.WARRIOR, hero.talents[0] is Ability.MIGHTY_BLOW) == (True, True)


def test_a_game_from_before_packs_is_not_changed_by_an_edit_to_the_book(home, monkeypatch):
    edited = load_pack(put_pack(home, "edited", "extends: book\nclasses: {Mage: {spells: {Arcane Bolt: {damage: 9}}}}"))
    monkeypatch.setattr(packs, "read_book", lambda: replace(edited, id="book"))
    text = (ROOT / "tests/compatibility/format-1.1.1.1/game.json").read_text(encoding="utf-8")
    assert "pack" not in json.loads(text)
    game = import_game(text)
    assert [pack.talents["Arcane Bolt"].damage for pack in (Rules().pack, game.rules.pack, game.heroes[0].pack)] == [
        9,
        1,
        1,
    ]


@pytest.mark.parametrize("seed", range(8))
def test_the_books_adventures_play_to_an_ending_under_any_extension(seed):
    pack = any_pack(seed) if seed % 4 else load_pack("wayfarers")
    rules = replace(Rules.named(("d6", "2d6")[seed // 4]), pack=pack)
    game = bots_play(CAMPAIGN[seed % len(CAMPAIGN)], usual_party(pack), rules, seed)
    assert game.ending
    again = import_game(export_game(game))
    assert (again._state, journal(again)) == (game._state, journal(game))
    assert again.rules.pack == pack


def test_an_adventure_and_a_pack_that_do_not_fit_are_refused(sixside):
    lacking = "cannot be played with the '{}' pack, which lacks things that it names. There is no "
    assert lacking.format("starhaul") in sixside("play goblin-caves --auto --pack starhaul").refusal
    assert lacking.format("book") in sixside("playtest --pack book", VOYAGE).refusal
    with pytest.raises(ValueError, match="Brann is a Warrior, which the 'starhaul' pack does not have"):
        new_game(load_adventure(VOYAGE), ready_made_heroes(), seed=1)


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_another_world_has_none_of_the_books_words(sixside, rules):
    game = bots_play(VOYAGE, ready_made_heroes(load_pack("starhaul")), Rules.named(rules), 1)
    said = [line.text for line in Narrator(game).catch_up(game)] + [journal(game)]
    said += [
        sixside("play --seed 1 --rules", rules, VOYAGE, typed=["all", "sheet", "rules initiative", "i juggle"]).text
    ]
    for what in (["adventure", VOYAGE], ["hero"], ["hero", "--blank"], ["spells", "--abilities"]) * (rules == "d6"):
        assert sixside("print", *what, *["--pack", "starhaul", "-o", "out.pdf", "--force"]).status == 0
        said.append(pdf_text("out.pdf"))
    assert game.ending
    assert BOOKS_WORDS.findall(" ".join(said)) == []


def test_a_guest_makes_a_bard_at_a_human_gms_table_but_cannot_read_the_pack_in_the_lab(home, served):
    put_pack(home)
    guest = served.join(served.table(pack="bard", human_gm=True, adventure=None))
    assert guest.get("/api/games/1/hero-making").json()["classes"][-1]["talent_word"] == "song"
    guest.order("MakeHero", name="Pip", hero_class="Bard", spread=[1, 3, 1, 3], talent="Shattering Note")
    served.host.order("Begin").raise_for_status()
    served.host.order("BringEnemies", squads=[{"name": "goblin", "count": 3}], surprised="enemies").raise_for_status()
    assert "Sing Shattering Note" in [deed["label"] for deed in guest.view()["deeds"]]
    assert served.host.post("/api/games/1/forecast", json={}).json()["left_out"] == []
    assert (served.host.get("/api/lab?pack=bard").status_code, guest.get("/api/lab?pack=bard").status_code) == (
        200,
        422,
    )
    assert served.host.get("/api/lab", params={"pack": str(home.folder / "packs/bard.yaml")}).status_code == 422


def test_no_code_names_a_power_but_the_public_enums():
    names = "|".join(name for name in load_pack().talents if name != "Stealth")
    pattern = re.compile(f"{names}|{names.upper().replace(' ', '_')}")
    sources = (path for path in (ROOT / "src").rglob("*") if path.suffix in (".py", ".js", ".typ"))
    assert [path.name for path in sources if pattern.search(path.read_text(encoding="utf-8"))] == ["talents.py"]
