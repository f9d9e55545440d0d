"""Solo play in the JSON API."""


def test_a_program_plays_alone_and_the_oracle_is_in_the_journal(served):
    served.table(adventure=None, heroes=["Wren"], rules="2d6")
    host = served.host

    def order(command, **fields):
        return host.order(command, **fields).raise_for_status().json()

    assert len(order("PlayAlone")["gm"]["solo"]["threads"]) == 1
    order("AskOracle", question="Is it a trap?", likelihood="likely", faces=[2, 5])
    assert len(order("DrawPrompt", prompt="person")["gm"]["solo"]["characters"]) == 2
    chances = host.post(f"/api/games/{host.game}/tries", json={"hero": "Wren", "text": "sneak"}).json()
    assert "Stealth" in chances["AGI"]["why"] and "Stealth" not in chances["STR"]["why"]
    assert order("NextScene", expected="The mill", faces=[6, 6])["scene"] == "The mill"
    assert all(each["hp"] is not None for each in order("FindFight", danger="slight")["fight"]["order"])
    assert '"Is it a trap?" Yes.' in host.get(f"/api/games/{host.game}/journal").text
