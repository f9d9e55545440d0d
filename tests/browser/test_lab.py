import re
from pathlib import Path

from playwright.sync_api import expect
from screens import audit, front, opens, tap

from sixside.game import load_table

# The kernel may have to be compiled first.
PATIENT = {"timeout": 120_000}


def answer(page):
    expect(page.locator(".answer")).to_have_attribute("aria-busy", "false", **PATIENT)
    return page.locator(".answer")


def downloaded(page, name):
    with page.expect_download() as download:
        tap(page, name)
    return Path(download.value.path())


def test_a_designer_edits_a_table_and_shares_it_with_a_phone(evening):
    page = evening.device("laptop")
    page.get_by_role("link", name="The odds lab").click()
    page.get_by_role("link", name="Tables").click()
    expect(answer(page)).to_contain_text("26 times in 36")
    start = page.get_by_label("The lowest total for success")
    start.fill("2")
    expect(answer(page)).to_contain_text("The bands for failure and success overlap")
    start.fill("7")
    expect(answer(page)).to_contain_text("21 times in 36")
    expect(start).to_be_focused()
    audit(page)
    assert load_table(downloaded(page, "Table file")).grades["standard"][2].low == 7
    tap(page, "Save to my tables")
    expect(page.get_by_role("alert")).to_contain_text("Saved")

    opens(page, "Share")
    phone = evening.device("phone", page.get_by_label("Its address").input_value().removeprefix(evening.url))
    expect(answer(phone)).to_contain_text("21 times in 36")
    audit(phone)
    phone.get_by_role("link", name="Try it in a fight").click()
    expect(phone.get_by_label("Rules").first).to_contain_text("my-2d6")
    expect(answer(phone)).to_contain_text("The party wins")
    audit(phone)


def test_rolls_fights_and_classes(evening):
    page = evening.device("laptop", "/lab/rolls#cut-sho", color_scheme="dark")
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    page.get_by_label("Roll 2", exact=True).fill("d6! <b>")
    page.get_by_label("Roll 2", exact=True).fill("d6!")
    expect(answer(page)).to_contain_text("of the chance is cut off")
    assert "2d6,7,0.16666666666666666,1,6" in downloaded(page, "CSV").read_text()
    page.get_by_label("A check or attack").check()
    expect(answer(page)).to_contain_text("75%")
    audit(page)

    page.get_by_role("link", name="Fights").click()
    page.get_by_label("Deadly").check()
    tap(page, "Make these deadly")
    page.locator(".deed").first.click(**PATIENT)
    expect(answer(page).locator(".threat")).to_have_text("Deadly")
    opens(page, "Choose heroes")
    front(page).get_by_label("5").check()
    audit(page)
    tap(page, "Use just these four", closes=True)
    expect(answer(page).locator(".threat")).not_to_have_text("Deadly")
    audit(page)

    page.get_by_role("link", name="Classes").click()
    expect(answer(page)).to_contain_text(re.compile("Arcane BoltIn the light it never beats"))
    audit(page)
    page.get_by_role("link", name="Fights").click()
    expect(page.locator(".fighter output").first).to_have_text("15")


def test_the_gm_sees_a_forecast_before_and_during_a_fight_and_a_player_gets_advice(evening):
    gm, code = evening.table(adventure=None, human_gm=True, heroes=["Brann"], seed=1)
    opens(gm, "Start a fight")
    tap(gm, "Goblin")
    expect(front(gm).locator(".threat")).to_have_text(re.compile("Trivial|Easy"), **PATIENT)
    gm.get_by_label("Hard").check()
    tap(gm, "Suggest enemies")
    front(gm).locator(".deed").first.click(**PATIENT)
    expect(front(gm).locator(".threat")).to_have_text("Hard")
    audit(gm)
    tap(gm, "Roll initiative", closes=True)
    expect(gm.get_by_label("The forecast from here")).to_contain_text("The party wins")
    before = gm.get_by_label("The forecast from here").inner_text()
    tap(gm, re.compile("Attack"))
    expect(gm.get_by_label("The forecast from here")).not_to_have_text(before, use_inner_text=True)

    phone = evening.device("phone", f"/join/{code}")
    opens(phone, "Make")
    front(phone).get_by_label("Mage").first.check()
    expect(phone.get_by_label("From the odds lab")).to_contain_text("Arcane Bolt never beats")
    assert "The party wins" not in phone.content()
