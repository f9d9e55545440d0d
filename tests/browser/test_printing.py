"""Printing from the pages, in real Chromium."""

from playwright.sync_api import expect
from pypdf import PdfReader
from screens import audit, front, join, opens, tap
from stories import story_text


def downloaded(page):
    with page.expect_download(timeout=60_000) as download:
        tap(page, "Download the PDF")
    expect(page.locator("dialog")).to_have_count(0)
    return download.value.suggested_filename, PdfReader(download.value.path())


def test_the_host_a_gm_and_a_player_each_print_what_they_need(evening, home):
    (home.folder / "adventures").mkdir(exist_ok=True)
    (home.folder / "adventures/short.yaml").write_text(
        story_text("one: {title: One, choices: {on: {do: On, go: end}}}")
    )
    gm, code = evening.table(adventure="short", human_gm=True)
    phone = join(evening, code, "Wren", locale="en-US")
    tap(gm, "Begin the adventure")

    phone.get_by_role("navigation").get_by_role("button", name="Wren").click()
    opens(phone, "Print")
    audit(phone)
    expect(front(phone).get_by_text("booklet")).to_have_count(0)
    name, pdf = downloaded(phone)
    assert (name, [page.mediabox.width for page in pdf.pages]) == ("sixside-Wren.pdf", [612])

    opens(gm, "Print the booklet")
    assert downloaded(gm)[1].metadata.title == "Test"

    gm.goto(evening.url)
    expect(gm.get_by_role("button", name="Play now")).to_be_visible()
    gm.evaluate("import('/static/js/printing.js').then((printing) => printing.printAdventure('goblin-caves'))")
    expect(front(gm).get_by_role("heading")).to_have_text("Print The Goblin Caves")
    gm.evaluate(
        """async () => {
          const [{ ask, hostKey }, { openPrinting }] = await Promise.all(
            ["api", "printing"].map((name) => import(`/static/js/${name}.js`)));
          await openPrinting(await ask("GET", "/catalogue", await hostKey()));
        }"""
    )
    gm.get_by_role("radio", name="Hero sheets").check()
    gm.get_by_role("checkbox", name="Brann").uncheck()
    gm.get_by_role("radio", name="A4").check()
    gm.get_by_role("combobox", name="Rules").select_option("2d6")
    audit(gm)
    _, pdf = downloaded(gm)
    assert pdf.metadata.title == "Wren, Sable and Tamsin"
    assert round(pdf.pages[0].mediabox.width) == 595
    assert "2d6 rules" in pdf.pages[0].extract_text()
