"""Pictures in adventures, in play and on heroes: who can fetch them, and that saves and paper keep them."""

import shutil
from io import BytesIO
from pathlib import Path

import pytest
from photos import photo
from pypdf import PdfReader
from stories import story_text

from sixside.game import export_game, import_game, load_adventure, read_adventure, tell
from sixside.rules import BadInput

SCENES = """
beach:
  title: The Beach
  picture: beach.jpg
  things: {chart: {text: An X., picture: {file: 'art\\chart.PNG', about: A chart with an X.}}}
  choices: {in: {do: Go in, go: cave}}
cave:
  title: The Cave
  picture: {file: cave.webp, about: A wet cave.}
  choices: {out: {do: Out, go: end}}
"""


@pytest.fixture
def folder(home):
    (folder := home.folder / "adventures").joinpath("art").mkdir(parents=True)
    (folder / "shore.yaml").write_text(story_text(SCENES, "mood: sea"))
    for name, kind, green in (("beach.jpg", "JPEG", 0), ("art/chart.PNG", "PNG", 100), ("cave.webp", "WEBP", 200)):
        (folder / name).write_bytes(photo(kind, colour=(0, green, 0)))
    return folder


def shown(client):
    return {
        line["picture"]["about"]: line["picture"]["name"] for line in client.view()["story"]["lines"] if line["picture"]
    }


def fetched(client, name):
    return client.get(f"/api/games/{client.game}/pictures/{name}").status_code


def test_a_player_can_fetch_a_picture_only_once_the_story_has_shown_it(served, folder):
    gallery = load_adventure(folder / "shore.yaml").gallery
    wren = served.join(served.table(adventure="shore"), "Wren")
    served.host.order("Begin").raise_for_status()
    assert [fetched(wren, picture.name) for picture in gallery.values()] == [200, 404, 404]
    shutil.rmtree(folder)
    wren.order("OwnIdea", hero="Wren", text="look at the chart").raise_for_status()
    wren.order("Take", option=wren.view()["deeds"][0]["ways"][0]["option"]).raise_for_status()
    assert list(shown(wren)) == ["The Beach", "A chart with an X.", "A wet cave."]
    assert [fetched(wren, picture.name) for picture in gallery.values()] == [200] * 3
    game = import_game(served.host.get("/api/games/1/export").text)
    assert [line.picture.data for line in tell(game) if line.picture] == [each.data for each in gallery.values()]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../secret.jpg", "outside the adventure's folder"),
        ("{outside}", "outside the adventure's folder"),
        ("link.jpg", "outside the adventure's folder"),
        ("lost.jpg", "no picture called lost.jpg"),
        ("art", "no picture called art"),
        ("shore.yaml", "not a JPEG, PNG or WebP"),
    ],
)
def test_a_picture_that_cannot_be_had_is_a_mistake_with_its_line(home, folder, name, cause):
    (outside := home.folder / "secret.jpg").write_bytes(photo())
    (folder / "link.jpg").symlink_to(outside)
    text = story_text(SCENES.replace("beach.jpg", name.format(outside=outside.resolve())))
    with pytest.raises(BadInput, match=f"adventure:6: .*{cause}"):
        read_adventure(text, home=home.folder)


def test_a_changed_picture_is_read_again(folder):
    before = load_adventure(folder / "shore.yaml").gallery["beach.jpg"]
    (folder / "beach.jpg").write_bytes(photo(size=(300, 200)))
    assert load_adventure(folder / "shore.yaml").gallery["beach.jpg"] != before


def test_the_booklet_and_the_terminal_have_them(sixside, folder):
    sixside("print adventure shore -o shore.pdf")
    pages = PdfReader("shore.pdf").pages
    assert sum(len(page.images) for page in pages) >= 3
    assert any("Handouts" in page.extract_text() for page in pages)
    assert "A picture: A wet cave." in sixside("play shore --auto --seed 1").text


def test_a_gms_picture_is_stored_once_and_outlasts_its_page(served):
    code, gm = served.table(adventure=None, human_gm=True), served.host
    wren, brann, tv = served.join(code, "Wren"), served.join(code, "Brann"), served.join(code, watcher=True)
    gm.order("Begin").raise_for_status()
    gm.post("/api/campaigns", json={"name": "Marsh", "game": 1}).raise_for_status()
    name = gm.post("/api/campaigns/1/pictures", content=photo()).json()["name"]
    writing = {"kind": "note", "title": "Map", "picture": name, "picture_about": "A map."}
    gm.put("/api/campaigns/1/pages/map", json={"writing": writing, "version": 0}).raise_for_status()
    gm.put("/api/campaigns/1/pages/map/shown", json={"to": "Wren"}).raise_for_status()
    gm.delete("/api/campaigns/1/pages/map").raise_for_status()
    assert [fetched(each, name) for each in (wren, brann, tv)] == [200, 404, 404]
    export = gm.get("/api/games/1/export").text
    assert export.count('"/9j/') == 1
    assert export_game(import_game(export)) == export


def test_a_hero_takes_their_portrait_to_the_roster_and_to_paper(served, sixside):
    code, gm = served.table(adventure=None, human_gm=True), served.host
    wren, brann = served.join(code, "Wren"), served.join(code, "Brann")
    path = "/api/games/1/portraits/Wren?about=Sooty"
    assert brann.put(path, content=photo()).status_code == 403
    assert "HEIC" in wren.put(path, content=b"\0\0\0\x18ftypheic").json()["message"]
    wren.put(path, content=photo(size=(3000, 2000))).raise_for_status()
    portrait = brann.view()["party"][0]["sheet"]["picture"]
    assert (portrait["about"], fetched(brann, portrait["name"])) == ("Sooty", 200)
    gm.order("Begin").raise_for_status()
    gm.order("Conclude", title="Done").raise_for_status()
    Path("wren.json").write_bytes(gm.get("/api/roster/Wren").content)
    sixside("heroes import wren.json --name Twin")
    sixside("print hero Twin -o twin.pdf")
    assert PdfReader(BytesIO(Path("twin.pdf").read_bytes())).pages[0].images[0].image.size == (320, 213)
