"""The adventure that is written: its endings, its limits and its YAML, and the command that writes it."""

from pathlib import Path

import pytest


def test_a_passage_with_no_way_out_is_an_ending(play):
    source = ":: Start\n[[Home]] [[Pit]]\n:: Home\nTea. [[Nowhere]] [[map->https://example.com]]\n:: Pit\nYou die."
    assert not play(source).choose("Pit").game.ending.victory
    story = play(source).choose("Home")
    assert (story.game.ending.victory, story.text) == (True, "Tea. Nowhere map")
    assert story.reports("Home", "no passage 'Nowhere'") and story.reports("Home", "https://example.com")


@pytest.mark.parametrize(
    "source",
    [
        ":: Start\n[[A]]\n:: A\n[[Start]]",
        ":: Start\n[[Start]]",
        ':: Start\n<<goto "A">>\n:: A\n<<goto "Start">>',
        ":: Start\n[[A]] <<if $n lt 0>>[[Out]]<</if>>\n:: A\n<<set $n++>>[[Start]]\n:: Out",
    ],
)
def test_a_story_that_never_ends_is_given_a_way_to(play, source):
    story = play(source)
    assert story.bots_ending()
    assert any("a choice that ends the story was added" in line for line in story.left_out)


def test_a_jump_back_from_the_start_leaves_an_ending(twee):
    story = twee("Harlowe", ':: Start\n(if: $a)[(goto: "A")](undo:)\n:: A\n(set: $a to true)')
    assert story.game.ending.id == "start" and story.reports("Start", "nothing leads here")


def test_an_ending_that_offers_to_play_again_can_also_end(play):
    story = play(":: Start\n[[A]] [[B]]\n:: A\n[[Play again->Start]]\n:: B")
    assert story.choose("A").labels == ["Play again", "End the story here"]


def test_far_from_the_start_a_link_to_it_is_an_ending_whatever_its_words(play):
    chain = "".join(f":: {n}\n[[on->{n + 1}]]\n" for n in range(6))
    story = play(f":: Start\n[[on->0]] [[Nook]] [[Out]]\n{chain}:: 6\n[[Nochmal->Start]]\n:: Nook\n[[Start]]\n:: Out")
    assert story.choose("Nook").labels == ["Start"]
    assert story.choose("Start", *["on"] * 7).labels == ["Nochmal", "End the story here"]


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("Harlowe", '(link: "Again")[(restart:)]'),
        ("SugarCube", '<<link "Again">><<script>>Engine.restart()<</script>><</link>>'),
        ("Chapbook", "{restart link}"),
    ],
)
def test_a_restart_ends_the_story(twee, name, link):
    story = twee(name, f":: Start\n[[Last]]\n:: Last\nBye.\n{link}").choose("Last")
    assert story.game.ending.id == "last" and story.reports("Last", "now ends it")


def test_a_passage_that_nothing_links_to_is_kept_and_reported(play):
    story = play(":: Start\nHi.\n:: Attic\nDust.")
    assert "attic" in story.adventure.scenes and story.reports("Attic", "No links lead here")


@pytest.mark.parametrize(
    "text",
    [
        'Door #2: it\'s "open"',
        "null",
        "[It creaks, slowly]",
        "&then 5 * 3 < 20, snake_case",
        "- 1,000",
        "雪 が " * 90 + "降る",
        "x" * 300 + " # " + "long: words " * 40 + "end",
    ],
)
def test_text_and_labels_read_back_exactly(play, text):
    story = play(f":: Start\n{text}\n[[{text[:150].strip()} go->null]]\n:: null".replace("[[[", "[[ ["))
    assert story.text == text
    assert story.labels == [f"{text[:150].strip()} go"]


def test_braces_do_not_become_placeholders(play):
    story = play(":: Start\n{hero} meets {{nobody}}.")
    assert story.text == "(hero) meets ((nobody))." and story.reports("Start", "Curly brackets")


def test_long_text_and_labels_are_kept_whole_in_the_text(play):
    words, label = "word " * 5_000, "step " * 60
    story = play(f":: Start\n{words}\n[[{label}->Out]] [[...->Out]]\n:: Out")
    assert story.text.startswith(words)
    assert [len(each) for each in story.labels] == [200, len("Continue ...")]
    assert story.reports("Start", "cut to 200")


def test_past_the_limits_the_furthest_passages_are_named_and_left_out(play):
    links = " ".join(f"[[{n}]]" for n in range(1, 60))
    story = play(f":: Start\n{links}\n" + "".join(f":: {n}\n[[{n + 59}]]\n" for n in range(1, 320)))
    assert len(story.adventure.scenes) <= 300 and story.bots_ending()
    assert story.reports("Start", "links from '49' on") and story.reports("319", "was left out")


def test_the_file_is_laid_out_for_people(play):
    source = """
        :: Start
        It is dark.

        Very dark.
        [[Feel about->The Shelf]]
        :: The Shelf
        (set: $hasKey to true)A key.
    """
    assert play(source, "cellar.twee").imported.text == (
        "format: 1\ntitle: cellar\n\nscenes:\n"
        "  start:\n    title: Start\n    text: >\n      It is dark.\n\n      Very dark.\n"
        "    choices:\n      feel-about:\n        do: Feel about\n        go: the-shelf\n\n"
        "  the-shelf:\n    title: The Shelf\n    text: A key.\n    arrive:\n      set: has-key\n    ending: victory\n"
    )


def test_the_command_writes_a_file_that_plays_and_names_what_it_left_out(sixside):
    Path("well.tw").write_text(":: StoryTitle\nThe Well\n:: Start\n<<audio a>>[[Down]]\n:: Down\nSplash.")
    assert "Start This macro was left out: <<audio a>> Wrote well.yaml." in sixside("import well.tw -o well.yaml").text
    assert sixside("play well.yaml --auto --json").json["ending"] == "down"
    assert sixside("lint well.yaml").status == 0
    assert "already exists" in sixside("import well.tw -o well.yaml").refusal
    assert "the story itself" in sixside("import well.tw -o well.tw --force").refusal
    answer = sixside("import well.tw -o well.yaml --force --json").json
    assert answer["left_out"] == [{"passage": "Start", "message": "This macro was left out: <<audio a>>"}]
    assert Path(sixside("import well.tw --json").json["path"]).parts[-2:] == ("adventures", "the-well.yaml")


def test_the_command_asks_which_story_of_an_archive(sixside):
    story = '<tw-storydata name="{}"><tw-passagedata name="A">Hi</tw-passagedata></tw-storydata>'
    Path("all.html").write_text(story.format("Old Mill") + story.format("New Mill"))
    assert "\n  1. Old Mill\n  2. New Mill" in sixside("import all.html").refusal
    assert "2. New Mill" in sixside("import all.html --story 3").refusal
    assert sixside("import all.html --json --story 2").json["title"] == "New Mill"
    assert sixside("import all.html --json --story old-mill").json["title"] == "Old Mill"


@pytest.mark.parametrize("content", [b"<html><script>alert(1)</script>", b"\xff\xfe:\x00:\x00"])
def test_a_refusal_changes_nothing(sixside, content):
    Path("bad.html").write_bytes(content)
    Path("old.yaml").write_text("mine")
    for more in ("", "-o old.yaml --force"):
        assert "bad.html" in sixside(f"import bad.html {more}").refusal
    assert Path("old.yaml").read_text() == "mine"
    assert sorted(path.name for path in Path().rglob("*") if path.is_file()) == ["bad.html", "old.yaml"]
