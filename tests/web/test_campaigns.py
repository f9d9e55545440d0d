"""A campaign, its notebook and the players' journals, through the API."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from photos import photo

DEVICE = "a-secret-of-this-device"


class Evening:
    """A campaign whose first game is on, with a human GM, Wren and Brann."""

    def __init__(self, served, **setup):
        self.served, self.gm = served, served.host
        self.code = served.table(**{"adventure": None, "human_gm": True} | setup)
        made = self.gm.post("/api/campaigns", json={"name": "The Marsh", "game": self.gm.game}).raise_for_status()
        self.base = f"/api/campaigns/{made.json()['id']}"
        self.wren, self.brann = served.join(self.code, "Wren", device=DEVICE), served.join(self.code, "Brann")
        self.do("Begin")

    def do(self, kind, **fields):
        self.gm.order(kind, **fields).raise_for_status()

    def get(self, path=""):
        return self.gm.get(self.base + path).raise_for_status().json()

    def write(self, page, version=0, kind="note", **writing):
        body = {"writing": {"kind": kind, "title": page.title()} | writing, "version": version}
        return self.gm.put(f"{self.base}/pages/{page}", json=body)

    def show(self, page, to=None):
        self.gm.put(f"{self.base}/pages/{page}/shown", json={"to": to}).raise_for_status()

    def play(self, page, **body):
        self.gm.post(f"{self.base}/pages/{page}/play", json=body).raise_for_status()

    def add_picture(self, page, kind="note", **look):
        name = self.gm.post(f"{self.base}/pictures", content=photo(**look)).raise_for_status().json()["name"]
        self.write(page, kind=kind, picture=name, picture_about="A map.").raise_for_status()
        return name

    def next(self, **order):
        made = self.gm.post(f"{self.base}/games", json={"after": self.gm.game} | order).raise_for_status().json()
        self.gm.game = self.wren.game = self.brann.game = made["game"]
        return made


@pytest.fixture
def evening(served):
    return Evening(served)


def at(client, path):
    return client.get(f"/api/games/{client.game}{path}")


def titles(client):
    return [card["title"] for card in at(client, "/pages").json()["pages"]]


def heard(client):
    return [line["text"] for line in client.view()["story"]["lines"]]


def a_week_passes(home):
    with closing(sqlite3.connect(home.folder / "sixside.db")) as database, database:
        database.execute("UPDATE games SET played = played - 7 * 86400")


def test_a_page_is_secret_until_it_is_shown_to_one_or_to_all_and_can_be_taken_back(evening):
    evening.write("miller", kind="character", text="He has **floury** hands.", secret="He did it.")
    assert titles(evening.wren) == []
    evening.show("miller", "Wren")
    assert (titles(evening.wren), titles(evening.brann)) == (["Miller"], [])
    assert ("floury hands" in heard(evening.wren)[-1], "floury" in str(heard(evening.brann))) == (True, False)
    assert "He did it" not in at(evening.wren, "/pages/miller").text
    assert at(evening.wren, "/pages?q=did").json()["total"] == 0
    evening.show("miller")
    assert titles(evening.brann) == ["Miller"]
    evening.gm.delete(f"{evening.base}/pages/miller/shown").raise_for_status()
    assert titles(evening.wren) == []


def test_whatever_a_player_can_ask_is_answered_the_same_when_only_secrets_change(evening):
    evening.write("mill", kind="encounter", text="See [[Crypt]].")
    evening.show("mill")
    picture = evening.add_picture("map")
    evening.gm.delete(f"{evening.base}/pages/map").raise_for_status()
    paths = ["/view", "/pages", "/pages?q=ghoul", "/pages?kind=enemy", "/pages/mill", "/pages/crypt", "/pages/map"]
    paths += ["/recap", "/journal", f"/pictures/{picture}"]

    def answers():
        asked = [at(evening.wren, path) for path in paths]
        for page in ("crypt", "own-1"):
            address = f"/api/games/1/pages/{page}"
            asked.append(evening.wren.put(address, json={"writing": {"kind": "note", "title": "x"}, "version": 0}))
            asked.append(evening.wren.delete(address))
        return [(each.status_code, each.content) for each in asked]

    before = answers()
    evening.write("mill", 1, "encounter", text="See [[Crypt]].", secret="A ghoul.", squads=[{"name": "ghoul"}])
    evening.write("crypt", kind="enemy", text="A ghoul, under the [[Mill]].").raise_for_status()
    evening.add_picture("map")
    evening.show("map", "Brann")
    evening.show("crypt", "Brann")
    assert answers() == before
    assert at(evening.brann, f"/pictures/{picture}").headers["content-type"] == "image/jpeg"


def test_a_players_notes_are_their_own(evening):
    note = {"writing": {"kind": "quest", "title": "Suspects", "text": "Brann.", "secret": "x"}, "version": 0}
    saved = evening.wren.put("/api/games/1/pages/own-1", json=note).json()
    assert (saved["owner"], saved["writing"]["kind"], saved["writing"]["secret"]) == ("Wren", "note", "")
    assert (titles(evening.wren), titles(evening.brann), evening.get("/pages")["total"]) == (["Suspects"], [], 0)
    assert evening.brann.put("/api/games/1/pages/own-1", json=note | {"version": 1}).status_code == 404
    assert evening.gm.delete(f"{evening.base}/pages/own-1").status_code == 404


def test_two_windows_never_overwrite_each_other_and_a_save_sent_again_is_one_save(evening):
    evening.write("plan", text="One.")
    assert [evening.write("plan", 1, text="Two.").json()["version"] for _ in range(2)] == [2, 2]
    assert evening.write("plan", 1, text="Three.").json()["error"] == "stale"
    evening.show("plan")
    assert evening.write("plan", 2, text="Four.").json()["everyone"]
    evening.gm.delete(f"{evening.base}/pages/plan")
    assert "deleted in another window" in evening.write("plan", 3, text="Five.").json()["message"]


def test_links_lead_both_ways_and_follow_a_new_title(evening):
    evening.write("mill", text="Old.")
    evening.write("miller", text="Lives at [[mill|home]].")
    evening.write("mill", 1, title="The Red Mill", text="Old.")
    assert evening.get("/pages/miller")["page"]["writing"]["text"] == "Lives at [[The Red Mill|home]]."
    assert [card["id"] for card in evening.get("/pages/mill")["linked_from"]] == ["miller"]


def test_a_search_needs_every_word_and_puts_titles_first(evening):
    evening.write("eel", title="The Eel’s Bargain")
    evening.write("toll", text="Pay the toll.", secret="The EEL'S cousin keeps it, for a bargain.")
    evening.write("other", text="An eel's hat.")
    found = evening.get("/pages?q=bargain eel's")["pages"]
    assert [(card["id"], card["found"][:12]) for card in found] == [("eel", ""), ("toll", "The EEL'S co")]


@pytest.mark.parametrize("rules", ["d6", "2d6"])
def test_a_tap_puts_each_kind_of_page_into_play_once(served, rules):
    evening = Evening(served, rules=rules)
    evening.write("crypt", kind="place", text="It *drips*.", dark=True)
    evening.write("lamp", kind="item", text="It hums.")
    evening.write("eel", kind="enemy", squads=[{"name": "x", "dl": 3, "hp": 7, "damage": 2}])
    assert evening.get("/bestiary")[0] == {"name": "Eel", "count": 1, "dl": 3, "hp": 7, "damage": 2}
    assert (
        evening.gm.post(f"{evening.base}/forecast", json={"squads": evening.get("/bestiary")[:1]}).json()["win"] > 0.5
    )
    evening.play("crypt")
    for _ in range(2):
        evening.play("lamp", to="Wren", request_id="again")
    evening.play("eel")
    view = evening.wren.view()
    assert (view["scene"], "It drips." in heard(evening.wren)) == ("Crypt", True)
    assert [item["name"] for item in view["party"][0]["sheet"]["items"]] == ["Lamp"]
    assert [each["name"] for each in view["fight"]["order"] if each["enemy"]] == ["Eel"]
    assert titles(evening.wren) == ["Lamp", "Crypt"]


def test_a_page_that_cannot_be_played_is_not_shown_either(evening):
    evening.write("crypt", kind="place")
    evening.do("BringEnemies", squads=[{"name": "orc"}])
    assert evening.gm.post(f"{evening.base}/pages/crypt/play", json={}).json()["message"] == "End the fight first."
    assert titles(evening.wren) == []


def test_what_was_made_up_in_play_can_be_kept(evening):
    evening.do("MakeScene", title="The [Old] Well", text="It is *deep*.")
    evening.do("GrantItem", hero="Wren", name="odd sock", about="Warm.")
    evening.do("GrantItem", hero="Wren", name="torch")
    evening.do("BringEnemies", squads=[{"name": "Bog eel", "dl": 3, "hp": 2}])
    made_up = evening.get("/made-up")
    assert [each["title"] for each in made_up] == ["Bog eel", "odd sock", "The (Old) Well"]
    evening.write("kept", **made_up[2]).raise_for_status()
    assert len(evening.get("/made-up")) == 2
    evening.do("EndFight")
    evening.play("kept")
    assert heard(evening.wren).count("It is *deep*.") == 2


def test_the_next_game_has_the_same_party_seats_and_code_and_is_made_once(evening):
    evening.do("Reward", gold=8)
    evening.do("GrantItem", hero="Wren", name="odd sock")
    made = evening.next(adventure="goblin-caves", human_gm=False)
    assert evening.gm.post(f"{evening.base}/games", json={"after": 1}).json() == made
    view = evening.wren.view()
    assert (made["code"], view["you"]["heroes"], view["gold"], view["human_gm"]) == (evening.code, ["Wren"], 8, False)
    assert evening.wren.get("/api/games/1/view").json()["campaign"]["game"] == made["game"]
    assert evening.served.join(evening.code, device=DEVICE).view()["you"]["heroes"] == ["Wren"]
    evening.do("Begin")
    evening.next()
    assert [game["left_off"] for game in evening.get()["games"]] == [True, True, False]
    assert [hero["name"] for hero in evening.gm.get("/api/roster").json()] == ["Brann", "Wren"]


def test_a_seat_that_was_sent_away_cannot_read_on_through_an_earlier_game(evening):
    evening.next()
    evening.do("RemoveSeat", seat=1)
    assert [evening.wren.get(f"/api/games/{game}/pages").status_code for game in (1, 2)] == [409, 401]


def test_a_week_later_there_is_a_recap_of_what_was_told_which_the_gm_can_edit(evening, home):
    evening.do("MakeScene", title="The Ford", text="The river is *rude*. It is also wide.")
    evening.do("Tell", text="The key is in the eel.", to="Wren")
    evening.do("MakeScene", title="A Mistake", text="No.")
    evening.do("Undo")
    assert evening.get()["recap"] is None
    a_week_passes(home)
    recap = evening.get()["recap"]
    assert recap["text"] == r"- **The Ford:** The river is \*rude\*."
    evening.do("MakeScene", title="The Mill", text="Flour.")
    assert at(evening.brann, "/recap").json() == recap
    evening.write(recap["page"], kind="recap", title="Recap", text="You got wet.").raise_for_status()
    assert at(evening.brann, "/recap").json()["text"] == "You got wet."
    a_week_passes(home)
    assert evening.get()["recap"]["text"] == "- **The Mill:** Flour."


def test_deleting_a_campaign_keeps_its_games_and_its_latest_cannot_go_first(evening):
    assert "holds the party of The Marsh" in evening.gm.delete("/api/games/1").json()["message"]
    evening.gm.delete(evening.base).raise_for_status()
    assert evening.wren.view()["campaign"] is None


@pytest.fixture
def exported(evening, home):
    evening.add_picture("map", "place")
    evening.write("miller", kind="character", text="See the [[Map]].", secret="He did it.")
    evening.play("map")
    evening.show("miller", "Wren")
    evening.do("Tell", text="The wheel turns.")
    evening.next(adventure="goblin-caves")
    return evening.gm.get(f"{evening.base}/export").raise_for_status().content


def test_a_campaign_goes_whole_from_the_browser_to_another_homes_terminal_and_back(
    evening, exported, sixside, monkeypatch
):
    Path("marsh.zip").write_bytes(exported)
    monkeypatch.setenv("SIXSIDE_HOME", "elsewhere")
    assert "is a campaign" in sixside("games import marsh.zip").refusal
    sixside("campaigns import marsh.zip")
    assert sixside("campaigns --json").json["campaigns"] == [{"id": 1, "name": "The Marsh", "game": 2, "games": [1, 2]}]
    assert "For the GM: He did it." in sixside("campaigns notes 1 miller").text
    assert sixside("campaigns recap 1 --json").json["recap"] == evening.get()["recap"]["text"]
    sixside("campaigns export 1 -o again.zip")
    for _ in range(2):
        copy = evening.gm.post("/api/campaigns/imports?request_id=a", content=Path("again.zip").read_bytes()).json()
        assert copy["id"] == 2
    for path in ("/pages/map", "/pages/miller", f"/pictures/{evening.get('/pages/map')['picture']['name']}"):
        assert evening.gm.get(f"/api/campaigns/2{path}").content == evening.gm.get(evening.base + path).content
    assert sixside("campaigns next 1 missing-thursday --json").json == {"game": 3}


def test_the_notebook_exports_as_markdown_whose_links_and_pictures_work(evening, exported):
    files = ZipFile(BytesIO(evening.gm.get(f"{evening.base}/notes").content))
    expected = "# Miller\n\n*Shown to Wren.*\n\nSee the [Map](../places/map.md).\n\n## For the GM\n\nHe did it.\n"
    assert files.read("characters/miller.md").decode() == expected
    assert files.read("places/map.md").decode().partition("](../")[2].rstrip(")\n") in files.namelist()


def changed(content, change):
    with ZipFile(BytesIO(content)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name, data in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, data)
    return file.getvalue()


def relabelled(**fields):
    return lambda files: files | {"sixside.json": json.dumps(json.loads(files["sixside.json"]) | fields)}


SPOILT = {
    "is damaged": lambda files: {name: data for name, data in files.items() if "games/2" not in name},
    "a picture has changed": lambda files: {name: data + b"x" * ("jpg" in name) for name, data in files.items()},
    "is too large": lambda files: files | {"games/1.json": bytes(21_000_000)},
    "Update Sixside": relabelled(format=99),
    "It holds a backup": relabelled(sixside="backup"),
    "A page's id": relabelled(pages=[{"id": "../x", "writing": {"kind": "note", "title": "x"}}]),
    "is not a Sixside campaign": lambda files: {"../../evil": b"x"},
}


@pytest.mark.parametrize("cause", SPOILT)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(evening, exported, cause):
    before = [evening.gm.get(f"/api/{path}").json() for path in ("games", "campaigns", "roster")]
    assert (
        cause in evening.gm.post("/api/campaigns/imports", content=changed(exported, SPOILT[cause])).json()["message"]
    )
    assert [evening.gm.get(f"/api/{path}").json() for path in ("games", "campaigns", "roster")] == before


def test_a_backup_holds_the_campaign_and_is_restored_from_the_page_with_the_same_key(evening, exported):
    gm, page = evening.gm, evening.get("/pages/map")
    backup = gm.get("/api/backup").content
    gm.delete(evening.base).raise_for_status()
    assert gm.put("/api/backup", content=b"PK no").json()["message"].startswith("That file is damaged")
    assert Path(gm.put("/api/backup", content=backup).raise_for_status().json()["set_aside"], "sixside.db").exists()
    assert evening.get("/pages/map") == page
    assert evening.wren.view()["you"]["heroes"] == ["Wren"]


def test_a_hero_goes_out_of_the_roster_and_back_as_a_file(evening, exported):
    gm = evening.gm
    file = gm.get("/api/roster/Wren").raise_for_status().content
    gm.delete("/api/roster/Wren").raise_for_status()
    assert [gm.post("/api/roster", content=file).json()["name"] for _ in range(2)] == ["Wren", "Wren"]
    assert "already" in gm.post("/api/roster", content=file.replace(b"chimney", b"road")).json()["message"]


def test_clocks_carry_on_and_heroes_who_have_left_do_not(evening):
    evening.do("StartClock", title="The flood", size=4)
    evening.do("StartClock", title="The plot", size=6, secret=True)
    evening.do("RetireHero", hero="Brann")
    evening.next()
    evening.do("Begin")
    assert [clock["title"] for clock in evening.wren.view()["clocks"]] == ["The flood"]
    assert "The plot" in json.dumps(evening.gm.view())
    assert [sheet["name"] for sheet in evening.get()["party"]] == ["Wren"]


def test_a_solo_player_is_still_alone_in_the_next_game_with_their_threads(evening):
    evening.do("PlayAlone")
    evening.do("AddThread", text="Find the eel's hat")
    evening.next()
    assert "Find the eel's hat" in evening.gm.view()["gm"]["solo"]["threads"]


def test_a_table_is_rolled_openly_or_in_secret_and_one_that_was_pasted_can_be_kept(evening):
    evening.write("weather", kind="table", text="01–50 Drizzle.\n51–00 Drizzle, upwards.")
    evening.play("weather", secret=True)
    assert "Drizzle" not in str(heard(evening.wren))
    evening.play("weather")
    assert "Drizzle" in heard(evening.wren)[-1]
    evening.do("RollTable", title="Smells", text="Eel\nOld eel")
    assert [(each["kind"], each["text"]) for each in evening.get("/made-up")] == [("table", "Eel\nOld eel")]


def test_a_recap_tells_of_fights_and_partings_but_not_that_the_game_was_left(evening, sixside):
    evening.do("MakeScene", title="The Ford", text="Wet.")
    evening.do("RetireHero", hero="Brann")
    evening.do("BringEnemies", squads=[{"name": "goblin"}], surprised="enemies")
    evening.next(human_gm=True)
    assert evening.get()["recap"]["text"].startswith("- **The Ford:** Wet. Brann retires. A fight, against ")
    assert "moves on" not in evening.get()["recap"]["text"]
    assert [(game["victory"], game["left_off"]) for game in evening.get()["games"]] == [(False, True), (None, False)]
    assert "left off at The Ford" in sixside("games").text
    assert "Defeat" not in (journal := sixside("games journal 1").text) and "The party moves on" in journal


def test_a_page_is_saved_before_its_picture_is_described(evening):
    evening.write("mill", picture=evening.add_picture("map"), text="Flour.").raise_for_status()
    assert evening.get("/pages/mill")["picture"]["about"] == "Mill"


def test_a_recap_gives_the_gms_answer_to_an_idea(evening):
    evening.wren.order("Propose", hero="Wren", text="whistle like a bat").raise_for_status()
    evening.do("AnswerProposal", hero="Wren", works=False)
    evening.next(human_gm=True)
    assert evening.get()["recap"]["text"].endswith("whistle like a bat. Wren's idea will not work.")


def test_an_encounter_follows_its_enemys_page_but_keeps_numbers_of_its_own(evening):
    eel = {"name": "Eel", "count": 1, "dl": 3, "hp": 4, "damage": 1}
    evening.write("eel", kind="enemy", squads=[eel]).raise_for_status()
    evening.write("pool", kind="encounter", squads=[eel | {"count": 3}, eel | {"hp": 20}]).raise_for_status()
    evening.write("eel", 1, kind="enemy", title="Conger", squads=[eel | {"hp": 6}]).raise_for_status()
    squads = evening.get("/pages/pool")["page"]["writing"]["squads"]
    assert [(it["name"], it["count"], it["hp"]) for it in squads] == [("Conger", 3, 6), ("Conger", 1, 20)]
    evening.play("pool")
    assert "encounter" not in [it["kind"] for it in evening.get("/made-up")]


def test_a_table_that_cannot_be_rolled_says_why_before_the_game(evening):
    evening.write("gaps", kind="table", text="1-2 Rats\n5-6 Bats").raise_for_status()
    evening.write("whole", kind="table", text="1-4 Rats\n5-6 Bats").raise_for_status()
    assert "3" in evening.get("/pages/gaps")["mistake"]
    assert not evening.get("/pages/whole")["mistake"]
