"""The starter, the schema, the templates and the author's guide."""

import json
import re
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from jsonschema import Draft202012Validator
from stories import story_text

from sixside._authoring.drafts import Drafts
from sixside._authoring.lint import lint
from sixside._authoring.schema import schema_text
from sixside._authoring.templates import add_template, templates
from sixside._storage.files.content import adventure_files
from sixside._storage.files.document import outline_of
from sixside.game import read_adventure
from sixside.rules import BadInput

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = Draft202012Validator(json.loads(schema_text()))


class AsEditorsRead(yaml.CSafeLoader):
    """YAML 1.2, in which `yes` and `on` are text."""

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep=True) for key, value in node.value}


AsEditorsRead.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: {"true": True, "false": False}.get(node.value, node.value)
)


def schema_faults(text):
    return [error.message for error in SCHEMA.iter_errors(yaml.load(text, AsEditorsRead))]


def findings(text):
    found = lint(text)
    return [finding.message for finding in (*found.errors, *found.warnings)]


@pytest.fixture
def starter(home):
    return Drafts(home.folder).starter("Test")


def test_new_gives_a_commented_adventure_that_is_clean_and_can_be_won(sixside, home):
    assert "play the-millers-goat" in sixside("new", "The Miller's Goat").text
    assert sixside("new --json", "The Miller's Goat").json["path"].endswith("the-millers-goat-2.yaml")
    text = (home.folder / "adventures/the-millers-goat.yaml").read_text(encoding="utf-8")
    assert text.count("# ") >= 8
    assert findings(text) == schema_faults(text) == []
    assert (home.folder / "adventure.schema.json").as_uri() in text.splitlines()[0]
    played = sixside("playtest the-millers-goat --runs 28 --json").json
    assert (played["stuck"], played["victory_rate"] > 0.8) == (0, True)


@pytest.mark.parametrize(
    "title", ["No: Really", "12", "null", "# 1 - 'it'", "Ñandú 龍", "$title", "goblin caves", "a/../b"]
)
def test_any_title_is_kept_and_hides_no_other_adventure(sixside, home, title):
    path = Path(sixside("new --json", title).json["path"])
    assert read_adventure(path.read_text(encoding="utf-8")).title == title
    assert (path.parent, len(adventure_files(home.folder))) == (home.folder / "adventures", len(adventure_files()) + 1)


def test_new_takes_a_file_and_never_replaces_one_unasked(sixside):
    assert sixside("new old-mill.yaml").status == 0
    assert read_adventure(Path("old-mill.yaml").read_text(encoding="utf-8")).title == "Old Mill"
    assert "already exists" in sixside("new Other -o old-mill.yaml").refusal
    assert sixside("new Other -o old-mill.yaml --force").status == 0


@pytest.mark.parametrize("path", adventure_files().values(), ids=lambda path: path.stem)
def test_the_schema_takes_the_campaign(path):
    assert schema_faults(path.read_text(encoding="utf-8")) == []


def test_the_schema_takes_every_key_of_the_format():
    assert schema_faults((DOCS.parent / "tests/printing/every-key.yaml").read_text(encoding="utf-8")) == []
    for scene in ("things: {gate: {txet: Iron.}}", "things: {Al: {text: Tall., topics: {hats: {when: x}}}}"):
        assert schema_faults(story_text(f"a: {{title: A, {scene}}}"))


def test_the_schema_knows_keys_limits_and_names(sixside):
    Draft202012Validator.check_schema(json.loads(sixside("schema").out))
    for scene in (
        "{title: A, choises: {}}",
        "{text: No title.}",
        "{title: A, fight: {enemies: {enemy: orc, dl: 9}, lost: x}}",
    ):
        assert schema_faults(story_text(f"a: {scene}"))
    assert "goblin" in json.dumps(SCHEMA.schema["$defs"]["Group"])


@pytest.mark.parametrize("kind", templates())
def test_a_template_is_sound_wherever_the_cursor_is_and_changes_no_line(starter, kind):
    lines = starter.split("\n")
    for text in {add_template(starter, kind, line).text for line in range(0, len(lines) + 3, 4)}:
        assert findings(text) == []
        later = iter(text.split("\n"))
        assert all(line in later for line in lines)
    twice = add_template(add_template(starter, kind, 1).text, kind, 1)
    assert findings(twice.text) == []
    assert re.match(r" +(title|do): ", twice.text.split("\n")[twice.line - 1])


def test_a_template_follows_the_files_own_indentation():
    wide = "format: 1\ntitle: T\nScenes:\n    Great Hall:   # here\n        title: Hall\n        Choices:\n"
    wide += "            out: {do: Out, go: end}\n        notes: Last.\n    end: {title: End, ending: victory}"
    assert findings(add_template(wide, "fight", 5).text) == []
    for clocks in ("\nclocks:\n      new-fight: 3", "\nclocks:"):
        added = add_template(wide + clocks, "fight", 5)
        assert (findings(added.text), added.text.split("\n")[added.line - 1].strip()) == ([], "title: Trouble")
    with pytest.raises(BadInput, match="curly brackets"):
        add_template(story_text("a: {title: A, choices: {on: {do: On, go: end}}}"), "check", 4)
    with pytest.raises(BadInput, match="no scene to add"):
        add_template("", "check", 1)


def test_each_step_of_the_guide_builds_on_the_last_and_ends_clean(sixside):
    blocks = re.findall(r"```yaml\n(.*?)```", (DOCS / "writing-as-text.md").read_text(encoding="utf-8"), re.S)
    assert findings(blocks[0]) == []
    whole = outline_of(blocks[0])[0]
    for block in blocks[1:]:
        (whole["scenes"] if block.startswith(" ") else whole).update(outline_of(dedent(block))[0])
    Path("goat.yaml").write_text(json.dumps(whole))
    assert sixside("lint goat.yaml").out == "No errors, no warnings.\n"
    assert sixside("playtest goat.yaml --runs 28 --json").json["stuck"] == 0
