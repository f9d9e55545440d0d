"""With plans on, each spell and active ability is the best move somewhere.

A move is judged by playing it with every face and forecasting the rest of the fight, and not by what bots think of it.
"""

from dataclasses import replace

import pytest

from sixside._engine.rules.actions import Flee, Heal, candidate_actions
from sixside._engine.rules.dice import ScriptedDice, every_roll
from sixside._engine.rules.effects import Effect, Status
from sixside._engine.rules.events import InitiativeSet
from sixside._engine.rules.fight import awaits_hero, begin_fight, end_turn, fight_step, verdict_of
from sixside._engine.rules.packs import book
from sixside._engine.rules.plans import Plan, Stake
from sixside._engine.rules.play import Play
from sixside._engine.rules.powers import Trigger
from sixside._engine.rules.world import Verdict, World
from sixside._odds.forecasts import final, match
from sixside.game import ready_made_heroes
from sixside.rules import Rules, make_hero

BRANN, WREN, SABLE, _ = ready_made_heroes()
NUMB = replace(BRANN, effects=(Effect(Status.PARALYSED, 3),))
LAST_SEGMENT = Stake("gong", 1, Plan(shows="runs for the gong", fills=1), every=1)
# What each is counted as, in HP.
STAKE, DEFEAT, CLEARLY = 10, 30, 0.05

# The rules, the user's HP, their allies, the enemies, and anything else.
WHERE = {
    "Mighty Blow": ("d6", 10, [], "strangling-vine skeleton bat-swarm", {}),
    "Second Wind": ("d6", 1, [SABLE, WREN], "imp sorcerer", {}),
    "Battle Cry": ("2d6", 10, [WREN, SABLE], "ogre ogre", {}),
    "Arcane Bolt": ("2d6", 10, [BRANN], "sorcerer clockwork-guard", {}),
    "Mystic Shield": ("d6", 1, [BRANN, WREN], "orc", {}),
    "Illusionary Trick": ("d6", 3, [BRANN, WREN], "troll", {"dark": True}),
    "Light Orb": ("2d6", 10, [BRANN, WREN], "ghoul gargoyle", {"dark": True}),
    "Freeze Touch": ("2d6", 10, [BRANN], "gargoyle", {"stake": LAST_SEGMENT}),
    "Dirty Trick": ("d6", 10, [BRANN], "orc", {"stake": LAST_SEGMENT}),
    "Healing Light": ("d6", 10, [replace(BRANN, hp=0)], "orc", {}),
    "Protective Aura": ("d6", 10, [BRANN, WREN], "bandit wolf", {}),
    "Revitalizing Touch": ("d6", 10, [NUMB], "gargoyle", {}),
    "Guiding Light": ("2d6", 10, [BRANN], "gargoyle", {"stake": LAST_SEGMENT}),
    "Blessing of Strength": ("2d6", 10, [BRANN], "gargoyle", {"stake": LAST_SEGMENT}),
}
ACTIVE = [
    name
    for kind in book().classes.values()
    for name, power in kind.talents.items()
    if power.when in (Trigger.ACTION, Trigger.ATTACK)
]


def first_turn(rules, heroes, enemies, dark=False, stake=None):
    """Everyone acts in the order given, and an enemy that picks at random picks the first hero."""
    play = Play(rules, World(heroes, unlit=dark), ScriptedDice([1] * 40))
    begin_fight(play, [book().enemies[name] for name in enemies.split()], stake=stake)
    names = tuple(each.name for each in play.world.combatants)
    for place, name in enumerate(names):
        play.emit(InitiativeSet(name, 20 - place, names[: place + 1]))
    while not awaits_hero(play.world):
        fight_step(play)
    return play.world


def cost_from(rules, world):
    wounds, stake = sum(hero.wounds for hero in world.heroes), world.fight.stake
    if verdict := verdict_of(world):
        return wounds + STAKE * bool(stake and stake.lost) + DEFEAT * (verdict is not Verdict.WON)
    ahead = final(match(rules, world, ()), 10_000)
    return wounds + ahead.hp_lost + STAKE * (ahead.stake_lost or 0) + DEFEAT * (1 - ahead.win)


def cost_of(rules, world, move):
    def after(dice):
        move.perform(play := Play(rules, world, dice))
        end_turn(play)
        return play.world

    falls = list(every_roll(after))
    worlds = [each for at, (each, _) in enumerate(falls) if all(each != other for other, _ in falls[:at])]
    return sum(cost_from(rules, each) * sum(chance for it, chance in falls if it == each) for each in worlds)


@pytest.mark.parametrize("power", ACTIVE)
def test_it_is_the_best_move_somewhere(power):
    name, hp, allies, enemies, more = WHERE[power]
    rules, kind = Rules.named(name, enemy_plans="on"), book().class_with(power)
    spread = (1, 2, 4, 1) if kind.name == "Healer" else kind.spread
    world = first_turn(rules, (replace(make_hero("Pat", kind.name, spread, power), hp=hp), *allies), enemies, **more)
    ours, others = [], []
    for move in candidate_actions(world, world.hero("Pat")):
        # In a fight, a Healer's own healing is the same as Healing Light.
        if not (move.why_not(rules, world) or isinstance(move, Flee) or (power, type(move)) == ("Healing Light", Heal)):
            used = getattr(move, "spell", None) or getattr(move, "ability", None)
            (ours if used == power else others).append(cost_of(rules, world, move))
    assert min(ours) + CLEARLY < min(others)
