from concurrent.futures import ThreadPoolExecutor

import pytest
from stories import story_text

from sixside._storage.files.content import load_adventure
from sixside._storage.files.folders import CONTENT
from sixside._storage.receipts import MOST_KEPT, Receipts

GATE = story_text(
    """
    road: {title: Road, choices: {on: {do: On, set: warned, add: {clues: 3}, gain: rope, go: gate}}}
    gate:
      title: Gate
      dark: yes
      fight: {enemies: {enemy: goblin, count: '1, 3', 2d6: {dl: 2}}, lost: {go: end}}
      choices: {on: {do: On, when: warned and clues > 2 and has rope, go: end}, off: {do: Off, go: end}}
    """,
    "level: 2",
)


def post(served, path, **body):
    return served.host.post(f"/api/{path}", json=body, timeout=120)


@pytest.fixture
def draft(served):
    return post(served, "adventures", title="Gate", text=GATE).raise_for_status().json()


def save(served, draft, text):
    return served.host.put(f"/api/adventures/{draft['id']}", json={"text": text, "version": draft["version"]})


def test_work_is_saved_to_a_real_file_and_a_stale_tab_cannot_overwrite_it(served, draft, home):
    path = home.folder / "adventures/gate.yaml"
    newer = save(served, draft, GATE + "# newer\n").raise_for_status().json()
    stale = save(served, draft, GATE + "# stale\n")
    assert (stale.status_code, stale.json()["error"], path.read_text()) == (409, "stale", GATE + "# newer\n")
    assert save(served, draft, GATE + "# newer\n").json() == newer
    path.write_text("# from an editor\n")
    assert save(served, newer, GATE).status_code == 409
    assert served.host.delete("/api/adventures/gate").status_code == 204
    assert save(served, newer, GATE).status_code == 409
    assert (home.folder / "adventures/removed/gate.yaml").read_text() == "# from an editor\n"


def test_a_long_adventure_is_saved_and_one_past_the_limit_is_not(served, draft):
    long = (CONTENT / "adventures/goblin-caves.yaml").read_text(encoding="utf-8")
    saved = save(served, draft, long).raise_for_status().json()
    assert [save(served, saved, text).status_code for text in ("é" * 600_000, "x" * 1_500_000)] == [422, 422]
    broken = b'{"text": "\\ud800", "version": "%s"}' % saved["version"].encode()
    assert (
        served.host.put(
            "/api/adventures/gate", content=broken, headers={"Content-Type": "application/json"}
        ).status_code
        == 422
    )
    assert served.host.get("/api/adventures/gate").json()["text"] == long


def test_the_campaign_and_other_files_cannot_be_changed(served, home):
    caves = served.host.get("/api/adventures/goblin-caves").json()
    assert not caves["own"]
    assert "Make a copy" in save(served, caves, "x").json()["message"]
    assert served.host.delete("/api/adventures/goblin-caves").status_code == 422
    (home.folder / "secret.yaml").write_text("secret")
    assert served.host.get("/api/adventures/..%2Fsecret.yaml").status_code in (404, 422)
    assert post(served, "adventures", title="../secret", text="x").json()["path"].endswith("adventures/secret.yaml")


def test_editing_an_adventure_never_disturbs_a_game(served, draft, home):
    served.table(adventure="gate", heroes=["Brann"])
    before = served.host.view()
    save(served, draft, "broken: [").raise_for_status()
    assert served.host.view() == before
    assert home.resume(1).game.view().scene == "Road"
    assert served.host.get("/api/workshop").json()["adventures"][-1] == {
        "id": "gate",
        "title": "gate",
        "own": True,
        "sound": False,
    }


def test_a_text_is_surveyed_linted_and_forecast(served):
    found = post(served, "workshop/survey", text=GATE).json()
    assert [(scene["id"], scene["line"], scene["asks"]) for scene in found["scenes"]][:2] == [
        ("road", 4, []),
        ("gate", 5, ["warned", "clues", "has rope"]),
    ]
    assert len(found["map"]["boxes"]) == 3
    slip = GATE.replace("go: gate", "go: gaet")
    assert "Did you mean 'gate'?" in post(served, "workshop/survey", text=slip).json()["mistakes"][0]["message"]
    assert "Did you mean 'gate'?" in post(served, "workshop/fights", text=slip, rules="d6", size=1).json()["message"]
    assert post(served, "workshop/lint", text=GATE.replace("clues: 3", "clues: 2")).json()["warnings"][0]["line"] == 9
    cards = [
        post(served, "workshop/fights", text=GATE, rules=rules, size=size).json()[0]
        for rules, size in (("d6", 1), ("2d6", 5))
    ]
    assert [card["enemies"] for card in cards] == [["Goblin (DL 3, 3 HP)"], ["3 × Goblin (DL 2, 3 HP)"]]
    assert all(card["forecast"]["win"] > 0.9 for card in cards)


def test_playing_from_a_scene_starts_there_and_leaves_the_roster_alone(served, home):
    order = {"text": GATE, "scene": "gate", "rules": "2d6", "size": 2}
    created = post(served, "workshop/rehearse", **order, given=["warned", "clues", "has rope"]).json()
    state = home.resume(created["game"]).game._state
    assert (state.story.visit.scene, bool(state.world.fight), state.rules.name) == ("gate", True, "2d6")
    assert state.holds("warned and clues > 2 and has rope and level = 2 and heroes = 2")
    post(served, "workshop/rehearse", **order | {"scene": "end"}).raise_for_status()
    assert home.roster.all() == []
    for given in ("has unicorn", "not warned", "gold"):
        assert post(served, "workshop/rehearse", **order, given=[given]).status_code == 422


def test_a_generated_adventure_joins_the_catalogue(served):
    made = post(served, "workshop/generate", seed=4, length="short", shape="heist", heroes=["Wren"], level=3).json()
    card = served.host.get("/api/catalogue").json()["adventures"][-1]
    assert (card["id"], card["level"]) == (made["id"], 3)
    assert "Wren" in made["text"]
    assert "--shape heist" in made["text"]


def titles(served):
    return [each["title"] for each in served.host.get("/api/workshop").json()["adventures"] if each["own"]]


def test_each_copy_has_a_title_and_an_id_of_its_own_and_is_otherwise_the_same(served, home):
    original = served.host.get("/api/adventures/last-ember").json()["text"]
    first = post(served, "adventures", title="last-ember", text=original, as_copy=True).json()
    second = post(served, "adventures", title=first["id"], text=first["text"], as_copy=True).json()
    assert sorted(titles(served)) == ["The Last Ember copy", "The Last Ember copy 2"]
    copied = load_adventure(second["id"], home.folder)
    assert copied.id == "the-last-ember-copy-2"
    assert copied.model_copy(update={"id": "last-ember", "title": "The Last Ember"}) == load_adventure("last-ember")


@pytest.mark.parametrize(
    ("text", "copied"),
    [
        ("title: 'Gate: Two'\nscenes: [", 'title: "Gate: Two copy"\nscenes: ['),
        ("Title: >\n  A Long\n  Way\n  # note\nlevel: 2", "title: A Long Way copy\n  # note\nlevel: 2"),
        ("scenes:\n  a:\n    title: Inner\ntitle: Outer", "scenes:\n  a:\n    title: Inner\ntitle: Outer copy\n"),
        ("title:\nlevel: 2", "title: given copy\nlevel: 2"),
        ("# no title", "# no title"),
    ],
)
def test_a_copy_changes_only_the_title_however_that_is_written(served, text, copied):
    assert post(served, "adventures", title="given", text=text, as_copy=True).json()["text"] == copied


def test_a_request_that_is_sent_again_makes_one_file_and_overwrites_no_work(served):
    def create(text, **more):
        return post(served, "adventures", title="Gate", text=text, **more).json()

    assert create("# one", request_id="a") == create("# one", request_id="a")
    later = create("# two", request_id="a")
    assert (later["id"], later["text"]) == ("gate", "# two")
    save(served, later, "# edited").raise_for_status()
    assert [create("# two", **more)["id"] for more in ({"request_id": "a"}, {}, {})] == ["gate-2", "gate-3", "gate-4"]
    assert served.host.get("/api/adventures/gate").json()["text"] == "# edited"


def test_an_order_that_is_sent_again_while_it_is_being_filled_makes_one_adventure(served):
    def generate(_):
        return post(served, "workshop/generate", length="short", request_id="a").json()

    with ThreadPoolExecutor(2) as both:
        first, second = both.map(generate, range(2))
    assert (first, len(titles(served))) == (second, 1)


def test_a_rehearsal_replaces_only_the_last_one_in_its_slot(served):
    def rehearse(**more):
        return post(served, "workshop/rehearse", text=GATE, scene="road", rules="d6", size=1, **more).json()["game"]

    kept = [rehearse(), rehearse(), rehearse(slot="other")]
    served.host.delete(f"/api/games/{rehearse(slot='gate')}").raise_for_status()
    rehearse(slot="gate")
    kept.append(rehearse(slot="gate"))
    post(served, "workshop/rehearse", text="broken: [", scene="road", rules="d6", size=1, slot="gate")
    assert sorted(game["id"] for game in served.host.get("/api/games").json()) == kept


def test_receipts_outlast_the_server_and_only_the_latest_are_kept(home):
    with home.database.transaction():
        for number in range(MOST_KEPT + 1):
            Receipts(home.database, "file").keep(str(number), "made")
    receipts = Receipts(type(home)(home.folder).database, "file")
    assert [receipts.get(key) for key in ("0", "1", str(MOST_KEPT), None)] == [None, ["made"], ["made"], None]
