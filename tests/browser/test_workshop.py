import re
from dataclasses import asdict

from playwright.sync_api import expect
from screens import Link, audit, opens, story, tap
from stories import story_text

from sixside._authoring.surveys import survey

GATE = story_text("gate:\n  title: Gate\n  choices:\n    on: {do: On, go: end}")


def saved(page):
    expect(page.locator(".status")).to_have_text("Saved")


def offline(page):
    """With the text in view, and no way to fetch CodeMirror. test_forms.py has the forms, and CodeMirror."""
    refusal = {"error": "bad_input", "message": "It needs the internet once."}
    page.route("**/forms/editor", lambda route: route.fulfill(status=400, json=refusal))
    page.evaluate("localStorage.setItem('workshop-view', 'text')")
    return page


def test_an_author_writes_checks_and_plays_an_adventure(evening, home):
    page = offline(evening.device("laptop"))
    page.get_by_role("link", name="The workshop").click()
    opens(page, "Write one")
    page.get_by_label("An example").check()
    page.get_by_label("Its title").press_sequentially("<b>Goat</b>\n")
    saved(page)
    tap(page, "Problems")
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
    page = offline(evening.device("phone"))
    page.goto(f"{evening.url}/workshop/goblin-caves")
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
    assert sorted(files(home).values()) == ["# mine", "# newer"]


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


def files(home):
    return {path.stem: path.read_text(encoding="utf-8") for path in (home.folder / "adventures").glob("*.yaml")}


def shelf(evening):
    """These tests are not about checking the text, which is slow, so every text passes for the first one."""
    page = offline(evening.device("laptop", "/workshop"))
    page.route("**/workshop/lint", lambda route: route.fulfill(json={"errors": [], "warnings": []}))
    page.route("**/workshop/survey", lambda route: route.fulfill(json=asdict(survey(GATE))))
    page.on("dialog", lambda asking: asking.accept())
    return page


def bench(evening, home):
    (home.folder / "adventures").mkdir()
    (home.folder / "adventures/gate.yaml").write_text(GATE)
    page = shelf(evening)
    page.goto(f"{evening.url}/workshop/gate")
    saved(page)
    return page


def write(page, words):
    page.locator("#source").fill(f"{GATE}# {words}")


def test_typing_on_is_saved_whatever_became_of_the_last_reply(evening, home):
    page = bench(evening, home)
    for mishap in ("lost", "slow", "reloaded", "taken back"):
        link, before = Link(page, "PUT", "adventures/gate"), files(home)["gate"]
        write(page, mishap)
        link.holds()
        page.locator("#source").fill(wanted := before if mishap == "taken back" else f"{GATE}# {mishap}, and more")
        if mishap == "reloaded":
            link.mend()
            page.reload()
        elif mishap == "slow":
            link.deliver()
        else:
            link.lose()
        expect(page.locator("#source")).to_have_value(wanted)
        saved(page)
        assert files(home) == {"gate": wanted}


def test_a_tab_in_conflict_keeps_its_text_through_a_reload_prints_nothing_and_makes_one_copy(evening, home):
    page = bench(evening, home)
    (home.folder / "adventures/gate.yaml").write_text(f"{GATE}# their first")
    opens(page, "Menu")
    tap(page, "Print the booklet")
    expect(page.locator("#source")).to_have_value(f"{GATE}# their first")
    expect(page.locator("dialog")).to_be_visible()
    tap(page, "Close", closes=True)
    (home.folder / "adventures/gate.yaml").write_text(theirs := f"{GATE}# theirs")
    write(page, "mine")
    expect(page.get_by_text("changed somewhere else")).to_be_visible()
    page.reload()
    expect(page.get_by_text("changed somewhere else")).to_be_visible()
    expect(page.locator("#source")).to_have_value(f"{GATE}# mine")

    opens(page, "Menu")
    expect(page.get_by_role("button", name="Print the booklet")).to_be_disabled()
    tap(page, "Close", closes=True)

    link = Link(page, "POST", "adventures")
    tap(page, "Save mine as a copy")
    link.lose()
    expect(page.locator(".toast")).to_be_visible()
    link = Link(page, "POST", "adventures")
    tap(page, "Save mine as a copy")
    link.holds()
    write(page, "mine, and more")
    link.deliver()
    page.wait_for_url(re.compile("test-copy$"))
    assert files(home) == {"gate": theirs, "test-copy": f"{GATE}# mine, and more".replace("Test", "Test copy")}
    page.goto(f"{evening.url}/workshop/gate")
    expect(page.locator("#source")).to_have_value(theirs)

    (home.folder / "adventures/gate.yaml").unlink()
    write(page, "mine")
    page.reload()
    expect(page.get_by_text("moved or removed")).to_be_visible()
    expect(page.locator("#source")).to_have_value(f"{GATE}# mine")


def test_beginning_copying_and_removing_are_done_once_however_often_they_are_asked_for(evening, home):
    page = shelf(evening)
    link = Link(page, "POST", "adventures")
    opens(page, "Write one")
    page.keyboard.type("Goat\n")
    link.mend()
    page.reload()
    opens(page, "Write one")
    expect(page.get_by_label("Its title")).to_have_value("Goat")
    tap(page, "Begin writing")
    saved(page)
    assert list(files(home)) == ["goat"]

    shipped = {"id": "gate", "path": "", "text": GATE, "version": "", "own": False}
    page.route("**/api/adventures/gate", lambda route: route.fulfill(json=shipped))
    for title in ("Test copy", "Test copy 2"):
        page.goto(f"{evening.url}/workshop/gate")
        link = Link(page, "POST", "adventures")
        tap(page, "Make a copy")
        tap(page, "Make a copy")
        link.holds(2)
        link.deliver()
        saved(page)
        expect(page.locator("#source")).to_have_value(GATE.replace("Test", title))
    assert len(files(home)) == 3

    page.goto(f"{evening.url}/workshop")
    link = Link(page, "DELETE", "adventures/goat")
    opens(page, "Remove Goat")
    tap(page, "Move it")
    link.lose()
    expect(page.locator("dialog")).to_have_count(0)
    opens(page, "Write one")
    expect(page.get_by_label("Its title")).to_have_value("")


def test_a_template_is_added_once_and_only_the_last_rehearsal_is_kept(evening, home):
    page = bench(evening, home)
    link = Link(page, "POST", "workshop/template")
    tap(page, "Add a fight")
    tap(page, "Add a fight")
    link.deliver()
    expect(page.locator("#source")).to_have_value(re.compile("new-fight:"))
    saved(page)
    assert ("new-fight-2" in files(home)["gate"], page.locator(".toast").count()) == (False, 0)

    link = Link(page, "POST", "workshop/rehearse")
    opens(page, "Play from here")
    tap(page, "Play in a new tab")
    link.lose()
    expect(page.locator(".toast")).to_be_visible()
    with page.context.expect_page() as opened:
        tap(page, "Play in a new tab")
    expect(story(opened.value)).to_contain_text("Go to ")
    assert [f"{evening.url}/table/{save.id}" for save in home.saves.all()] == [opened.value.url]


def test_an_order_outlasts_a_reload_and_its_party_is_taken_to_the_table(evening, home):
    page = shelf(evening)
    link = Link(page, "POST", "workshop/generate")
    opens(page, "Generate one")
    page.get_by_label("Short").check()
    page.get_by_text("Sized for the ready-made four").click()
    page.get_by_label("Wren the Rogue").check()
    tap(page, "Generate")
    link.mend()
    page.reload()
    opens(page, "Generate one")
    tap(page, "Generate")
    tap(page, "Host a table")
    tap(page, "Open the table", closes=True)
    tap(page, "Play Wren")
    tap(page, "Begin the adventure")
    expect(page.locator(".cast .member")).to_have_text([re.compile("Wren.*you")])
    assert len(files(home)) == 1
