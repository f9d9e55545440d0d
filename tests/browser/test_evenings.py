"""A GM and two phones, in real Chromium."""

import re

from playwright.sync_api import expect
from screens import audit, front, join, opens, settled, story, tap

# The GM's way through The Goblin Caves: the first of these that is on offer.
ROUTE = (
    "Make it so|Spring the trap|Start the fight|Pose the puzzle|Go on|Charge in|Scout ahead|Go down the stair|"
    "Carry on down|Follow the passage|Heave the gate up|Head for the tower|Fight your way across|"
    "Slip out of your coat|Climb the ladder|Take it by force|Walk away and leave|Bend the bars|Fish for the bell"
)


def move(page, button):
    """Press a button, accept whatever it asks, and wait for the story to go on."""
    last_line = page.locator("#story .line").last
    before = last_line.get_attribute("data-line")
    settled(page)
    button.click()
    if page.locator("dialog").count():
        page.locator("dialog button.primary").click()
    expect(last_line).not_to_have_attribute("data-line", before)
    expect(page.locator("dialog")).to_have_count(0)


def level_up(phone):
    opens(phone, "Level up")
    audit(phone)
    for group in phone.locator("dialog fieldset").all():
        group.get_by_role("radio").first.check()
    tap(phone, "Take the level", closes=True)


def test_a_gm_and_two_phones_play_a_whole_adventure(evening):
    gm, code = evening.table(human_gm=True, seed=5)
    phones = {hero: join(evening, code, hero) for hero in ("Brann", "Wren")}
    tap(gm, "Begin the adventure")
    expect(gm.locator(".secret-note")).to_contain_text("The whole story")
    while not gm.locator(".is-ending").count():
        prompt = gm.locator("#prompt").inner_text()
        if turn := re.fullmatch("It is (.+)'s turn", prompt):
            phone = phones[turn[1]]
            expect(phone.locator("#prompt")).to_have_text(f"Your turn, {turn[1]}")
            seen = gm.locator("#story .line").last.get_attribute("data-line")
            move(phone, phone.locator("button.deed.foe").first)
            expect(gm.locator("#story .line").last).not_to_have_attribute("data-line", seen)
        elif gm.locator("#answer").count():
            phones["Wren"].get_by_label("Your answer").fill("A yawn!")
            tap(phones["Wren"], "Answer")
            for phone in phones.values():
                level_up(phone)
            expect(story(gm)).to_contain_text("Wren is now level 2")
        else:
            offers = (gm.locator(".actions").get_by_role("button", name=name) for name in ROUTE.split("|"))
            move(gm, next(offer for offer in offers if offer.count()))
    for phone in phones.values():
        expect(phone.locator(".is-ending")).to_have_text(gm.locator(".is-ending").inner_text())
        tap(phone, "The story so far")
        expect(story(phone)).to_contain_text("Much Dawdling")
        assert "The whole story" not in phone.content()
    expect(gm.locator(".actions")).to_contain_text("Your roster keeps Brann and Wren")
    audit(gm)


def test_a_gm_and_two_phones_improvise_a_fight(evening):
    gm, code = evening.table(adventure=None, human_gm=True, rules="2d6", house={"enemy_attack": "hero_dodges"}, seed=1)
    brann, wren = join(evening, code, "Brann"), join(evening, code, "Wren", color_scheme="dark")
    tv = evening.device("laptop", f"/watch/{code}")
    tap(gm, "Begin the adventure")

    opens(gm, "New scene")
    gm.get_by_label("Title").fill("The Mill")
    tap(gm, "Take them there", closes=True)
    gm.get_by_label("How to say it").select_option(label="Whisper to Wren")
    gm.get_by_label("Your words").fill("The sack is breathing.")
    gm.keyboard.press("Enter")
    expect(story(wren)).to_contain_text("The sack is breathing.")

    wren.get_by_label("I try to…").fill("sneak up on the sack")
    wren.keyboard.press("Enter")
    opens(gm, "Roll for it")
    expect(gm.locator("dialog label.option", has_text="Wren")).to_contain_text("83%")
    audit(gm)
    tap(gm, "Ask for the roll", closes=True)
    wren.locator("button.face", has_text="Wren").click()
    wren.locator("dialog").get_by_label("I roll real dice").click()
    audit(wren)
    tap(wren, "Close", closes=True)
    opens(wren, "Sneak up on the sack")
    for die, face in (("Die 1", "6"), ("Die 2", "5")):
        wren.get_by_role("group", name=die).get_by_label(face).check()
    audit(wren)
    tap(wren, "That's my roll", closes=True)
    expect(gm.locator(".actions")).to_contain_text("Wren has a critical")
    audit(gm)
    gm.get_by_label("Tell it").fill("Not a floorboard creaks.")
    tap(gm, "Make it so")
    expect(story(brann)).to_contain_text("Not a floorboard creaks.")

    opens(gm, "Start a fight")
    tap(gm, "Giant rat")
    gm.get_by_label("Keep them hidden").check()
    tap(gm, "Hide them", closes=True)
    gm.get_by_label("I move the enemies myself").click()
    expect(gm.get_by_label("I move the enemies myself")).to_be_checked()
    opens(gm, "Start a fight")
    tap(gm, "Make one up")
    gm.get_by_label("Name").fill("Flour Golem")
    front(gm).get_by_label("HP").fill("30")
    audit(gm)
    tap(gm, "Roll initiative", closes=True)
    wren.get_by_role("group", name="What did you roll?").get_by_label("6").check()
    tap(wren, "That's my roll")
    expect(wren.locator("#prompt")).to_have_text("Your turn, Wren")
    expect(brann.locator(".member", has_text="Flour Golem")).to_contain_text("unhurt")
    for page in (brann, tv):
        assert not re.search("breathing|Giant rat|30/30", page.content())
    for page in (wren, brann, tv, gm):
        audit(page)

    opens(wren, "Attack Flour Golem")
    for die in ("Die 1", "Die 2", "Die 3"):
        wren.get_by_role("group", name=die).get_by_label("4").check()
    tap(wren, "That's my roll", closes=True)
    expect(story(tv)).to_contain_text("Flour Golem takes 1 damage (scratched).")
    expect(gm.locator(".member", has_text="Flour Golem")).to_contain_text("29/30")
    if gm.locator("#prompt").inner_text() == "It is Brann's turn":
        tap(brann, "Pass")
    tap(gm, "Attack Wren")
    expect(wren.locator(".actions")).to_contain_text("roll 2 dice to dodge Flour Golem")
    for die, face in (("Die 1", "2"), ("Die 2", "3")):
        wren.get_by_role("group", name=die).get_by_label(face).check()
    tap(wren, "That's my roll")
    expect(tv.locator(".member", has_text="Wren")).to_contain_text("9/10")

    tap(gm, "Reveal")
    expect(brann.locator(".cast")).to_contain_text("Giant rat")
    tap(gm, "Wren gains 1 HP")
    expect(wren.locator(".member", has_text="Wren")).to_contain_text("10/10")
    tap(gm, "Undo the last move")
    expect(wren.locator(".member", has_text="Wren")).to_contain_text("9/10")
    opens(gm, "End the fight")
    tap(gm, "The heroes win", closes=True)
    tap(gm, "Loot")
    tap(gm, "Hand it over")
    expect(story(brann)).to_contain_text("now has")


def test_two_phones_vote_and_the_host_hurries_them(evening):
    host = evening.device("laptop")
    opens(host, "Host a table")
    audit(host)
    tap(host, "Open the table")
    code = host.get_by_role("link", name="join in another window").get_attribute("href")[-5:]
    wren, zoe = join(evening, code, "Wren"), evening.device("phone", "/join")
    audit(zoe)
    zoe.get_by_label("The table's code").fill(code.lower())
    tap(zoe, "Join")
    opens(zoe, "Make a hero")
    zoe.get_by_label("Name").fill("<b>Zoë</b>")
    expect(zoe.get_by_role("button", name="Raise AGI")).to_be_disabled()
    for name in ("Lower STR", "Lower STR", "Raise CHA"):
        tap(zoe, name)
    expect(zoe.get_by_role("button", name="Place 1 more")).to_be_disabled()
    tap(zoe, "Raise CHA")
    expect(zoe.locator("dialog")).to_contain_text("will often miss")
    audit(zoe)
    tap(zoe, "Join the party", closes=True)
    audit(host)
    tap(host, "Begin the adventure")

    opens(zoe, "Walk up and say good evening")
    tap(zoe, "<b>Zoë</b> will do it", closes=True)
    expect(zoe.locator("#prompt")).to_have_text("Waiting for Wren")
    expect(wren.get_by_role("button", name="Walk up")).to_contain_text("<b>Zoë</b>")
    audit(wren)
    tap(host, "Go now")
    expect(story(wren)).to_contain_text("<b>Zoë</b>: Walk up and say good evening.")
