"""Clocks as segments to mark, with what fills them and what then happens."""

from dataclasses import dataclass

from sixside._engine.adventure.fields import PLACEHOLDER
from sixside._engine.adventure.links import filled_in, staked_in
from sixside._engine.adventure.stakes import FightStake
from sixside._engine.game.clocks import title_of
from sixside._engine.rules.names import capital, listing

from .conditions import can_hold, in_words
from .foes import of_a_kind
from .ledger import Ledger
from .outcomes import Setting, Step, steps
from .plans import plan_line
from .runs import Line, Run, joined, prose


@dataclass(frozen=True)
class Dial:
    """One that is marked elsewhere has no `segments` here."""

    title: Line
    segments: int
    about: Line
    lines: list[Line]
    full: list[Step]


def fight_of(ledger: Ledger, clock: str) -> str | None:
    """The scene whose stake it is, if nothing elsewhere adds to it. Such a clock is marked in that fight."""
    scenes = filled_in(ledger.adventure)[clock] or []
    alone = ledger.planned and len(scenes) == 1 and staked_in(ledger.adventure.scenes[scenes[0]]) == clock
    return scenes[0] if alone else None


def _dial(ledger: Ledger, name: str, lines: list[Line], setting: Setting, *, marked_here: bool) -> Dial:
    clock = ledger.adventure.clocks[name]
    title, about = prose(title_of(ledger.adventure, name)), prose(clock.about or "")
    return Dial(title, clock.size * marked_here, about, lines, steps(ledger, clock.full, setting))


def stake_dial(ledger: Ledger, stake: FightStake) -> Dial:
    ledger.note("raised", stake.clock)
    ledger.note("changed", stake.clock)
    names = [name for enemy in stake.by for name in of_a_kind(ledger, enemy)] or ["every enemy"]
    alone = len(names) == 1 and not names[0].startswith("every ")
    often = "on every turn" if stake.every == 1 else f"on one turn in {stake.every}"
    first = (", starting with the first" if alone else ", taking it in turns from the first of them") * (
        stake.every > 1
    )
    who = f"{capital(listing(names))} {'plan' if names[1:] else 'plans'} this {often}{first}, until it is full:"
    lines = [joined([[who], plan_line(ledger, stake.trick, names[0] if alone else "the enemy")])]
    if not (marked_here := bool(fight_of(ledger, stake.clock))):
        lines.append(["Mark it under Keeping track, where it may not be empty."])
    return _dial(ledger, stake.clock, lines, Setting(fighting=True), marked_here=marked_here)


def dials(ledger: Ledger) -> dict[str, Dial]:
    """The clocks to keep track of, once the scenes have said which can fill. One can add only to those after it."""
    found = {}
    for name, clock in ledger.adventure.clocks.items():
        ledger.turn_aside(title_of(ledger.adventure, name))
        when, lines = in_words(ledger, clock.when), list[Line]()
        if clock.each_scene and when is not None:
            ledger.note("raised", name)
            running = [Run("if", [" while ", *when])] if when else []
            lines.append([f"Mark {clock.each_scene} on each move to a scene", *running, "."])
        elif when != []:
            lines.append(["Show it only", Run("if", [" while ", *when]), "."] if when else ["Keep it hidden."])
        if name in ledger.names("raised") and not fight_of(ledger, name):
            setting = Setting(fighting=any(outcome.win for outcome in clock.full))
            found[name] = _dial(ledger, name, lines, setting, marked_here=True)
    return found


def reminders(ledger: Ledger, scene_id: str) -> list[str]:
    """For the head of a scene, as a clock that runs by itself is easily forgotten."""
    adventure, found = ledger.adventure, []
    for name, clock in adventure.clocks.items():
        if clock.each_scene and not adventure.scenes[scene_id].ending and can_hold(ledger, clock.when):
            title = PLACEHOLDER.sub(r"[\1]", title_of(adventure, name))
            terms = ", on returning" * (scene_id == adventure.start) + ", if it runs" * bool(clock.when)
            found.append(f"{title} +{clock.each_scene}{terms}")
    return found
