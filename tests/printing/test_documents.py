"""The PDFs themselves, from the command line."""

import shutil
from importlib.resources import files
from pathlib import Path

import pytest
from pydantic_core import to_json
from pypdf import PdfReader
from stories import CAVES, ITEMS, TABLE, story_text, warrior

from sixside._engine.game.commands.gm.overrides import SetHp
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.rules.heroes import Deed
from sixside._engine.rules.talents import Ability, Spell
from sixside._printing.booklet import booklet
from sixside._printing.sheets import hero_sheets
from sixside._printing.typesetting import Paper, typeset
from sixside._storage.files.content import adventure_files, load_adventure

EVERY_KEY = Path(__file__).with_name("every-key.yaml")
SIZES = {"a4": (595, 842), "letter": (612, 792)}


@pytest.fixture
def printed(sixside):
    def run(words, *more):
        assert sixside(f"print {words} -o out.pdf --force", *more).text == "Wrote out.pdf."
        return PdfReader("out.pdf")

    return run


def squashed(text):
    """Line breaks, kerning and ligatures all disturb the spaces that come out of a PDF."""
    return "".join(text.replace("\u200b", "").split())


def says(page, *phrases):
    text = squashed(page.extract_text())
    assert [phrase for phrase in phrases if squashed(phrase) not in text] == []


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(
    ("words", "pages"),
    [
        ("hero", 4),
        ("hero --blank --rules 2d6", 1),
        ("spells --abilities --rules 2d6", 2),
        ("rules --set by-the-letter --set attack=roll_under --set attack_fumble=on --set players-roll", 1),
        ("rules --rules 2d6 --set players-roll --set modifier_cap=4 --set double_sixes=repeat --set rest_cap=ten", 1),
        ("rules --table traveller", 1),
        ("rules --rules 2d6 --set enemy_plans=on", 2),
        ("hero --set enemy_plans=on", 4),
    ],
)
def test_each_document_has_its_number_of_pages_on_both_papers(printed, words, pages, paper):
    sizes = [(round(p.mediabox.width), round(p.mediabox.height)) for p in printed(f"{words} --paper {paper}").pages]
    assert sizes == [SIZES[paper]] * pages


def test_the_rules_page_holds_all_of_its_sections(printed):
    (page,) = printed("rules --table single-d6 --set level_up=choose_one --paper letter").pages
    says(page, "The single-d6 table, with house rules", "Roll with the enemy’s DL", "A new level. Brings one gain.")


def test_there_is_a_card_for_every_spell_and_ability(printed):
    spells, abilities = printed("spells --abilities").pages
    says(spells, *Spell, "1–4 67%")
    says(abilities, *Ability)


def test_every_scene_has_a_bookmark(printed):
    scenes = next(entry for entry in printed("adventure goblin-caves").outline if isinstance(entry, list))
    titles = [f"{number}. {scene.title}" for number, scene in enumerate(CAVES.scenes.values(), 1)]
    assert [squashed(entry.title) for entry in scenes] == list(map(squashed, titles))


def test_the_shipped_adventures_need_no_other_font(home):
    books = [booklet(load_adventure(name), TABLE) for name in adventure_files()]
    letters = " ".join(sorted(set(to_json(books).decode())))
    assert typeset(hero_sheets([warrior(about=letters)], TABLE), Paper.A4, home.folder).startswith(b"%PDF")


def test_a_booklet_points_to_the_page_that_a_scene_is_on(printed):
    pdf = printed("adventure --rules 2d6 --paper letter --set enemy_plans=on", EVERY_KEY)
    ford = pdf.get_destination_page_number(next(each for each in pdf.outline if isinstance(each, list))[2])
    says(pdf.pages[0], "The Salt Road", "heroes of level 2", f"3 The Ford p. {ford + 1}")
    says(pdf.pages[ford], "Hounds rise from the water.", "Heroes in the party 1 2 3 4 5 6", "How many 1 1 2 2 2 2")
    says(pdf.pages[-2], "The rules on one page", "The 2d6 rules")
    says(pdf.pages[-1], "Enemy plans", "For a good hit, 2d6 must show")


def test_a_saved_game_prints_as_it_stands_under_its_own_rules(printed, home):
    table = home.start(CAVES, [warrior(items=(ITEMS["rope"],) * 2, gold=37)], TABLE, seed=1)
    table.submit(SetGm(human=True))
    table.submit(SetHp("Wat", 7))
    (page,) = printed("hero wat --game 1").pages
    says(page, "Wat", "7 of 10", "37", "Rope ×2", "For the 2d6 rules")


def test_a_long_sheet_runs_on_and_loses_nothing(printed, home):
    deeds = tuple(Deed(f"deed-{number}", f"Did good deed number {number}.") for number in range(60))
    home.roster.add(warrior(deeds=deeds))
    pages = printed("hero Wat").pages
    assert len(pages) > 1
    says(pages[-1], "Did good deed number 59.", "Wat, continued")


def test_only_a_sheets_extra_pages_are_headed_with_its_heros_name(printed, home):
    home.roster.add(warrior(deeds=tuple(Deed(f"deed-{number}", "Did good.") for number in range(60))))
    pages = [squashed(page.extract_text()) for page in printed("hero Wren Wat Brann").pages]
    assert ["Wat,continued" in page for page in pages] == [False, False, *[True] * (len(pages) - 3), False]
    assert sum("continued" in page for page in pages) == len(pages) - 3 > 0


def test_no_placeholder_is_printed_raw(printed):
    titles = ["{hero} waits", "Waiting-for-ever-{warrior}", "One two three four five six seven eight {hero} nine ten"]
    scenes = [f"s{n}: {{title: '{title}', choices: {{on: {{do: On, go: end}}}}}}" for n, title in enumerate(titles)]
    Path("gaps.yaml").write_text(story_text("\n".join(scenes)))
    pages = printed("adventure gaps.yaml").pages
    says(pages[1], "The map", "[hero] waits", "[warrior]")
    assert not set("{}") & set("".join(page.extract_text() for page in pages))


MARKUP = r"#panic() *a* _b_ $c$ <d> @e `f` \g ] // </svg> #read(job)"


def test_markup_in_a_users_text_is_printed_as_it_was_typed(printed, home):
    scenes = f"""
        one:
          title: '{MARKUP}'
          text: '{MARKUP}'
          choices:
            go: {{do: '{MARKUP}', go: end}}
    """
    Path("odd.yaml").write_text(story_text(scenes))
    scene_page = printed("adventure odd.yaml").pages[2]
    assert squashed(scene_page.extract_text()).count(squashed(MARKUP)) == 4
    home.roster.add(warrior(name=MARKUP[:35].strip(), about=MARKUP))
    says(printed("hero", MARKUP[:35]).pages[0], MARKUP)


def test_greek_cyrillic_and_vietnamese_need_no_other_font(printed, home):
    home.roster.add(warrior(name="Ελένη Иванова Nguyễn"))
    says(printed("hero Ελένη").pages[0], "Ελένη Иванова Nguyễn")


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("李小龍", "Noto Sans CJK for 李 小 龍"),
        ("राम", "Noto Sans Devanagari for र"),
        ("שרה", "Noto Sans Hebrew for"),
        ("Al 🧙\u200d🐉", "Noto Emoji for 🧙 🐉."),
        ("Al \U000f0041", "a font for U+F0041"),
    ],
)
def test_a_missing_font_is_named_and_no_file_is_left(sixside, home, name, wanted):
    home.roster.add(warrior(name=name))
    assert f"Install {wanted}" in sixside("print hero -o out.pdf", name).refusal
    assert not Path("out.pdf").exists()


def test_a_font_in_the_homes_folder_is_used(sixside, printed, home):
    home.roster.add(warrior(name="สมชาย"))
    assert "Noto Sans Thai" in sixside("print hero สมชาย").refusal
    shutil.copytree(str(files("fontpkg_noto_sans_thai") / "files"), home.folder / "fonts")
    says(printed("hero สมชาย").pages[0], "สมชาย")


def test_a_file_is_named_for_its_title_and_is_not_replaced_unasked(sixside, monkeypatch):
    monkeypatch.setenv("SIXSIDE_PAPER", "Letter")
    assert sixside("print spells --json").json == {"path": "spell-cards.pdf", "paper": "letter"}
    Path("spell-cards.pdf").write_text("mine")
    assert "add --force" in sixside("print spells").refusal
    assert Path("spell-cards.pdf").read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("adventure", "Name one adventure"),
        ("adventure goblin-cave", "Did you mean 'goblin-caves'?"),
        ("adventure goblin-caves --table traveller", "for single checks only"),
        ("hero Bran", "Did you mean 'Brann'?"),
        ("hero --hero Brann --blank", "Leave out --blank"),
        ("hero --game 9", "9"),
        ("rules --game 1 --rules 2d6", "keeps its own rules"),
        ("rules --paper a3", "Choose from: a4, letter"),
        ("spells -o nowhere/cards.pdf", "Cannot write"),
    ],
)
def test_bad_input_is_refused_with_its_cause(sixside, words, message):
    assert message in sixside(f"print {words}").refusal
