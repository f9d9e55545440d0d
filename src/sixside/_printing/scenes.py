"""A scene as a GM runs it from paper, in the order that the automatic GM would."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.model import Encounter, Ending, Parley, Puzzle, Scene, Trap
from sixside._engine.adventure.outcomes import Again, Appeal, Choice, Outcome
from sixside._engine.adventure.tables import with_rows
from sixside._engine.game.commands.gm.story import SCENE_MINUTES
from sixside._engine.game.commands.player.puzzles import HINT_MINUTES
from sixside._engine.rules.exploring import REST_HP
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.talents import INT
from sixside._text.lines import counted, indefinite, span
from sixside._text.powers import item_about

from .clocks import Dial, reminders, stake_dial
from .conditions import in_words
from .foes import Foes, foes_of, of_a_kind
from .ledger import Ledger
from .outcomes import Actor, Setting, Step, passage, roll_line, step, steps, way_out
from .plans import friend_line
from .runs import Line, Run, bold, joined, paragraphs, prose
from .things import Sight, read_out, sights


@dataclass(frozen=True)
class Branch:
    """`tone` is good, bad or plain."""

    label: str
    steps: list[Step]
    tone: str = "plain"


@dataclass(frozen=True)
class Option:
    """`terms` say when it is open and what is rolled. One that is `once` has a box to tick.

    An `idea` may stand in for some.
    """

    label: Line
    once: bool
    idea: bool
    words: str
    bots: str
    terms: Line
    branches: list[Branch]


@dataclass(frozen=True)
class Part:
    """A trap, fight, puzzle, shop or ending, or the choices, or the things to look at."""

    title: str
    icon: str
    when: Line = field(default_factory=list)
    aloud: list[Step] = field(default_factory=list)
    foes: Foes | None = None
    lines: list[Line] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    branches: list[Branch] = field(default_factory=list)
    stake: Dial | None = None
    sights: list[Sight] = field(default_factory=list)


@dataclass(frozen=True)
class Page:
    number: int
    title: Line
    facts: list[tuple[str, str]]
    aloud: list[Step]
    revisit: list[Step]
    notes: list[Line]
    hint: list[Line]
    parts: list[Part]


def page_of(ledger: Ledger, scene_id: str) -> Page:
    ledger.turn_to(scene_id)
    scene = ledger.adventure.scenes[scene_id]
    facts = [
        ("flag", "Start here" * (scene_id == ledger.adventure.start)),
        ("moon", "Dark" * scene.dark),
        ("clock", f"Takes {span(scene.minutes) if scene.minutes else 'no time'}" * (scene.minutes != SCENE_MINUTES)),
        *(("hourglass", text) for text in reminders(ledger, scene_id)),
    ]
    return Page(
        ledger.numbers[scene_id],
        prose(scene.title, curl=False),
        [(icon, text) for icon, text in facts if text],
        passage(ledger, scene.text),
        passage(ledger, scene.revisit),
        paragraphs(scene.notes),
        paragraphs(scene.hint),
        list(_parts(ledger, scene)),
    )


def _parts(ledger: Ledger, scene: Scene) -> Iterator[Part]:
    if arrival := _branches(ledger, Setting(), ("", scene.arrive, "plain")):
        exits = [place[0] for place, outcome, _ in outcomes_in(scene) if outcome.go]
        if set(exits) == {"arrive"} and not (scene.fight or scene.puzzle):
            arrival.append(Branch("On later visits", [_told("Only the “Go to” applies.")]))
        yield Part("Then" if scene.ending else "On first arriving", "door-open", branches=arrival)
    if scene.trap and (when := in_words(ledger, scene.trap.when)) is not None:
        yield _trap(ledger, scene.trap, _only_if(when))
    if scene.fight and (when := in_words(ledger, scene.fight.when)) is not None:
        yield _fight(ledger, scene.fight, _only_if(when))
    if scene.puzzle and (when := in_words(ledger, scene.puzzle.when)) is not None:
        yield _puzzle(ledger, scene.puzzle, _only_if(when))
    if scene.shop:
        yield _shop(ledger, scene)
    for title, icon, listed in (("Choices", "signpost", True), ("Only if they think of it", "lightbulb", False)):
        if options := _options(ledger, [c for c in scene.choices.values() if c.listed == listed], fighting=False):
            yield Part(title, icon, options=options)
    if things := sights(ledger, scene.things):
        yield Part("If they look or ask", "eye", sights=things)
    if scene.ending:
        closing: Line = [f"The adventure ends here. Each hero regains {REST_HP} HP, and quest items stay behind."]
        yield Part(capital(scene.ending), "trophy" if scene.ending is Ending.VICTORY else "skull", lines=[closing])


def _only_if(when: Line) -> Line:
    return [Run("if", ["Only if ", *when, "."])] if when else []


def _branches(ledger: Ledger, setting: Setting, *listed: tuple[str, Iterable[Outcome], str]) -> list[Branch]:
    return [Branch(label, found, tone) for label, each, tone in listed if (found := steps(ledger, each, setting))]


def _told(text: str) -> Step:
    return Step([], [[Run("do", [text])]])


def _trap(ledger: Ledger, trap: Trap, when: Line) -> Part:
    roll = ["It springs once. Each standing hero rolls ", *roll_line(ledger, trap.roll, helped=False)]
    results = _branches(
        ledger, Setting(Actor.HERO), ("Success", trap.success, "good"), ("Failure", trap.failure, "bad")
    )
    return Part("Trap", "triangle-alert", when, passage(ledger, trap.text), lines=[roll], branches=results)


def _fight(ledger: Ledger, fight: Encounter, when: Line) -> Part:
    aloud, foes = passage(ledger, fight.text), foes_of(ledger, fight.enemies)
    lines: list[Line] = [[f"The {fight.surprised} are surprised, and miss the first round."]] if fight.surprised else []
    if fight.leader:
        leaders = listing(of_a_kind(ledger, fight.leader))
        lines.append([bold("Leader."), f" With {leaders} out, the rest run, and the fight is won."])
    for friend in fight.friends:
        if (joins := in_words(ledger, friend.when)) is not None:
            lines.append(friend_line(ledger, friend, _only_if(joins)))
    stake = stake_dial(ledger, fight.stake) if fight.stake and ledger.planned else None
    choices = sorted([*fight.choices.values(), *filter(None, [fight.parley])], key=lambda choice: not choice.listed)
    options = _options(ledger, choices, fighting=True)
    rounds = [(f"As round {number} begins", fight.rounds[number], "plain") for number in sorted(fight.rounds)]
    fled = steps(ledger, fight.fled, Setting())
    if not any(outcome.go and in_words(ledger, outcome.when) == [] for outcome in fight.fled):
        elsewhere = any(outcome.go for outcome in with_rows(ledger.adventure.tables, fight.fled))
        fled.append(_told(f"{'Otherwise, go' if elsewhere else 'Go'} back to the scene that they came from."))
    branches = [
        *_branches(ledger, Setting(fighting=True), *rounds),
        *_branches(ledger, Setting(), ("Won", fight.won, "good"), ("Lost", fight.lost, "bad")),
        Branch("Fled", fled, "bad"),
    ]
    return Part("Fight", "swords", when, aloud, foes, lines, options, branches, stake)


def _puzzle(ledger: Ledger, puzzle: Puzzle, when: Line) -> Part:
    tries = f" They fail if they give up, or at {counted(puzzle.tries, 'wrong answer')}."
    answer, *others = map(prose, puzzle.answers)
    lines: list[Line] = [
        ["The answer is ", Run("bold", answer), *([" (or ", *joined(others, "; "), ")"] if others else []), ".", tries],
        ["Once, a hero may try to work it out with ", *roll_line(ledger, puzzle.roll)],
    ]
    for number, hint in enumerate(puzzle.hints, 1):
        lines.append([bold(f"Hint {number}"), f" ({span(HINT_MINUTES)}). ", Run("aloud", joined(paragraphs(hint)))])
    branches = [
        *_branches(ledger, Setting(), ("Each wrong answer", puzzle.wrong, "plain")),
        *_branches(ledger, Setting(Actor.SOLVER), ("Solved", puzzle.solved, "good")),
        *_branches(ledger, Setting(), ("Failed", puzzle.failed, "bad")),
    ]
    return Part("Puzzle", "puzzle", when, [Step([], paragraphs(puzzle.question))], lines=lines, branches=branches)


def _shop(ledger: Ledger, scene: Scene) -> Part:
    lines: list[Line] = []
    for item_id, price in scene.shop.items():
        item = ledger.adventure.items[item_id]
        cost = item.price if price is None else price
        lines.append(
            [
                bold(capital(ledger.item(item_id))),
                f", {ledger.pack.money(cost)}. ",
                *prose(item_about(ledger.pack, item)),
            ]
        )
    return Part("Shop", "store", lines=[*lines, ["It buys at half price, rounded down, but takes no quest items."]])


def _options(ledger: Ledger, choices: Iterable[Choice], *, fighting: bool) -> list[Option]:
    return [
        Option(
            prose(choice.label),
            choice.again is not Again.ALWAYS and not isinstance(choice, Parley),
            choice.takes_ideas,
            ", ".join(choice.words),
            choice.bots * (choice.bots is not Appeal.SOMETIMES),
            joined([_only_if(when), *_terms(ledger, choice, fighting=fighting)]),
            list(_results(ledger, choice, fighting=fighting)),
        )
        for choice in choices
        if (when := in_words(ledger, choice.when)) is not None
    ]


def _terms(ledger: Ledger, choice: Choice, *, fighting: bool) -> Iterator[Line]:
    if fighting and not choice.listed:
        yield [Run("if", ["Only if they think of it."])]
    if choice.who:
        yield [Run("if", [f"For {indefinite(listing(choice.who, 'or'))}."])]
    if choice.pay:
        yield ["Costs ", bold(ledger.pack.money(choice.pay)), "."]
    if choice.roll:
        yield ["Roll ", *roll_line(ledger, choice.roll, helped=not fighting)]
    if choice.cast:
        yield [
            "A hero who knows ",
            bold(choice.cast),
            " rolls ",
            bold(ledger.pack.name_of(ledger.pack.spells[choice.cast].roll or INT)),
            ".",
        ]
    if choice.locked:
        yield ["While it is closed to them, say: ", Run("aloud", prose(choice.locked))]
    if isinstance(choice, Parley):
        yield ["They may try again after an enemy falls."]
    elif choice.again is Again.ALWAYS:
        yield ["It can be done again" + ", but after a failure only on a later visit" * choice.rolled + "."]
    elif choice.again is Again.NEVER:
        yield ["Once only: no way stays open."]


def _results(ledger: Ledger, choice: Choice, *, fighting: bool) -> Iterator[Branch]:
    helped = choice.roll and not choice.roll.alone and not fighting
    actor = Actor.PAIR if helped else Actor.HERO if choice.rolled or choice.who or fighting else Actor.PARTY
    setting = Setting(actor, fighting)
    if not choice.rolled:
        yield from (Branch("", [each]) for each in step(ledger, choice, setting, []))
        return
    if first := step(ledger, choice.model_copy(update={"go": None, "win": False}), setting, []):
        yield Branch("Before the roll", first)
    success = steps(ledger, choice.success, setting)
    if isinstance(choice, Parley) and not any((o.go or o.win) and not o.when for o in (choice, *choice.success)):
        success.append(_told("The fight ends, neither won nor lost."))
    if success:
        yield Branch("Success", success, "good")
    yield from _branches(ledger, setting, ("Failure", choice.failure, "bad"))
    # A contest is only ever won or lost.
    if ledger.rules.table and not (choice.roll and choice.roll.against):
        twists = ("On a critical, also", choice.critical, "good"), ("On a mishap, also", choice.mishap, "bad")
        yield from _branches(ledger, Setting(actor, fighting, overrides=True), *twists)
    if choice.takes_ideas and (own := choice.ideas):
        told = (("If it works: ", own.success), ("If it fails: ", own.failure))
        lines: list[Line] = [["It is a way to ", *prose(own.goal.rstrip(".")), "."]] if own.goal else []
        lines += [[lead, *line] for lead, text in told if (line := read_out(ledger, text))]
        yield from [Branch("By an idea", [Step([], [joined(lines)])])] * bool(lines)
    if last := way_out(ledger, choice, setting):
        elsewhere = any(
            o.go or o.win for _, branch in choice.branches() for o in with_rows(ledger.adventure.tables, branch)
        )
        yield Branch("Unless sent elsewhere" if elsewhere else "Either way", [Step([], [[Run("do", last)]])])
