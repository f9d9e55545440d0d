"""A fight with enemy plans, on a phone and at the GM's desk."""

import pytest
from playwright.sync_api import expect
from screens import audit, front, gm_and_phone, opens, story, tap
from stories import story_text

SCENES = """
gate: {title: Gate, choices: {in: {do: Go in, go: room}}}
room:
  title: Guardroom
  fight:
    enemies: [{enemy: ringer, count: 3}]
    surprised: enemies
    stake: {clock: gong, trick: runs for the gong, every: 3}
    won: {go: end}
    lost: {go: end}
"""
TOP = """
clocks: {gong: {title: The gong, size: 3}}
enemies: {ringer: {dl: 3, hp: 9, agility: 0}}
"""


@pytest.fixture(autouse=True)
def guardroom(home):
    (home.folder / "adventures").mkdir(parents=True, exist_ok=True)
    (home.folder / "adventures/guardroom.yaml").write_text(story_text(SCENES, TOP))


def play_now(evening, fights=None, **options):
    phone = evening.device("phone", **options)
    opens(phone, "Play now")
    front(phone).get_by_label("Adventure").select_option("guardroom")
    front(phone).get_by_label("along").uncheck()
    if fights:
        front(phone).get_by_label(fights).check()
    tap(phone, "Begin as Brann")
    expect(phone.locator("#prompt")).to_have_text("What do you do?")
    tap(phone, "Go in")
    expect(phone.locator("#prompt")).to_have_text("Your turn, Brann")
    return phone


def test_a_phone_shows_each_enemy_once_with_its_plan_beside_the_story_and_the_die_lands(evening):
    phone = play_now(evening, reduced_motion="no-preference")
    expect(phone.get_by_role("img", name="The gong: 0 of 3")).to_be_in_viewport()
    foes = phone.locator(".foe:visible:not(.medal), .member.enemy:visible")
    expect(foes).to_have_count(3)
    ringer = phone.get_by_role("button", name="Attack Ringer 1")
    expect(ringer).to_contain_text("Runs for the gong · clock +1")
    expect(ringer).to_contain_text("Hit SureBreak 67%")
    expect(phone.get_by_role("button", name="Attack Ringer 2")).to_contain_text("Goes for Brann · 1 damage")
    for foe in foes.all():
        expect(foe).to_be_in_viewport(ratio=1)
    assert story(phone).bounding_box()["height"] > 170
    tap(phone, "Mighty Blow")
    tap(phone, "Mighty Blow on Ringer 1")
    expect(phone.locator(".landing")).to_contain_text("Brann attacks Ringer 1 with Mighty Blow")
    assert phone.locator(".landing").evaluate("e => getComputedStyle(e).animationName") == "linger"
    expect(phone.locator(".landing")).to_be_hidden()
    expect(ringer).to_contain_text("7/9")


def test_by_the_book_is_one_tap_away_and_has_no_plans_or_stake(evening):
    phone = play_now(evening, "By the book")
    expect(phone.get_by_role("button", name="Attack Ringer 1")).to_be_visible()
    expect(phone.locator(".plan, .clocks")).to_have_count(0)


def test_a_gm_invents_a_plan_and_winds_the_clock_and_a_phone_sees_both(evening):
    gm, phone = gm_and_phone(evening, adventure="guardroom", house={"enemy_plans": "on"})
    tap(gm, "Go in")
    tap(gm, "Start the fight")
    gm.locator(".member.enemy", has_text="Ringer 2").locator(".face").click()
    tap(gm, "Change its plan")
    front(gm).get_by_label("Something of my own").check()
    front(gm).get_by_label("Ringer 2…").fill("saws <b>the</b> rope")
    audit(gm)
    tap(gm, "Show the players", closes=True)
    expect(phone.get_by_role("button", name="Attack Ringer 2")).to_contain_text("Saws <b>the</b> rope")
    gm.get_by_text("Clocks", exact=True).click()
    tap(gm, "Wind The gong on")
    expect(phone.get_by_role("img", name="The gong: 1 of 3")).to_be_visible()
    audit(phone)
    tap(phone, "Attack Ringer 2")
    expect(story(phone)).to_contain_text("Wren attacks Ringer 2")
    assert phone.locator(".landing").evaluate("e => getComputedStyle(e).visibility") == "hidden"
