"""Every form that offers house rules starts at the standard game."""

from playwright.sync_api import expect
from screens import front, opens, tap


def test_two_dice_bring_no_house_rule_until_one_is_chosen(evening):
    page = evening.device("laptop")
    opens(page, "Print")
    front(page).get_by_role("combobox", name="Rules").select_option("2d6")
    expect(page.get_by_label("Modifiers")).to_have_value("none")

    page.goto(f"{evening.url}/lab")
    page.get_by_role("combobox", name="Rules").select_option("2d6")
    page.get_by_text("House rules").click()
    expect(page.get_by_label("Modifiers")).to_have_value("none")
    page.get_by_label("Modifiers").select_option("3")
    expect(page.get_by_text("House rules (1)")).to_be_visible()

    for cap, words in ((None, "2d6 rules"), ("3", "2d6 rules (modifiers: at most 3 either way)")):
        page.goto(evening.url)
        opens(page, "Host a table")
        page.get_by_text("Two dice").click()
        page.get_by_text("By the book").click()
        if cap:
            page.get_by_text("House rules and other tables").click()
            page.get_by_label("Modifiers").select_option(cap)
        tap(page, "Open the table")
        expect(page.locator(".intro .hint")).to_have_text(f"The computer is the GM · {words}")
