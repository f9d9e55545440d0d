"""Using the pages as a person does."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def front(page):
    dialog = page.locator("dialog")
    return dialog if dialog.count() else page


def settled(page):
    """A page ignores a tap that comes just after its choices have changed."""
    while not page.evaluate("import('/static/js/seat.js').then((seat) => seat.settled())"):
        page.wait_for_timeout(30)


def tap(page, name, *, closes=False):
    target = front(page).get_by_role("button", name=name).first
    expect(target).to_be_enabled()
    settled(page)
    target.click()
    if closes:
        expect(page.locator("dialog")).to_have_count(0)


def opens(page, name):
    tap(page, name)
    expect(page.locator("dialog")).to_be_visible()


def story(page):
    return page.locator("#story")


def join(evening, code, hero, **options):
    phone = evening.device("phone", f"/join/{code}", **options)
    tap(phone, f"Play {hero}")
    expect(phone.get_by_role("button", name=f"Play {hero}")).to_have_count(0)
    return phone


def audit(page):
    """Nothing serious for axe, and nothing wider than the screen."""
    violations = Axe().run(page).response["violations"]
    serious = [
        (v["id"], n["html"][:150]) for v in violations if v["impact"] in ("serious", "critical") for n in v["nodes"]
    ]
    assert serious == []
    panes = "html, .stage, .story, .actions, .gathering, .sheet-body, .heroes"
    assert (
        page.eval_on_selector_all(
            panes, "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.className)"
        )
        == []
    )
