"""Heroes, dice and tiny adventures for tests, and a player who does anything that is legal."""

import random
from dataclasses import replace
from functools import cache
from textwrap import dedent, indent

from sixside._engine.game.commands.player.own_ideas import FloatIdea
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.fight import awaits_hero, begin_fight, end_fight, end_turn, fight_step, verdict_of
from sixside._engine.rules.packs import book
from sixside._engine.rules.play import Play
from sixside._engine.rules.world import World
from sixside.game import (
    Aim,
    Answer,
    AskOracle,
    Choose,
    EnterDice,
    Gains,
    Improvise,
    LevelUp,
    Likelihood,
    Ponder,
    SetControl,
    Undo,
    load_adventure,
    new_game,
    propose,
    read_adventure,
)
from sixside.rules import Attribute, HeroClass, Rules, ScriptedDice, make_hero, roll_check

D6, TABLE = Rules(), Rules.named("2d6")
CAVES = load_adventure("goblin-caves")
ITEMS = CAVES.items
GOBLIN, ORC, SORCERER = (CAVES.enemies[name] for name in ("goblin", "orc", "sorcerer"))
# No attribute is sure to hit its DL, so every attack on it takes a die.
OGRE = Enemy("ogre", "Ogre", dl=6, hp=9)


def warrior(talent=None, name="Wat", **changes):
    return replace(make_hero(name, "Warrior", (4, 2, 1, 1), talent), **changes)


def rogue(talent=None, name="Roo", **changes):
    return replace(make_hero(name, "Rogue", (1, 4, 1, 2), talent), **changes)


def mage(talent=None, name="Mab", **changes):
    return replace(make_hero(name, "Mage", (1, 3, 3, 1), talent), **changes)


def healer(talent=None, name="Hal", **changes):
    return replace(make_hero(name, "Healer", (1, 3, 3, 1), talent), **changes)


def rolled(rules, check, *faces):
    """A check that uses exactly these faces."""
    dice = ScriptedDice(faces)
    result = roll_check(rules, check, dice)
    dice.finish()
    return result


def events(source, kind):
    return [event for event in source.events if isinstance(event, kind)]


class Bench(Play):
    """The rules without a story. Each call must use exactly the faces that it is given."""

    def __init__(self, *heroes, rules=D6, **world):
        super().__init__(rules, World(heroes, **world), ScriptedDice(()))

    def __getitem__(self, name):
        return self.world.who(name)

    def using(self, faces, step):
        self._dice = ScriptedDice(faces)
        result = step()
        self._dice.finish()
        return result

    def fight(self, *enemies, faces=None, **options):
        """Play up to the first hero's turn. Without `faces`, the heroes all win initiative."""
        begin_fight(self, enemies, **options)
        return self.on(*(faces or [6] * len(self.world.heroes) + [1] * len(enemies)))

    def on(self, *faces):
        """Play on to the next hero's turn, or to the end of the fight."""

        def steps():
            while not (verdict := verdict_of(self.world)) and not awaits_hero(self.world):
                fight_step(self)
            if verdict:
                end_fight(self, verdict)

        self.using(faces, steps)
        return self

    def do(self, action, *faces):
        assert self.refusal(action) is None
        assert not self.world.fight or self.world.actor.name == action.hero
        self.using(faces, lambda: action.perform(self))
        if self.world.fight:
            end_turn(self)
        return self

    def check(self, hero, task, *faces):
        return self.using(faces, lambda: self.attempt(hero, task))

    def refusal(self, action):
        return action.why_not(self.rules, self.world)


def story_text(scenes, top=""):
    """These scenes, and after them a victory called `end`. The first scene's id is on line 4."""
    ending = "  end: {title: The End, ending: victory}\n"
    return f"format: 1\ntitle: Test\nscenes:\n{indent(dedent(scenes).strip(), '  ')}\n{ending}{dedent(top)}"


@cache
def story(scenes, top=""):
    return read_adventure(story_text(scenes, top))


def start(scenes, *heroes, top="", rules=D6, seed=1, real_dice=None, bots=()):
    """A game of a tiny adventure, in which every hero rolls real dice unless `real_dice` says otherwise."""
    heroes = heroes or (warrior(),)
    real_dice = [hero.name for hero in heroes] if real_dice is None else real_dice
    return new_game(story(scenes, top), heroes, rules, seed=seed, real_dice=real_dice, bots=bots)


def enter(game, *faces):
    """Type in these faces, as they are asked for."""
    while faces:
        request = game.view().request
        game, faces = game.submit(EnterDice(request.hero, faces[: request.count])), faces[request.count :]
    return game


def act(game, command, *faces):
    return enter(game.submit(command), *faces)


def walk(game, *choices):
    for choice in choices:
        game = game.submit(Choose(choice))
    return game


def commands(game):
    return [option.command for option in game.view().options]


def choices(game):
    return {command.choice for command in commands(game) if isinstance(command, Choose)}


_EITHER_RULES = {
    "enemy_attack": ["enemy_rolls", "hero_dodges"],
    "enemy_plans": ["off", "on"],
    "level_up": ["all", "choose_one"],
    "rest_cap": ["own_maximum", "ten"],
    "field_healing": ["once", "unlimited"],
}
_HOUSE_RULES = {
    "d6": {
        "advantage": ["better", "always_lower"],
        "attack": ["add_attribute", "roll_under"],
        "attack_fumble": ["off", "on"],
    },
    "2d6": {
        "double_ones": ["at_best_failure", "failure", "mishap"],
        "double_sixes": ["once", "repeat"],
        "modifier_cap": ["none", "1", "5"],
    },
}
_DEEDS = ("climb the wall", "sneak past", "search the floor", "bluff", "wave a sock")


def random_games(seed, steps=200, adventure=CAVES):
    """A game as it begins, and after each of up to `steps` random legal commands.

    Even seeds play the d6 rules and odd ones 2d6. The seed also picks the house rules and a party of 1 to 6.
    """
    luck = random.Random(seed)
    name = ("d6", "2d6")[seed % 2]
    house = {rule: luck.choice(values) for rule, values in (_EITHER_RULES | _HOUSE_RULES[name]).items()}
    party = [_random_hero(luck, hero) for hero in ("Ada", "Bo", "Cy", "Dé", "Eli", "Fay")[: seed // 2 % 6 + 1]]
    real_dice = [hero.name for hero in party if luck.random() < 0.3]
    game = new_game(adventure, party, Rules.named(name, **house), seed=seed, real_dice=real_dice)
    yield game
    for _ in range(steps):
        view = game.view()
        if view.ending and not view.levels:
            return
        yield (game := game.submit(_random_command(luck, game)))


def _random_hero(luck, name):
    hero_class = luck.choice(list(HeroClass))
    hero = make_hero(
        name, hero_class, luck.choice(book().spreads), luck.choice(list(book().classes[hero_class].talents))
    )
    items = luck.sample(list(ITEMS.values()), luck.randrange(3))
    return replace(hero, gold=luck.randrange(8), items=tuple(item for item in items if not item.quest))


def _random_words(luck, game):
    labels = [option.text for option in game.view().options if isinstance(option.command, Choose)] or ["enemy"]
    verb = luck.choice(("look at", "ask about", "lick", "smash", "tickle", "throw my cloak over"))
    option = propose(game, f"I {verb} the {luck.choice(labels).split()[-1]}").option
    if option.refusal:
        return None
    return FloatIdea.of(option.command) if option.for_party and luck.random() < 0.5 else option.command


def _random_command(luck, game):
    view = game.view()
    whim, hero = luck.random(), luck.choice(view.heroes).name
    if whim < 0.04 and view.can_undo:
        return Undo()
    if 0.04 < whim < 0.05:
        return AskOracle("Is it raining?", luck.choice(list(Likelihood)))
    if 0.05 < whim < 0.06:
        return SetControl(hero, real_dice=not view.controls[hero].real_dice)
    if view.levels and (view.ending or whim < 0.5):
        hero = luck.choice(list(view.levels))
        return LevelUp(hero, _random_gains(luck, view.levels[hero]))
    if view.request:
        faces = tuple(luck.choice((1, 2, 3, 4, 5, 6, 6)) for _ in range(view.request.count))
        return EnterDice(view.request.hero, faces if whim < 0.9 else ())
    if view.puzzle and whim < 0.4:
        return Answer(luck.choice(("a yawn", "cheese", "12")))
    if not view.human_gm and 0.14 < whim < 0.22:
        return _random_words(luck, game) or _random_option(luck, view)
    if view.aims and whim < 0.14:
        hero = luck.choice(list(view.aims))
        aim = luck.choice(view.aims[hero])
        target = luck.choice(view.fight.foes).name if view.fight and aim is Aim.DISTRACTION else None
        return Improvise(hero, luck.choice(_DEEDS), luck.choice(list(Attribute)), aim, target)
    return _random_option(luck, view)


def _random_option(luck, view):
    # By kind first, or handing things round would crowd out the story.
    kinds = sorted({type(option.command).__name__ for option in view.options})
    (kind,) = luck.choices(kinds, [{"Choose": 8, "GoOn": 8, "Attack": 10}.get(kind, 1) for kind in kinds])
    option = luck.choice([option for option in view.options if type(option.command).__name__ == kind])
    if isinstance(option.command, Choose | Ponder) and option.helpers and luck.random() < 0.4:
        return replace(option.command, helper=luck.choice(option.helpers))
    return option.command


def _random_gains(luck, offer):
    learnt = [{"talent": talent} for talent in offer.talents] + [{"skill": skill} for skill in offer.skills]
    kinds = [[{"attribute": attribute} for attribute in offer.attributes], [{"hp": True}] * bool(offer.hp), learnt]
    picks = [luck.choice(kind) for kind in kinds if kind]
    picks = [luck.choice(picks)] if offer.choose_one and picks else picks
    return Gains(**{key: value for pick in picks for key, value in pick.items()})
