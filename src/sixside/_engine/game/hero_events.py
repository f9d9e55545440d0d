"""What a human GM has ruled about a hero."""

from dataclasses import dataclass, replace

from sixside._engine.rules.events import Event
from sixside._engine.rules.pictures import Picture
from sixside._engine.rules.talents import as_member
from sixside._engine.rules.world import Departure, Fight, World

from .events import StoryEvent
from .state import Story


@dataclass(frozen=True)
class HeroEdited(Event):
    """All that a GM can edit, as it now stands. `changed` names the fields that they gave anew."""

    who: str
    spread: tuple[int, int, int, int]
    hp: int
    max_hp: int
    level: int
    levels_due: int
    talents: tuple[str, ...]
    skills: tuple[str, ...]
    gold: int
    about: str
    overruled: bool
    changed: tuple[str, ...]

    def apply(self, world: World) -> World:
        strength, agility, intelligence, charisma = self.spread
        hero = replace(
            world.hero(self.who),
            strength=strength,
            agility=agility,
            intelligence=intelligence,
            charisma=charisma,
            hp=self.hp,
            max_hp=self.max_hp,
            level=self.level,
            levels_due=self.levels_due,
            talents=tuple(map(as_member, self.talents)),
            skills=self.skills,
            gold=self.gold,
            about=self.about,
            overruled=self.overruled,
        )
        return world.put(hero)


@dataclass(frozen=True)
class HeroDeparted(StoryEvent):
    who: str
    dead: bool

    def apply(self, world: World) -> World:
        return replace(
            world,
            heroes=tuple(hero for hero in world.heroes if hero.name != self.who),
            departed=(*world.departed, Departure(world.hero(self.who), self.dead)),
            fight=world.fight and self._without(world.fight),
        )

    def _without(self, fight: Fight) -> Fight:
        if fight.turn == self.who:
            fight = replace(fight, turn=None, acting=False)
        return replace(
            fight,
            initiative={name: total for name, total in fight.initiative.items() if name != self.who},
            order=tuple(name for name in fight.order if name != self.who),
            fled=fight.fled - {self.who},
            acted=fight.acted - {self.who},
            passed=fight.passed - {self.who},
        )

    def update(self, story: Story) -> Story:
        return story.note(floated=tuple(notion for notion in story.visit.floated if notion.hero != self.who))


@dataclass(frozen=True)
class PortraitSet(Event):
    who: str
    picture: Picture | None = None

    def apply(self, world: World) -> World:
        return world.put(replace(world.hero(self.who), picture=self.picture))
