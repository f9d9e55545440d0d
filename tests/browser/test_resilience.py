"""What a real evening does to a table, and playing without a mouse or eyes."""

import pytest
from playwright.sync_api import expect
from screens import audit, gm_and_phone, join, opens, say, settled, story, tap


def test_a_phone_comes_back_by_itself(stormy_evening):
    gm, phone = gm_and_phone(evening := stormy_evening)
    banner = phone.get_by_text("Disconnected")

    phone.reload()
    expect(phone.locator(".tabs")).to_contain_text("Wren")

    phone.context.set_offline(True)
    expect(banner).to_be_visible()
    say(gm, "A door slams.")
    phone.context.set_offline(False)
    expect(story(phone)).to_contain_text("A door slams.")
    expect(banner).to_be_hidden()

    def sleep(hidden):
        phone.evaluate(f"Object.defineProperty(document, 'hidden', {{value: {hidden}, configurable: true}}) && 0")
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    sleep("true")
    expect(gm.locator(".cast")).to_contain_text("offline")
    say(gm, "An owl hoots.")
    sleep("false")
    expect(story(phone)).to_contain_text("An owl hoots.")

    phone.get_by_label("I try to…").fill("hoot back")
    evening.kill()
    expect(banner).to_be_visible()
    evening.start()
    for page in (phone, gm):
        expect(page.get_by_text("Disconnected")).to_be_hidden()
    phone.keyboard.press("Enter")
    expect(gm.locator(".actions")).to_contain_text("Wren tries: hoot back")
    assert story(phone).inner_text().count("An owl hoots.") == 1


def test_updates_leave_typing_and_focus_alone(evening):
    gm, phone = gm_and_phone(evening)
    box = phone.get_by_label("I try to…")
    box.click()
    phone.keyboard.type("climb wall")
    for _ in range(4):
        phone.keyboard.press("ArrowLeft")
    say(gm, "Rocks fall. " * 40)
    opens(gm, "Start a fight")
    tap(gm, "Goblin")
    tap(gm, "Roll initiative", closes=True)
    expect(phone.locator(".cast")).to_contain_text("Goblin")
    phone.keyboard.type("the ")
    expect(box).to_be_focused()
    expect(box).to_be_in_viewport()
    expect(box).to_have_value("climb the wall")


def test_play_now_takes_three_clicks_and_a_double_tap_acts_once(evening):
    page = evening.device("laptop")
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    audit(page)
    opens(page, "Play now")
    page.get_by_text("Wren the Rogue").click()
    audit(page)
    tap(page, "Begin as Wren")
    expect(story(page)).to_contain_text("The Waking Bell")

    page.get_by_label("I try to…").fill("sneak ahead")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("Do you mean this?")
    audit(page)
    tap(page, "Scout ahead")
    tap(page, "Roll", closes=True)
    tap(page, "Leap out")
    expect(page.locator("#prompt")).to_have_text("Your turn, Wren")
    settled(page)
    page.get_by_role("button", name="Attack Corporal Wurzel").dblclick(delay=60)
    expect(story(page)).to_contain_text("Wren attacks")
    page.reload()
    expect(page.locator("#prompt")).to_have_text("Your turn, Wren")
    assert story(page).inner_text().count("Wren attacks") == 1


def test_a_keyboard_is_enough_and_each_event_is_announced(evening):
    page, _ = evening.table(heroes=["Wren"], seed=1)
    expect(page.locator("#prompt")).to_be_visible()

    def press(name):
        for _ in range(30):
            page.keyboard.press("Tab")
            if name in page.evaluate(
                "document.activeElement.matches('button') ? document.activeElement.innerText : ''"
            ):
                settled(page)
                return page.keyboard.press("Enter")
        raise AssertionError(f"{name} cannot be reached")

    press("Scout ahead")
    expect(page.locator("#prompt")).to_be_focused()
    heard = page.locator("#announcer p").all_inner_texts()
    assert heard[0] == "Wren: Scout ahead."
    assert heard[1] in ("Wren succeeds.", "Wren fails.")
    press("Leap out")
    expect(page.locator("#announcer")).to_contain_text("Your turn, Wren")


def test_dice_tumble_unless_motion_is_unwelcome(evening):
    page, _ = evening.table(heroes=["Wren"])
    tap(page, "Scout ahead")
    die = page.locator(".is-roll .die")
    expect(die).to_have_css("animation-name", "none")
    page.emulate_media(reduced_motion="no-preference")
    expect(die).to_have_css("animation-name", "tumble")


def test_sharing_shows_an_address_and_a_visitor_gets_only_the_join_page(evening):
    host, code = evening.table()
    tap(host, "Share with phones")
    expect(host.get_by_role("button", name="Share with phones")).to_have_count(0)
    visitor = evening.device("phone", "/table/1")
    expect(visitor.get_by_role("heading", name="Join a table")).to_be_visible()
    phone = join(evening, code, "Sable")
    opens(host, "Menu")
    tap(host, "Seats")
    audit(host)
    tap(host, "Remove Sable's seat")
    tap(host, "Remove the seat", closes=True)
    expect(phone.get_by_text("You no longer have a seat")).to_be_visible()


@pytest.mark.parametrize("human_gm", [False, True])
def test_the_pointer_to_the_choices_shows_until_they_do(evening, human_gm):
    evening.table(heroes=["Wren"], human_gm=human_gm)
    phone = evening.device("phone", f"/table/1#key={evening.key}", viewport={"width": 360, "height": 560})
    expect(phone.locator(".below")).to_be_visible()
    phone.locator(".below + *").evaluate("next => next.scrollIntoView()")
    expect(phone.locator(".below")).to_be_hidden()
    phone.locator("#stage").evaluate("stage => stage.scrollTo(0, 0)")
    expect(phone.locator(".below")).to_be_visible()
