import json
import re
from base64 import urlsafe_b64encode
from itertools import pairwise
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


def link(tool, state):
    return f"/lab/{tool}#{urlsafe_b64encode(json.dumps(state).encode()).decode().rstrip('=')}"


def test_a_table_is_tried_on_the_fight_that_was_being_weighed(evening):
    wolves = {"name": "Wolf", "count": 3, "dl": 4, "hp": 3, "damage": 1}
    rules = {"table": "d6", "house": {"enemy_attack": "hero_dodges", "attack_fumble": "on"}}
    page = evening.device("laptop", link("fight", {"squads": [wolves], "dark": True, "rules": rules}))
    tap(page, "Leave out Wren")
    page.get_by_role("link", name="Tables").click()
    page.get_by_role("link", name="Try it in a fight").click()
    expect(page.get_by_label("Rules").first).to_contain_text("my-2d6")
    expect(page.locator(".squad .name")).to_have_text(["Wolf"])
    expect(page.locator(".fighter .name")).to_have_text(["Brann", "Sable", "Tamsin"])
    expect(page.get_by_label("It is dark")).to_be_checked()
    expect(page.locator("summary", has_text="House rules")).to_have_text("House rules (1)")


def test_a_link_that_works_only_here_says_so_until_the_server_is_shared(evening):
    page = evening.device("laptop", "/lab/rolls")
    opens(page, "Share")
    expect(front(page)).to_contain_text("works only on this computer")
    audit(page)
    page.route("**/api/sharing", lambda route: route.fulfill(json={"lan": True, "urls": ["http://laptop.test:8000"]}))
    tap(page, "Share with phones")
    expect(page.get_by_label("Its address")).to_have_value(re.compile("^http://laptop.test:8000/lab/rolls#"))
    expect(front(page)).not_to_contain_text("only on this computer")


def test_the_table_editor_keeps_its_parts_in_step(evening):
    page = evening.device("laptop")
    page.get_by_role("link", name="The odds lab").click()
    page.get_by_role("link", name="Tables").click()
    page.get_by_label("Its name").fill("Zoë's Große Table!")
    tap(page, "Save to my tables")
    expect(page.get_by_role("alert")).to_contain_text("Saved")
    opens(page, "Save to my tables")
    tap(page, "Replace it", closes=True)

    page.get_by_label("The name of outcome 1").fill("Mishap")
    expect(page.get_by_role("link", name="Try it in a fight")).to_be_visible()
    page.get_by_label("failure counts as a success").check()
    expect(page.locator(".question")).to_contain_text("just success and critical must count")
    expect(page.get_by_role("link", name="Try it in a fight")).to_have_count(0)

    page.get_by_label("All 6s").select_option("critical")
    for outcome, special in (("failure", "All 1s"), ("critical", "All 6s")):
        tap(page, f"Remove {outcome}")
        expect(page.get_by_label(special)).to_have_value("")
    expect(answer(page).locator(".legend li")).to_have_text(["mishap", "success"])


def test_stray_parts_of_a_link_are_ignored_and_running_totals_are_drawn_as_steps(evening):
    stray = {"hero_class": "Rogue", "rules": {"table": "d6", "house": {}, "x": 1}, "y": 2}
    page = evening.device("laptop", link("classes", stray))
    expect(answer(page)).to_contain_text("What a Rogue can learn")

    for view, ends in (("at_least", [(0, 0), (1, 0.98)]), ("at_most", [(0, 0.98), (1, 0)])):
        page = evening.device("laptop", link("rolls", {"view": view, "dice": [{"kind": "dice", "expression": "d50"}]}))
        drawn = answer(page).locator("polyline").get_attribute("points")
        points = [tuple(round(float(part), 6) for part in point.split(",")) for point in drawn.split()]
        assert ([points[0], points[-1]], len(points)) == (ends, 99)
        assert all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(points))
        assert points[1] == ((0, 0.02) if view == "at_least" else (round(1 / 49, 6), 0.98))


def test_enemies_are_found_by_name_or_ways_and_a_sample_is_never_certain(evening):
    page = evening.device("phone", link("fight", {"squads": []}))
    find = page.get_by_label("Find an enemy")
    find.fill("paralysed")
    expect(page.locator(".kinds .name")).to_have_text(["Ghoul"])
    find.fill("rat")
    find.press("Enter")
    expect(page.locator(".squad .name")).to_have_text(["Giant rat"])
    expect(answer(page).locator(".figures dd").first).to_have_text(">99%")
    expect(answer(page).locator(".meters b")).to_have_text(["<1%"] * 4)
    audit(page)
    page.locator(".squad").get_by_label("HP").fill("2.5")
    expect(answer(page).locator(".warning")).to_have_text("HP must be a whole number, not 2.5.")


def test_the_gms_forecasts_and_proposals_are_of_the_fight_at_hand(evening):
    gm, _ = evening.table(human_gm=True, heroes=["Brann"], seed=1)

    def order(kind, **fields):
        game, headers = f"{evening.url}/api/games/1", {"Authorization": f"Bearer {evening.key}"}
        decision = gm.request.get(f"{game}/view", headers=headers).json()["decision"]
        body = {"command": {"type": kind, **fields}, "decision": decision}
        assert gm.request.post(f"{game}/commands", data=body, headers=headers).ok

    opens(gm, "Start a fight")
    gm.get_by_label("Find an enemy").fill("orc")
    gm.get_by_label("Find an enemy").press("Enter")
    expect(front(gm).locator(".forecast")).to_contain_text("The party wins", **PATIENT)
    with gm.expect_request(re.compile("/forecast")) as foreseen:
        gm.get_by_label("Keep them hidden").check()
    with gm.expect_request(re.compile("/balance")) as balanced:
        tap(gm, "Suggest enemies")
    assert [each.value.post_data_json["surprised"] for each in (foreseen, balanced)] == ["heroes"] * 2
    expect(front(gm).locator(".deed").first).to_be_visible(**PATIENT)
    order("SetHp", who="Brann", hp=9)
    expect(front(gm).locator(".deed")).to_have_count(0)
    tap(gm, "Hide them", closes=True)

    tap(gm, "Ambush!")
    expect(gm.get_by_label("The forecast from here")).to_contain_text("The party wins")
    order("EndFight", verdict="won")
    expect(gm.get_by_label("The forecast from here")).to_have_count(0)
    order("Jump", scene="brawl")
    expect(gm.get_by_label("The forecast of this scene's fight")).to_contain_text("The party wins")
    audit(gm)
    gm.route(re.compile("/forecast"), lambda route: None)
    tap(gm, "Start the fight")
    expect(gm.get_by_label("The forecast from here")).to_contain_text("Working it out")
