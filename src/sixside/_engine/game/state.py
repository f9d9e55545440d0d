"""Everything that is true of a game at one moment, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sixside._engine.adventure.conditions import Fact, is_met, parse_condition, passes
from sixside._engine.adventure.fields import PLACEHOLDER
from sixside._engine.adventure.model import Adventure, Scene, counters_of
from sixside._engine.rules.attempts import Attempt, Purpose, Task
from sixside._engine.rules.copying import replace
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import Word, slug
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Attribute
from sixside._engine.rules.world import Side, World


@dataclass(frozen=True)
class Control:
    """Who plays a hero, and whether they roll their own dice."""

    bot: bool = False
    real_dice: bool = False


@dataclass(frozen=True)
class DiceRequest:
    """`hero` is to roll `count` d6 for `attempt`, or else for initiative. `rolled` are the faces given so far.

    `tied` is set where they roll afresh because a contest is level.
    """

    hero: str
    count: int
    attempt: Attempt | None
    rolled: tuple[int, ...] = ()
    tied: bool = False


@dataclass(frozen=True)
class Gm:
    """Who runs the game. A human may move enemies `by_hand`, and may keep the written choices from the players."""

    human: bool = False
    by_hand: bool = False
    show_choices: bool = True


@dataclass(frozen=True)
class Ask:
    """A check that the GM has called for, and what failing it brings."""

    task: Task
    damage: int = 0
    effect: Status | None = None
    takes_turn: bool = False


@dataclass(frozen=True)
class Twist:
    """A mishap or a critical whose consequence is still to be chosen.

    If it is `mid_turn`, the rest of that turn waits too: poison has not bitten, and an enemy's blow has not landed,
    since who takes it depends on how hard it is.
    """

    attempt: Attempt
    mishap: bool
    mid_turn: bool = False

    @property
    def holds_a_blow(self) -> bool:
        return self.mid_turn and self.attempt.task.purpose is (Purpose.DODGE if self.mishap else Purpose.ENEMY_ATTACK)


# The title of the ending that a game gets when its campaign goes on without finishing it.
MOVING_ON = "The party moves on"


@dataclass(frozen=True)
class Conclusion:
    """The ending that a game reached."""

    id: str
    title: str
    victory: bool


def was_left_off(ending: Conclusion | None) -> bool:
    """Such a game was neither won nor lost."""
    return ending is not None and ending.title == MOVING_ON


@dataclass(frozen=True)
class Made:
    """A choice that has been made: how it went, on which visit, and with how many enemies standing."""

    succeeded: bool
    led_to: str | None
    visit: int
    foes: int
    times: int = 1


class Aim(Word):
    """What an idea is for."""

    ADVANTAGE = "advantage"
    DISTRACTION = "distraction"
    HINT = "hint"


@dataclass(frozen=True)
class Notion:
    """An idea that has been put to the party, and not yet tried."""

    hero: str
    text: str
    attribute: Attribute | None = None
    skill: str | None = None
    grade: Grade | None = None
    choice: str | None = None
    about: str = ""


@dataclass(frozen=True)
class Tried:
    """An idea that the story remembers. It was for a `choice` or an `aim`, and `about` names what it was tried on."""

    hero: str
    text: str
    scene: str
    worked: bool
    choice: str | None = None
    aim: Aim | None = None
    about: str = ""
    in_fight: bool = False
    rolled: bool = True

    @property
    def memorable(self) -> bool:
        """It worked, and was more than a preparation."""
        return self.worked and (self.in_fight or self.aim in (None, Aim.DISTRACTION))


@dataclass(frozen=True)
class Patching:
    healers: tuple[str, ...] = ()
    tries: int = 0


@dataclass(frozen=True)
class Memory:
    """What a scene remembers. `onward` is the way that its fight or puzzle opened."""

    visits: int = 0
    made: Mapping[str, Made] = field(default_factory=dict)
    trap_sprung: bool = False
    fight_over: bool = False
    onward: str | None = None
    hints: int = 0
    wrong_answers: int = 0
    pondered: bool = False
    puzzle_closed: bool = False
    improvised: frozenset[tuple[str, bool]] = frozenset()
    aims_won: frozenset[tuple[str, bool]] = frozenset()


@dataclass(frozen=True)
class Visit:
    """The party's present stay in a scene. `leaving` is where it must go next, once it has caught its breath.

    `detour` is the title of a scene that a human GM has made up meanwhile.
    """

    scene: str = ""
    previous: str | None = None
    facing_trap: tuple[str, ...] = ()
    fought: bool = False
    in_written_fight: bool = False
    detour: str | None = None
    round_told: int = 0
    puzzle_posed: bool = False
    leaving: str | None = None
    surprised: Side | None = None
    floated: tuple[Notion, ...] = ()


@dataclass(frozen=True)
class OwnClock:
    """A clock that a GM has started. In solo play, trouble fills one that `ticks`."""

    title: str
    size: int
    filled: int = 0
    about: str = ""
    secret: bool = False
    ticks: bool = False

    @property
    def key(self) -> tuple[bool, str]:
        return self.secret, slug(self.title)


@dataclass(frozen=True)
class Character:
    name: str
    about: str = ""


@dataclass(frozen=True)
class Solo:
    """What one who is their own GM keeps track of. The tale is `opened` once it has had its first scene.

    `resolved` counts the threads that have been tied up. `used` are the rows of prompts that have come up lately.
    """

    on: bool = False
    opened: bool = False
    tension: int = 2
    threads: tuple[str, ...] = ()
    characters: tuple[Character, ...] = ()
    resolved: int = 0
    used: Mapping[str, tuple[int, ...]] = field(default_factory=dict)


_UNVISITED = Memory()
_GATHERING = Scene.model_construct(title="The party gathers")


@dataclass(frozen=True)
class Story:
    """`surprised` carries into the next scene. `drawn` counts the dice taken from each seeded stream.

    `spotlight` counts the story's moments that each hero has had. `hidden` groups of enemies are known only to
    the GM. `asks` are the checks that the GM has called for, by hero, oldest first. `struck` are the full
    clocks whose outcomes have happened.
    """

    visit: Visit = field(default_factory=Visit)
    memories: Mapping[str, Memory] = field(default_factory=dict)
    flags: Mapping[str, int] = field(default_factory=dict)
    surprised: Side | None = None
    controls: Mapping[str, Control] = field(default_factory=dict)
    drawn: Mapping[str, int] = field(default_factory=dict)
    request: DiceRequest | None = None
    ending: Conclusion | None = None
    spotlight: Mapping[str, int] = field(default_factory=dict)
    gm: Gm = Gm()
    asks: tuple[tuple[str, Ask], ...] = ()
    proposals: Mapping[str, str] = field(default_factory=dict)
    twists: tuple[Twist, ...] = ()
    hidden: tuple[tuple[Enemy, ...], ...] = ()
    struck: frozenset[str] = frozenset()
    ideas: tuple[Tried, ...] = ()
    patching: Patching | None = None
    own_clocks: tuple[OwnClock, ...] = ()
    solo: Solo = field(default_factory=Solo)

    @property
    def alone(self) -> bool:
        """Whether the GM is also the player, so that nothing need be kept from anyone."""
        return self.gm.human and self.solo.on

    @property
    def ideas_here(self) -> list[Tried]:
        return [idea for idea in self.ideas if idea.scene == self.visit.scene]

    @property
    def asked(self) -> dict[str, Ask]:
        """The check that each hero is to roll next."""
        first: dict[str, Ask] = {}
        for hero, ask in self.asks:
            first.setdefault(hero, ask)
        return first

    @property
    def lurking(self) -> list[Enemy]:
        return [enemy for group in self.hidden for enemy in group]

    @property
    def begun(self) -> bool:
        return bool(self.visit.scene)

    def shine_on(self, hero: str | None) -> "Story":
        return replace(self, spotlight={**self.spotlight, hero: self.spotlight.get(hero, 0) + 1}) if hero else self

    def memory_of(self, scene: str) -> Memory:
        return self.memories.get(scene, _UNVISITED)

    @property
    def memory(self) -> Memory:
        return self.memory_of(self.visit.scene)

    def remember(self, **changes: Any) -> "Story":
        return replace(self, memories={**self.memories, self.visit.scene: replace(self.memory, **changes)})

    def with_solo(self, **changes: Any) -> "Story":
        return replace(self, solo=replace(self.solo, **changes))

    def note(self, **changes: Any) -> "Story":
        return replace(self, visit=replace(self.visit, **changes))


@dataclass(frozen=True)
class State:
    adventure: Adventure = field(repr=False)
    rules: Rules
    world: World = field(default_factory=World)
    story: Story = field(default_factory=Story)

    @property
    def scene(self) -> Scene:
        return self.adventure.scenes[self.story.visit.scene] if self.story.begun else _GATHERING

    @property
    def title(self) -> str:
        return self.story.visit.detour or self.fill(self.scene.title)

    def holds(self, condition: str | None) -> bool:
        return condition is None or is_met(parse_condition(condition), self._is_true)

    def _is_true(self, fact: Fact) -> bool:
        return passes(fact, self._value_of(fact))

    def _value_of(self, fact: Fact) -> int:
        heroes = self.world.heroes
        match fact.verb:
            case "flag":
                return self.story.flags.get(fact.name, 0)
            case "has":
                return len(self.world.carried(self.adventure.items[fact.name]))
            case "knows":
                return sum(slug(learnt) == fact.name for hero in heroes for learnt in (*hero.talents, *hero.skills))
            case "class":
                return sum(slug(hero.hero_class) == fact.name for hero in heroes)
            case "did":
                return sum(deed.id == fact.name for hero in heroes for deed in hero.deeds)
            case "visited":
                return self.story.memory_of(fact.name).visits
            case "rules" if fact.name == "plans":
                return self.rules.house.enemy_plans == "on"
            case "rules":
                return (self.rules.table is None) == (fact.name == "d6")
        return self._measures()[fact.name]

    def _measures(self) -> dict[str, int]:
        world = self.world
        return {
            "gold": world.gold,
            "heroes": len(world.heroes),
            "level": max(hero.level for hero in world.heroes),
            "minutes": world.clock,
            "round": world.fight.round if world.fight else 0,
            "enemies": len(world.standing_foes),
            "dark": world.dark,
            "wounded": sum(hero.wounds > 0 for hero in world.heroes),
        }

    def fill(self, text: str, hero: str | None = None) -> str:
        """An author's text with heroes' names in place of `{hero}` and `{rogue}`, and counts in place of `{tide}`."""
        return (
            PLACEHOLDER.sub(lambda match: self._named(slug(match[1]), hero) or match[0], text) if "{" in text else text
        )

    def _named(self, role: str, acting: str | None) -> str | None:
        heroes = self.world.standing_heroes or list(self.world.heroes)
        if role == "hero":
            return acting or heroes[0].name
        if not (wanted := next((kind for name, kind in self.rules.pack.classes.items() if slug(name) == role), None)):
            return str(self.story.flags.get(role, 0)) if role in counters_of(self.adventure) else None
        attribute = wanted.main_attributes[-1]
        return max(heroes, key=lambda hero: (hero.hero_class == wanted.name, hero.rating(attribute))).name
