"""The host mends a game from the table's menu."""

from playwright.sync_api import expect
from screens import audit, gm_and_phone, opens, story, tap
from stories import story_text

HALL = "hall: {title: Hall, text: Dust., choices: {out: {do: Leave, go: end}}}"
EDITED = """
hall: {title: Hall, text: [Dust., A ladder.], choices: {out: {do: Leave, go: end}, up: {do: Climb up, go: loft}}}
loft: {title: The <b>Loft</b>, text: A secret., ending: victory}
"""


def test_the_host_previews_an_edit_brings_it_in_and_undoes_it(evening, home):
    (home.folder / "adventures").mkdir()
    (file := home.folder / "adventures/hall.yaml").write_text(story_text(HALL))
    gm, phone = gm_and_phone(evening, adventure="hall")
    scenes_in_the_book = "import('/static/js/gm/book.js').then(async (it) => (await it.theBook()).scenes.length)"
    assert gm.evaluate(scenes_in_the_book) == 2

    opens(gm, "Menu")
    tap(gm, "Bring in an edited adventure")
    expect(dialog := gm.locator("dialog")).to_contain_text("Nothing differs")
    dialog.get_by_label("Adventure").select_option("goblin-caves")
    expect(dialog).to_contain_text("The party is in 'Hall', and the edited adventure has no such scene")
    dialog.get_by_label("Adventure").select_option("hall")
    expect(dialog).to_contain_text("Nothing differs")
    file.write_text(story_text(EDITED.replace("A secret", "A first try")))
    tap(gm, "Compare again")
    expect(dialog).to_contain_text("The <b>Loft</b> added")
    file.write_text(story_text(EDITED, "enemies: {orc: {dl: 5, hp: 9}}\nclocks: {doom: 4}"))
    tap(gm, "Bring it in")
    expect(dialog).to_contain_text("has changed since that preview")
    expect(dialog).to_contain_text("Doom added")
    expect(dialog).not_to_contain_text("A secret")
    audit(gm)
    tap(gm, "Bring it in", closes=True)

    expect(story(phone)).to_contain_text("A ladder.")
    expect(phone.get_by_role("button", name="Climb up")).to_be_visible()
    assert gm.evaluate(scenes_in_the_book) == 3
    tap(gm, "Undo the last move")
    expect(phone.get_by_role("button", name="Climb up")).to_have_count(0)
