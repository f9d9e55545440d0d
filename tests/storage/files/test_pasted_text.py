"""Files that were pasted from a web page or a chat."""

import pytest
from stories import story_text

from sixside.game import read_adventure
from sixside.rules import BadInput

CLEAN = story_text("hall:\n  title: The Hall\n  choices: {out: {do: Leave, go: end}}")


def test_no_break_spaces_read_as_spaces():
    assert read_adventure(CLEAN.replace(" ", "\xa0")) == read_adventure(CLEAN)


def test_a_markdown_fence_is_named():
    with pytest.raises(BadInput, match=r"adventure:1: This ``` line is Markdown"):
        read_adventure(f"```yaml\n{CLEAN}```\n")


def test_a_tab_is_named_on_its_own_line_and_brings_no_false_mistakes():
    with pytest.raises(BadInput) as refused:
        read_adventure(CLEAN.replace("    title: The Hall", "\ttitle: The Hall"))
    assert str(refused.value) == "adventure:5: This line is indented with a tab. Use spaces."
