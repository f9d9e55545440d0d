"""Shops, gifts and taking a level."""

import pytest
from stories import ITEMS, rogue, start, walk, warrior

from sixside.game import Buy, Gains, Give, LevelUp, Sell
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
