"""What only a human GM is shown."""

from dataclasses import dataclass

from sixside._engine.adventure.model import Advance, Scene
from sixside._engine.adventure.tables import table_title
from sixside._engine.game.automatic_gm import ScenePart, awaits_gm, next_part
from sixside._engine.game.clocks import title_of
from sixside._engine.game.commands.gm.fights import hidden_groups
from sixside._engine.game.commands.gm.flags import flags_of
from sixside._engine.game.commands.gm.plans import plans_open_to
from sixside._engine.game.commands.player.ideas import skill_for
from sixside._engine.game.state import OwnClock, State
from sixside._engine.game.twists import Consequence, consequences
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.heroes import Hero, class_of
from sixside._engine.rules.packs import MAX_ATTRIBUTE
from sixside._engine.rules.talents import Attribute, Skill
from sixside._text import gm_notes
from sixside._text.flavour import descriptions
from sixside._text.plans import listed
from sixside._text.powers import item_about
from sixside._text.sheets import status_about

from .cards import Note
from .solo_view import SoloView, solo_view


@dataclass(frozen=True)
class Brief:
    """A choice, trap, fight or puzzle, and what its author says comes of it."""

    title: str
    details: list[Note]


@dataclass(frozen=True)
class Page:
    """A written scene."""

    id: str
    title: str
    text: list[str]
    notes: str
    hint: str
    parts: list[Brief]
    choices: list[Brief]


@dataclass(frozen=True)
class Proposal:
    """What a player tries, and the roll that it sounds like."""

    hero: str
    text: str
    attribute: Attribute | None
    skill: str | None


@dataclass(frozen=True)
class TwistCard:
    """The first of `consequences` is the usual one."""

    text: str
    mishap: bool
    consequences: dict[Consequence, str]
    descriptions: list[str]


@dataclass(frozen=True)
class GmClock:
    id: str
    title: str
    size: int
    filled: int


@dataclass(frozen=True)
class Editable:
    """What EditHero needs beyond a hero's sheet: the talents that they could have, and the ids of their skills."""

    talents: list[str]
    skills: tuple[str, ...]
    most_hp: int
    most_attribute: int


@dataclass(frozen=True)
class WrittenTable:
    id: str
    title: str
    roll: str
    secret: bool
    rows: list[Note]


@dataclass(frozen=True)
class GmView:
    """`page` is the last written scene, from which the party may be on a `detour`. `cue` waits for a Cue.

    `checks` gives each roll that is waiting, oldest first, under the name of the hero who was `asked`.
    `plans` lists those that SetPlan can give each enemy, by number. `clocks` are all, in view or not.
    `counters` are the adventure's flags that are not 0. `solo` is set while the GM plays alone, and
    `played_alone` once this tale has been opened that way.
    """

    by_hand: bool
    show_choices: bool
    unlit: bool
    page: Page | None
    detour: bool
    cue: ScenePart | None
    flags: list[str]
    visited: list[str]
    proposals: list[Proposal]
    asked: list[str]
    checks: list[Note]
    twist: TwistCard | None
    enemy_turn: bool
    hidden: list[Note]
    plans: dict[str, list[str]]
    clocks: list[GmClock]
    own_clocks: tuple[OwnClock, ...]
    counters: dict[str, int]
    editable: dict[str, Editable]
    solo: SoloView | None
    played_alone: bool


@dataclass(frozen=True)
class Book:
    """All that a GM can look up. It changes only when the game is mended, or a mend is undone."""

    scenes: list[Page]
    enemies: list[Enemy]
    items: list[Note]
    skills: list[Skill]
    effects: list[Note]
    advance: Advance
    on_a_table: bool
    deeds: dict[str, str]
    flags: list[str]
    tables: list[WrittenTable]


def _brief(title: str, details: list[gm_notes.Detail]) -> Brief:
    return Brief(title, [Note(*detail) for detail in details])


def _page(state: State, scene_id: str, scene: Scene) -> Page:
    adventure, fight = state.adventure, scene.fight
    parts = {"The trap": scene.trap, "The fight": fight, "The puzzle": scene.puzzle}
    choices = [*scene.choices.values(), *((*fight.choices.values(), fight.parley) if fight else ())]
    arrival = gm_notes.outcomes_text(adventure, scene.arrive)
    return Page(
        scene_id,
        scene.title,
        gm_notes.paragraphs(scene.text),
        scene.notes,
        scene.hint,
        [_brief("On arriving", [("Then", arrival)])] * bool(arrival)
        + [_brief(title, gm_notes.part_details(adventure, part)) for title, part in parts.items() if part],
        [_brief(choice.label, gm_notes.choice_details(adventure, choice)) for choice in choices if choice],
    )


def _twist(state: State) -> TwistCard:
    twist, world = state.story.twists[0], state.world
    fitting = consequences(world, twist).items()
    texts = {kind: gm_notes.consequence_text(world, twist, kind, names) for kind, names in fitting}
    described = descriptions(world, twist.attempt, mishap=twist.mishap)
    return TwistCard(gm_notes.twist_text(state.rules.pack, twist), twist.mishap, texts, described)


def _proposal(state: State, hero: str, text: str) -> Proposal:
    skill = skill_for(text, state.adventure.skills.values())
    return Proposal(hero, text, skill.attribute if skill else None, skill.id if skill else None)


def gm_view(state: State) -> GmView:
    story, world = state.story, state.world
    return GmView(
        by_hand=story.gm.by_hand,
        show_choices=story.gm.show_choices,
        unlit=state.world.unlit,
        page=_page(state, story.visit.scene, state.scene) if story.begun else None,
        detour=bool(story.visit.detour),
        cue=None if story.ending else next_part(state),
        flags=[flag if value == 1 else f"{flag} = {value}" for flag, value in story.flags.items() if value],
        visited=list(story.memories),
        proposals=[_proposal(state, hero, text) for hero, text in story.proposals.items()],
        asked=list(story.asked),
        checks=[Note(hero, ask.task.what) for hero, ask in story.asks],
        twist=_twist(state) if story.twists else None,
        enemy_turn=awaits_gm(state) and not (story.request or story.twists),
        hidden=[
            Note(name, f"DL {each[0].dl}, {each[0].hp} HP", len(each)) for name, each in hidden_groups(state).items()
        ],
        plans={
            foe.name: [listed(state.rules.pack, plan, foe.enemy.damage) for plan in plans_open_to(world, foe)]
            for foe in world.standing_foes
            if foe.name in world.the_fight().schemes
        },
        clocks=[
            GmClock(name, title_of(state.adventure, name), clock.size, story.flags.get(name, 0))
            for name, clock in state.adventure.clocks.items()
        ],
        own_clocks=story.own_clocks,
        counters={flag: value for flag, value in story.flags.items() if value and flag not in state.adventure.clocks},
        editable={hero.name: _editable(hero) for hero in world.heroes},
        solo=solo_view(story) if story.alone else None,
        played_alone=story.solo.opened,
    )


def _editable(hero: Hero) -> Editable:
    return Editable(list(class_of(hero).talents), hero.skills, hero.pack.max_hp, MAX_ATTRIBUTE)


def _written_table(state: State, name: str) -> WrittenTable:
    adventure, table = state.adventure, state.adventure.tables[name]
    rows = [Note(row.label, gm_notes.outcomes_text(adventure, row.outcomes) or "Nothing.") for row in table.in_order]
    return WrittenTable(name, table_title(adventure.tables, name), table.dice, table.secret, rows)


def book(state: State) -> Book:
    adventure, pack = state.adventure, state.rules.pack
    return Book(
        [_page(state, scene_id, scene) for scene_id, scene in adventure.scenes.items()],
        list(adventure.enemies.values()),
        [Note(item.name, item_about(pack, item)) for item in adventure.items.values()],
        list(adventure.skills.values()),
        [Note(status, about) for status, about in status_about(pack).items()],
        adventure.advance,
        state.rules.table is not None,
        dict(adventure.deeds),
        flags_of(adventure),
        [_written_table(state, name) for name in adventure.tables],
    )
