"""Writing an adventure or a pack through forms, and as text in CodeMirror."""

import re
from pathlib import Path

from photos import photo
from playwright.sync_api import expect
from screens import audit, opens, story, tap

from sixside._storage.files.content import load_adventure

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}


def saved(page):
    expect(page.locator(".status")).to_have_text("Saved")


def box(within, label):
    return within.get_by_label(label, exact=True).locator("visible=true").last


def group(within, name):
    return within.get_by_role("group", name=name, exact=True)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def named(page, name):
    page.locator("dialog input").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)


def go_to(page, title):
    page.get_by_role("link", name=re.compile(f"^{title}")).click()
    expect(box(page, "Title")).to_have_value(title)


def begin(evening, **device):
    page = evening.device("laptop", "/workshop", **device)
    opens(page, "Write one")
    page.keyboard.type("The Goat\n")
    expect(box(page, "Title")).to_have_value("The Beginning")
    return page


def test_a_newcomer_builds_an_adventure_tests_it_and_sends_it_to_a_friend(evening, home):
    page = begin(evening)
    box(page, "Read aloud").fill("Door #2 says: !!! Keep out.\n\nYou do not.")
    expect(group(page, "A player's phone")).to_contain_text("Door #2 says: !!! Keep out.")
    press(page, "Add: Picture")
    page.locator(".forms input[type=file]").set_input_files({"name": "a.jpg", "mimeType": "", "buffer": photo()})
    box(page, "What the picture shows").fill("A goat.")
    expect(page.locator(".phone").get_by_alt_text("A goat.")).to_be_visible()

    press(page, "Add a choice")
    page.keyboard.type("Climb the wall")
    press(page, "Add: Roll")
    expect(page.locator(".chances")).to_contain_text("Brann")
    box(page, "How hard").select_option("hard")
    expect(group(page, "If it fails").locator(".finding")).to_have_count(0)
    expect(page.locator(".choice .finding")).to_contain_text("“If it succeeds” and “If it fails”")
    press(group(page, "If it succeeds"), "A new scene")
    named(page, "The Yard")
    press(group(page, "If it fails"), "A new scene")
    named(page, "The Door")
    expect(page.locator(".phone .deed").filter(has_text="Climb the wall")).to_contain_text("%")
    audit(page)

    go_to(page, "The Yard")
    expect(page.locator(".forms .finding")).to_contain_text("This scene has no way on")
    press(page, "Add: Fight")
    expect(page.locator(".forms .threat")).to_be_visible(timeout=90_000)
    box(group(page, "If the heroes win"), "Go to").select_option(label="The End")
    press(group(page, "If the heroes lose"), "A new scene")
    named(page, "Thrown Out")
    audit(page)
    go_to(page, "Thrown Out")
    box(page, "Ending").select_option("defeat")

    go_to(page, "The Door")
    press(page, "Add: Puzzle")
    page.keyboard.type("What has horns?")
    box(page, "Right answers").fill("goat")
    box(group(page, "If it is failed"), "Go to").select_option(label="The Yard")
    press(group(page, "If it is solved"), "More for: If it is solved")
    press(page.locator("dialog"), "Raise a flag")
    page.keyboard.type("knows the word")
    press(page, "Link to a scene")
    page.get_by_role("link", name="The End").click()
    press(page, "Add: Only if")
    box(page, "Only if").select_option(label="the flag knows the word is up")
    tap(page, "Problems")
    expect(page.get_by_text("No problems. Every")).to_be_visible()
    audit(page)

    tap(page, "Playtest")
    press(page, "Playtest it")
    expect(page.get_by_role("link", name="The Door, puzzle,")).to_contain_text("% come")
    press(page, "Stop")
    expect(page.get_by_role("button", name="Playtest again")).to_be_visible()
    audit(page)
    opens(page, "Replay: ")
    expect(page.locator("dialog")).to_contain_text("Keep out")
    audit(page)
    tap(page, "Close", closes=True)

    box(page, "What to edit").select_option(label="The whole adventure")
    box(page, "Author").fill("A. Kid")
    audit(page)
    opens(page, "Send")
    with page.expect_download() as download:
        tap(page, "Download the file")
    download.value.save_as("goat.zip")
    door = load_adventure("the-goat", home.folder).scenes["the-door"]
    assert (door.choices["to-the-end"].when, door.puzzle.solved[0].set) == ("knows-the-word", ("knows-the-word",))

    for path in [*home.folder.glob("adventures/*.yaml"), *home.folder.glob("adventures/pictures/*")]:
        path.unlink()
    friend = evening.device("laptop")
    opens(friend, "Open an adventure")
    friend.locator("dialog input[type=file]").set_input_files("goat.zip")
    expect(friend.locator("dialog")).to_contain_text("By A. Kid")
    audit(friend)
    tap(friend, "Play it")
    tap(friend, "Begin as")
    expect(story(friend).get_by_alt_text("A goat.")).to_be_visible()


def test_renaming_deleting_undoing_and_an_earlier_version_by_keyboard_on_a_tablet(evening, home):
    page, file = begin(evening, **TABLET), home.folder / "adventures/the-goat.yaml"
    first = file.read_text()

    def key(name, role="button"):
        page.get_by_role(role, name=name).first.focus()
        page.keyboard.press("Enter")

    key("Add a scene")
    page.keyboard.type("Loft\n")
    page.keyboard.type("Hay.")
    key("The End", "link")
    key("Rename")
    page.keyboard.type("Home\n")
    expect(page.get_by_text("The file calls it home.")).to_be_visible()
    saved(page)
    assert "go: home" in (renamed := file.read_text()) and "title: Home\n" in renamed and "text: Hay." in renamed
    key("Delete this scene")
    expect(page.locator("dialog")).to_contain_text("The Beginning: “Set out”")
    key("Delete it")
    expect(page.get_by_role("link", name="The Beginning, start, 1 to mend")).to_be_visible()
    key("Problems")
    key("There is no scene called")
    expect(page.locator("select:focus")).to_have_value("home")
    audit(page)
    page.keyboard.press("Control+z")
    expect(page.locator(".forms .finding.error")).to_have_count(0)
    saved(page)
    assert file.read_text() == renamed

    key("Menu")
    key("Earlier versions")
    expect(page.locator("dialog")).to_contain_text("Added the scene Loft.")
    audit(page)
    key("Bring this version back")
    expect(page.locator("dialog")).to_have_count(0)
    assert file.read_text() == first
    assert renamed in [path.read_text() for path in file.parent.glob("earlier/*/*")]


def test_the_text_and_the_forms_are_one_file(evening, home):
    page, file = begin(evening), home.folder / "adventures/the-goat.yaml"
    press(page, "Text")
    source = page.locator("#source.cm-content")
    source.get_by_text("go: the-end").click(timeout=120_000)
    page.keyboard.press("End")
    page.keyboard.type("  # mine\nrol")
    expect(page.locator(".cm-tooltip-autocomplete")).to_contain_text("roll")
    page.keyboard.press("Shift+Home")
    page.keyboard.type("gain: heal")
    expect(page.locator(".cm-tooltip-autocomplete")).to_contain_text("healing-potion")
    page.wait_for_timeout(100)
    page.keyboard.press("Enter")
    page.keyboard.type("\ncolour: blue")
    expect(page.locator(".cm-lintRange-error")).to_have_text("colour: blue")
    tap(page, "Search the text")
    page.keyboard.type("victory")
    expect(page.locator(".cm-searchMatch")).to_have_count(1)
    audit(page)

    press(page, "Forms")
    press(page, "Set out To The End")
    expect(page.locator(".kept")).to_contain_text("No form has colour")
    box(page, "Go to").select_option(label="The Beginning")
    saved(page)
    assert "go: beginning  # mine\n        gain: healing-potion\n        colour: blue\n" in file.read_text()
    press(page, "Text")
    expect(source).to_contain_text("go: beginning")
    tap(page, "Add a puzzle")
    expect(source).to_contain_text("new-puzzle:")
    page.keyboard.press("Control+z")
    expect(source).not_to_contain_text("new-puzzle:")


def test_a_class_is_made_beside_its_card_and_the_labs_verdict(evening, home):
    page = evening.device("laptop", "/workshop")
    audit(page)
    opens(page, "Make a pack")
    page.keyboard.type("Songs\n")
    press(page, "Add a class")
    named(page, "Bard")
    press(page, "Add an ability")
    page.keyboard.type("Rude Song\t")
    box(page, "Damage").fill("3")
    expect(page.get_by_role("region", name="Card")).to_contain_text(re.compile("Rude Song.*3 damage"))
    expect(page.locator(".threat")).to_contain_text("Bard: ", timeout=120_000)
    audit(page)
    box(page, "What to edit").select_option(label="Boar")
    expect(page.locator(".threat").last).to_contain_text("Against 4", timeout=90_000)
    audit(page)
    saved(page)
    assert (
        "Rude Song:\n        uses: 1\n        target: enemy\n        damage: 3"
        in (home.folder / "packs/songs.yaml").read_text()
    )


def test_a_twine_story_comes_in_with_a_list_of_what_did_not(evening):
    Path("story.twee").write_text(":: StoryTitle\nFork\n\n:: Start\n<<audio 'x' play>>[[Left]]\n\n:: Left\nDone.\n")
    page = evening.device("phone", "/workshop")
    opens(page, "Open an adventure")
    page.locator("dialog input[type=file]").set_input_files("story.twee")
    expect(page.locator("dialog .notes")).to_contain_text("audio")
    page.get_by_role("link", name="Read or edit it").click()
    expect(box(page, "Title")).to_have_value("Start")
    audit(page)
