"""A secret stays secret, a seat stays its owner's, and doing it again is safe."""

import random
from contextlib import suppress

import pytest
from msgspec.json import encode
from msgspec.structs import replace
from tables import Clock, Device, guest, sit_down

from sixside._engine.game.commands.gm.checks import AskCheck
from sixside._engine.game.commands.gm.fights import BringEnemies, Reveal, Squad
from sixside._engine.game.commands.gm.overrides import ChangeHp, Reward, SetHp
from sixside._engine.game.commands.gm.own_clocks import MoveClock, RemoveClock, StartClock
from sixside._engine.game.commands.gm.story import Tell
from sixside._engine.game.commands.gm.tables import RollTable
from sixside._engine.game.commands.player.ideas import Propose
from sixside._engine.game.commands.table.party import SetGm
from sixside._engine.game.commands.table.talk import AskOracle
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.rules.talents import AGI
from sixside._session.moves import act
from sixside._session.requests import (
    AskForHero,
    Assign,
    Chat,
    Forbidden,
    MakeHero,
    NewCode,
    OpenPurse,
    PickHero,
    Release,
    RemoveSeat,
    SetConsent,
    Take,
    TurnDown,
)
from sixside._session.session import Session
from sixside._storage.seatings import HOST
from sixside._text.journal import journal
from sixside.rules import IllegalCommand, SixsideError

INN = """
inn:
  title: Inn
  shop: {torch: 2, rope: 9}
  choices: {out: {do: Leave, go: yard}}
yard:
  title: Yard
  fight:
    enemies: {enemy: orc, hp: 30}
    surprised: enemies
    choices: {bribe: {do: Bribe, pay: 2, win: yes}}
    won: {go: end}
    lost: {go: end}
"""
HEROES = ("Wren", "Brann", "Sable")


def secrets(word, hero):
    """Every way for a GM to say something that is not for everyone, and the hero whom it is for."""
    return [
        (Tell(word, to=hero), hero),
        (Chat(word, to=hero), hero),
        (Chat(f"/roll 2d6 # {word}", to=hero), hero),
        (Chat(f"/secret 2d6 # {word}", to=hero), None),
        (Chat(f"/secret 2d6 # {word}"), None),
        (AskOracle(word), None),
        (BringEnemies((Squad(word, dl=2, hp=1),), hidden=True), None),
        (StartClock(word, about=word, secret=True), None),
        (RollTable(word, f"1-3 {word} 2d6\n4-6 {word}", secret=True), None),
    ]


@pytest.mark.parametrize("consent", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_a_secret_reaches_only_those_it_was_meant_for_however_seats_change(home, seed, consent):
    luck, (gm, *_) = random.Random(seed), sit_down(home, INN, *HEROES, human=True)
    session, knowers, meant_for, first_owners, read = gm.session, {}, {}, {}, 0
    gm.do(SetConsent(consent))
    for step in range(120):
        gm, hero, someone = (
            Device(session, HOST),
            luck.choice(HEROES),
            Device(session, luck.choice(session.seats[1:] or [HOST])),
        )
        owners, word = dict(session.seating.owners), f"zq{step}x"
        first_owners |= owners
        secret, confidant = luck.choice(secrets(word, hero))
        changes = [
            *[(gm, secret)] * 5,
            *[(someone, PickHero(hero))] * 3,
            (someone, Release(hero)),
            (someone, AskForHero(hero)),
            (gm, Release(hero)),
            (gm, Assign(hero, luck.choice([None, someone.seat.number]), bot=luck.random() < 0.2)),
            (gm, RemoveSeat(someone.seat.number, luck.random() < 0.5)),
            (gm, NewCode()),
            (gm, luck.choice([Undo(), Tell("Well."), Reveal(dismiss=True)])),
        ]
        device, wish = luck.choice(changes)
        with suppress(SixsideError):
            device.do(wish)
            if wish is secret:
                meant_for[word], knowers[word] = confidant, {first_owners.get(confidant)}
            elif isinstance(wish, Assign):
                for told, whom in meant_for.items():
                    knowers[told] |= {wish.seat} if whom == hero else set()
            elif isinstance(wish, PickHero) and device.seat != HOST:
                assert owners.get(hero, device.seat.number) == device.seat.number
                assert not consent or first_owners[hero] == device.seat.number
        if luck.random() < 0.15:
            guest(session, watcher=luck.random() < 0.2)
        if luck.random() < 0.05:
            session = Session(home, home.resume(session.id), Clock())
        for seat in session.seats[1:]:
            sent = encode(Device(session, seat).view).decode()
            heard = [told for told in knowers if told in sent]
            assert [told for told in heard if seat.number not in knowers[told]] == [], (step, seat.number)
            read += len(heard)
    assert read and "zq" not in journal(session.saved_game.game)


def test_no_secret_changes_what_another_player_is_sent_or_the_oracle_that_they_ask(home):
    def evening(*said):
        gm, _, brann = sit_down(home, INN, "Wren", "Brann", human=True)
        before = brann.view.decision
        for secret, _ in said:
            gm.do(secret)
        assert brann.view.decision == before
        gm.do(StartClock("hush"))
        gm.do(RollTable("hush", "d100\n1-50 d1000 frogs\n51-00 d1000 toads"))
        brann.do(AskOracle("Is it raining?"))
        return encode(replace(brann.view, game=0, code="", decision=""))

    wound = [(MoveClock("hush", 9, secret=True), None), (RemoveClock("hush", secret=True), None)]
    assert evening() == evening(*secrets("hush", "Wren")) == evening(*secrets("hush", "Wren"), *wound)


def test_a_hero_who_had_an_owner_changes_hands_through_the_host(home):
    gm, wren, brann = sit_down(home, INN, "Wren", "Brann", human=True)
    for wish in (SetConsent(True), Tell("You are the heir.", to="Wren"), RemoveSeat(wren.seat.number)):
        gm.do(wish)
    assert brann.view.free_heroes == []
    with pytest.raises(Forbidden, match="Ask the host"):
        brann.do(PickHero("Wren"))
    (back := guest(gm.session)).do(AskForHero("Wren"))
    brann.do(AskForHero("Wren"))
    assert [(claim.name, claim.hero) for claim in gm.view.host.claims] == [("Guest 3", "Wren"), ("Brann", "Wren")]
    gm.do(TurnDown(brann.seat.number))
    gm.do(Assign("Wren", back.seat.number))
    assert (gm.view.host.claims, brann.view.asked_for, back.heard[-1]) == (
        [],
        None,
        "For Wren alone: You are the heir.",
    )


def test_a_player_may_pick_up_a_hero_that_they_gave_up_and_the_host_any(home):
    host, wren = sit_down(home, INN, "Wren")
    host.do(SetConsent(True))
    wren.do(Release("Wren"))
    wren.do(PickHero("Wren"))
    host.do(PickHero("Wren"))
    assert (host.view.you.heroes, wren.view.you.heroes, wren.view.free_heroes) == (["Wren"], [], [])


def shoppers(home, consent):
    host, wren, brann = sit_down(home, INN, "Wren", "Brann", human=True)
    for wish in (Reward(gold=-100), Reward(gold=10), SetGm(human=False), SetConsent(consent)):
        with suppress(IllegalCommand):
            host.do(wish)
    return wren, brann


def purses(device):
    return [member.sheet.gold for member in device.view.party]


def test_a_buyer_pays_first_and_a_hero_whom_the_host_plays_unclaimed_keeps_their_purse(home):
    wren, brann = shoppers(home, consent=True)
    brann.do(OpenPurse("Brann"))
    wren.take("Buy a torch for 2 gold")
    assert purses(wren) == [3, 5]
    host = Device(wren.session, HOST)
    for wish in (SetGm(human=True), PickHero("Sable"), Reward(gold=9), SetGm(human=False)):
        host.do(wish)
    assert (host.view.you.heroes, purses(wren), wren.view.purse) == (["Sable"], [6, 8, 3], 6)


def test_a_fallen_hero_is_not_asked_to_roll_until_they_are_up(home):
    gm, wren, _ = sit_down(home, INN, "Wren", "Brann", human=True)
    for wish in (AskCheck(("Wren",), AGI, "Duck"), AskCheck(("Wren",), AGI, "Dive"), SetHp("Wren", 0)):
        gm.do(wish)
    assert "asks" not in wren.view.prompt
    assert [check.about for check in gm.view.gm.checks] == ["Duck", "Dive"]
    gm.do(SetHp("Wren", 1))
    assert wren.view.prompt == "The GM asks Wren to roll"


def test_without_consent_a_purchase_is_shared_as_ever(home):
    wren, _ = shoppers(home, consent=False)
    wren.take("Buy a torch for 2 gold")
    assert purses(wren) == [4, 4]


def test_with_consent_a_player_spends_only_their_own_gold_and_what_is_offered(home):
    wren, brann = shoppers(home, consent=True)
    for _ in range(2):
        wren.take("Buy a torch for 2 gold")
    assert (purses(wren), wren.view.purse, wren.deed("Buy a torch for 2 gold").say) == ([1, 5], 1, "watches")
    with pytest.raises(Forbidden, match="chip in"):
        wren.do(Take("wren-buy-a-torch-for-2-gold"))
    brann.do(OpenPurse("Brann"))
    wren.take("Buy a torch for 2 gold")
    assert purses(wren) == [0, 4]

    for device in (wren, brann):
        device.vote("Leave")
    mover, other = (wren, brann) if wren.view.your_move else (brann, wren)
    assert (mover.view.fight.for_gold, mover.deed("Bribe (2 gold)").say) == (
        True,
        "watches" if mover is wren else "acts",
    )
    other.do(OpenPurse(other.view.you.name))
    assert mover.deed("Bribe (2 gold)").say == "acts"


@pytest.mark.parametrize(
    "wish",
    [
        Chat("Hello"),
        Chat("/roll d6"),
        NewCode(),
        MakeHero("Bob", "Mage", (1, 2, 4, 1), "Light Orb"),
        PickHero("Sable"),
        Tell("Psst.", to="Wren"),
        Propose("Wren", "dance"),
        AskOracle("Well?"),
        ChangeHp("Wren", -1),
        Reward(gold=1),
        RemoveSeat(1, new_code=True),
        Undo(),
    ],
    ids=lambda wish: type(wish).__name__,
)
def test_a_command_with_an_id_is_done_once_even_after_a_restart(home, wish):
    gm, _ = sit_down(home, INN, "Wren", human=True)
    for text in ("One.", "Two."):
        gm.do(Tell(text))
    act(gm.session, HOST, wish, gm.view.decision, "first")
    done = gm.session.saved_game.game._log.entries, gm.session.seating
    for session in (gm.session, Session(home, home.resume(gm.session.id), Clock())):
        act(session, HOST, wish, Device(session, HOST).view.decision, "first")
        assert (session.saved_game.game._log.entries, session.seating) == done


def test_words_and_nudges_with_ids_of_their_own_all_count_however_stale_their_view(home):
    gm, _ = sit_down(home, INN, "Wren", human=True)
    decision = gm.view.decision
    for number, wish in enumerate([Chat("Ha"), Chat("Ha"), *[ChangeHp("Wren", -1)] * 5]):
        act(gm.session, HOST, wish, decision, str(number))
    assert (gm.heard.count("The GM: Ha"), gm.view.party[0].sheet.hp) == (2, 5)


def test_rulings_that_follow_a_command_stand_or_fall_with_it(home):
    gm, wren, _ = sit_down(home, INN, "Wren", "Brann", human=True)
    gm.do(SetHp("Wren", 0))
    with pytest.raises(IllegalCommand, match="Wren cannot roll"):
        act(gm.session, HOST, Tell("Twang!"), gm.view.decision, then=[AskCheck(("Wren", "Brann"), AGI)])
    with pytest.raises(Forbidden):
        act(gm.session, wren.seat, Chat("Hi"), wren.view.decision, then=[Reward(gold=99)])
    assert "Twang!" not in gm.heard
    act(gm.session, HOST, Tell("Twang!"), gm.view.decision, then=[AskCheck(("Brann",), AGI)])
    assert gm.heard[-2:] == ["Twang!", "The GM asks Brann to roll: Roll AGI."]
    assert gm.view.undo == "Twang!"


def test_undo_names_its_move_but_no_secret(home):
    gm, wren = sit_down(home, INN, "Wren", human=True)
    for wish in (Reward(gold=9), Tell("Psst.", to="Wren")):
        gm.do(wish)
    assert gm.view.undo.startswith("The party gains 9 gold")
    assert wren.view.undo is None
    wren.take("Buy a torch for 2 gold")
    assert gm.view.undo == wren.view.undo == "Wren buys a torch for 2 gold."


@pytest.mark.parametrize(("typed", "told"), [("for luck", "for luck"), ("damage", "for damage"), ("to hit", "to hit")])
def test_a_rolls_label_is_told_with_one_preposition(home, typed, told):
    _, wren = sit_down(home, INN, "Wren")
    wren.do(Chat(f"/roll 2d6 {typed}"))
    assert wren.heard[-1].startswith(f"Wren rolls 2d6 {told}: ")


def test_setting_the_clock_sends_nobody_offline(home):
    gm, wren = sit_down(home, INN, "Wren", human=True)
    session = Session(home, gm.session.saved_game, clock := Clock(), Clock())
    session.presence.saw(wren.seat)
    clock.now += 3600
    assert Device(session, HOST).view.party[0].online
