"""What users write stays text wherever it is shown. The pages are tried in `browser/test_text.py`."""

import csv
import io
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hostile.markup import MARKUP, NAME, write_adventure
from markdown_it import MarkdownIt
from pypdf import PdfReader

from sixside._engine.rules.names import UNPRINTABLE

ESCAPES = "\x1b]0;mine\x07\x9b2J\u202e"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def played(sixside):
    write_adventure(Path("odd.yaml"))
    sixside("heroes new", NAME, "warrior:4,2,1,1")
    return sixside("play odd.yaml --auto --save --seed 1 --hero", NAME)


def test_the_terminal_shows_it_as_typed(played):
    assert MARKUP in played.text
    assert NAME in played.text


def test_a_journal_shows_it_as_typed(played, sixside):
    page = Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(sixside("games journal 1").out))
    assert page.tags <= {"h1", "h2", "p", "ul", "li", "strong", "em", "br"}
    assert page.text.count(MARKUP) >= 3
    assert NAME in page.text


def test_a_pdf_shows_it_as_typed(played, sixside):
    for words, typed in ((["adventure", "odd.yaml"], MARKUP), (["hero", NAME], NAME)):
        sixside("print", *words, "-o", "out.pdf", "--force")
        text = "".join("".join(page.extract_text().split()) for page in PdfReader("out.pdf").pages)
        assert typed.replace(" ", "") in text


def test_a_playtests_page_shows_it_as_typed(played, sixside):
    sixside("playtest odd.yaml --runs 2 --html report.html")
    page = Page(Path("report.html").read_text(encoding="utf-8"))
    assert not page.tags & {"script", "img", "u"}
    assert MARKUP in page.text


def test_a_spreadsheet_is_given_no_formula(played, sixside):
    rows = list(csv.reader(io.StringIO(sixside("odds fight --csv --enemy goblin --hero", NAME).out)))
    assert ["knockouts", f"'{NAME}"] in [row[:2] for row in rows]


def test_escape_codes_in_an_import_never_reach_the_terminal(played, sixside):
    game = sixside("games export 1").out
    assert "Grue" in game
    entries = json.dumps(json.loads(game)["entries"]).replace("Grue", json.dumps(f"Grue{ESCAPES}")[1:-1])
    Path("game.json").write_text(json.dumps(json.loads(game) | {"entries": json.loads(entries)}))
    assert sixside("games import game.json").status == 0
    for words in ("games", "games journal 2", "games export 2", "resume 2"):
        assert not UNPRINTABLE.search(sixside(words, typed=["recap", "undo", "sheet"]).out)


@pytest.mark.parametrize(
    "words",
    [
        "",
        "roll",
        "roll d6 --seed",
        "roll d6 --",
        "play",
        "play --hero",
        "lint",
        "resume",
        "games import",
        "restore",
        "odds",
    ],
)
def test_escape_codes_in_an_argument_never_come_back_in_a_refusal(sixside, words):
    ran = sixside(words.removesuffix("--"), "--" * words.endswith("--") + ESCAPES)
    assert ran.status == 2
    assert not UNPRINTABLE.search(ran.out + ran.err)
