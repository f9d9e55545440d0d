"""Twee, Twine pages and Markdown, as people bring them."""

from html import escape
from pathlib import Path

import pytest

from sixside._authoring.importing import import_story, stories_in
from sixside._engine.rules.errors import BadInput


def page(title, passages, start=1, story_format="Harlowe"):
    data = "".join(
        f'<tw-passagedata pid="{pid}" name="{escape(name)}" tags="">{escape(text)}</tw-passagedata>'
        for pid, (name, text) in enumerate(passages.items(), 1)
    )
    return f'<tw-storydata name="{escape(title)}" startnode="{start}" format="{story_format}">{data}</tw-storydata>'


def test_story_data_gives_the_start_and_special_passages_are_not_scenes(play):
    story = play("""
        :: StoryTitle
        The Well
        :: StoryAuthor
        by ''Ann Other''
        :: StoryData
        {"format": "SugarCube", "start": "Top"}
        :: Start
        Wet.
        :: Top [dark deep] {"position":"1,2"}
        [[Start]]
        :: Code [script]
        alert("[[Top]]")
        :: Looks [stylesheet]
        a {color: red}
        :: StoryMenu
        [[Top]]
    """)
    adventure = story.adventure
    assert (adventure.title, adventure.author, [*adventure.scenes]) == ("The Well", "Ann Other", ["top", "start"])
    assert [each.passage for each in story.imported.left_out] == ["Code", "Looks", "StoryMenu"]


@pytest.mark.parametrize(
    ("header", "name"),
    [
        (r":: a \[b\] \{c\} \\ \q", r"a [b] {c} \ q"),
        ("::Hall[one two]", "Hall"),
        (':: Hall {"position":"1,2"}', "Hall"),
        (":: Hall [one] <10,20>", "Hall"),
        (":: Hall <10.5,-20>  ", "Hall"),
        (r":: \ Hall", " Hall"),
    ],
)
def test_headers_follow_the_specification(play, header, name):
    story = play(f":: Start\n[[in->{name}]]\n{header}\nHere.\n:: Hall\\ \n")
    assert story.choose("in").text == "Here."


def test_names_that_differ_only_in_case_or_punctuation_are_different_passages(play):
    source = ":: Start\n[[a->door]] [[b->Door]] [[c->Door?]] [[d->?]]\n:: door\n1\n:: Door\n2\n:: Door?\n3\n:: ?\n4"
    assert [play(source).choose(label).text for label in "abcd"] == ["1", "2", "3", "4"]


def test_an_escaped_header_is_text_and_any_line_ending_will_do(play):
    assert play("\ufeff:: Start\r\n\\:: not a header\r\n\r\n").text == ":: not a header"


def test_faults_in_twee_are_reported_and_the_rest_is_read(play):
    story = play("stray\n:: StoryData\n{oops\n:: One {bad\nFirst.\n:: One\nSecond.")
    assert story.text == "First."
    assert story.reports("StoryData", "stray") and story.reports("StoryData", "not a JSON object")
    assert story.reports("One", "{bad") and story.reports("One", "second passage")


def test_a_page_starts_at_a_pid_and_is_unescaped_once(play):
    data = page("Tom & Jerry's", {"Empty": "", "A > B": "`&lt;` & <b>so</b> [[on->Empty]]"}, start=2)
    script = '<script>let a = "<tw-storydata name=x>", b = "<tw-passagedata name=y>"</script>'
    story = play(f"<!DOCTYPE html><html>{script}<!-- <tw-storydata> -->{data}{script}</html>")
    assert (story.imported.title, story.title, story.text) == ("Tom & Jerry's", "A > B", "&lt; & so on")
    assert story.choose("on").game.ending.id == "empty"


def test_an_archive_holds_several_stories():
    archive = page("One", {"A": "first"}) + "\n\n" + page("Two", {"A": "second"})
    assert stories_in(archive, "a.html") == ["One", "Two"]
    assert "second" in import_story(archive, "a.html", 1).text
    for number in (None, 2, -1):
        with pytest.raises(BadInput, match="cannot be imported"):
            import_story(archive, "a.html", number)


def test_an_embedded_picture_is_reported_and_counts_against_no_limit(play):
    story = play(page("T", {"A": f'<img src="data:image/png;base64,{"A" * 4_000_000}">Look.'}))
    assert story.text == "Look." and story.reports("A", "picture")


MARKDOWN = """
    # The Mill

    *By Ann Other*

    A short walk.

    ## The Gate

    It is **shut**,
    and [the wall](#the-wall) is low. ![A gate](gate.png)

    ### What now?

    - [Knock](#door)
    - [Shout](#The Wall)
    - [[The Gate]]
    - To wait, turn to [12](#12).
    - [Look up](#the-wall-1)
    - <a href="#well">Dig</a>

    ## The Wall
    Over.
    ## Knocking {#door}
    Nobody.
    ## 12
    Night.
    ## The Wall
    Ivy.

    <a name="well"></a>

    ## Down
    Mud.
"""


def test_markdown_has_a_title_a_byline_and_a_scene_for_each_heading(play):
    story = play(MARKDOWN)
    adventure = story.adventure
    assert (adventure.title, adventure.author, adventure.about) == ("The Mill", "Ann Other", "A short walk.")
    assert story.text == "It is shut, and the wall is low. What now?"
    assert story.left_out == ["The Gate: A picture was left out: gate.png"]


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("the wall", "Over."),
        ("Knock", "Nobody."),
        ("Shout", "Over."),
        ("To wait, turn to 12.", "Night."),
        ("Look up", "Ivy."),
        ("Dig", "Mud."),
    ],
)
def test_a_markdown_link_finds_its_heading(play, label, text):
    assert play(MARKDOWN).choose(label).text == text


def test_markdown_may_have_front_matter_and_quote_other_formats(play):
    story = play("---\ntitle: 'Hm'\nauthor: Me\n---\n# A\n[go](#b)\n```\n:: Start\n# C\n```\n# B\nDone.")
    assert (story.adventure.title, story.adventure.author, story.text) == ("Hm", "Me", ":: Start # C")
    assert [*story.adventure.scenes] == ["a", "b"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n", "It is empty"),
        ("<!doctype html><script>\n:: Start\n" + "alert(1);" * 100_000 + "</script>", "no Twine story"),
        ('<html><div tiddler="Start">Hi</div>', "Twine 1"),
        ('<tw-storydata name="a"><tw-passagedata name="a">Cut o', "middle of a passage"),
        (":: Code [script]\nalert(1)", "only script"),
        ("# A comment\nprint(1)", "It is not Twee"),
        (":: Start\n" + "<<if $a>>" * 500, "nested"),
        ("".join(f":: {n}\n" for n in range(5_001)), "5,000 passages"),
        ("# A\n[a](#a)" + "[" * 500_000, "too much markup"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_the_reason(content, message):
    with pytest.raises(BadInput, match=message):
        import_story(content, "bad")


def test_passages_that_include_each_other_without_end_are_refused():
    passages = "".join(f':: {n}\n<<include "{n + 1}">><<include "{n + 1}">>{"word " * 2_000}\n' for n in range(40))
    with pytest.raises(BadInput, match="too much markup"):
        import_story(passages, "bad")


@pytest.mark.parametrize("command", ["play", "lint", "playtest", "export -o out.zip", "print adventure"])
def test_a_story_or_a_friends_zip_given_as_an_adventure_is_sent_to_import(sixside, command):
    Path("door.twee").write_text(":: Start\nA door.")
    sixside("export lost-property -o gift.zip")
    Path("gate.md").write_text("# Gate\n\nA sign says: knock.\n\n[Knock](#yard)\n\n# Yard\n\nYou are in.\n")
    for file in ("door.twee", "gate.md", "gift.zip"):
        assert f"sixside import {file}" in " ".join(sixside(command, file).refusal.split())


@pytest.mark.parametrize("file", ["well.tw", "well.md"])
def test_an_adventure_opens_whatever_its_file_is_called(sixside, file):
    sixside("new Well -o", file)
    assert sixside("lint --json", file).json["errors"] == []
    assert sixside("play --auto --seed 1 --json", file).json["ending"]
