import pytest

from sixside._text.meanings import Inquiry, inquiry_in, meant_by, named_in

THINGS = {
    "door": ["stone door"],
    "gate": ["gate"],
    "nan": ["Nan Gristle"],
    "shelves": ["shelves", "jars of pickles"],
    "ring": ["ring"],
    "rug": ["rug"],
}
IDEAS = {"cloak": ["throw cloak", "cover goblin"], "bribe": ["bribe"], "rope": ["cut rope"], "song": ["sing"]}


@pytest.mark.parametrize(
    ("text", "asks", "about"),
    [
        ("look around", False, ""),
        ("I have a good look round the room.", False, ""),
        ("Wren looks at the ladder", False, "the ladder"),
        ("can I exmaine the rug?", False, "the rug"),
        ("listen to the door", False, "the door"),
        ("what’s on the desk?", False, "the desk"),
        ("look at the cup and saucer", False, "the cup and saucer"),
        ("ask Nan about the bell", True, "Nan about the bell"),
        ("ask how to get in", True, "how to get in"),
        ("Nan, who is Dorcas?", True, "Nan, who is Dorcas"),
    ],
)
def test_looks_and_questions_are_told_apart(text, asks, about):
    assert inquiry_in(text) == Inquiry(asks, about)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "can I climb it?",
        "look after the baby",
        "ask Nan to help",
        "look at him and punch him",
        "lock the door",
    ],
)
def test_a_deed_is_no_inquiry(text):
    assert inquiry_in(text) is None


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("the doors", ["door"]),
        ("the gate", ["gate"]),
        ("the stone wall", []),
        ("nan", ["nan"]),
        ("that shelf", ["shelves"]),
        ("the pickels", ["shelves"]),
        ("under the carpet", ["rug"]),
        ("the mug", []),
        ("ring", ["ring"]),
        ("the rug by the stone door", ["door", "rug"]),
        ("", []),
    ],
)
def test_things_are_found_by_plurals_slips_and_synonyms(text, named):
    assert named_in(text, THINGS) == named


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I throw my cloak over the goblin", ["cloak"]),
        ("chuck my cape at him", ["cloak"]),
        ("drape a blanket on the goblins", ["cloak"]),
        ("offer the guard some gold", ["bribe"]),
        ("try bribing her with a pie", ["bribe"]),
        ("Brann slices through the cord", ["rope"]),
        ("hum a little tune", ["song"]),
        ("throw a rock at the goblin", []),
        ("throw", []),
        ("put on my cloak", []),
        ("climb the rope", []),
        ("don't cut the rope", []),
        ("", []),
    ],
)
def test_a_foreseen_deed_needs_its_verb_and_its_thing(text, meant):
    assert meant_by(text, IDEAS) == meant
