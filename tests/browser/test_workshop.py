import re

from playwright.sync_api import expect
from screens import audit, opens, story, tap


def saved(page):
    expect(page.locator(".status")).to_have_text("Saved")


def test_an_author_writes_checks_and_plays_an_adventure(evening, home):
    page = evening.device("laptop")
    page.get_by_role("link", name="The workshop").click()
    opens(page, "Write one")
    page.keyboard.type("<b>Goat</b>\n")
    expect(page.get_by_text("No problems. Every")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Goat</b>")
    source, file = page.locator("#source"), home.folder / "adventures/b-goat-b.yaml"
    before = source.input_value()

    tap(page, "Add a puzzle")
    expect(source).to_have_value(re.compile("new-puzzle:"))
    page.keyboard.press("Control+z")
    expect(source).to_have_value(before)
    tap(page, "Add a fight")
    expect(source).to_have_value(re.compile("new-fight:"))
    page.keyboard.press("End")
    page.keyboard.type("\ndrak: yes")
    expect(page.locator(".problem")).to_contain_text("Did you mean 'dark'?")
    audit(page)
    page.keyboard.press("Shift+Home")
    page.keyboard.type("    dark: yes")
    expect(page.get_by_text("No problems. Every")).to_be_visible()
    saved(page)
    assert "    title: Trouble\n    dark: yes\n" in file.read_text(encoding="utf-8")

    tap(page, "Fights")
    expect(page.locator(".threat")).to_have_count(2, timeout=90_000)
    tap(page, "Map")
    page.get_by_role("link", name="The Door, puzzle").click()
    audit(page)
    opens(page, "Play from here")
    with page.context.expect_page() as opened:
        tap(page, "Play in a new tab")
    expect(story(opened.value)).to_contain_text("wants the password")


def test_a_stale_tab_keeps_its_work_and_overwrites_nothing(evening, home):
    page = evening.device("phone", "/workshop/goblin-caves")
    expect(page.get_by_role("heading", level=1)).to_have_text("The Goblin Caves")
    tap(page, "Make a copy")
    saved(page)
    audit(page)
    file = home.folder / "adventures/the-goblin-caves-copy.yaml"
    page.locator("#source").focus()
    file.write_text("# newer")
    page.locator("#source").fill("# mine")
    expect(page.get_by_role("alert").filter(has_text="changed somewhere else")).to_be_visible()
    tap(page, "Save mine as a copy")
    page.wait_for_url(re.compile("copy-(copy|2)$"))
    assert sorted(each.read_text() for each in file.parent.iterdir()) == ["# mine", "# newer"]


def test_the_home_page_generates_an_adventure_and_plays_it(evening):
    page = evening.device("phone")
    opens(page, "Generate an adventure")
    audit(page)
    tap(page, "Generate")
    expect(page.get_by_role("button", name="Play it")).to_be_visible(timeout=90_000)
    title = page.locator("#sheet-title").inner_text()
    tap(page, "Play it")
    tap(page, "Begin as")
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)
