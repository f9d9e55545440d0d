"""A pack of one's own, in real Chromium."""

from homebrew import put_pack
from playwright.sync_api import expect
from screens import audit, front, opens, story, tap
from stories import story_text

FIGHT = (
    "a: {title: A, fight: {enemies: 2 goblins, surprised: enemies, won: {go: end}, lost: {go: end}, fled: {go: end}}}"
)


def test_a_bard_is_made_and_sings_on_a_phone(evening, home):
    put_pack(home)
    (home.folder / "adventures").mkdir()
    (home.folder / "adventures/brawl.yaml").write_text(story_text(FIGHT))
    page = evening.device("phone")
    opens(page, "Play now")
    page.get_by_label("Adventure").select_option("brawl")
    page.get_by_label("Pack").select_option("bard")
    expect(front(page)).to_contain_text("Begin as Bard")
    page.get_by_label("Bring Tamsin along").uncheck()
    audit(page)
    tap(page, "Make my own hero")
    page.get_by_label("Name").fill("Pipkin")
    page.get_by_role("radio", name="Bard").check()
    expect(front(page)).to_contain_text("First song")
    audit(page)
    tap(page, "Join the party", closes=True)
    tap(page, "Sing Shattering Note")
    expect(story(page)).to_contain_text("Pipkin sings Shattering Note")


def test_the_lab_weighs_a_bard_and_keeps_the_pack_through_a_reload(evening, home):
    put_pack(home)
    page = evening.device("laptop")
    page.get_by_role("link", name="The odds lab").click()
    page.get_by_label("Pack").select_option("starhaul")
    expect(page.locator(".fighters")).not_to_contain_text("STR")
    expect(page.locator(".answer .threat")).to_be_visible(timeout=120_000)
    page.get_by_role("link", name="Classes").click()
    page.wait_for_url("**/lab/classes*")
    expect(page.get_by_label("Pack")).to_have_value("starhaul")
    page.get_by_label("Pack").select_option("bard")
    expect(page.locator(".answer")).to_contain_text("Shattering Note", timeout=120_000)
    page.wait_for_timeout(400)
    page.reload()
    expect(page.locator(".answer h2").first).to_contain_text("Bard: ", timeout=120_000)
    audit(page)
