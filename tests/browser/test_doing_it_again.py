"""After a lost reply, a double tap, a slow link or a reload, nothing is doubled and nothing typed is lost."""

import pytest
from playwright.sync_api import expect
from screens import Link, command_link, gm_and_phone, opens, order, story, tap


@pytest.fixture(params=["socket", "stream"])
def either_way(evening, request):
    evening.sockets = request.param == "socket"


@pytest.mark.usefixtures("either_way")
def test_whatever_is_typed_arrives_once_and_in_order_through_each_kind_of_trouble(evening):
    gm, phone = gm_and_phone(evening)
    boxes = {
        "Say something to the table": (phone, "Wren: {}"),
        "I try to…": (phone, "Wren tries: {}."),
        "Your words": (gm, "{}"),
    }
    for number, (label, (page, told)) in enumerate(boxes.items()):
        for trouble in ("slow", "lost", "reloaded"):
            if page is phone:
                tap(phone, "Talk" if number == 0 else "Play")
            link, box = command_link(evening, page), page.get_by_label(label)
            said = [f"{trouble}{number}{each}" for each in "ab"]
            box.focus()
            for text in said:
                page.keyboard.insert_text(text)
                box.press("Enter")
            page.keyboard.insert_text("unsent")
            if trouble == "reloaded":
                link.mend()
                page.reload()
                if number == 0:
                    tap(phone, "Talk")
            else:
                link.lose() if trouble == "lost" else link.deliver()
            expect(story(gm).locator(".line", has_text=f"{trouble}{number}")).to_have_text(list(map(told.format, said)))
            expect(box).to_have_value("unsent")
            box.clear()

    gm.get_by_label("Your words").fill("/rol 2d6")
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("alert")).to_contain_text("That is not a command")
    expect(gm.get_by_label("Your words")).to_have_value("/rol 2d6")

    link = command_link(evening, gm)
    gm.get_by_role("button", name="Wren loses 1 HP").click(click_count=5)
    link.lose()
    expect(phone.locator(".cast")).to_contain_text("5/10")
    expect(story(gm).get_by_text("Wren takes 1 damage")).to_have_count(5)


@pytest.mark.usefixtures("either_way")
def test_a_reload_keeps_a_half_built_hero_and_a_lost_reply_makes_one_table_and_one_hero(evening, home):
    page = evening.device("phone")
    opens(page, "Play now")
    link = Link(page, "POST", "games")
    tap(page, "Make my own hero")
    link.lose()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    tap(page, "Make my own hero")
    page.get_by_label("Name").fill("Bob")
    page.get_by_role("radio", name="Healer").check()
    page.reload()
    expect(page.get_by_label("Name")).to_have_value("Bob")
    expect(page.get_by_role("radio", name="Healer")).to_be_checked()
    link = command_link(evening, page)
    tap(page, "Join the party")
    link.lose()
    expect(story(page)).to_contain_text("The Waking Bell")
    assert [save.heroes for save in home.saves.all()] == [["Bob", "Brann"]]
    expect(page.locator(".member", has_text="Brann")).to_contain_text("bot")


def test_old_talk_outlasts_a_reload(evening):
    _, phone = gm_and_phone(evening)
    order(evening, "Chat", text="Remember me")
    order(evening, "Tell", text="\n".join(map(str, range(400))))
    phone.reload()
    tap(phone, "Talk")
    expect(phone.locator("#talk")).to_contain_text("Remember me")


def test_open_sheets_and_dice_cards_follow_the_game(evening):
    page, _ = evening.table(heroes=["Wren"], house={"enemy_attack": "hero_dodges"}, seed=1)
    page.get_by_label("I try to…").fill("juggle three socks")
    page.keyboard.press("Enter")
    agility = page.locator("dialog .verdict", has_text="AGI")
    expect(agility).to_contain_text("67%")
    order(evening, "SetGm", human=True)
    order(evening, "SetEffect", who="Wren", status="rattled")
    order(evening, "SetGm", human=False)
    expect(agility).to_contain_text("44%")
    tap(page, "Close", closes=True)

    order(evening, "SetGm", human=True)
    order(evening, "SetEffect", who="Wren", status="rattled", on=False)
    order(evening, "SetControl", hero="Wren", real_dice=True)
    order(evening, "BringEnemies", squads=[{"name": "goblin", "count": 3}], surprised="heroes")
    for _ in range(3):
        page.get_by_role("group", name="What did you roll?").get_by_label("3").check()
        order(evening, "PlayFor", hero="Wren")
        expect(page.locator(".urgent input:checked")).to_have_count(0)


def test_a_trap_is_sprung_on_those_who_stand_when_it_is(evening):
    gm, _ = evening.table(heroes=["Wren", "Brann"], human_gm=True)
    tap(gm, "Trap")
    expect(gm.get_by_role("button", name="Spring it")).to_be_visible()
    order(evening, "SetHp", who="Wren", hp=0)
    expect(gm.locator(".cast")).to_contain_text("knocked out")
    tap(gm, "Spring it")
    expect(story(gm)).to_contain_text("The GM asks Brann to roll")


def test_a_seventh_window_holds_nothing_up(evening):
    page, _ = evening.table(heroes=["Wren"], seed=1)
    others = [page.context.new_page() for _ in range(6)]
    for other in others:
        other.goto(page.url)
        expect(other.locator("#prompt")).to_be_visible()
    tap(page, "Scout ahead")
    expect(story(others[-1]).get_by_text("Wren: Scout ahead.")).to_have_count(1)


def test_with_no_socket_a_move_that_cannot_get_past_six_windows_says_why_and_goes_once_one_is_closed(evening):
    evening.sockets = False
    page, _ = evening.table(heroes=["Wren"], seed=1)
    others = [page.context.new_page() for _ in range(5)]
    for other in others:
        other.goto(page.url)
        expect(other.locator("#prompt")).to_be_visible()
    page.clock.install()
    tap(page, "Scout ahead")
    page.clock.run_for(10_100)
    expect(page.locator(".banner")).to_contain_text("six windows")
    others[0].close()
    page.clock.run_for(1_000)
    expect(story(page).get_by_text("Wren: Scout ahead.")).to_have_count(1)
