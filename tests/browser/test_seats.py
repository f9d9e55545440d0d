"""Secrets, seats and purses, as the pages keep them."""

from playwright.sync_api import expect
from screens import audit, gm_and_phone, join, opens, order, say, story, tap


def test_a_roll_goes_no_further_than_the_gms_box_says(evening):
    gm, wren = gm_and_phone(evening)
    tv = evening.device("laptop", wren.url.removeprefix(evening.url).replace("join", "watch"))
    for mode, word in (("Roll in secret", "zounds"), ("Whisper to Wren", "hush")):
        gm.get_by_label("How to say it").select_option(label=mode)
        for typed in ("/roll", "/R", "/secret", ""):
            gm.get_by_label("Your words").fill(f"{typed} 2d6 {word}")
            gm.keyboard.press("Enter")
        expect(story(gm).get_by_text(word)).to_have_count(4)
    gm.get_by_label("How to say it").select_option(label="Narrate")
    say(gm, "All is calm.")
    for page in (wren, tv):
        expect(story(page)).to_contain_text("All is calm.")
    assert "2d6" not in story(tv).inner_text()
    assert (story(wren).get_by_text("hush").count(), story(wren).get_by_text("zounds").count()) == (3, 0)


def test_a_phone_keeps_its_seat_through_a_new_code_asks_for_it_back_and_stays_out_once_removed(evening):
    gm, phone = gm_and_phone(evening)

    def code():
        return gm.evaluate("import('/static/js/seat.js').then(({ seat }) => seat.view.code)")

    order(evening, "NewCode")
    say(gm, "A new code.")
    phone.goto(f"{evening.url}/join/{code()}")
    expect(phone.locator(".tabs")).to_contain_text("Wren")

    # At a new address, a browser remembers nothing.
    moved = evening.device("phone", f"/join/{code()}")
    tap(moved, "Ask for Wren")
    expect(gm.locator(".banner")).to_contain_text("Guest 2 asks to play Wren")
    for page in (gm, moved):
        audit(page)
    tap(gm, "Let them")
    expect(moved.locator(".tabs")).to_contain_text("Wren")
    expect(phone.get_by_role("alert")).to_contain_text("no longer playing Wren")

    tap(moved, "Wren")
    opens(moved, "Give up this hero")
    expect(moved.locator("dialog")).to_contain_text("Give up Wren?")
    tap(moved, "Cancel", closes=True)
    expect(moved.locator(".tabs")).to_contain_text("Wren")

    invited = moved.url
    opens(gm, "Menu")
    tap(gm, "Seats")
    tap(gm, "Remove Wren's seat")
    tap(gm, "Remove the seat", closes=True)
    expect(moved.get_by_text("You no longer have a seat")).to_be_visible()
    moved.reload()
    expect(moved.get_by_role("heading", name="Join a table")).to_be_visible()
    moved.goto(invited)
    expect(moved.get_by_text("No table has that code")).to_be_visible()
    expect(phone.get_by_role("button", name="Ask for Wren")).to_be_visible()
    expect(phone.get_by_role("button", name="Play Wren")).to_have_count(0)


def test_play_now_claims_the_hosts_hero_and_a_guest_chips_in_at_the_stall(evening):
    host = evening.device("laptop")
    opens(host, "Play now")
    tap(host, "Begin as Brann")
    expect(story(host)).to_contain_text("The Waking Bell")
    guest = join(evening, host.evaluate("import('/static/js/seat.js').then(({ seat }) => seat.view.code)"), "Wren")
    opens(guest, "Menu")
    tap(guest, "Add a hero")
    expect(guest.get_by_role("button", name="Ask for Brann")).to_be_visible()
    tap(guest, "Close", closes=True)

    order(evening, "SetGm", human=True)
    order(evening, "Jump", scene="stall")
    order(evening, "Reward", gold=30)
    order(evening, "SetGm", human=False)
    shop = {page: page.locator("details", has_text="gold to spend") for page in (host, guest)}
    for drawer in shop.values():
        drawer.locator("summary").click()
    expect(shop[host]).to_contain_text("and can chip in")
    shop[guest].get_by_label("Others may spend Wren's").click()
    expect(shop[host]).not_to_contain_text("and can chip in")

    tap(guest, "Buy a torch")
    expect(host.get_by_role("button", name="Undo")).to_contain_text("Wren buys a torch")
    opens(guest, "Undo")
    expect(guest.locator("dialog")).to_contain_text("Wren buys a torch")
    tap(guest, "Undo it", closes=True)
    expect(story(host)).to_contain_text("Undone: Wren buys a torch")


def test_the_gold_and_the_tvs_code_stay_in_sight(evening):
    _, code = evening.table(heroes=["Brann", "Wren", "Sable", "Tamsin"], seed=1)
    phone = evening.device("phone", f"/table/1#key={evening.key}", viewport={"width": 390, "height": 760})
    tv = evening.device("laptop", f"/watch/{code}", viewport={"width": 1920, "height": 1080})
    expect(tv.locator(".invite")).to_contain_text("once the host shares")
    invitation = {"code": code, "shared": True, "links": [{"url": f"{evening.url}/join/{code}", "qr": "data:,"}]}
    tv.route("**/invitation", lambda route: route.fulfill(json=invitation))
    expect(tv.locator(".big-code")).to_be_in_viewport(ratio=1)

    order(evening, "SetGm", human=True)
    order(evening, "BringEnemies", squads=[{"name": "goblin", "count": 3}], surprised="enemies")
    for _ in range(3):
        order(evening, "SkipTurn")
    expect(phone.locator(".member.acting")).to_be_in_viewport(ratio=0.9)
    expect(phone.locator(".facts li").first).to_be_in_viewport(ratio=1)
    order(evening, "EndFight")
    expect(phone.locator(".member").first).to_be_in_viewport(ratio=1)
    expect(tv.locator(".qr")).to_be_in_viewport(ratio=1)
