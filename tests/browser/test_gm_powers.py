"""The GM's clocks, tables, flags, deeds and hold on heroes, with a player looking on."""

from playwright.sync_api import expect
from screens import audit, front, gm_and_phone, join, opens, story, tap


def test_clocks_and_tables_are_open_or_secret(evening):
    gm, phone = gm_and_phone(evening)
    gm.set_viewport_size({"width": 1280, "height": 800})
    for title, secret in (("Dawn", False), ("The traitor", True)):
        opens(gm, "New clock")
        gm.get_by_label("What is coming?").fill(title)
        gm.get_by_label("Keep it secret").set_checked(secret)
        audit(gm)
        tap(gm, "Start the clock", closes=True)
        tap(gm, f"Wind {title} on")
    expect(phone.get_by_role("img", name="Dawn: 1 of 6")).to_be_visible()

    opens(gm, "Roll a table")
    gm.get_by_label("The table").fill("d6\n1–2 Rain\n4–6 Frogs")
    tap(gm, "Roll openly")
    expect(front(gm).locator(".warning")).to_contain_text("Line 3")
    audit(gm)
    gm.get_by_label("The table").fill("d6\n1–3 Rain\n4–6 Frogs")
    tap(gm, "Roll in secret", closes=True)
    opens(gm, "Roll a table")
    gm.get_by_text("Real dice, or a modifier").click()
    gm.get_by_label("What you rolled").fill("5")
    tap(gm, "Roll openly", closes=True)
    expect(story(phone)).to_contain_text("A table: Frogs.")
    expect(story(gm)).to_contain_text("in secret")
    assert "traitor" not in phone.content() and "in secret" not in phone.content()
    audit(gm)
    gm.set_viewport_size({"width": 820, "height": 1180})
    audit(gm)

    opens(gm, "The traitor: a secret clock")
    tap(gm, "Reveal it", closes=True)
    expect(phone.get_by_role("img", name="The traitor: 1 of 6")).to_be_visible()


def test_a_hero_is_edited_honoured_and_killed_and_their_player_picks_another(evening):
    gm, code = evening.table(human_gm=True)
    phone, _ = join(evening, code, "Wren"), join(evening, code, "Brann")
    tap(gm, "Begin the adventure")
    gm.get_by_text("What each option leads to").click()
    opens(gm, "Set flags")
    front(gm).get_by_role("checkbox").first.click()
    expect(story(gm)).to_contain_text("is now set")
    audit(gm)
    tap(gm, "Close", closes=True)

    opens(gm, "Reward or rest")
    gm.get_by_text("A deed to be remembered for").click()
    gm.get_by_label("The deed").fill("Ate the map.")
    gm.get_by_label("Who did it?").select_option("Wren")
    audit(gm)
    tap(gm, "Award it", closes=True)
    expect(story(phone)).to_contain_text("This will be remembered of Wren: Ate the map.")

    gm.locator(".face", has_text="Wren").click()
    tap(gm, "Edit the sheet")
    front(gm).get_by_label("STR").fill("5")
    audit(gm)
    tap(gm, "Save the sheet", closes=True)
    expect(story(phone)).to_contain_text("Wren's sheet changes: STR 5")

    gm.locator(".face", has_text="Wren").click()
    tap(gm, "Retire or die")
    front(gm).get_by_label("Dies").check()
    audit(gm)
    tap(gm, "Wren dies", closes=True)
    expect(story(phone)).to_contain_text("Wren is dead.")
    expect(phone.get_by_role("button", name="Play Wren")).to_have_count(0)
    tap(phone, "Play Sable")
    expect(story(gm)).to_contain_text("Sable the Mage joins the party.")
