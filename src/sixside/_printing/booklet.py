"""An adventure as a GM's booklet, for one set of rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from sixside._engine.adventure.builder import clock_outcomes, outcomes_in, under
from sixside._engine.adventure.links import staked_in
from sixside._engine.adventure.model import Advance, Adventure, picture_of
from sixside._engine.adventure.things import names_in
from sixside._engine.game.commands.gm.story import SCENE_MINUTES
from sixside._engine.game.game import rules_for
from sixside._engine.rules.heroes import MAX_PARTY
from sixside._engine.rules.house import Rules
from sixside._engine.rules.levels import EXPERIENCE_PER_LEVEL
from sixside._engine.rules.names import capital
from sixside._storage.files.folders import CONTENT
from sixside._text.lines import counted, span

from . import appendices
from .appendices import Entry, Tally
from .chances import rules_name
from .clocks import Dial, dials
from .ledger import Ledger
from .map_pages import MapPage, map_pages
from .reference import Reference, reference
from .runs import Line, Run, bold, joined, paragraphs, prose
from .scenes import Page, page_of
from .tables import TablePage, table_pages
from .things import Sight, sights
from .typesetting import Document, Figure, figure_of


@dataclass(frozen=True)
class Booklet:
    """`sources` are, for each scene, the scenes that lead to it."""

    id: str
    title: Line
    author: Line
    about: list[Line]
    facts: list[tuple[str, str]]
    guide: list[Line]
    maps: list[MapPage]
    party: int
    tick_minutes: int
    clocks: list[Dial]
    stakes: list[Tally]
    flags: list[Tally]
    counters: list[Tally]
    deeds: list[Tally]
    sights: list[Sight]
    scenes: list[Page]
    sources: list[Line]
    enemies: list[Entry]
    items: list[Entry]
    skills: list[Entry]
    reference: Reference
    tables: list[TablePage]
    pictures: list[Figure | None]
    handouts: list[tuple[str, Figure]]
    has_cover: bool


def _handouts(adventure: Adventure, files: dict[str, bytes]) -> list[tuple[str, Figure]]:
    """The pictures of things, on pages of their own so that they can be cut out and shown."""
    everywhere = (adventure.things, *(scene.things for scene in adventure.scenes.values()))
    named = [(names_in(key)[0], thing.picture) for things in everywhere for key, thing in things.items()]
    figures = [(capital(name), figure_of(picture_of(adventure, art, name), files)) for name, art in named]
    return list(dict.fromkeys((name, figure) for name, figure in figures if figure))


def booklet(adventure: Adventure, rules: Rules) -> Document:
    rules.require_playable()
    rules = rules_for(adventure, rules)
    adventure = under(rules.pack, adventure)
    idle = frozenset[str]()
    while True:
        ledger = Ledger(adventure, rules, idle)
        scenes = [page_of(ledger, scene_id) for scene_id in adventure.scenes]
        # A row may fill a clock, and a clock may draw from a table.
        table_pages(ledger)
        clocks = dials(ledger)
        tables = table_pages(ledger)
        ledger.turn_aside("anywhere")
        everywhere = sights(ledger, adventure.things)
        # Leaving out what hangs on one flag may leave nothing that sets another.
        if not (more := ledger.names("tested", "changed") - ledger.names("raised") - idle):
            break
        idle |= more
    for name, dial in clocks.items():
        uses = {"Changed in ": ledger.where("changed", name), "Asked in ": ledger.where("tested", name)}
        if said := joined([lead, *where, "."] for lead, where in uses.items() if where):
            dial.lines.append([Run("aside", said)])
    for scene_id in adventure.scenes.keys() - {adventure.start, *ledger.names("entered")}:
        scenes[ledger.numbers[scene_id] - 1].facts.append(("lock", "Nothing leads here under these rules"))
    for scene_id in ledger.names("counted"):
        scenes[ledger.numbers[scene_id] - 1].facts.append(("trending-up", "Count each visit"))
    facts = [
        ("users", f"1 to {MAX_PARTY} heroes of level {adventure.level}"),
        ("map", counted(len(scenes), "scene")),
        ("dices", capital(rules_name(rules))),
    ]
    files = {"cover.svg": (CONTENT / "moods" / f"{adventure.mood}.svg").read_bytes()} if adventure.mood else {}
    content = Booklet(
        adventure.id,
        prose(adventure.title, curl=False),
        prose(adventure.author or ""),
        paragraphs(adventure.about),
        facts,
        _guide(ledger),
        map_pages(adventure),
        MAX_PARTY,
        SCENE_MINUTES,
        list(clocks.values()),
        appendices.stakes(ledger),
        appendices.flags(ledger, counters=False),
        appendices.flags(ledger, counters=True) + appendices.visits(ledger),
        appendices.deeds(ledger),
        everywhere,
        scenes,
        [ledger.where("entered", scene_id) for scene_id in adventure.scenes],
        appendices.enemies(ledger),
        appendices.items(ledger),
        appendices.skills(ledger),
        reference(rules),
        tables,
        [figure_of(picture_of(adventure, scene.picture, scene.title), files) for scene in adventure.scenes.values()],
        _handouts(adventure, files),
        bool(adventure.mood),
    )
    return Document("booklet", adventure.title, content, files=files)


def _guide(ledger: Ledger) -> list[Line]:
    adventure = ledger.adventure
    levels = "Levels come at milestones, where a scene says so."
    if adventure.advance is Advance.EXPERIENCE:
        levels = f"Every {EXPERIENCE_PER_LEVEL} experience earns a level."
    levels += f" Heroes below level {adventure.level} gain the missing levels first." * (adventure.level > 1)
    levels += " It is meant for new players, so explain each rule as it comes up." * adventure.teach
    twists = " A critical or mishap with a line of its own replaces the usual one." * bool(ledger.rules.table)
    return [
        [bold("Begin"), " at ", ledger.scene(adventure.start), f". {levels} The rules are at the back."],
        [
            bold("Read aloud"),
            " what is in a shaded box or ",
            Run("aloud", ["in italics"]),
            ". For ",
            Run("role", ["hero"]),
            " say the name of whoever acts, and for ",
            Run("role", [list(ledger.pack.classes)[:3][-1].lower()]),
            " the hero most like one." + " For a counter or a clock, say its number." * bool(ledger.counters),
            " The rest is for you alone.",
        ],
        [
            bold("Work down a scene."),
            " Its trap comes before its fight. Then its puzzle, shop and choices are all open. A scene takes "
            f"{span(SCENE_MINUTES)} unless it says otherwise. A party with no way on may turn back.",
        ],
        [
            bold("Tick a choice"),
            " when it is made: it happens once. If it led somewhere, and a failed roll did not bar it, they may walk "
            "that way again with no roll, cost or reward. Small grey words are other ways to ask for it, and the "
            "robot says how often the computer’s heroes pick it.",
        ],
        [
            bold("Follow a result"),
            " line by line, skipping any whose ",
            Run("if", ["If"]),
            f" is untrue, and stop at the first “Go to”.{twists} Words like ",
            Run("flag", ["this"]),
            " are ticked or counted under Keeping track.",
        ],
        [
            bold("In a fight,"),
            " use the column for the number of heroes. Its choices take a hero’s turn. One that is won or talked out "
            "stays over, and its way on stays open; after any other, the enemies are back at full strength. The party "
            "may always heal and use its powers before it moves on.",
        ],
        *_as_needed(ledger),
    ]


def _as_needed(ledger: Ledger) -> Iterator[Line]:
    scenes = ledger.adventure.scenes.values()
    if ledger.planned and any(scene.fight for scene in scenes):
        level = "past level 1" if ledger.adventure.level > 1 else "of level 1"
        yield [
            bold("Say each enemy’s plan"),
            " before the heroes act, and whom it is aimed at. Each goes down its numbered list and round again, and "
            "the second of a kind starts at the second. The rows for strong plans and bosses go by the heroes who are "
            f"standing, and are for heroes {level}. The last pages have the whole rule.",
        ]
    elif any(map(staked_in, scenes)):
        yield [
            bold("This booklet is without enemy plans."),
            " Its fights also have stakes, which are printed when that house rule is on.",
        ]
    if ledger.adventure.clocks.keys() & ledger.names("raised"):
        yield [
            bold("Let the players see a clock"),
            " once it runs, and read out what it threatens. It stops at empty and at full. When it fills, finish the "
            "result or the arrival in hand, then follow “When full”: once, until it is rubbed out and fills again. Its "
            "“Go to” ends any fight. Mark nothing for that move, or for a move to an ending.",
        ]
    if ledger.adventure.tables:
        yield [
            bold("To roll on a table,"),
            " follow the row and then come back, unless the row has a “Go to”. Dice in a result are rolled once, for "
            "everyone it touches. For a d3, halve a d6 and round up; for a d2, odd is 1 and even is 2.",
        ]
    outcomes = [outcome for scene in scenes for _, outcome, _ in outcomes_in(scene, ledger.adventure.tables)]
    if any(outcome.fight for outcome in outcomes + [outcome for _, outcome in clock_outcomes(ledger.adventure)]):
        yield [
            bold("A chance fight"),
            " starts once the result is finished, after any “Go to”. However it ends, the enemies are then gone and "
            "the party is where it was. The fallen come round with 1 HP.",
        ]
    parts = [part for scene in scenes for part in (scene, scene.fight) if part]
    if any(choice.takes_ideas for part in parts for choice in part.choices.values()):
        yield [
            bold("A light bulb"),
            " means that a player’s own idea may stand in for that choice, once for each obstacle. Pick an attribute "
            "that fits, and make it no better a bet than the choice. Its results follow, and it is ticked. Read any "
            "lines under “By an idea” in place of its other words. Looking and asking are always free.",
        ]
