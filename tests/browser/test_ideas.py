"""A player's own words on a phone, and patching up."""

import pytest
from playwright.sync_api import expect
from screens import audit, front, opens, story, tap
from stories import story_text

SCENES = """
yard:
  title: Yard
  things: {gate: Rusty.}
  choices:
    heave:
      do: Heave the gate up
      roll: STR
      success: Up.
      failure: Down.
      go: lane
lane:
  title: Lane
  arrive: {to: party, damage: 3}
  puzzle: {question: What is catching?, answers: yawn, solved: {go: end}, failed: {go: end}}
"""


@pytest.fixture
def phone(home, evening):
    (home.folder / "adventures").mkdir(parents=True, exist_ok=True)
    (home.folder / "adventures/yard.yaml").write_text(story_text(SCENES))
    page = evening.device("phone")
    opens(page, "Play now")
    front(page).get_by_label("Adventure").select_option("yard")
    front(page).get_by_label("Tamsin the Healer").check()
    tap(page, "Begin as")
    expect(page.locator("#prompt")).to_have_text("What do you do?")
    return page


def say(page, words):
    page.get_by_label("I try to…").fill(words)
    page.keyboard.press("Enter")


def test_a_look_takes_no_tap_an_idea_takes_one_and_so_does_patching_up(phone):
    say(phone, "look at the gate")
    expect(story(phone)).to_contain_text("Rusty.")
    expect(phone.get_by_label("I try to…")).to_have_value("")
    say(phone, "I tunnel under the gate")
    expect(phone.locator("dialog")).to_contain_text('it does the job of "Heave the gate up"')
    audit(phone)
    tap(phone, "Roll", closes=True)
    expect(story(phone)).to_contain_text('has an idea: "I tunnel under the gate."')
    tap(phone, "Patch everyone up")
    line = story(phone).locator(".line", has_text="the party up")
    expect(line.get_by_role("img")).to_be_hidden()
    line.get_by_text("The dice").click()
    expect(line.get_by_role("img")).to_be_visible()
    audit(phone)


def test_a_riddle_can_be_answered_in_the_box_for_ideas(phone):
    tap(phone, "Heave the gate up")
    tap(phone, "Roll", closes=True)
    expect(story(phone)).to_contain_text("What is catching?")
    say(phone, "a yawn")
    tap(phone, "Answer “a yawn”", closes=True)
    expect(story(phone)).to_contain_text("The End")
