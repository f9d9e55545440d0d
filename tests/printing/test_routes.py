from io import BytesIO

from pypdf import PdfReader


def pages(response):
    assert response.raise_for_status().headers["content-type"] == "application/pdf"
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(response.content)).pages]


def test_the_host_prints_anything_and_a_player_only_what_is_theirs(served, home):
    host = served.host
    host.timeout = None
    (home.folder / "adventures").mkdir()
    tiny = "format: 1\ntitle: Tiny\nscenes:\n  one: {title: One, notes: A secret., choices: {on: {do: On, go: end}}}"
    tiny += "\n  end: {title: Over, ending: victory}"
    (home.folder / "adventures/tiny.yaml").write_text(tiny)
    assert "A secret." in "".join(pages(host.post("/api/print", json={"what": "adventure", "adventure": "tiny"})))
    order = {"what": "heroes", "heroes": ["Sable"], "rules": "2d6", "house": {"rest_cap": "ten"}, "paper": "letter"}
    assert "2d6 rules, with house rules" in pages(host.post("/api/print", json=order))[0]

    code = served.table(adventure="tiny", human_gm=True, rules="2d6")
    wren, watcher = served.join(code, "Wren"), served.join(code, watcher=True)
    served.join(code, "Brann")
    wren.timeout = watcher.timeout = None
    host.order("Begin")
    host.order("SetHp", who="Wren", hp=7).raise_for_status()

    def asks(client, what, **more):
        return client.post("/api/games/1/print", json={"what": what, **more})

    (sheet,) = pages(asks(wren, "heroes"))
    assert "Wren" in sheet and "7 of 10" in sheet
    assert "The 2d6 rules" in pages(asks(wren, "rules"))[0]
    assert "Arcane Bolt" in pages(asks(watcher, "spells"))[0]
    assert len(pages(asks(host, "heroes"))) == 2
    assert "A secret." in "".join(pages(asks(host, "adventure")))

    refused = [asks(wren, "adventure"), asks(wren, "blank"), asks(wren, "heroes", heroes=["Wren", "brann"])]
    refused += [asks(watcher, "heroes", heroes=["Wren"]), wren.post("/api/print", json={"what": "rules"})]
    assert [answer.status_code for answer in refused] == [403] * 5
    elsewhere = served.join(served.table())
    refused = [asks(elsewhere, "rules"), asks(served.stranger, "rules"), served.stranger.post("/api/print", json={})]
    assert [answer.status_code for answer in refused] == [401] * 3

    for order, message in [
        ({"what": "adventure", "adventure": str(home.folder / "adventures/tiny.yaml")}, "There is no adventure called"),
        ({"what": "spells", "rules": "traveller"}, "for single checks only"),
        ({"what": "heroes"}, "no hero to print"),
        ({"what": "rules", "paper": "a3"}, "paper"),
    ]:
        answer = host.post("/api/print", json=order)
        assert (answer.status_code, message in answer.json()["message"]) == (422, True)
