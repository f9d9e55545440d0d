"""What a name must have, and a message need not."""

import pytest
from stories import start

from sixside._engine.game.commands.table.talk import AskOracle, Say
from sixside._engine.rules.names import clean_line, clean_text
from sixside.rules import BadInput, make_hero

HALL = "hall: {title: Hall, choices: {out: {do: '%s', go: end}}}"


@pytest.mark.parametrize("text", ["👍", "?", "…", ":-)", "🧙\u200d🐉"])
def test_what_people_say_needs_no_letter_but_a_name_or_a_label_does(text):
    game = start(HALL % "Leave").submit(Say("Wat", text)).submit(AskOracle(text))
    said, asked = (entry.events[-1] for entry in game._log.entries[-2:])
    assert (said.text, asked.question, clean_text("Narration", text, 4_000)) == (text, text, text)
    with pytest.raises(BadInput, match="at least one letter"):
        make_hero(text, "Mage", (2, 2, 2, 2))
    with pytest.raises(BadInput, match="at least one letter"):
        start(HALL % text)


@pytest.mark.parametrize("text", ["", " \n", "\xa0", "\u200b \u200d"])
def test_a_message_with_nothing_to_see_is_refused(text):
    with pytest.raises(BadInput, match="cannot be empty"):
        start(HALL % "Leave").submit(Say("Wat", text))


def test_a_no_break_space_stays_in_a_message_and_is_a_plain_one_in_a_name():
    assert clean_line("A message", " Qui \t va là\xa0? ", 500) == "Qui va là\xa0?"
    assert clean_line("A name", "Sir\xa0Kay") == "Sir Kay"
