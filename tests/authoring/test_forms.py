"""Forms and text are two views of one file."""

import json
from copy import deepcopy
from difflib import unified_diff
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixside._authoring.drafts import Drafts
from sixside._authoring.forms.files import ROOTS, edited, filled, uses, with_new_name
from sixside._authoring.forms.shapes import parts, schemas
from sixside._authoring.lint import lint
from sixside._storage.files.content import read_adventure
from sixside._storage.files.document import text_lost_from, values_of
from sixside._storage.files.folders import CONTENT
from sixside.rules import BadInput

TESTS = Path(__file__).parents[1]
SAMPLES = [TESTS / "printing/every-key.yaml", TESTS / "hostile/everything.yaml"]
FILES = [*sorted(CONTENT.glob("adventures/*.yaml")), *sorted(CONTENT.glob("packs/*.yaml")), *SAMPLES]
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
CAVE = """\
# My cave
format: 1
Title: The Cave   # working title
items:
  key: {name: Brass Key}
scenes:
  # The way in.
  Cave Mouth:
    title: "The Mouth"
    text: >
      It is
      dark.

      Noise stands at {noise}.
    choices:
      shout: {do: Shout, add: {noise: 1}, gain: brass key}  # loud
      # The only way on.
      enter:
        do: Go in
        when: has key and not (noise>2 or visited hall)
        roll: AGI stealth
        success:
          # quietly
          text: Sneak.
          go: Hall
        failure: Ouch.
        go: hall

  hall:
    title: Hall
    ending: victory
"""


def kind_of(path):
    return "packs" if path.parent.name == "packs" else "adventures"


def values_in(text, kind="adventures"):
    return json.loads(json.dumps(filled(kind, text, None).values))


def under(value, *path):
    for step in path:
        value = dict(value)[step] if isinstance(value, list) and isinstance(step, str) else value[step]
    return value


def changes(before, after):
    lines = unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
    return [line for line in list(lines)[2:] if line[0] in "+-"]


def after(change, text=CAVE):
    change(values := values_in(text))
    return changes(text, edited("adventures", text, values, None).text)


def choice(values, name):
    return under(values, "scenes", "Cave Mouth", "choices", name)


def test_every_key_of_both_formats_has_a_form():
    for part, node in schemas().items():
        if "properties" in node:
            hidden = {"format", "id"} - ({"id"} if part == "Adventure" else set())
            assert parts()[part].keys() == node["properties"].keys() - hidden, part


@each_file
def test_opening_and_saving_changes_no_byte_and_forms_can_show_all_of_it(path):
    text = path.read_text(encoding="utf-8")
    values = values_in(text, kind_of(path))
    assert edited(kind_of(path), text, values, None).text == text
    assert path in SAMPLES or not any(mark in json.dumps(values) for mark in ("$kept", "$other"))


def rows_of(text):
    """A form numbers the rows of a table that was written as a list."""
    tables = read_adventure(text).tables
    return {
        key: (it.title, it.dice, it.secret, [(row.span, row.outcomes) for row in it.in_order])
        for key, it in tables.items()
    }


@pytest.mark.parametrize("path", [each for each in FILES if kind_of(each) == "adventures"], ids=lambda path: path.stem)
def test_written_afresh_from_its_forms_an_adventure_is_the_same(path):
    text = path.read_text(encoding="utf-8")
    fresh = edited("adventures", "", values_in(text), None).text
    assert values_in(fresh) == values_in(text)
    # A condition that is written as long text keeps a line end.
    one, other = (read_adventure(each).model_dump_json().replace('\\n\\n"', '"') for each in (fresh, text))
    assert json.loads(one) | {"tables": rows_of(fresh)} == json.loads(other) | {"tables": rows_of(text)}
    assert text_lost_from(fresh) == []


def holders(value, shape):
    """Every part, list and map within a form's value."""
    if isinstance(value, dict) and shape.kind == "part":
        yield value, shape
        for key, field in parts()[shape.part].items():
            yield from holders(value.get(key), field.shape)
    elif isinstance(value, list) and value:
        yield value, shape
        for each in value:
            yield from holders(each if shape.kind == "list" else each[1], shape.of)


WORDS = ["Door #2", "!!! Run", "a: b", "- it's", "null", "One.\n\nTwo, [three].", "A\n  verse", "long " * 40 + "end"]


def meddle(luck, values, root):
    holder, shape = luck.choice(list(holders(values, root))[1:])
    if shape.kind == "part":
        texts = [key for key, field in parts()[shape.part].items() if field.shape.kind in ("line", "prose")]
        if len(holder) > 1 and (not texts or luck.random() < 0.3):
            del holder[luck.choice(list(holder))]
        elif texts and shape.part != "Table":
            holder[luck.choice([key for key in texts if key != "name"] or texts)] = luck.choice(WORDS)
    elif shape.defines:
        holder.insert(0, holder.pop())
    elif len(holder) > 1 and luck.random() < 0.5:
        luck.choice([luck.shuffle, lambda entries: entries.pop(luck.randrange(len(entries)))])(holder)
    else:
        copy = deepcopy(holder[0] if shape.kind == "list" else [str(luck.randrange(100, 10**6)), holder[0][1]])
        holder.insert(luck.randint(0, len(holder)), copy)


def comments(text):
    return sorted(line.strip() for line in text.splitlines() if line.startswith(("#", "  #")))


@pytest.mark.parametrize("path", [*SAMPLES, CONTENT / "workshop/starter.yaml", CONTENT / "packs/wayfarers.yaml"])
def test_any_run_of_edits_reads_back_as_it_was_made(path, edits=60):
    luck, kind, text = Random(1), kind_of(path), path.read_text(encoding="utf-8")
    for _ in range(edits):
        meddle(luck, values := values_in(text, kind), ROOTS[kind])
        text = edited(kind, text, values, None).text
        assert values_in(text, kind) == values
    assert comments(text) == comments(path.read_text(encoding="utf-8"))


TYPED = st.text(st.sampled_from("ab #!&*:-'\"{}[],|>%@`\\\n\t~?é日😀"), min_size=1).map(str.strip).filter(bool)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(TYPED)
def test_whatever_is_typed_comes_back_as_typed(typed):
    scene = under(values := values_in(CAVE), "scenes", "Cave Mouth")
    scene.update(title=typed, notes=typed, text=[{"text": typed}])
    choice(values, "shout")["do"] = values["title"] = typed
    choice(values, "enter")["failure"] = [{"text": [{"text": typed}]}]
    text = edited("adventures", CAVE, values, None).text
    assert (values_in(text), text_lost_from(text)) == (values, [])


def test_an_edit_changes_only_its_own_lines_in_their_own_style():
    assert after(lambda it: it.update(title="Cave #2"))[1:] == ["+Title: 'Cave #2'   # working title"]
    assert after(lambda it: under(it, "scenes", "Cave Mouth").update(title="Maw"))[1:] == ['+    title: "Maw"']
    assert after(lambda it: choice(it, "enter")["roll"].update(grade="hard"))[1:] == ["+        roll: hard AGI stealth"]
    assert after(lambda it: choice(it, "shout").update(do="Shout, twice"))[1:] == [
        "+      shout: {do: 'Shout, twice', add: {noise: 1}, gain: brass key}  # loud"
    ]
    assert after(lambda it: under(it, "scenes", "Cave Mouth", "text", 0).update(text="It is dark.\n\nHush.")) == [
        "-      Noise stands at {noise}.",
        "+      Hush.",
    ]
    assert after(lambda it: choice(it, "enter")["failure"][0].update(damage="1")) == [
        "-        failure: Ouch.",
        *("+        failure:", "+          text: Ouch.", "+          damage: 1"),
    ]
    assert "+            # quietly" in after(lambda it: choice(it, "enter")["success"].append({"gold": "1"}))


def test_a_windows_file_keeps_its_line_ends():
    text = CAVE.replace("\n", "\r\n")
    changed = edited("adventures", text, values_in(text) | {"author": "Me"}, None).text
    assert changed == text.replace("title\r\n", "title\r\nauthor: Me\r\n")


def test_what_no_form_can_show_is_marked_and_kept():
    text = CAVE.replace("    ending:", "    colour: blue\n    notes: [odd, list]\n    ending:")
    hall = under(values_in(text), "scenes", "hall")
    assert (hall["$other"], hall["notes"]) == (["colour"], {"$kept": ["odd", "list"]})
    assert after(lambda it: under(it, "scenes", "hall").update(title="Den"), text)[1:] == ["+    title: Den"]
    assert filled("adventures", CAVE + "title: again\n", None).mistake.line == 32


@pytest.mark.parametrize(("of", "old"), [("scene", "hall"), ("flag", "noise"), ("item", "key")])
def test_renaming_renames_every_use(of, old):
    values = with_new_name("adventures", values_in(CAVE), of, old, "New Name", None)
    text = edited("adventures", CAVE, values, None).text
    assert not uses("adventures", values_in(text), of, old)
    assert uses("adventures", values_in(text), of, "new-name") == uses("adventures", values_in(CAVE), of, old) != []
    assert lint(text).searched


def test_every_name_in_a_shipped_adventure_can_be_changed():
    text = (CONTENT / "adventures/lost-property.yaml").read_text(encoding="utf-8")
    found = filled("adventures", text, None)
    values = found.values
    for of in ("scene", "flag", "item", "enemy", "table", "deed"):
        for named in (each for each in found.names.get(of, ()) if each.own):
            values = with_new_name("adventures", values, of, named.id, f"new {named.id}", None)
    findings = lint(edited("adventures", text, values, None).text)
    assert (findings.errors, findings.warnings) == ([], [])


def test_a_name_in_use_is_refused_and_an_item_that_is_called_something_else_keeps_its_uses():
    for of, old, new in [("scene", "hall", "cave mouth"), ("flag", "noise", "gold"), ("item", "key", "rope")]:
        with pytest.raises(BadInput, match="in use"):
            with_new_name("adventures", values_in(CAVE), of, old, new, None)
    assert "gain: key}" in after(lambda it: under(it, "items", "key").update(name="Iron Key"))[-1]


def test_a_finding_names_its_field(tmp_path):
    text = Drafts(tmp_path).starter("Lamp").replace("go: door", "go: dor")
    assert [each.place for each in lint(text).errors] == [("scenes", "shore", "choices", "knock", "go")]
    assert values_of(text)["title"] == "Lamp"
