"""A notebook's Markdown."""

import pytest

from sixside._text.prose import plain_text, prose_of


def parts(markdown, **pages):
    def every(part):
        return [part, *(each for inner in part.parts for each in every(inner))]

    return [each for part in prose_of(markdown, pages) for each in every(part)]


def test_a_link_leads_to_a_page_that_the_reader_has_and_is_otherwise_text():
    found = parts("See [[MILL|the mill]] and [[Crypt]].", mill="p1")
    assert [(part.text, part.page) for part in found if part.tag == "a"] == [("the mill", "p1")]
    assert plain_text("See [[Mill|the mill]] and [[Crypt]].") == "See the mill and Crypt."


@pytest.mark.parametrize(
    "markdown",
    ["<script>alert(1)</script>", "[x](javascript:alert(1))", "![x](http://a.example/b.png)", "[x](/api/backup)"],
)
def test_html_scripts_and_outside_pictures_stay_text(markdown):
    assert {(part.tag, part.address) for part in parts(markdown)} == {("p", ""), ("", "")}


def test_it_is_read_aloud_a_paragraph_to_a_line():
    markdown = "# Mill\r\nIt is **very** old.\r\n\r\n- flour\r\n- `rats`\r\n\r\n|a|b|\r\n|-|-|\r\n|1|2|"
    assert plain_text(markdown) == "Mill\nIt is very old.\nflour\nrats\na b\n1 2"


def test_deep_nesting_is_no_crash():
    assert isinstance(plain_text(">" * 19_000 + "x"), str)
    assert "x" in plain_text("*a " * 3000 + "x" + " a*" * 3000)
