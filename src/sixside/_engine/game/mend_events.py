"""An edited adventure taking the place of a game's own, and what had to change with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.events import Event
from sixside._engine.rules.items import Item
from sixside._engine.rules.world import World

from .events import StoryEvent
from .state import Made, Story


@dataclass(frozen=True)
class AdventureMended(Event):
    """`adventure` lacks the `same_pictures`, which the save holds already."""

    adventure: Adventure = field(repr=False)
    same_pictures: tuple[str, ...] = ()

    @classmethod
    def between(cls, old: Adventure, new: Adventure) -> "AdventureMended":
        same = tuple(file for file, picture in new.gallery.items() if old.gallery.get(file) == picture)
        fresh = {file: picture for file, picture in new.gallery.items() if file not in same}
        return cls(new.model_copy(update={"gallery": fresh}), same)

    def after(self, old: Adventure) -> Adventure:
        same = {file: old.gallery[file] for file in self.same_pictures}
        return self.adventure.model_copy(update={"gallery": same | self.adventure.gallery})


@dataclass(frozen=True)
class MemoryMended(StoryEvent):
    scene: str
    made: Mapping[str, Made]
    onward: str | None
    hints: int
    wrong_answers: int
    pondered: bool
    puzzle_closed: bool

    def update(self, story: Story) -> Story:
        changes = {name: value for name, value in vars(self).items() if name != "scene"}
        return replace(story, memories={**story.memories, self.scene: replace(story.memory_of(self.scene), **changes)})


@dataclass(frozen=True)
class VisitMended(StoryEvent):
    previous: str | None
    leaving: str | None
    facing_trap: tuple[str, ...]
    puzzle_posed: bool

    def update(self, story: Story) -> Story:
        return story.note(**vars(self))


@dataclass(frozen=True)
class ItemMended(Event):
    """Every `was` that the party carries becomes what the adventure `now` says."""

    was: Item
    now: Item

    def apply(self, world: World) -> World:
        for hero in world.heroes:
            items = tuple(self.now if item.is_a(self.was) else item for item in hero.items)
            world = world.put(replace(hero, items=items))
        return world
