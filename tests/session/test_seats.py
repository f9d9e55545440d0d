import pytest
from msgspec.json import encode
from msgspec.structs import replace
from stories import TABLE, warrior
from tables import guest, sit_down

from sixside._engine.game.commands.gm.checks import AskCheck
from sixside._engine.game.commands.gm.fights import BringEnemies, EndFight, Reveal, Squad
from sixside._engine.game.commands.gm.overrides import GrantItem, SetHp
from sixside._engine.game.commands.gm.story import Conclude, Tell
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.rules.talents import AGI
from sixside._engine.rules.world import Side
from sixside._session.requests import (
    Assign,
    Chat,
    Forbidden,
    MakeHero,
    OfferHero,
    PickHero,
    PlayFor,
    Release,
    RemoveSeat,
    Take,
)
from sixside.rules import BadInput, IllegalCommand, StaleDecision

HALL = """
{scene}:
  title: Hall
  notes: {word}
  hint: {word}
  arrive: {{set: {word}}}
  choices:
    {word}: {{do: Drink, text: {word}, go: end}}
    hidden: {{do: Pull {word}, when: not {word}, go: end}}
    lift: {{do: Lift, roll: STR, success: {word}, failure: {{text: {word}, damage: {number}}}}}
"""
PLAIN = HALL.format(scene="hall", word="poison", number=1)


def sent_to(device):
    return encode(replace(device.view, game=0, code="", decision=""))


def test_change_only_secrets_and_a_player_is_sent_the_same(home):
    def evening(word, number, *secrets):
        scenes = HALL.format(scene=f"{word}-hall", word=word, number=number)
        gm, wren, _ = sit_down(home, scenes, "Wren", "Brann", human=True, seed=number)
        tv = guest(gm.session, watcher=True)
        for secret in secrets:
            gm.do(secret)
        gm.do(AskCheck(("Wren",), AGI, damage=number))
        gm.do(Tell("It is quiet."))
        return sent_to(wren), sent_to(tv), sent_to(gm)

    whisper, lurkers = Tell("You are the traitor.", to="Brann"), BringEnemies((Squad("orc"),), hidden=True)
    plain, secretive = evening("poison", 1), evening("nectar", 2, whisper, Chat("/secret d20"), lurkers)
    assert plain[:2] == secretive[:2]
    assert all(word in secretive[2] for word in (b"nectar", b"traitor", b"Orc", b"in secret"))


def test_a_secret_does_not_change_a_players_decision(home):
    gm, wren, _ = sit_down(home, PLAIN, "Wren", "Brann", human=True)
    before = wren.view.decision
    gm.do(Tell("Psst.", to="Brann"))
    gm.do(Chat("/secret d6"))
    assert wren.view.decision == before


def test_a_whisper_reaches_its_hero_alone_and_undo_passes_over_it(home):
    gm, wren, brann = sit_down(home, PLAIN, "Wren", "Brann", human=True)
    gm.do(GrantItem("Wren", "rope"))
    wren.take("Give the rope")
    gm.do(Tell("Psst.", to="Brann"))
    wren.do(Undo())
    assert brann.heard[-2:] == ["For Brann alone: Psst.", "Undone: Wren hands the rope to Brann."]
    assert b"Psst" not in sent_to(wren)


def test_under_a_human_gm_players_know_an_enemys_health_only_in_words(home):
    def evening(hp):
        gm, wren = sit_down(home, PLAIN, "Wren", human=True)
        gm.do(BringEnemies((Squad("Ogre", dl=2, hp=hp),), surprised=Side.ENEMIES))
        wren.take("Attack Ogre")
        gm.do(SetHp("Ogre", hp - 2))
        return gm, wren

    (gm, wren), (_, other) = evening(20), evening(30)
    assert sent_to(wren) == sent_to(other)
    assert "Ogre takes 1 damage (scratched)." in wren.heard
    assert [(each.hp, each.health) for each in gm.view.fight.order if each.enemy] == [(18, "scratched")]


def test_the_host_sees_no_secret_under_the_automatic_gm(home):
    host, _ = sit_down(home, PLAIN, "Wren")
    assert b"poison" not in sent_to(host)


def test_a_player_can_undo_a_gift_but_not_a_roll(home):
    gm, wren, brann = sit_down(home, PLAIN, "Wren", "Brann", human=True, rules=TABLE)
    gm.do(GrantItem("Wren", "rope"))
    assert not wren.view.can_undo
    wren.take("Give the rope")
    with pytest.raises(Forbidden):
        brann.do(Undo())
    wren.do(Undo())
    gm.do(AskCheck(("Wren",), AGI, "Duck"))
    wren.take("Duck")
    with pytest.raises(Forbidden):
        wren.do(Undo())
    gm.do(Undo())
    assert wren.deed("Duck")


def test_a_double_tap_acts_once_but_two_players_do_not_block_each_other(home):
    gm, wren, brann = sit_down(home, PLAIN, "Wren", "Brann", human=True)
    seen = wren.view.decision, brann.view.decision, gm.view.decision
    for device, wish, decision in zip(
        (wren, brann, gm), (Chat("Hi"), Chat("/roll d6"), Tell("Hush.")), seen, strict=True
    ):
        device.do(wish, decision)
        with pytest.raises(StaleDecision):
            device.do(wish, decision)
    assert wren.heard.count("Wren: Hi") == wren.heard.count("Hush.") == 1


def test_one_device_holds_several_heroes_and_nobody_takes_anothers(home):
    host, wren = sit_down(home, PLAIN, "Wren")
    wren.do(MakeHero("Pip", "Mage", (1, 2, 4, 1), "Light Orb"))
    other = guest(host.session)
    assert wren.view.you.heroes == ["Wren", "Pip"]
    with pytest.raises(Forbidden):
        other.do(PickHero("Pip"))
    with pytest.raises(BadInput, match="add up to 8"):
        other.do(MakeHero("Hulk", "Warrior", (4, 4, 4, 4), "Cleave"))
    wren.do(Release("Pip"))
    other.do(PickHero("Pip"))
    host.do(Assign("Wren", other.seat.number))
    assert (wren.view.you.heroes, other.view.you.heroes) == ([], ["Wren", "Pip"])
    host.do(RemoveSeat(other.seat.number))
    assert host.view.you.heroes == ["Wren", "Pip"]


def test_only_offered_roster_heroes_can_be_picked_and_they_go_back_with_their_loot(home):
    home.roster.add(warrior())
    gm, wren = sit_down(home, PLAIN, "Wren", human=True)
    with pytest.raises(BadInput) as refused:
        wren.do(PickHero("Watt"))
    assert "'Wat'" not in str(refused.value)
    assert b"Wat" not in sent_to(wren)
    gm.do(OfferHero("Wat"))
    wren.do(PickHero("Wat"))
    gm.do(GrantItem("Wat", "crown"))
    gm.do(Conclude("Home"))
    assert {hero.name: len(hero.items) for hero in home.roster.all()} == {"Wat": 1, "Wren": 0}


def test_a_game_begun_in_the_browser_continues_in_the_terminal_and_back(home, sixside):
    gm, wren = sit_down(home, PLAIN, "Wren", human=True)
    gm.do(Tell("Psst.", to="Wren"))
    ran = sixside("resume", typed=["yes", "lift"])
    assert "Hand it over?" in ran.text
    assert "Psst" not in ran.text
    gm.session.refresh()
    assert "Wren: Lift." in wren.heard
    assert not wren.view.human_gm


def test_a_double_tap_acts_once_across_the_start_of_a_fight(home):
    gm, wren = sit_down(home, PLAIN, "Wren", human=True)
    for ruling in (SetHp("Wren", 2), GrantItem("Wren", "bandage"), GrantItem("Wren", "bandage")):
        gm.do(ruling)
    tap = Take(wren.deed("Use the bandage").ways[0].option), wren.view.decision
    wren.do(*tap)
    gm.do(BringEnemies((Squad("orc"),), surprised=Side.ENEMIES))
    with pytest.raises(StaleDecision):
        wren.do(*tap)


def test_playing_for_a_hero_twice_makes_one_move(home):
    gm, _ = sit_down(home, PLAIN, "Wren", human=True)
    gm.do(BringEnemies((Squad("orc"),), surprised=Side.ENEMIES))
    gm.do(AskCheck(("Wren",), AGI))
    seen = gm.view.decision
    gm.do(PlayFor("Wren"), seen)
    with pytest.raises(StaleDecision):
        gm.do(PlayFor("Wren"), seen)


def test_undoing_a_reveal_is_announced_and_undo_never_makes_namesakes(home):
    gm, wren = sit_down(home, PLAIN, "Wren", human=True)
    gm.do(BringEnemies((Squad("Grim", dl=2, hp=9),), hidden=True))
    gm.do(Reveal())
    gm.do(Undo())
    assert wren.heard[-1].startswith("Undone: A fight, against Grim!")
    gm.do(Reveal())
    gm.do(EndFight())
    wren.do(MakeHero("Grim", "Mage", (2, 2, 2, 2), "Light Orb"))
    with pytest.raises(IllegalCommand, match="name of a hero"):
        gm.do(Undo())


@pytest.mark.parametrize("name", ["The GM", "host", "Guest 2"])
def test_no_hero_can_pass_for_the_gm_or_another_seat(home, name):
    _, wren = sit_down(home, PLAIN, "Wren")
    with pytest.raises(IllegalCommand, match="mistaken"):
        wren.do(MakeHero(name, "Mage", (2, 2, 2, 2), "Light Orb"))
