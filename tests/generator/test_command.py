import os
import subprocess
import sys
from pathlib import Path

import pytest

SHORT = "generate --seed 7 --length short"


def test_it_writes_a_file_that_plays(sixside):
    made = sixside(f"{SHORT} --theme manor --hero Wren --hero mage:1,2,4,1 --level 3 -o mine.yaml --json").json
    assert (made["path"], made["seed"], made["length"], made["level"]) == ("mine.yaml", 7, "short", 3)
    assert "sized for Wren (Rogue 3) and Mage (Mage 3)" in Path("mine.yaml").read_text(encoding="utf-8")
    assert sixside("play mine.yaml --auto --seed 1 --json").json["ending"]


def test_without_a_file_each_one_gets_its_own_name_among_the_users_adventures(sixside, home):
    first, second = (sixside(f"{SHORT} --json").json["path"] for _ in range(2))
    assert Path(first).parent == home.folder / "adventures"
    assert second == first.replace(".yaml", "-2.yaml")
    assert {first, second} <= {each["path"] for each in sixside("adventures --json").json["adventures"]}


def test_a_file_is_replaced_only_when_asked(sixside):
    (mine := Path("mine.yaml")).write_text("my work")
    assert "--force" in sixside(f"{SHORT} -o mine.yaml").refusal
    assert mine.read_text() == "my work"
    assert "play mine.yaml" in sixside(f"{SHORT} -o mine.yaml --force").text
    assert "scenes:" in mine.read_text(encoding="utf-8")


def test_another_process_makes_the_same_file_from_the_first_line(sixside):
    assert sixside("generate --shape mystery --length short -o one.yaml").status == 0
    text = Path("one.yaml").read_text(encoding="utf-8")
    words = text.splitlines()[0].removeprefix("# Made by: ").split()
    subprocess.run(
        [sys.executable, "-m", *words, "-o", "two.yaml"], env=os.environ | {"PYTHONHASHSEED": "1"}, check=True
    )
    assert Path("two.yaml").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--theme forrest", "Did you mean 'forest'?"),
        ("--shape hiest", "Did you mean 'heist'?"),
        ("--length epic", "short, medium, long"),
        ("--hero Nobody", "no saved or ready-made hero"),
        ("--hero Wren " * 7, "number of heroes"),
        ("--level 0", "--level"),
        ("--force", "--force goes with -o"),
        ("-o nowhere/mine.yaml", "Cannot write"),
        ("-o .", "is a directory"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(sixside, words, message):
    assert message in sixside(f"{SHORT} {words}").refusal
    assert not list(Path().rglob("*.yaml"))


def test_the_seed_picks_the_shape_unless_it_is_given(sixside):
    assert sixside(f"{SHORT} --json").json["shape"] == "mystery"
    made = sixside(f"{SHORT} --shape Heist --json").json
    assert made["shape"] == "heist"
    assert "The alarm" in Path(made["path"]).read_text(encoding="utf-8")
