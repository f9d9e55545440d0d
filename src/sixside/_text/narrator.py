"""A game's log, told as a story. Events that hold secrets have no words here, so they cannot leak."""

from collections.abc import Iterator
from itertools import pairwise
from textwrap import shorten

from sixside._engine.adventure.model import Adventure
from sixside._engine.game import events as story
from sixside._engine.game.commands.base import Aside
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.game.game import Game
from sixside._engine.game.gm_events import GmSet
from sixside._engine.game.log import Entry
from sixside._engine.game.mend_events import AdventureMended
from sixside._engine.game.own_events import AloneSet
from sixside._engine.game.queries import entries_of, entries_to_undo, first_adventure, plays_alone, undone_numbers
from sixside._engine.rules import events as rule
from sixside._engine.rules.attempts import RISKY, Attempt, Purpose
from sixside._engine.rules.checks import Result
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.heroes import class_of
from sixside._engine.rules.names import listing
from sixside._engine.rules.pictures import Picture
from sixside._engine.rules.plan_events import OpeningMade
from sixside._engine.rules.tables import CRITICAL, MISHAP
from sixside._engine.rules.world import World

from . import rule_lines
from .flavour import Flavour
from .idea_lines import IdeaTeller
from .lessons import URGENT, lessons, topics_raised, topics_waiting
from .lines import Kind, Line, Tone, plural, sentence
from .odds import reasons
from .own_lines import own_lines
from .patching import Tally
from .plans import plan_lines
from .powers import own_name, verb_for
from .rolls import contest_lines, dice_of, verdict, working
from .sheets import full_name
from .story_lines import gm_lines, story_lines

LESSONS_AT_ONCE = 2
RECENT_LINES = 8


class Narrator:
    """Tells one game, entry by entry. `told` holds the lines of each entry so far."""

    def __init__(self, game: Game) -> None:
        self._rules, self._pack = game.rules, game.rules.pack
        # Each adventure that the game has had, by the entry that brought it. The last is in force.
        self._adventures = [(0, first_adventure(game))]
        self.told: list[list[Line]] = []
        self._world, self._flavour = World(), Flavour()
        self._counted: list[tuple[Entry, World]] = []
        self._untaught, self._lessons_left = lessons(self._rules), 0
        self._human_gm = self._alone = self._begun = self._improvising = False
        self._twist: Attempt | None = None
        self._ideas, self._patching = IdeaTeller(self._flavour), Tally(self._rules)

    def catch_up(self, game: Game) -> list[Line]:
        """The lines for everyone that have not been told yet."""
        if not (entries := entries_of(game)[len(self.told) :]):
            return []
        for entry in entries:
            self._counted.append((entry, self._world))
            self.told.append(self._tell(entry))
        # Lessons come last, next to the decision that they help with.
        lines = [line for entry in entries for line in self.told[entry.number] if line.kind is not Kind.SECRET]
        return sorted(lines, key=lambda line: line.kind is Kind.LESSON)

    def recap(self, game: Game) -> list[Line]:
        """What has happened since the party arrived here, with only the last few blows of a fight."""
        self.catch_up(game)
        lines = [line for number, told in enumerate(self.told) if number not in undone_numbers(game) for line in told]
        start = max((at for at, line in enumerate(lines) if line.kind is Kind.SCENE), default=0)
        # Alone, what the oracle and the prompts have said is part of the scene.
        left_out = (Kind.LESSON, Kind.SECRET) if plays_alone(game) else (Kind.ASIDE, Kind.LESSON, Kind.SECRET)
        lines = [line for line in lines[start:] if line.kind not in left_out]
        lasting = (Kind.SCENE, Kind.STORY, Kind.DEED, Kind.ENDING)
        recent = len(lines) - RECENT_LINES
        return [
            line
            for at, line in enumerate(lines)
            if line.kind in lasting or (line.kind is Kind.BEAT and line.tone is not Tone.PLAIN) or at >= recent
        ]

    @property
    def _adventure(self) -> Adventure:
        return self._adventures[-1][1]

    @property
    def _gm_tells(self) -> bool:
        """Whether someone other than the players describes twists, and keeps enemies' HP."""
        return self._human_gm and not self._alone

    def _tell(self, entry: Entry) -> list[Line]:
        lines: list[Line] = []
        topics: list[str] = []
        contests = _contests(entry.events)
        for at, event in enumerate(entry.events):
            self._world = event.apply(self._world)
            topics += topics_raised(event, self._world)
            if self._patching.takes(entry.number, event):
                continue
            if at in contests:
                lines += contest_lines(self._rules, contests[at]) if contests[at] else ()
            # An opening is one sentence, though it takes two events.
            elif at and isinstance(entry.events[at - 1], OpeningMade):
                continue
            # A trade is one sentence, though it takes three events.
            elif not (isinstance(entry.events[0], story.Traded) and event is not entry.events[0]):
                lines += self._lines(event)
        arrived = any(line.kind is Kind.SCENE for line in lines)
        self._begun |= arrived
        if not entry.follows:
            self._lessons_left = 0 if isinstance(entry.command, Aside | Undo) and not arrived else LESSONS_AT_ONCE
        if (
            self._human_gm
            or not (self._begun and self._adventure.teach)
            or any(line.kind is Kind.ENDING for line in lines)
        ):
            self._lessons_left = 0
        # A lesson that has to wait comes up again. A human GM does their own teaching.
        due = [topic for topic in dict.fromkeys([*topics, *topics_waiting(self._world)]) if topic in self._untaught]
        due.sort(key=lambda topic: topic not in URGENT)
        taught = [Line(Kind.LESSON, self._untaught.pop(topic)) for topic in due[: self._lessons_left]]
        self._lessons_left -= len(taught)
        return lines + taught

    def _lines(self, event: rule.Event) -> Iterator[Line]:
        match event:
            case story.Undone(entries):
                self._patching.forget(entries)
                self._adventures = [each for each in self._adventures if each[0] not in entries]
                yield self._undo(entries)
            case AdventureMended():
                self._adventures.append((len(self.told), event.after(self._adventure)))
                yield Line(Kind.ASIDE, "The host brings in an edited adventure.")
            case story.ArtShown(file, about):
                yield _picture_line(Picture(about, self._adventure.gallery[file].data))
            case story.PictureShown(picture, to):
                yield _picture_line(picture, to)
            case story.PatchingBegan():
                self._patching.begin()
            case story.PatchedUp():
                yield from self._patching.lines(self._world)
            case GmSet(gm) if gm.human != self._human_gm:
                self._human_gm = gm.human
                if self._begun and not (gm.human and self._alone):
                    yield Line(Kind.ASIDE, "The GM takes over." if gm.human else "The automatic GM takes over.")
            case AloneSet(on):
                self._alone = on
            case rule.DeedDone(heroes, deed) if self._human_gm and len(heroes) < len(self._world.heroes):
                yield Line(Kind.EFFECT, f"This will be remembered of {listing(heroes)}: {deed.about}")
            case rule.HeroJoined(hero) if self.told:
                yield Line(Kind.ASIDE, f"{full_name(hero)} joins the party.")
            case story.Improvised():
                self._improvising = True
                yield from story_lines(self._pack, event)
            case rule.Rolled(attempt, result):
                yield from self._rolled(attempt, result)
                if self._improvising and (result.success or not self._twist):
                    yield Line(Kind.EFFECT, self._flavour.idea(attempt.who, worked=result.success))
                self._improvising = False
            case _:
                yield from self._usual_twist(event)
                yield from story_lines(self._pack, event)
                yield from self._ideas.lines(event)
                yield from gm_lines(event)
                yield from own_lines(self._pack, event)
                yield from plan_lines(event, self._world)
                told = event, self._world
                bodily = rule_lines.bodily(self._pack, *told, exact=not self._gm_tells)
                others = rule_lines.in_fight(self._pack, *told), rule_lines.worldly(self._pack, *told)
                yield from filter(None, (bodily, *others))

    def _undo(self, numbers: tuple[int, ...]) -> Line:
        """Go back to the world before these entries, and apply again the asides that came among them."""
        at = next(at for at in reversed(range(len(self._counted))) if self._counted[at][0].number == numbers[0])
        later, self._world = self._counted[at:], self._counted[at][1]
        del self._counted[at:]
        for entry, _ in later:
            if entry.number not in numbers:
                self._counted.append((entry, self._world))
                for event in entry.events:
                    self._world = event.apply(self._world)
        first = self._headline(later[0][0], numbers)
        text = sentence(f"Undone: {first.text}")
        return Line(Kind.SECRET if first.kind is Kind.SECRET else Kind.ASIDE, text, only_for=first.only_for)

    def last_move(self, game: Game) -> Line | None:
        """What an undo would take back."""
        self.catch_up(game)
        entries = entries_to_undo(game)
        return self._headline(entries[0], tuple(entry.number for entry in entries)) if entries else None

    def _headline(self, move: Entry, numbers: tuple[int, ...]) -> Line:
        """A move in a few words. `numbers` are its entry and those that followed from it."""
        unrolled = any(isinstance(event, story.DiceRequested) for event in move.events)
        untold = Line(Kind.DEED, "a roll that was still to be made") if unrolled else Line(Kind.SECRET, "a ruling")
        lines = [line for number in numbers for line in self.told[number]]
        first = min(lines, key=lambda line: line.kind is Kind.SECRET, default=untold)
        text = "going to " * (first.kind is Kind.SCENE) + shorten(first.text, 120, placeholder="...")
        return Line(first.kind, text, only_for=first.only_for)

    def _rolled(self, attempt: Attempt, result: Result) -> Iterator[Line]:
        purpose = attempt.task.purpose
        against_us = purpose is Purpose.ENEMY_ATTACK
        yield Line(
            Kind.ROLL,
            sentence(self._deed(attempt) + verdict(self._rules, attempt, result)),
            Tone.of(result.success != against_us),
            dice_of(result),
            f"{working(self._rules, attempt.check, result)} ({reasons(self._rules, attempt)})",
        )
        if result.success and (line := rule_lines.power_worked(self._world, attempt)):
            yield line
        self._twist = None
        if result.outcome in (MISHAP, CRITICAL) and not self._gm_tells:
            if purpose in (*RISKY, Purpose.ENEMY_ATTACK):
                yield Line(Kind.EFFECT, self._flavour.twist(self._world, attempt, mishap=result.mishap))
            elif purpose is not Purpose.DODGE:
                self._twist = attempt

    def _usual_twist(self, event: rule.Event) -> Iterator[Line]:
        """A check's twist is described only where the author left it to the GM."""
        if self._twist and isinstance(event, rule.EffectGained) and event.who == self._twist.who:
            if (status := event.effect.status) in (Status.INSPIRED, Status.RATTLED):
                yield Line(Kind.EFFECT, self._flavour.twist(self._world, self._twist, mishap=status is Status.RATTLED))
            self._twist = None

    def _deed(self, attempt: Attempt) -> str:
        who, task = attempt.who, attempt.task
        on = f" on {task.target}" if task.target not in ("", who) else ""
        match task.purpose:
            case Purpose.ATTACK:
                return f"{who} attacks {task.target}{f' with {task.what}' * bool(task.what)}, and "
            case Purpose.ENEMY_ATTACK:
                return f"{who} {self._attack_verb(who)} {task.target}, and "
            case Purpose.DODGE:
                return f"{task.target} {self._attack_verb(task.target)} {who}, who "
            case Purpose.SPELL:
                return f"{who} {plural(verb_for(self._pack, task.what))} {task.what}{on}, and "
            case Purpose.HEALING:
                means = own_name(class_of(self._world.hero(who)).healing)
                whom = f"to {task.target}" if on else "their own wounds"
                return f"{who} tends {whom}{means and f' with {means}'}, and "
            case Purpose.FLEE:
                return f"{who} makes a run for it, and "
        return f"{who} "

    def _attack_verb(self, name: str) -> str:
        foe = self._world.who(name)
        return self._flavour.next_of(foe.enemy.attacks) if isinstance(foe, Foe) and foe.enemy.attacks else "attacks"


def _picture_line(picture: Picture, to: str | None = None) -> Line:
    text = sentence(f"A picture{f' for {to}' if to else ''}: {picture.about}")
    return Line(Kind.SECRET if to else Kind.ASIDE, text, only_for=(to,) if to else (), picture=picture)


def _contests(events: tuple[rule.Event, ...]) -> dict[int, list[rule.Rolled]]:
    """The places of a contest's rolls. The last holds them all, and is where it is told. A move has one at most."""
    rolls = [(at, event) for at, event in enumerate(events) if isinstance(event, rule.Rolled)]
    opposed = [roll for pair in pairwise(rolls) if pair[1][1].attempt.task.purpose is Purpose.CONTEST for roll in pair]
    return {at: [roll for _, roll in opposed] if at == opposed[-1][0] else [] for at, _ in opposed}


def tell(game: Game) -> list[Line]:
    """The whole story so far, as the players hear it."""
    return [line for line in Narrator(game).catch_up(game) if line.kind is not Kind.LESSON]
