"""A home with many adventure files, or with files of one name."""

from contextlib import suppress

import pytest
from stories import story_text

from sixside._storage.files import content
from sixside._storage.files.content import adventure_files, load_adventure
from sixside._storage.files.folders import name_clashes
from sixside.rules import BadInput

HALL = story_text("hall: {title: Hall, choices: {out: {do: Leave, go: end}}}")


def write(home, name, text):
    (home / "adventures").mkdir(exist_ok=True)
    (home / "adventures" / name).write_text(text, encoding="utf-8")


def test_files_that_would_share_an_id_are_all_listed_and_the_clash_is_named(tmp_path):
    for name in ("My Cave.yaml", "my-cave-2.yaml", "my_cave.yaml", "my_cave.yml", "goblin-caves.yaml"):
        write(tmp_path, name, HALL.replace("Test", name))
    files = adventure_files(tmp_path)
    assert {name: load_adventure(name, tmp_path).title for name in files if "cave" in name} == {
        "goblin-caves": "goblin-caves.yaml",
        "my-cave": "my_cave.yml",
        "my-cave-2": "my-cave-2.yaml",
        "my-cave-3": "My Cave.yaml",
        "my-cave-4": "my_cave.yaml",
    }
    first, _ = name_clashes(files)
    assert first.startswith("My Cave.yaml and my_cave.yml in ")
    assert "would both be 'my-cave', so the first is 'my-cave-3'" in first


def test_however_many_files_there_are_only_a_changed_one_is_parsed_again(tmp_path, monkeypatch):
    def load_all():
        for path in adventure_files(tmp_path).values():
            with suppress(BadInput):
                load_adventure(path)

    for number in range(50):
        write(tmp_path, f"tale-{number}.yaml", HALL if number else "format: 1")
    load_all()
    parsed, read_yaml = [], content.read_yaml
    monkeypatch.setattr(content, "read_yaml", lambda text, *rest: parsed.append(text) or read_yaml(text, *rest))
    write(tmp_path, "tale-7.yaml", changed := HALL.replace("Test", "Best"))
    load_all()
    assert (parsed, load_adventure("tale-7", tmp_path).title) == ([changed], "Best")
    with pytest.raises(BadInput, match=r"tale-0\.yaml:1: "):
        load_adventure("tale-0", tmp_path)


def test_the_command_line_and_the_home_page_name_a_clash(sixside, served, home):
    for name in ("My Cave.yaml", "my_cave.yaml"):
        write(home.folder, name, HALL)
    assert "My Cave.yaml and my_cave.yaml" in sixside("adventures").err
    assert "My Cave.yaml and my_cave.yaml" in served.host.get("/api/catalogue").json()["mistakes"][0]
