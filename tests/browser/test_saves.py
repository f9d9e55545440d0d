"""The home page of someone who has played before."""

from zipfile import ZipFile

from playwright.sync_api import expect
from screens import audit, opens, story, tap
from stories import story_text

WON = "hall: {title: Hall, arrive: {milestone: yes}, choices: {on: {do: Leave, go: end}}}"


def test_a_player_finishes_keeps_a_copy_and_carries_on_with_the_same_heroes(evening, home, tmp_path):
    (home.folder / "adventures").mkdir()
    (home.folder / "adventures/hall.yaml").write_text(story_text(WON))
    page, _ = evening.table(adventure="hall", heroes=["Sable"], bots=["Wren"])
    tap(page, "Leave")
    page.get_by_role("link", name="Choose the next adventure").click()

    with page.expect_download() as backup:
        tap(page, "Back up everything")
    assert {"sixside.db", "adventures/hall.yaml"} <= set(ZipFile(backup.value.path()).namelist())
    with page.expect_download() as export:
        tap(page, "Export")
    export.value.save_as(tmp_path / "game.json")
    for file, answer in (
        (backup.value.path(), "is a backup of everything"),
        (tmp_path / "game.json", "Imported as game 2"),
    ):
        with page.expect_file_chooser() as chooser:
            tap(page, "Import a game")
        chooser.value.set_files(file)
        expect(page.get_by_text(answer)).to_be_visible()
    expect(page.locator(".save")).to_have_count(2)
    audit(page)

    opens(page, "Host a table")
    expect(page.get_by_label("Bring back Sable and Wren")).to_be_checked()
    tap(page, "Open the table")
    expect(page.get_by_role("button", name="Play Wren")).to_be_visible()
    expect(page.locator(".pick .name")).to_contain_text(["Sable", "Wren the Rogue, level 2", "Brann", "Tamsin"])

    page.goto(evening.url)
    opens(page, "Play now")
    expect(page.get_by_label("Bring Wren along")).to_be_checked()
    tap(page, "Begin as Sable")
    expect(page.get_by_role("heading", level=1)).to_contain_text("The Missing Thursday")
    expect(story(page)).to_be_visible()
    assert home.saves.all()[0].heroes == ["Sable", "Wren"]
