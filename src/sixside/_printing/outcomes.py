"""Passages, rolls and outcomes, as what a GM says and does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from sixside._engine.adventure.amounts import least, unsigned
from sixside._engine.adventure.links import raised_by
from sixside._engine.adventure.outcomes import Outcome, Paragraph, Roll
from sixside._engine.rules.exploring import REST_HP
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.tables import Grade
from sixside._text.gm_notes import duration
from sixside._text.lines import one

from .conditions import in_words
from .foes import Foes, foes_of, of_a_kind
from .ledger import Ledger
from .runs import Line, Run, bold, curled, joined, paragraphs, prose, signed


class Actor(StrEnum):
    """Whom an outcome touches, unless it says `to: party`."""

    PARTY = "every hero"
    HERO = "the hero"
    PAIR = "the hero and any helper"
    SOLVER = "whoever rolled to solve it (or else every hero)"
    DRAWER = "whoever acted (or else every hero)"


@dataclass(frozen=True)
class Setting:
    """Where an outcome stands. One that `overrides` follows a success or failure, and its way out replaces theirs."""

    actor: Actor = Actor.PARTY
    fighting: bool = False
    overrides: bool = False


@dataclass(frozen=True)
class Step:
    """All of its lines, and the enemies that join, are under its `when`."""

    when: Line
    lines: list[Line]
    foes: Foes | None = None


def provided(when: Line) -> Line:
    return [Run("if", ["If ", *when, ":"])] if when else []


def passage(ledger: Ledger, text: Iterable[Paragraph]) -> list[Step]:
    return [
        Step(provided(when), lines)
        for paragraph in text
        if (lines := paragraphs(paragraph.text)) and (when := in_words(ledger, paragraph.when)) is not None
    ]


def steps(ledger: Ledger, outcomes: Iterable[Outcome], setting: Setting) -> list[Step]:
    found = []
    for outcome in outcomes:
        if (when := in_words(ledger, outcome.when)) is not None:
            found += step(ledger, outcome, setting, when)
            if not when and (outcome.go or outcome.win):
                break
    return found


def step(ledger: Ledger, outcome: Outcome, setting: Setting, when: Line) -> list[Step]:
    """One step, or none if the outcome does nothing."""
    told = passage(ledger, outcome.text)
    lines: list[Line] = [joined([each.when, [Run("aloud", line)]]) for each in told for line in each.lines]
    foes = foes_of(ledger, outcome.newcomers)
    actor = Actor.PARTY if outcome.to == "party" else setting.actor
    changes = [*_to_heroes(outcome, actor), *_to_party(ledger, outcome), *_to_enemies(ledger, outcome)]
    changes += [_newcomers(outcome, setting)] * bool(foes)
    finds, onward = list(_finds(ledger, outcome)), joined([*_draws(ledger, outcome), way_out(ledger, outcome, setting)])
    if done := joined([*_to_flags(ledger, outcome), joined([text] for text in changes), [] if finds else onward]):
        # What is done must not seem to hang on the condition of the last thing said.
        if told and not told[-1].when:
            lines[-1] += [" ", Run("do", done)]
        else:
            lines.append([Run("do", done)])
    lines += finds
    # A GM stops reading at a way out, so that stays last.
    if finds and onward:
        lines.append([Run("do", onward)])
    return [Step(provided(when), lines, foes)] if lines else []


def _newcomers(outcome: Outcome, setting: Setting) -> str:
    if setting.fighting or not outcome.fight:
        return "More enemies join the fight."
    return f"A chance fight{f', in which the {outcome.surprised} miss the first round' * bool(outcome.surprised)}:"


def _draws(ledger: Ledger, outcome: Outcome) -> Iterator[Line]:
    for name, times in Counter(outcome.draw).items():
        ledger.note("drawn", name)
        often = {1: "", 2: " twice"}.get(times, f" {times} times")
        yield [f"Roll {ledger.adventure.tables[name].dice}{often} on ", ledger.table(name), "."]


def _finds(ledger: Ledger, outcome: Outcome) -> Iterator[Line]:
    """An adventure's own item may be a clue, which a GM must read out there and then."""
    for item in (ledger.adventure.items[item_id] for item_id in dict.fromkeys(outcome.gain)):
        if item.about and item != ledger.pack.items.get(item.id):
            yield [f"{capital(item.name)}: ", Run("aloud", prose(item.about))]


def way_out(ledger: Ledger, outcome: Outcome, setting: Setting) -> Line:
    ending = "The fight is won." if outcome.win else "The fight ends, neither won nor lost." * bool(outcome.go)
    line: Line = [ending] if setting.fighting and ending else []
    if not outcome.go:
        return line
    ledger.note("entered", outcome.go)
    return joined([line, ["Instead, go to " if setting.overrides else "Go to ", ledger.scene(outcome.go), "."]])


def _to_flags(ledger: Ledger, outcome: Outcome) -> Iterator[Line]:
    clocks = ledger.adventure.clocks
    for name in (*raised_by(outcome), *outcome.add.keys() - clocks.keys()):
        ledger.note("raised", name)
    for names, verb, counting in ((outcome.set, "Tick ", " to 1, if it is 0."), (outcome.clear, "Rub out ", " to 0.")):
        if flags := [[ledger.flag(name, "changed")] for name in names if name not in ledger.counters]:
            yield [verb, *joined(flags, ", ", " and "), "."]
        for name in filter(ledger.counters.__contains__, names):
            if name not in ledger.idle:
                yield ["Set ", ledger.flag(name, "changed"), counting]
    for name, amount in outcome.add.items():
        up, down = ("Mark {} on ", "Rub out {} from ") if name in clocks else ("Add {} to ", "Take {} from ")
        if name not in ledger.idle:
            loss, size = unsigned(amount)
            yield [(down if loss else up).format(size), ledger.flag(name, "changed"), "."]
    for deed in outcome.remember:
        about = curled(ledger.adventure.deeds[deed])
        yield ["Tick ", ledger.deed(deed, "deed given"), f". Each hero writes down: “{about}”"]


def _to_heroes(outcome: Outcome, actor: Actor) -> Iterator[str]:
    if outcome.damage:
        yield f"{outcome.damage} damage to {actor}{', which can take the last HP' * outcome.knock_out}."
    if outcome.heal:
        yield f"{outcome.heal} HP back to {actor}."
    if outcome.cure:
        yield f"Every bad effect ends for {actor}."
    if outcome.effect:
        yield f"{capital(actor)} {'are' if actor is Actor.PAIR else 'is'} {listing(outcome.effect)}."


def _things(ledger: Ledger, items: Iterable[str]) -> str:
    counts = Counter(map(ledger.item, items))
    return listing(one(name) if many == 1 else f"{many} × {name}" for name, many in counts.items())


def _to_party(ledger: Ledger, outcome: Outcome) -> Iterator[str]:
    if outcome.gold:
        loss, size = unsigned(outcome.gold)
        money = ledger.pack.money(size) if isinstance(size, int) else f"{size} {ledger.pack.currency}"
        yield f"They {'lose' if loss else 'gain'} {money}{', or lose it if that is below 0' * (least(size) < 0)}."
    if outcome.lose:
        yield f"They lose {_things(ledger, outcome.lose)}."
    if outcome.gain:
        yield f"They gain {_things(ledger, outcome.gain)}."
    if outcome.minutes:
        yield f"It takes {duration(outcome.minutes)}."
    if outcome.rest:
        yield f"They rest for the night: {REST_HP} HP back each, and conditions end."
    if outcome.light:
        yield f"They have light for {duration(outcome.light)}."
    if outcome.experience:
        yield f"Each hero gains {outcome.experience} experience."
    if outcome.milestone:
        yield "Each hero gains a level."
    if outcome.surprised and not outcome.fight:
        yield f"In a fight here or in the next scene, the {outcome.surprised} miss the first round."


def _to_enemies(ledger: Ledger, outcome: Outcome) -> Iterator[str]:
    targets = of_a_kind(ledger, outcome.target) if outcome.target else ["every enemy"]
    if outcome.enemy_damage:
        yield f"{outcome.enemy_damage} damage to {listing(targets)}."
    if outcome.enemy_effect:
        yield f"{capital(listing(targets))} {'are' if targets[1:] else 'is'} {listing(outcome.enemy_effect)}."
    if outcome.break_plan and ledger.planned:
        yield f"The top plan of {listing(targets)} is broken, however strong."


def roll_line(ledger: Ledger, roll: Roll, *, helped: bool = True) -> Line:
    """`hard AGI (stealth), with no help.` `helped` is whether anyone could help in the first place."""
    skill = ledger.adventure.skills.get(roll.skill or "")
    rolled = roll.attribute or (skill and skill.attribute)
    attribute = ledger.pack.name_of(rolled) if rolled else ""
    grade = f"{roll.grade.replace('_', ' ')} " * (roll.grade is not Grade.STANDARD)
    parts: list[Line] = [[bold(f"{grade}{attribute}{f' ({skill.name.lower()})' if skill else ''}")]]
    if roll.bonus:
        parts.append([f"at {signed(roll.bonus)}"])
    if roll.difficulty is not None and ledger.rules.table:
        parts.append([f"difficulty {roll.difficulty}".replace("-", "−")])
    if roll.against:
        parts.append([f"in a contest with {roll.rival} (rating {roll.against})"])
    if roll.alone and helped:
        parts.append(["with no help"])
    by_sight = bool(skill and skill.sight) if roll.sight is None else roll.sight
    sentences = [[*joined(parts, ", "), "."]]
    # Darkness matters only in a dark scene, but an author who spoke of sight had a reason.
    if roll.sight is not None or (by_sight and ledger.here.dark):
        sentences.append(["Disadvantage in the dark." if by_sight else "Darkness is no hindrance."])
    for edge, condition in (("Advantage", roll.advantage_when), ("Disadvantage", roll.disadvantage_when)):
        if condition and (when := in_words(ledger, condition)) is not None:
            sentences.append([edge, *([" if ", *when] if when else []), "."])
    return joined(sentences)
