"""The notes that a GM sees on a screen, for the same sample as the booklet's."""

from pathlib import Path

from sixside._storage.files.content import load_adventure
from sixside._text.gm_notes import asides, choice_details, part_details

SALT_ROAD = load_adventure(Path(__file__).with_name("every-key.yaml"))


def test_a_fight_has_its_stake_and_friends():
    notes = dict(part_details(SALT_ROAD, SALT_ROAD.scenes["ford"].fight))
    assert notes["Friends"] == "Tom (if wary, from round 2): the weakest enemy takes 1 damage."
    assert "Captain Brine, on one turn in 2: Lifts the horn" in notes["Stake with enemy plans"]
    assert notes["Stake lost"] == "It bellows. [enter Bog Hound; sets roused; Tide +2]"


def test_a_scene_has_its_clocks_and_things():
    notes = {title: dict(details) for title, details in asides(SALT_ROAD, "gate")}
    assert notes["Tide, a clock of 8"]["When full"].endswith("[empties Tide; on to Adrift]")
    assert notes["To look at and ask about"]["Tom, on his mother"] == '(If did old-friend) "Still rowing."'
    assert [title for title, _ in asides(SALT_ROAD, "home")] == ["To look at anywhere"]


def test_a_choice_has_its_ideas():
    row, lick = (dict(choice_details(SALT_ROAD, SALT_ROAD.scenes["gate"].choices[name])) for name in ("row", "lick"))
    assert row["Ideas"] == "One idea about boat or water may stand in, to cross the water."
    assert (lick["Not listed"], "Not listed" in row) == ("Only if they think of it: taste gate.", False)
