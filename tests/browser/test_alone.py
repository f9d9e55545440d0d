"""Solo play on a phone."""

from playwright.sync_api import expect
from screens import audit, front, opens, story, tap

START = """async (key) => {
  const { ask } = await import("/static/js/api.js");
  const { startAlone } = await import("/static/js/solo/start.js");
  startAlone(key, await ask("GET", "/catalogue", key), await ask("GET", "/roster", key));
}"""


def begin(evening, *ticked, button="Begin as"):
    phone = evening.device("phone")
    expect(phone.get_by_role("button", name="Play now")).to_be_visible()
    phone.evaluate(START, evening.key)
    for label in ticked:
        front(phone).get_by_label(label).check()
    audit(phone)
    tap(phone, button)
    phone.wait_for_url("**/table/*")
    return phone


def test_a_tale_is_opened_written_asked_tried_fought_and_undone(evening):
    phone = begin(evening)
    expect(story(phone)).to_contain_text("A new thread")
    expect(phone.locator(".clocks li")).to_have_count(1)
    audit(phone)

    words = phone.get_by_label("Your words")
    words.fill("I take <b>the hat</b> off.")
    tap(phone, "Write")
    expect(story(phone)).to_contain_text("I take <b>the hat</b> off.")
    words.fill("Is anyone watching?")
    phone.keyboard.press("Enter")
    audit(phone)
    tap(phone, "Even odds", closes=True)
    expect(story(phone)).to_contain_text('You ask the oracle, "Is anyone watching?"')
    words.fill("Sneak out by the back")
    opens(phone, "Try")
    expect(front(phone)).to_contain_text("67%")
    audit(phone)
    tap(phone, "AGI", closes=True)
    expect(story(phone)).to_contain_text(": Sneak out by the back")
    expect(words).to_have_value("")

    tap(phone, "Errand")
    expect(phone.get_by_role("button", name="Tie up")).to_have_count(2)
    tap(phone, "Tie up")
    expect(story(phone)).to_contain_text("A thread is tied up")
    opens(phone, "Next scene")
    phone.get_by_label("What do you expect next?").fill("The mill")
    audit(phone)
    tap(phone, "See what happens", closes=True)
    expect(phone.locator("h1 .scene")).to_have_text("The mill")

    opens(phone, "Fight")
    tap(phone, "A scuffle", closes=True)
    expect(phone.locator("#prompt")).to_contain_text("Your turn")
    audit(phone)
    opens(phone, "Undo the last move")
    tap(phone, "Undo it", closes=True)
    phone.reload()
    expect(phone.get_by_role("button", name="Next scene")).to_be_visible()
    phone.set_viewport_size({"width": 1280, "height": 800})
    audit(phone)

    phone.get_by_text("More", exact=True).click()
    tap(phone, "Use the full GM's screen")
    tap(phone, "Play alone again")
    expect(phone.locator("h1 .scene")).to_have_text("The mill")


def test_real_dice_decide_the_scene(evening):
    phone = begin(evening, "Two dice", "I roll real dice")
    opens(phone, "Next scene")
    tap(phone, "See what happens")
    for name in ("Die 1", "Die 2"):
        phone.get_by_role("group", name=name).get_by_role("radio").first.check()
    audit(phone)
    tap(phone, "That's my roll", closes=True)
    expect(story(phone)).to_contain_text("You are interrupted")


def test_one_who_picks_their_hero_at_the_table_gets_a_first_scene_too(evening):
    phone = begin(evening, button="Make my own hero")
    opens(phone, "Add a hero")
    tap(phone, "Wren")
    phone.keyboard.press("Escape")
    tap(phone, "Begin the adventure")
    expect(story(phone)).to_contain_text("A new thread")
