from hostile.markup import MARKUP, NAME, write_adventure
from playwright.sync_api import expect
from screens import join, story


def test_what_users_write_stays_text_on_every_page(evening, sixside, home):
    write_adventure(home.folder / "adventures/odd.yaml")
    sixside("heroes new", NAME, "warrior:4,2,1,1")
    gm, code = evening.table(adventure="odd", human_gm=True, heroes=[NAME])
    phone, tv = join(evening, code, "Wren"), evening.device("laptop", f"/watch/{code}")

    def shows(page, text):
        expect(page.locator("body")).to_contain_text(text)
        assert page.locator("u, img[src=x]").count() == 0

    phone.get_by_label("I try to…").fill(f"Try {MARKUP}")
    phone.keyboard.press("Enter")
    shows(gm, f"Try {MARKUP}")
    gm.get_by_label("Your words").fill(f"Told {MARKUP}")
    gm.keyboard.press("Enter")
    for page in (gm, phone, tv):
        expect(story(page)).to_contain_text(f"Told {MARKUP}")
        shows(page, NAME)
    for path in ("/", "/workshop", "/workshop/odd"):
        gm.goto(evening.url + path)
        shows(gm, MARKUP)
