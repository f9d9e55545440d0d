"""A party may ask nothing, skip the secret and never sit down, and what it reads must still make sense."""

import re

import pytest

from sixside._authoring.generator.stock import THEMES, stock

OPTIONAL = ("ask", "advance", "gossip", "study", "ransack", "secret", "why", "appeal", "weakness")
BEFORE_THE_END = ("hook", "meeting", "onset", "beaten")
THE_END = ("mercy", "justice", "home", "reward", "amends", "sentence", "defeat")


def prose(*parts):
    return "\n".join(prose(*part.values()) if isinstance(part, dict) else str(part) for part in parts)


def names_in(text):
    return set(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", text)) - {"Mr", "Mrs"}


@pytest.mark.parametrize("plot", stock("plots").values(), ids=stock("plots"))
def test_an_ending_names_nobody_who_is_met_only_on_a_side_trip(plot):
    optional, certain, end = (prose(*(plot[key] for key in keys)) for keys in (OPTIONAL, BEFORE_THE_END, THE_END))
    titles = names_in("the Goose and Bandage, King of the Turnip Fair")
    assert {name for name in names_in(end) - titles if name in optional and name not in certain} == set()


@pytest.mark.parametrize(
    ("plot", "part", "words", "told_in"),
    [
        ("beast", "justice", "costume", ("beaten", "hearthrugs")),
        ("beast", "home", "buttons", ("beaten", "buttons")),
        ("dragon", "trick", "aunt", ("meeting", "aunt")),
        ("heir", "amends", "Turnip Fair", ("amends", "charter")),
        ("tuesday", "amends", "two passengers", ("amends", "ticket")),
    ],
)
def test_what_every_party_may_read_leans_only_on_what_every_party_has_read(plot, part, words, told_in):
    pieces, (earlier, setup) = stock("plots")[plot], told_in
    assert words in prose(pieces[part])
    assert setup in prose(pieces[earlier])


def test_a_room_that_is_come_back_to_names_nobody_new_and_does_not_say_what_the_party_did_there():
    rooms = [
        room
        for source in ("common", *(f"themes/{theme}" for theme in THEMES))
        for kind in ("junction", "door", "camp", "folk")
        for room in stock(source).get(kind, {}).values()
    ]
    assert len(rooms) > 50
    for room in rooms:
        assert {name for name in names_in(room["again"]) if name not in prose(room["name"], room["text"])} == set()
        assert not re.search(r"you were \w+ing|your (shapes|sandcastle)", room["again"], re.I), room["again"]
