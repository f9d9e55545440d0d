"""Mending a saved game, by the API and on the command line."""

import json
from pathlib import Path

import pytest
from photos import photo
from stories import D6, story_text, warrior

from sixside._session.campaigns import begin_campaign, carry_on, last_time
from sixside._storage import exports
from sixside.game import Choose, Undo, import_game, load_adventure, tell

HALL = """
gate: {title: Gate, text: A gate., choices: {in: {do: Go in, gold: 5, go: hall}}}
hall: {title: Hall, text: Dust., choices: {left: {do: Go left, go: vault}, right: {do: Go right, go: end}}}
vault: {title: Vault, puzzle: {question: Who?, answers: Rumpel, solved: {go: end}, failed: {go: end}}}
"""
WIDER = HALL.replace("go: end}}}\nvault", "go: end}, up: {do: Go up, go: end}}}\nvault")
MENDS = "/api/games/1/mends"


@pytest.fixture
def write(home):
    (folder := home.folder / "adventures").mkdir(parents=True)

    def write(scenes, top="", name="hall"):
        (folder / f"{name}.yaml").write_text(story_text(scenes, top))
        return folder / f"{name}.yaml"

    return write


@pytest.fixture
def table(home, write):
    (table := home.start(load_adventure(write(HALL)), [warrior()], D6)).submit(Choose("in"))
    return table


def labels(client):
    return [deed["label"] for deed in client.view()["deeds"] if deed["section"] == "story"]


def preview(served, name="hall"):
    return served.host.get(f"{MENDS}/{name}").raise_for_status().json()


def apply(served, shown, name="hall"):
    return served.host.post(f"{MENDS}/{name}", json={"version": shown["version"]})


def take(client, label):
    way = next(deed for deed in client.view()["deeds"] if deed["label"] == label)["ways"][0]
    client.order("Take", option=way["option"]).raise_for_status()


@pytest.fixture
def player(served, write):
    write(HALL)
    take(player := served.join(served.table(adventure="hall", heroes=["Wren"]), "Wren"), "Go in")
    return player


def test_the_preview_names_what_changes_and_quotes_none_of_it(served, write, player):
    assert (preview(served)["changes"], preview(served)["refusal"][:15]) == ([], "Nothing differs")
    scenes = WIDER.replace("Rumpel", "Stiltskin").replace("gate: {title: Gate", "arch: {title: Arch")
    top = "enemies: {orc: {dl: 5, hp: 9}}\nitems: {gem: {about: Cursed.}}\nclocks: {doom: 4}\ntables: {loot: [A., B.]}"
    write(scenes, top)
    shown = preview(served)
    changes = {(it["how"], it["kind"], it["title"]): it["parts"] for it in shown["changes"]}
    assert "HP" in changes.pop(("changed", "enemy", "Orc"))
    assert changes == {
        ("changed", "adventure", "Test"): ["first scene"],
        ("added", "scene", "Arch"): [],
        ("changed", "scene", "Hall"): ["choices (1 added)"],
        ("changed", "scene", "Vault"): ["puzzle (answers)"],
        ("removed", "scene", "Gate"): [],
        ("added", "item", "gem"): [],
        ("added", "clock", "Doom"): [],
        ("added", "table", "Loot"): [],
    }
    assert [it["title"] for it in shown["changes"] if it["here"]] == ["Hall"]
    assert not any(secret in json.dumps(shown) for secret in ("Rumpel", "Stiltskin", "Cursed", "Go up"))
    assert labels(player) == ["Go left", "Go right"]


def test_only_what_was_previewed_is_brought_in_and_only_once(served, write, player):
    write(WIDER)
    shown = preview(served)
    write(WIDER.replace("Go up", "Go down"))
    assert apply(served, shown).json()["error"] == "stale"
    write(WIDER)
    player.order("Chat", text="Ready?").raise_for_status()
    assert [apply(served, shown).status_code for _ in range(2)] == [204, 204]
    assert labels(player) == ["Go left", "Go right", "Go up"]
    served.host.order("Undo").raise_for_status()
    assert apply(served, shown).status_code == 204
    assert labels(player) == ["Go left", "Go right"]
    apply(served, preview(served)).raise_for_status()
    assert "Go up" in labels(player)


def test_a_refusal_is_in_the_preview_and_holds_if_the_party_walks_into_it_meanwhile(served, write, player):
    write(HALL.replace("vault", "safe"))
    assert (shown := preview(served))["refusal"] is None
    take(player, "Go left")
    assert "The party is in 'Vault'" in apply(served, shown).json()["message"]
    assert "The party is in 'Vault'" in (shown := preview(served))["refusal"]
    assert apply(served, shown).json() == {"error": "illegal", "message": shown["refusal"]}
    write(HALL.replace("go: hall", "go: hal"))
    assert "Did you mean 'hall'" in served.host.get(f"{MENDS}/hall").json()["message"]
    assert served.host.get(MENDS).json()[0] == {"id": "hall", "title": "hall.yaml", "own": True, "broken": True}


def test_a_player_cannot_see_send_or_undo_a_mend_and_hears_no_secret_by_it(served, write, player):
    write(WIDER.replace("Rumpel", "Stiltskin"))
    body = {"version": (shown := preview(served))["version"]}
    tries = player.get(MENDS), player.get(f"{MENDS}/hall"), player.post(f"{MENDS}/hall", json=body)
    assert [each.status_code for each in tries] == [403] * 3
    assert player.order("Mend", **body).status_code == 422
    apply(served, shown).raise_for_status()
    assert player.order("Undo").status_code == 403
    assert player.view()["story"]["lines"][-1]["text"] == "The host brings in an edited adventure."
    told = json.dumps(player.view()) + player.get("/api/games/1/journal").text
    assert not any(secret in told for secret in ("Stiltskin", "Vault", shown["version"]))


def test_a_vote_starts_again_and_the_gms_book_is_the_new_one(served, write):
    write(HALL)
    player = served.join(served.table(adventure="hall", heroes=["Wren"], human_gm=True), "Wren")
    player.order("Vote", deed=player.view()["deeds"][0]["id"]).raise_for_status()
    before = served.host.view()
    write(HALL.replace("Vault", "Safe"))
    apply(served, preview(served)).raise_for_status()
    after = served.host.view()
    assert before["poll"] and not after["poll"]
    assert after["host"]["book_edition"] != before["host"]["book_edition"]
    assert "Safe" in [page["title"] for page in served.host.get("/api/games/1/book").json()["scenes"]]


def test_a_shipped_adventure_is_mended_by_a_copy_which_is_offered_next(served):
    served.table(heroes=["Wren"])
    assert preview(served, "goblin-caves")["changes"] == []
    text = served.host.get("/api/adventures/goblin-caves").json()["text"]
    order = {"title": "Mine", "text": text.replace("title: ", "title: New ").replace("title: New ", "title: ", 1)}
    order["as_copy"] = True
    copy = served.host.post("/api/adventures", json=order).raise_for_status().json()["id"]
    offered = [(it["id"], it["own"]) for it in served.host.get(MENDS).json()]
    assert offered[:2] == [("goblin-caves", True), (copy, False)]
    apply(served, preview(served, copy), copy).raise_for_status()
    assert served.host.view()["title"] == "The Goblin Caves"
    assert served.host.get(MENDS).json()[0]["id"] == copy
    assert preview(served, copy)["changes"] == []


def test_old_and_new_pictures_are_saved_once_each_and_told_where_they_were_shown(sixside, home, write):
    scenes = HALL.replace("text: A gate.", "picture: a.jpg").replace("text: Dust.", "picture: b.jpg")
    folder = write(scenes).parent
    for name, size in (("a", (8, 8)), ("b", (9, 9))):
        (folder / f"{name}.jpg").write_bytes(photo(size=size))
    home.start(load_adventure("hall", home.folder), [warrior()], D6).submit(Choose("in"))
    (folder / "b.jpg").write_bytes(photo(size=(30, 20)))
    assert sixside("games mend 1 --yes --json").json["changes"][0]["parts"] == ["picture"]
    for picture in folder.glob("*.jpg"):
        picture.unlink()
    text = sixside("games export 1").out
    game = import_game(text)
    shown = [line.picture.data for line in tell(game) if line.picture]
    assert [text.count(data) for data in shown] == [1, 1, 1]
    assert [picture.data for picture in game.adventure.gallery.values()] == [shown[0], shown[2]]
    assert game.submit(Undo()).adventure.gallery["b.jpg"].data == shown[1]


def test_the_command_previews_asks_and_mends(sixside, home, write, table):
    assert "Nothing differs" in sixside("games mend 1").text
    write(WIDER)
    assert not sixside("games mend 1 --json").json["mended"]
    declined = sixside("games mend 1", typed=["n"])
    assert "Changed scene Hall (the party is here): choices (1 added)" in declined.out
    assert (declined.status, home.saves.load(1)) == (2, table.game)
    assert "Mended game 1." in sixside("games mend 1", typed=["y"]).text
    assert "up" in home.saves.load(1).adventure.scenes["hall"].choices
    Path("other.yaml").write_text(story_text(HALL.replace("hall", "room")))
    assert "The party is in 'Hall'" in sixside("games mend 1 other.yaml --yes").refusal
    assert "The party is in 'Hall'" in sixside("games mend 1 other.yaml --yes --json").refusal
    write(HALL).unlink()
    assert "Name the edited one" in sixside("games mend 1").refusal


def test_a_terminal_mends_its_own_game_and_undoes_that(sixside, write, table):
    write(WIDER)
    told = sixside("resume 1", typed=["mend game", "", "yes", "undo", "quit"]).text
    assert told.count("Go up") == 1
    assert "Undone: The host brings in an edited adventure." in told


def test_a_game_keeps_its_pack(sixside, home, write):
    (home.folder / "packs").mkdir()
    pack = "format: 1\ntitle: Mine\nextends: book\nenemies: {%s: {dl: 3, hp: 2}}\n"
    (home.folder / "packs/mine.yaml").write_text(pack % "eel")
    home.start(load_adventure(write(HALL, "pack: mine"), home.folder), [warrior()], D6)
    (home.folder / "packs/mine.yaml").write_text(pack % "pike")
    write(WIDER, "pack: mine")
    assert "A game keeps the 'mine' pack" in sixside("games mend 1 --yes").text
    assert "eel" in home.saves.load(1).adventure.enemies
    write(HALL.replace("gold: 5", "fight: pike"), "pack: mine")
    assert "that lacks things which Test names" in " ".join(sixside("games mend 1 --yes").refusal.split())


def test_a_mended_game_goes_through_a_backup_and_a_campaign(sixside, home, write, table, monkeypatch):
    campaign = begin_campaign(home, "Ours", 1)
    write(WIDER.replace("gate: {title: Gate", "arch: {title: Arch"))
    assert sixside("games mend 1 --yes --json").json["mended"]
    carry_on(home, campaign, "hall", human_gm=False)
    assert "**Gate:** A gate." in last_time(home, home.campaigns.get(campaign.id)).text
    game = home.saves.load(1)
    for words in ("campaigns export 1 -o ours.zip", "campaigns import ours.zip", "backup all.zip"):
        assert sixside(words).status == 0
    monkeypatch.setenv("SIXSIDE_HOME", "elsewhere")
    assert sixside("restore all.zip").status == 0
    assert [import_game(sixside("games export", number).out) for number in (1, 3)] == [game, game]


def test_a_damaged_mend_is_refused_and_a_game_holds_only_so_many(sixside, home, write, table, monkeypatch):
    write(WIDER)
    sixside("games mend 1 --yes")
    record = sixside("games export 1").json
    del record["entries"][-1]["events"][0]["adventure"]["scenes"]["vault"]
    Path("game.json").write_text(json.dumps(record))
    assert "damaged" in sixside("games import game.json").refusal
    monkeypatch.setattr(exports, "MAX_MEND_BYTES", exports.mend_bytes(home.saves.load(1)) + 100)
    write(HALL)
    assert "holds all the edited adventures that it can" in sixside("games mend 1 --yes").refusal
