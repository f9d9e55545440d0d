"""The manual's examples work, and its links lead somewhere."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from tables import serving

from sixside import game, lab, rules
from sixside._session.wire import KINDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(ROOT / "docs/python-api.md"), module_relative=False)
    assert tried > 10
    assert not failed


def test_every_public_name_is_documented():
    words = set(re.findall(r"\w+", (ROOT / "docs/python-api.md").read_text(encoding="utf-8")))
    assert {*game.__all__, *lab.__all__, *rules.__all__} - words == set()


@pytest.mark.parametrize(
    "example", [shown for page in PAGES for block in blocks(page, "console") for shown in block.split("$ sixside ")[1:]]
)
def test_a_command_prints_what_the_manual_shows(sixside, example):
    words, _, output = example.partition("\n")
    assert sixside("", *shlex.split(words)).out == output


def test_the_example_bot_plays_to_an_ending_and_every_command_is_listed():
    page = ROOT / "docs/json-api.md"
    assert set(KINDS) <= set(re.findall(r"`(\w+)`", page.read_text(encoding="utf-8")))
    with serving() as served:
        words = [sys.executable, "-c", blocks(page, "python")[0], served.url, served.table(seed=1)]
        with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as bot:
            while not served.host.view()["party"]:
                assert bot.poll() is None
            served.host.order("Begin")
            assert bot.communicate(timeout=120)[0] == served.host.view()["ending"]["title"] + "\n"


def test_the_example_table_runs_a_game(sixside):
    Path("mine.yaml").write_text(blocks(ROOT / "docs/commands.md", "yaml")[0])
    assert sixside("check --table mine.yaml --rating 4 --json").json["chance"] == "7/12"
    assert sixside("play --auto --table mine.yaml --seed 1 --json").json["ending"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`\[[^`]*`", "", page.read_text(encoding="utf-8"))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
