"""Adventures going out of the workshop and coming in, their earlier versions, and playtests in the page."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from photos import photo
from stories import story_text

from sixside._authoring import versions
from sixside._storage.files.content import load_adventure

PACK = "format: 1\nextends: book\nenemies:\n  boar: {dl: 3, hp: 4}\n"
WOOD = story_text(
    """
    wood:
      title: Wood
      picture: My Photos/wood.jpg  # taken in May
      fight: {enemies: boar, won: {go: end}, lost: {go: end}, fled: {go: end}}
    """,
    "pack: beasts\nauthor: A. N. Author",
)


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def files_in(home):
    return {path: path.read_bytes() for path in home.folder.rglob("*") if path.is_file() and ".db" not in path.name}


def upload(served, content, name="wood.zip", **query):
    return served.host.post("/api/workshop/imports", params={"name": name, **query}, content=content, timeout=120)


@pytest.fixture
def wood(served, home):
    schema = "# yaml-language-server: $schema=file:///home/SECRET-NAME/x.json\n"
    files = {"adventures/wood.yaml": schema + WOOD, "adventures/My Photos/wood.jpg": photo()}
    put(home.folder, files | {"packs/beasts.yaml": schema + PACK})
    return served.host.get("/api/adventures/wood/export", timeout=120).raise_for_status().content


def test_a_download_plays_in_another_home_and_tells_nothing_of_this_one(wood, sixside, monkeypatch):
    with ZipFile(BytesIO(wood)) as packed:
        assert not any(b"SECRET" in packed.read(name) for name in packed.namelist())
    Path("wood.zip").write_bytes(wood)
    monkeypatch.setenv("SIXSIDE_HOME", "elsewhere")
    put(Path("elsewhere"), {"packs/beasts.yaml": PACK.replace("boar", "bear")})
    path = Path(sixside("import wood.zip --json").json["path"])
    adventure = load_adventure(path, Path("elsewhere"))
    assert (adventure.author, adventure.pack, len(adventure.gallery)) == ("A. N. Author", "beasts-2", 1)
    assert ".jpg  # taken in May" in path.read_text()
    assert sixside("play", path, "--auto", "--json").json["ending"] == "end"
    assert "by A. N. Author" in sixside("adventures").text
    sixside("export", path.stem, "-o", "again.zip")
    again = Path(sixside("import again.zip --json").json["path"])
    assert again.read_text() == path.read_text() and len(list(Path("elsewhere/packs").iterdir())) == 2


def test_an_upload_that_is_sent_twice_makes_one_adventure_and_shares_the_pack(wood, served, home):
    made = {upload(served, wood, request_id="once").raise_for_status().json()["draft"]["id"] for _ in range(2)}
    assert len(made) == len(list(home.folder.glob("packs/*"))) == 1


def repacked(wood, label=None, **members):
    with ZipFile(BytesIO(wood)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        files = {name: old.read(name) for name in old.namelist()}
        files["sixside.json"] = json.dumps(json.loads(files["sixside.json"]) | (label or {}))
        for name, content in (files | members).items():
            if content is not None:
                new.writestr(name, content)
    return file.getvalue()


def test_a_bad_or_hostile_file_is_refused_and_changes_nothing(wood, served, home):
    before = files_in(home)
    for content, name, cause in [
        (wood[:-40], "a.zip", "damaged"),
        (repacked(wood, **{"adventure.yaml": " " * 30_000_000}), "a.zip", "too large"),
        (repacked(wood, **{f"junk{n}": "" for n in range(2001)}), "a.zip", "too large"),
        (repacked(wood, **{"pictures/1.jpg": "<svg onload=alert(1)>"}), "a.zip", "wood.jpg"),
        (repacked(wood, **{"packs/1.yaml": None}), "a.zip", "damaged"),
        (repacked(wood, {"pictures": []}), "a.zip", "no picture"),
        (repacked(wood, {"format": 99}), "a.zip", "Update"),
        (repacked(wood, {"sixside": "campaign"}), "a.zip", "campaign"),
        (repacked(wood, **{"adventure.yaml": WOOD.replace("My Photos", "../..")}), "a.zip", "outside"),
        (b"<html><script>alert(1)</script></html>", "a.html", "a.html"),
        (b"shopping: [eggs]", "a.yaml", "a.yaml"),
        (photo(), "a.jpg", "a.jpg"),
    ]:
        refusal = upload(served, content, name)
        assert refusal.is_client_error and cause in refusal.json()["message"], refusal.text
    assert files_in(home) == before


def test_no_name_in_a_file_is_used_as_a_path(wood, served, home, tmp_path):
    text = WOOD.replace("My Photos/wood.jpg", "../../evil.jpg")
    label = {"pictures": ["../../evil.jpg"], "packs": ["../../evil"]}
    upload(served, repacked(wood, label, **{"adventure.yaml": text, "../evil.txt": "x"})).raise_for_status()
    assert list(tmp_path.rglob("evil*")) == [home.folder / "packs/evil.yaml"]
    assert "outside" in served.host.get("/api/workshop/pictures/..%2Fsixside.db").json()["message"]


def test_earlier_versions_are_kept_now_and_then_and_before_much_is_deleted(served, home, monkeypatch):
    draft = served.host.post("/api/adventures", json={"title": "Lamp"}).json()
    first = draft["text"]

    def save(text):
        draft.update(served.host.put("/api/adventures/lamp", json={"text": text, "version": draft["version"]}).json())
        times = served.host.get("/api/versions/adventures/lamp").json()
        return [served.host.get(f"/api/versions/adventures/lamp/{time}", timeout=60).json() for time in times]

    (kept,) = save(second := first.replace("The Shore", "The Beach"))
    assert (kept["text"], kept["since"]["sentences"]) == (first, ["Changed the scene The Beach: Title."])
    assert len(save(third := second + "# more\n")) == 1
    assert [each["text"] for each in save("oops")] == [third, first]
    monkeypatch.setattr(versions, "SECONDS_APART", -1)
    monkeypatch.setattr(versions, "MOST_KEPT", 2)
    assert [each["text"] for each in save("oops, again")] == ["oops", third]
    served.host.delete("/api/adventures/lamp")
    served.host.post("/api/adventures", json={"title": "Lamp"})
    assert served.host.get("/api/versions/adventures/lamp").json() == []


def test_a_playtest_reports_as_it_goes_and_each_finding_replays(served):
    scenes = """
    gate: {title: Gate, choices: {in: {do: In, go: pit}, sly: {do: Sly, bots: never, go: vault}}}
    pit: {title: Pit, fight: {enemies: 12 orcs, won: {go: end}, lost: {go: out}, fled: {go: out}}}
    vault: {title: Vault, ending: victory}
    out: {title: Out, ending: defeat}
    """
    asked = {"text": story_text(scenes), "runs": 28}
    blocks = served.host.post("/api/forms/playtest", json=asked, timeout=120).text.strip().split("\n\n")
    events = [json.loads(block.partition("data: ")[2]) for block in blocks]
    assert [each["done"] for each in events if "done" in each] == [14, 28]
    noticed = events[-1]["noticed"]
    assert "No party reached Vault. They got as far as Gate." in [each["text"] for each in noticed]
    assert {each["id"]: each["hp_lost"] > 0.2 for each in events[-1]["scenes"][:2]} == {"gate": False, "pit": True}
    titles = {each["id"]: each["title"] for each in events[-1]["scenes"]}
    for each in noticed:
        lines = served.host.post("/api/forms/replay", json=asked | {"seed": each["seed"]}, timeout=120).json()["lines"]
        assert titles[each["scene"]] in [line["text"] for line in lines if line["kind"] == "scene"]


def test_a_playtest_blames_the_puzzle_that_was_failed_and_not_the_ending(served):
    scenes = """
    door: {title: Door, puzzle: {question: Why?, answers: because, solved: {go: end}, failed: {go: out}}}
    out: {title: Out, ending: defeat}
    """
    answer = served.host.post("/api/forms/playtest", json={"text": story_text(scenes), "runs": 28}, timeout=120).text
    first = json.loads(answer.rpartition("data: ")[2])["noticed"][0]
    assert first["scene"] == "door" and "lost by failing the puzzle at Door" in first["text"]


def test_a_half_written_adventure_has_its_map_its_chances_and_its_forecasts(served):
    scenes = """
    gate: {title: Gate, choices: {in: {do: Climb, roll: AGI, success: {go: pit, gold: lots}}, on: {go: nowhere}}}
    pit: {fight: {enemies: 2 goblins}}
    """
    asked = {"text": story_text(scenes), "unfinished": True, "rules": "d6", "size": 1, "scene": "gate"}
    survey, fights, preview = (
        served.host.post(f"/api/{path}", json=asked, timeout=120).raise_for_status().json()
        for path in ("workshop/survey", "workshop/fights", "forms/preview")
    )
    assert survey["mistakes"] and [(it["source"], it["target"]) for it in survey["map"]["arrows"]] == [("gate", "pit")]
    assert fights[0]["forecast"]["win"] > 0.5
    (roll,) = preview["rolls"]
    assert roll["chances"]["standard"] == {"Brann": preview["offered"][0]["chance"]} != roll["chances"]["hard"]
