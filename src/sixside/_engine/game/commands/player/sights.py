"""What can be looked at or asked about just now. Whatever is hidden is left out, and so cannot be told from nothing."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from sixside._engine.adventure.art import Art
from sixside._engine.adventure.outcomes import Paragraph
from sixside._engine.adventure.things import Thing, Topic, names_in
from sixside._engine.game.state import State
from sixside._engine.rules.names import slug

from .items import prices


@dataclass(frozen=True)
class Sight:
    """A thing, a character or a topic, by every name that it has. One that is `written` is the author's."""

    names: tuple[str, ...]
    answer: tuple[str, ...]
    written: bool = False
    topics: Mapping[str, "Sight"] = field(default_factory=dict)
    shrug: tuple[str, ...] = ()
    picture: Art | None = None

    @property
    def speaks(self) -> bool:
        return bool(self.topics or self.shrug)


def sights(state: State, hero: str | None = None) -> dict[str, Sight]:
    """By their first names. The scene's come first, then the adventure's, and then those that the rules describe."""
    written = [*state.scene.things.items(), *state.adventure.things.items()]
    return _by_name([*_in_view(state, written, hero), *_described(state)])


def _by_name(found: Iterable[Sight]) -> dict[str, Sight]:
    first: dict[str, Sight] = {}
    for sight in found:
        first.setdefault(slug(sight.names[0]), sight)
    return {sight.names[0]: sight for sight in first.values()}


def _in_view(state: State, written: Iterable[tuple[str, Topic]], hero: str | None) -> Iterator[Sight]:
    def told(passage: Iterable[Paragraph]) -> tuple[str, ...]:
        return tuple(state.fill(each.text, hero) for each in passage if each.text and state.holds(each.when))

    for key, each in written:
        if not state.holds(each.when):
            continue
        names, answer = (*names_in(key), *each.words), told(each.text)
        topics = _by_name(_in_view(state, each.topics.items(), hero)) if isinstance(each, Thing) else {}
        more = (told(each.shrug), each.picture) if isinstance(each, Thing) else ((), None)
        if answer or topics:
            yield Sight(names, answer, True, topics, *more)


def _described(state: State) -> Iterator[Sight]:
    world = state.world
    items = [item for hero in world.heroes for item in hero.items]
    items += [state.adventure.items[item] for item in prices(state)]
    found = [Sight((foe.name, foe.enemy.id), (foe.enemy.about,)) for foe in world.standing_foes]
    found += [Sight((hero.name,), (hero.about,)) for hero in world.heroes]
    found += [Sight((item.name,), (item.about,)) for item in items]
    return (sight for sight in found if all(sight.answer))
