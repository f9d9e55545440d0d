"""Every route and every command, as every kind of seat and outsider."""

import pytest
from stories import story_text

from sixside._session.wire import KINDS
from sixside._web.app import _ROUTES

OUTSIDERS = ("stranger", "forger", "another table's", "removed")
SEATS = ("watcher", "guest", "other player", "player", "host")
ANYONE, SEATED, HOST, GM = {*OUTSIDERS, *SEATS}, set(SEATS), {"host"}, {"gm"}
OWNER, PLAYERS = {"player", "gm"}, {"player", "other player", "gm"}

ROUTES = {
    "GET /healthz": ANYONE,
    "GET /api/hero-making": ANYONE,
    "POST /api/hero-making": ANYONE,
    "POST /api/seats": ANYONE,
    # Only at the host's computer, and only until it is shared.
    "POST /api/host-key": ANYONE,
    "GET /api/lab": ANYONE,
    **{f"POST /api/lab/{name}": ANYONE for name in ("rolls", "table", "table-file", "fight", "balance", "classes")},
    **{f"GET /api/games/1/{name}": SEATED for name in ("view", "stream", "invitation", "journal", "hero-making")},
    **{f"POST /api/games/1/{name}": SEATED for name in ("commands", "ideas", "hero-advice", "hero-making", "print")},
    **{f"GET /api/games/1/{name}": GM for name in ("book", "sparks/packs")},
    **{f"POST /api/games/1/{name}": GM for name in ("chances", "tries", "forecast", "balance")},
    **{f"GET /api/games/1/{name}?as=1": HOST for name in ("view", "stream")},
    **{f"GET /api/{name}": HOST for name in ("games", "roster", "catalogue", "sharing", "workshop", "lab/belongings")},
    **{f"GET /api/{name}": HOST for name in ("sequel", "backup")},
    **{f"GET /api/games/1/{name}": HOST for name in ("export", "party")},
    **{f"POST /api/{name}": HOST for name in ("games", "imports", "lab/tables", "print", "adventures")},
    **{f"POST /api/workshop/{name}": HOST for name in ("generate", "survey", "lint", "fights", "template", "rehearse")},
    **{f"{method} /api/adventures/hall": HOST for method in ("GET", "PUT", "DELETE")},
    **{f"POST /api/workshop/{name}": HOST for name in ("packs", "pictures", "imports", "publish")},
    **{f"{method} /api/workshop/packs/hall": HOST for method in ("GET", "PUT", "DELETE")},
    **{f"GET /api/{name}": HOST for name in ("adventures/hall/export", "workshop/pictures/a.jpg", "forms")},
    **{f"{method} /api/games/1/mends/hall": HOST for method in ("GET", "POST")},
    "GET /api/games/1/mends": HOST,
    **{f"{method} /api/versions/packs/Nobody": HOST for method in ("GET", "POST")},
    "GET /api/versions/packs/Nobody/1": HOST,
    **{f"POST /api/forms/packs/{name}": HOST for name in ("fill", "edit", "uses", "rename")},
    **{f"POST /api/forms/{name}": HOST for name in ("editor", "preview", "pack", "playtest", "replay")},
    **{f"POST /api/forms/verdict/{name}": HOST for name in ("classes", "enemies")},
    "PUT /api/sharing": HOST,
    **{f"{method} /api/tunnel": HOST for method in ("GET", "PUT")},
    "PUT /api/backup": HOST,
    **{f"POST /api/{name}": HOST for name in ("roster", "campaigns", "campaigns/imports")},
    **{f"{method} /api/roster/Nobody": HOST for method in ("GET", "DELETE")},
    "GET /api/campaigns": HOST,
    **{f"{method} /api/campaigns/9{name}": HOST for method in ("GET", "PUT", "DELETE") for name in ("", "/pages/ada")},
    **{f"{method} /api/campaigns/9/pages/ada/shown": HOST for method in ("PUT", "DELETE")},
    **{f"GET /api/campaigns/9/{name}": HOST for name in ("export", "notes", "pages", "made-up", "bestiary")},
    "GET /api/campaigns/9/pictures/Nobody": HOST,
    **{f"POST /api/campaigns/9/{name}": HOST for name in ("forecast", "games", "pictures", "pages/ada/play")},
    **{f"GET /api/games/1/{name}": SEATED for name in ("pages", "pages/ada", "recap", "pictures/Nobody")},
    **{f"{method} /api/games/1/pages/ada": SEATED for method in ("PUT", "DELETE")},
    **{
        f"{method} /api/games/1/portraits/Wren{query}": OWNER for method, query in (("PUT", "?about=x"), ("DELETE", ""))
    },
    # Last, as the rest need the game.
    "DELETE /api/games/1": HOST,
}

# The player has Wren, and the other player Brann. Every hero is taken, so a host who is not the GM plays nobody.
WREN = {"hero": "Wren"}
COMMANDS = [
    ("Chat", {"text": "Hello"}, SEATED - {"watcher"}),
    ("Chat", {"text": "/secret d6"}, GM),
    ("Chat", {"text": "Psst", "to": "Wren"}, GM),
    ("PickHero", {"name": "Sable"}, SEATED - {"watcher"}),
    ("PickHero", {"name": "Sable", "bot": True}, HOST),
    ("PickHero", {"name": "Wren"}, {"player"}),
    (
        "MakeHero",
        {"name": "Pip", "hero_class": "Mage", "spread": [2, 2, 2, 2], "talent": "Light Orb"},
        SEATED - {"watcher"},
    ),
    ("Release", WREN, {"player", "host"}),
    ("Vote", {"deed": "leave"}, PLAYERS - GM),
    ("Vote", {"deed": "climb", **WREN}, {"player"}),
    ("Take", {"option": "wren-hum"}, {"gm", "player, with no GM"}),
    ("OfferHelp", WREN, OWNER),
    ("Improvise", {**WREN, "text": "hum", "attribute": "CHA", "aim": "hint"}, OWNER),
    ("OwnIdea", {**WREN, "text": "look around"}, OWNER),
    ("Propose", {**WREN, "text": "hum"}, OWNER),
    ("LevelUp", {**WREN, "gains": {}}, OWNER),
    ("EnterDice", WREN, OWNER),
    ("SetControl", {**WREN, "real_dice": True}, OWNER),
    ("Answer", {"text": "yawn"}, PLAYERS),
    ("AskForHero", {"name": "Wren"}, SEATED - {"watcher"}),
    ("AskOracle", {"question": "Well?"}, PLAYERS),
    *((kind, {}, HOST) for kind in ("GoNow", "NewCode", "Begin", "Undo")),
    *((kind, WREN, HOST) for kind in ("Assign", "PlayFor", "DropCheck")),
    *((kind, {}, HOST) for kind in ("Reveal", "EnemyActs", "SkipTurn", "EndFight", "Reward")),
    *((kind, {**WREN, "name": "rope"}, HOST) for kind in ("GrantItem", "TakeItem")),
    *((kind, {"title": "Mine"}, HOST) for kind in ("MakeScene", "Conclude")),
    ("RemoveSeat", {"seat": 2}, HOST),
    ("TurnDown", {"seat": 2}, HOST),
    ("SetConsent", {"on": True}, HOST),
    ("SetApproval", {"on": False}, HOST),
    ("AnswerNewcomer", {"newcomer": "a", "admit": True}, HOST),
    ("OpenPurse", WREN, OWNER),
    ("ChangeHp", {"who": "Brann", "by": -1}, HOST),
    ("OfferHero", {"name": "Wat"}, HOST),
    ("SetGm", {"human": False}, HOST),
    ("Tell", {"text": "I win."}, HOST),
    ("Jump", {"scene": "end"}, HOST),
    ("Cue", {"part": "trap"}, HOST),
    ("AskCheck", {"heroes": ["Wren"], "attribute": "STR"}, HOST),
    ("AnswerProposal", {**WREN, "works": True}, HOST),
    ("BringEnemies", {"squads": [{"name": "orc"}]}, HOST),
    ("SetInitiative", {"who": "Wren", "total": 30}, HOST),
    ("SetHp", {"who": "Brann", "hp": 0}, HOST),
    ("SetEffect", {"who": "Wren", "status": "blessed"}, HOST),
    ("SetDark", {"dark": False}, HOST),
    ("SetPlan", {"who": "Orc"}, HOST),
    ("BreakPlan", {"who": "Orc"}, HOST),
    ("SetClock", {"clock": "tide", "filled": 1}, HOST),
    ("SettleTwist", {"consequence": "nothing"}, HOST),
    ("AwardDeed", {"deed": "Hummed."}, HOST),
    ("SetFlag", {"flag": "hummed"}, HOST),
    ("EditHero", {**WREN, "gold": 99}, HOST),
    ("RetireHero", WREN, HOST),
    *((kind, {"title": "Dawn"}, HOST) for kind in ("StartClock", "MoveClock", "RevealClock", "RemoveClock")),
    ("RollTable", {"title": "Weather", "text": "Rain\nFrogs"}, HOST),
    ("DrawTable", {"table": "loot"}, HOST),
    *((kind, {}, HOST) for kind in ("PlayAlone", "NextScene", "FindFight")),
    ("DrawPrompt", {"prompt": "place"}, HOST),
    ("TryIt", {**WREN, "text": "climb"}, HOST),
    *((kind, {"text": "Find it"}, HOST) for kind in ("AddThread", "CloseThread")),
    *((kind, {"name": "Ada"}, HOST) for kind in ("AddCharacter", "DropCharacter")),
    ("SetTension", {"tension": 4}, HOST),
]
LEAVE_THE_TABLE_AS_IT_WAS = (
    "Chat",
    "AskOracle",
    "Tell",
    "NewCode",
    "GrantItem",
    "SetDark",
    "SetEffect",
    "Reward",
    "TurnDown",
    "SetApproval",
    *("AwardDeed", "EditHero", "StartClock", "MoveClock", "RemoveClock", "RollTable", "DrawPrompt"),
    *("AddThread", "CloseThread", "AddCharacter", "DropCharacter", "SetTension"),
)
HALL = """
hall:
  title: Hall
  choices:
    hum: {do: Hum, roll: CHA, success: Good., failure: Bad.}
    climb: {do: Climb, roll: AGI, success: Up., failure: Down., go: end}
    leave: {do: Leave, go: end}
"""


@pytest.fixture(params=[True, False], ids=["human GM", "automatic GM"])
def human(request, home):
    (home.folder / "adventures").mkdir(parents=True)
    (home.folder / "adventures/hall.yaml").write_text(story_text(HALL))
    return request.param


def everyone(served, human):
    """A new table, and a client of each kind."""
    served.clock.now += 61
    code = served.table(adventure="hall", human_gm=human)
    player, other, removed = served.join(code, "Wren"), served.join(code, "Brann"), served.join(code)
    served.host.order("RemoveSeat", seat=3).raise_for_status()
    served.host.order("Begin").raise_for_status()
    guest, watcher, game = served.join(code), served.join(code, watcher=True), served.host.game
    elsewhere = served.join(served.table(adventure="hall"))
    clients = served.stranger, served.client("guess"), elsewhere, removed, watcher, guest, other, player, served.host
    for client in clients:
        client.game = game
    return dict(zip((*OUTSIDERS, *SEATS), clients, strict=True))


def is_allowed(who, allowed, human):
    also = {"host": "gm"} if human else {"player": "player, with no GM"}
    return who in allowed or also.get(who) in allowed


def test_the_tables_hold_every_route_and_command():
    parts = {
        "game": 1,
        "kind": "packs",
        "adventure": "hall",
        "campaign": 9,
        "page": "ada",
        "name": "Nobody",
        "hero": "Wren",
        "pack": "hall",
        "file": "a.jpg",
        "kept": 1,
    }
    # Those that only the pages use are not in the schema.
    listed = [route for module in _ROUTES for route in module.router.routes if route.path.startswith(("/api", "/he"))]
    routes = {f"{method} {route.path_format.format(**parts)}" for route in listed for method in route.methods}
    assert routes == {route.partition("?")[0] for route in ROUTES}
    assert {kind for kind, *_ in COMMANDS} == set(KINDS)


def test_every_route_lets_in_only_those_who_belong(served, human):
    clients = everyone(served, human)
    for route, allowed in ROUTES.items():
        for who, client in clients.items():
            # No route takes a list, so one that lets a caller in still does no work.
            with client.stream(*route.split(), json=[] if route[0] == "P" else None) as answer:
                assert answer.status_code < 500
                assert (answer.status_code not in (401, 403)) == is_allowed(who, allowed, human), (route, who)


def test_an_outsider_cannot_tell_which_games_exist(served, human):
    clients = everyone(served, human)
    for who in OUTSIDERS:
        assert clients[who].get("/api/games/1/view").json() == clients[who].get("/api/games/99/view").json()


def test_every_command_is_refused_to_those_who_may_not_give_it(served, human):
    clients = everyone(served, human)
    for kind, fields, allowed in COMMANDS:
        seen = served.host.view()
        let_in = [who for who in SEATS if is_allowed(who, allowed, human)]
        for who in OUTSIDERS:
            assert clients[who].order(kind, seen["decision"], **fields).status_code == 401, (kind, who)
        for who in (who for who in SEATS if who not in let_in):
            # Another's option is refused in the same words as one that does not exist.
            assert clients[who].order(kind, **fields).status_code in (403, *[409] * (kind == "Take")), (kind, who)
        assert served.host.view() == seen, kind
        for who in let_in:
            status = clients[who].order(kind, **fields).status_code
            assert status in (200, 409, 422), (kind, who)
            if status == 200 and kind not in LEAVE_THE_TABLE_AS_IT_WAS:
                clients = everyone(served, human)
