"""A `when:` in plain words, for a GM who has the party in front of them and a list of flags to tick."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from sixside._engine.adventure.conditions import Condition, Fact, Logic, parse_condition, passes
from sixside._engine.rules.items import the
from sixside._engine.rules.names import slug
from sixside._text.lines import one

from .ledger import Ledger
from .runs import Line, Run, joined

_OPPOSITE = {">=": "<", "<": ">=", ">": "<=", "<=": ">", "=": "!=", "!=": "="}
_AMOUNTS = {
    ">=": "at least {}",
    ">": "more than {}",
    "<=": "at most {}",
    "<": "under {}",
    "=": "exactly {}",
    "!=": "anything but {}",
}
_TRUTHS = {("!=", 0): True, (">", 0): True, (">=", 1): True, ("=", 0): False, ("<=", 0): False, ("<", 1): False}
# What is said when a fact is true, when it is false, and when it is compared with a number.
_PHRASES = {
    "flag": ("{name} is ticked", "{name} is not ticked", "{name} is {amount}"),
    "has": ("someone has {name}", "nobody has {name}", "the party has {amount} of {name}"),
    "knows": ("someone knows {name}", "nobody knows {name}", "{amount} of the heroes know {name}"),
    "class": ("the party has a {name}", "the party has no {name}", "{amount} of the heroes are {name}s"),
    "did": ("{name} is ticked", "{name} is not ticked", "{amount} of the heroes have {name}"),
    "visited": ("they have been to {name}", "they have not been to {name}", "{name} is {amount}"),
    "dark": ("they cannot see", "they can see", ""),
    "wounded": ("someone is hurt", "nobody is hurt", "{amount} of the heroes are hurt"),
    "gold": ("the party has gold", "the party has no gold", "the party has {amount} gold"),
    "heroes": ("", "", "there are {amount} heroes"),
    "level": ("", "", "the highest level is {amount}"),
    "minutes": ("", "", "{amount} minutes have passed"),
    "round": ("a fight is on", "no fight is on", "the round is {amount}"),
    "enemies": ("an enemy is standing", "no enemy is standing", "{amount} enemies are standing"),
}
# Neighbours of one kind share a sentence: its start, the word before the last name, and its end.
_SEVERAL: dict[tuple[str, str, bool | None], tuple[str, str, str]] = {
    ("flag", "and", True): ("", " and ", " are ticked"),
    ("flag", "and", False): ("", " and ", " are not ticked"),
    ("flag", "or", True): ("", " or ", " is ticked"),
    ("has", "and", True): ("they have ", " and ", ""),
    ("has", "and", False): ("nobody has ", " or ", ""),
    ("has", "or", True): ("someone has ", " or ", ""),
}


def in_words(ledger: Ledger, when: str | None) -> Line | None:
    """Empty if it always holds, and None if it never does: a booklet is for one set of rules, which settles some."""
    condition = when is None or _settled(ledger, parse_condition(when), negated=False)
    if isinstance(condition, bool):
        return [] if condition else None
    return _worded(ledger, condition)


def can_hold(ledger: Ledger, when: str | None) -> bool:
    return when is None or _settled(ledger, parse_condition(when), negated=False) is not False


def _settled(ledger: Ledger, condition: Condition, *, negated: bool) -> Condition | bool:
    """With every `not` pushed down into its facts, where it reads best."""
    if isinstance(condition, Fact):
        fact = replace(condition, compare=_OPPOSITE[condition.compare]) if negated else condition
        if fact.verb == "flag" and fact.name in ledger.idle:
            return passes(fact, 0)
        if (fact.verb, fact.name) == ("rules", "plans"):
            return passes(fact, ledger.planned)
        if fact.verb == "rules":
            return passes(fact, (ledger.rules.table is None) == (fact.name == "d6"))
        if (fact.verb, fact.name) == ("measure", "dark"):
            in_light, in_dark = passes(fact, 0), passes(fact, 1)
            return in_dark if in_dark == in_light else replace(fact, compare="!=" if in_dark else "=", number=0)
        return fact
    if condition.word == "not":
        return _settled(ledger, condition.parts[0], negated=not negated)
    either = (condition.word == "or") != negated
    parts = [_settled(ledger, part, negated=negated) for part in condition.parts]
    if any(part is either for part in parts):
        return either
    left = tuple(part for part in parts if not isinstance(part, bool))
    return Logic("or" if either else "and", left) if len(left) > 1 else left[0] if left else not either


def _worded(ledger: Ledger, condition: Condition, inside: str = "") -> Line:
    if isinstance(condition, Fact):
        return _fact(ledger, condition)
    word, lines = condition.word, []
    for frame, run in groupby(condition.parts, partial(_shared_frame, ledger, word)):
        parts = list(run)
        if frame is None or len(parts) == 1:
            lines += [_worded(ledger, part, word) for part in parts]
        else:
            before, last, after = frame
            names = (_name(ledger, part) for part in parts if isinstance(part, Fact))
            lines.append([before, *joined(names, ", ", last), after])
    line = joined(lines, f" {word} ")
    return ["(", *line, ")"] if inside not in ("", word) else line


def _shared_frame(ledger: Ledger, word: str, part: Condition) -> tuple[str, str, str] | None:
    if isinstance(part, Logic):
        return None
    return _SEVERAL.get(("flag" if part.verb == "did" else part.verb, word, _truth(ledger, part)))


def _truth(ledger: Ledger, fact: Fact) -> bool | None:
    counter = fact.verb == "flag" and fact.name in ledger.counters
    return None if counter else _TRUTHS.get((fact.compare, fact.number))


def _fact(ledger: Ledger, fact: Fact) -> Line:
    if fact.verb == "flag" and (clock := ledger.adventure.clocks.get(fact.name)):
        return [ledger.flag(fact.name, "tested"), _clock_reading(fact, clock.size)]
    true, false, compared = _PHRASES[fact.name if fact.verb == "measure" else fact.verb]
    phrase = {True: true, False: false, None: ""}[_truth(ledger, fact)] or compared
    phrase = ledger.pack.reword(phrase)
    amount = _AMOUNTS[fact.compare].format(fact.number).replace("-", "−")
    if fact.number == 1:
        phrase = phrase.replace("are {amount} heroes", "is {amount} hero").replace("enemies are", "enemy is")
    before, named, after = phrase.replace("{amount}", amount).partition("{name}")
    return [before, *_name(ledger, fact), after] if named else [before]


def _clock_reading(fact: Fact, size: int) -> str:
    true_at = tuple(filled for filled in range(size + 1) if passes(fact, filled))
    readings = {
        (0,): " is empty",
        tuple(range(1, size + 1)): " is not empty",
        tuple(range(size)): " is not full",
        (size,): " is full",
    }
    return readings.get(true_at) or f" has {_AMOUNTS[fact.compare].format(fact.number)} marked"


def _name(ledger: Ledger, fact: Fact) -> Line:
    adventure = ledger.adventure
    match fact.verb:
        case "has":
            name = ledger.item(fact.name)
            return [the(name) if _truth(ledger, fact) is None else one(name)]
        case "knows":
            talents = {slug(name): name for name in ledger.pack.talents}
            return [talents.get(fact.name) or adventure.skills[fact.name].name]
        case "class":
            return [ledger.pack.class_named(fact.name).name]
        case "visited" if _truth(ledger, fact) is None:
            ledger.note("counted", fact.name)
            return [Run("flag", [f"visits to scene {ledger.numbers[fact.name]}"])]
        case "visited":
            return [ledger.scene(fact.name)]
        case "did":
            return [ledger.deed(fact.name, "deed tested")]
    return [ledger.flag(fact.name, "tested")]
