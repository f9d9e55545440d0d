"""Shops, gifts and taking a level."""

import pytest
from stories import ITEMS, commands, mage, rogue, start, walk, warrior

from sixside._engine.rules.items import Item
from sixside.game import Buy, Drop, Gains, Give, LevelUp, Sell, label_of, tell
from sixside.rules import Ability, Attribute, IllegalCommand

MARKET = """
market:
  title: Market
  shop: {rope: , healing potion: 2}
  choices:
    find: {do: Find, gain: crown}
    learn: {do: Learn, %s}
    on: {do: On, go: road}
road: {title: Road, choices: {out: {do: Out, go: end}}}
"""
GAINS = Gains(Attribute.STRENGTH, True, Ability.CLEAVE)


def market(*heroes, reward="milestone: yes", top=""):
    return start(MARKET % reward, *heroes, top="items: {crown: {price: 50, quest: yes}}\n" + top)


def test_a_shop_sells_at_the_usual_price_or_its_own_and_the_party_pays_together():
    game = market(warrior(gold=4), rogue(gold=4)).submit(Buy("Wat", "rope")).submit(Buy("Wat", "healing-potion"))
    assert (game.view().gold, [item.id for item in game.heroes[0].items]) == (1, ["rope", "healing-potion"])


def test_a_shop_buys_at_half_price_and_never_for_more_than_half_its_own():
    game = market(warrior(items=(ITEMS["fire-flask"], ITEMS["healing-potion"])))
    assert [game.submit(Sell("Wat", item)).view().gold for item in ("fire-flask", "healing-potion")] == [3, 1]


@pytest.mark.parametrize(
    ("way", "command", "reason"),
    [
        ("find", Buy("Wat", "rope"), "costs 5 gold, and the party has 4"),
        ("find", Buy("Wat", "torch"), "not for sale"),
        ("find", Sell("Wat", "crown"), "Nobody here will buy"),
        ("find", Sell("Wat", "rope"), "not carrying"),
        ("on", Buy("Wat", "healing-potion"), "not for sale"),
        ("on", Sell("Wat", "torch"), "no shop"),
        ("on", Give("Wat", "torch", "Zed"), "no hero called 'Zed'"),
    ],
)
def test_a_bad_trade_is_refused(way, command, reason):
    with pytest.raises(IllegalCommand, match=reason):
        walk(market(warrior(gold=4, items=(ITEMS["torch"],))), way).submit(command)


def test_a_hero_can_hand_an_item_over():
    game = market(warrior(items=(ITEMS["rope"],)), rogue()).submit(Give("Wat", "rope", "Roo"))
    assert [hero.items for hero in game.heroes] == [(), (ITEMS["rope"],)]


@pytest.mark.parametrize("options", [{}, {"reward": "experience: 10", "top": "advance: experience"}])
def test_a_level_is_earned_by_milestone_or_experience_and_taken_once(options):
    game = market(**options)
    assert game.view().levels == {}
    game = walk(game, "learn").submit(LevelUp("Wat", GAINS))
    assert [(hero.level, hero.strength, hero.hp) for hero in game.heroes] == [(2, 5, 12)]
    with pytest.raises(IllegalCommand, match="has not earned"):
        game.submit(LevelUp("Wat", GAINS))


def test_a_level_can_wait_until_after_the_ending():
    assert walk(market(), "learn", "on", "out").submit(LevelUp("Wat", GAINS)).heroes[0].level == 2


CELLAR = """
cellar:
  title: Cellar
  arrive: {gain: tonic}
  shop: {tonic: 2}
  choices:
    vault: {do: Unlock, when: has key, lose: key, go: end}
    search: {do: Search, gain: key}
    pocket: {do: Pocket it, gain: tonic}
"""
CELLAR_ITEMS = "items: {tonic: {name: mighty tonic, heals: 8, price: 40}, key: {name: vault key, quest: yes}}"


@pytest.mark.parametrize("other_key", [Item("key", "shed key"), Item("key", "vault key")])
def test_an_item_from_another_adventure_does_not_pass_for_one_with_its_id(other_key):
    weak = Item("tonic", "weak tonic", price=10, heals=1)
    game = start(CELLAR, warrior(hp=1, items=(weak, other_key)), top=CELLAR_ITEMS)
    options = {label_of(option): option.command for option in game.view().options}
    assert "Unlock" not in options
    assert {"Sell the weak tonic for 5 gold", "Sell the mighty tonic for 1 gold"} <= options.keys()
    drunk = [game.submit(options[f"Use the {kind} tonic on yourself"]).heroes[0].hp for kind in ("weak", "mighty")]
    assert drunk == [2, 9]
    assert walk(game, "search", "vault").heroes[0].items == (weak, other_key, game.heroes[0].items[2])


def test_a_full_pack_makes_room_for_a_quest_item_and_says_what_else_it_leaves():
    game = start(CELLAR, warrior(items=(ITEMS["rope"],) * 99 + (ITEMS["torch"],)), top=CELLAR_ITEMS)
    assert "so the mighty tonic is left behind" in tell(game)[-1].text
    assert walk(game.submit(Drop("Wat", "rope")), "pocket").heroes[0].items[-1].id == "tonic"
    game = walk(game, "search")
    assert [line.text for line in tell(game)[-2:]] == [
        "Wat leaves the torch behind, to make room.",
        "Wat now has a vault key.",
    ]
    assert [command for command in commands(game) if isinstance(command, Drop)] == [Drop("Wat", "rope")]


@pytest.mark.parametrize(
    ("name", "found", "used"),
    [
        ("The Black Key", "The Black Key", "The Black Key"),
        ("Gloria's feather", "Gloria's feather", "Gloria's feather"),
        ("Old Tess’ ladle", "Old Tess’ ladle", "Old Tess’ ladle"),
        ("a bit of string", "a bit of string", "a bit of string"),
        ("beekeeper's hat", "a beekeeper's hat", "the beekeeper's hat"),
        ("jar of Maureen's honey", "a jar of Maureen's honey", "the jar of Maureen's honey"),
        ("Theodolite", "the Theodolite", "the Theodolite"),
        ("3 arrows", "3 arrows", "3 arrows"),
        ("antidote", "an antidote", "the antidote"),
    ],
)
def test_an_item_is_given_an_article_only_if_its_name_lacks_one(name, found, used):
    scenes = "den: {title: Den, arrive: {gain: it}, choices: {out: {do: Out, go: end}}}"
    game = start(scenes, warrior(), rogue(), top=f'items: {{it: {{name: "{name}"}}}}')
    assert tell(game)[-1].text == f"Wat now has {found}."
    assert [label_of(option) for option in game.view().options] == ["Out", f"Give {used} to Roo"]


def test_named_payers_pay_in_turn_and_nobody_else_does():
    scenes = "inn: {title: Inn, shop: {rope: 5}, choices: {out: {do: Out, go: end}}}"
    game = start(scenes, warrior(gold=2), rogue(gold=9), mage(gold=9))
    assert [hero.gold for hero in game.submit(Buy("Wat", "rope", ("Wat", "Mab"))).heroes] == [0, 9, 6]
    with pytest.raises(IllegalCommand, match="those who are paying have 2"):
        game.submit(Buy("Wat", "rope", ("Wat", "Wat")))
