"""A GM prepares, runs a game with a player on a phone, and carries on."""

import re

import pytest
from photos import photo
from playwright.sync_api import expect
from screens import audit, front, opens, story, tap


@pytest.fixture
def gm(evening):
    page = evening.device("laptop")
    opens(page, "A new campaign")
    page.get_by_label("The campaign's name").fill("The Marsh")
    tap(page, "Begin the campaign")
    expect(page.get_by_role("heading", level=1)).to_contain_text("The Marsh")
    return page


def write(page, kind, title, **boxes):
    if not page.get_by_role("button", name=f"New {kind}", exact=True).is_visible():
        page.get_by_text("Add a page").click()
    page.get_by_role("button", name=f"New {kind}", exact=True).click()
    expect(page.get_by_label("Title", exact=True)).to_be_focused()
    page.get_by_label("Title", exact=True).fill(title)
    for at, text in enumerate(boxes.values()):
        page.locator(".folio textarea").nth(at).fill(text)


def done(page):
    tap(page, "Done")
    expect(page.locator("#page-heading")).to_be_focused()


def test_monday_friday_and_the_next_game(gm, evening, tmp_path):
    write(gm, "character", "The Miller", text="Lives at [[The Mill]]. <b>Floury.</b>", secret="He did it.")
    gm.get_by_text("Add a picture").click()
    gm.get_by_label("What does the picture show?").fill("A floury man")
    (tmp_path / "miller.jpg").write_bytes(photo(size=(900, 600)))
    gm.locator("#picture-file").set_input_files(tmp_path / "miller.jpg")
    expect(gm.get_by_role("img", name="A floury man")).to_be_visible()
    audit(gm)
    done(gm)
    write(gm, "place", "The Mill", text="It *creaks*.")
    done(gm)
    write(gm, "encounter", "Rats in the flour")
    gm.get_by_role("button", name="Giant rat").click()
    expect(gm.locator(".forecast")).to_contain_text("The party wins", timeout=60_000)
    done(gm)
    audit(gm)

    code = re.search(r"code (\w+)", gm.get_by_text("Players join with").inner_text())[1]
    gm.get_by_role("link", name="Go to the table").click()
    phone = evening.device("phone", f"/join/{code}")
    tap(phone, "Play Wren")
    tap(gm, "Begin the adventure")
    opens(gm, "Notebook")
    tap(gm, "Go there: The Mill", closes=True)
    expect(story(phone)).to_contain_text("It creaks.")
    opens(gm, "Notebook")
    gm.get_by_label("Search the pages").fill("floury")
    expect(front(gm).locator(".entries li")).to_have_count(1)
    tap(gm, "Show: The Miller", closes=True)
    expect(story(phone)).to_contain_text("<b>Floury.</b>")

    opens(phone, "Journal")
    tap(phone, "The Miller")
    expect(phone.locator("dialog").get_by_role("img", name="A floury man")).to_be_visible()
    expect(phone.locator("dialog")).not_to_contain_text("He did it")
    audit(phone)
    tap(phone, "Close", closes=True)

    gm.goto(evening.url)
    expect(gm.locator("main > :first-child")).to_contain_text("The Marsh")
    opens(gm, "Next game")
    front(gm).get_by_label("Adventure").select_option("goblin-caves")
    tap(gm, "Open the table")
    expect(phone.get_by_role("heading", level=2, name="The Goblin Caves")).to_be_visible()
    expect(phone.locator(".recap")).to_contain_text("The Mill: It creaks.")
    expect(phone.locator(".picks")).to_contain_text("Yours.")
    audit(phone)


def test_two_tabs_that_edit_one_note_lose_nothing(gm):
    write(gm, "note", "Plan", text="One.")
    done(gm)
    other = gm.context.new_page()
    other.goto(gm.url)
    for page in (other, gm):
        tap(page, "Note: Plan")
        tap(page, "Edit")
    gm.locator(".folio textarea").first.fill("Two.")
    expect(gm.locator(".saving")).to_have_text("Saved")
    other.locator(".folio textarea").first.fill("Three.")
    expect(other.get_by_role("alert").filter(has_text="changed in another window")).to_be_visible()
    other.on("dialog", lambda dialog: dialog.accept())
    other.reload()
    tap(other, "Keep mine as a copy")
    expect(other.get_by_label("Title", exact=True)).to_have_value("Plan (my copy)")
    done(other)
    expect(other.locator(".folio")).to_contain_text("Three.")
    other.get_by_role("button", name="Note: Plan", exact=True).click()
    expect(other.locator(".folio")).to_contain_text("Two.")
