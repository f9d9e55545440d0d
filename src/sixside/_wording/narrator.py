"""A game's log, told as a story. Events that hold secrets have no words here, so they cannot leak."""

from collections.abc import Iterator

from sixside._game import events as story
from sixside._game.asides import Aside, Undo
from sixside._game.game import Game
from sixside._game.log import Entry
from sixside._rules import events as rule
from sixside._rules.attempts import RISKY, Attempt, Purpose
from sixside._rules.checks import Result
from sixside._rules.effects import Status
from sixside._rules.enemies import Foe
from sixside._rules.names import listing
from sixside._rules.tables import CRITICAL, MISHAP
from sixside._rules.world import World

from . import happenings
from .flavour import Flavour
from .lessons import lessons, topics_raised, topics_waiting
from .lines import Die, Kind, Line, Tone, counted, one, sentence
from .odds import reasons
from .rolls import dice_of, verdict, working

LESSONS_AT_ONCE = 2
RECENT_LINES = 8
_ORACLE = (
    "No, and it is worse than that",
    "No",
    "No, but not quite",
    "Yes, but there is a catch",
    "Yes",
    "Yes, and more",
)


class Narrator:
    """Tells one game, entry by entry. `told` holds the lines of each entry so far."""

    def __init__(self, game: Game) -> None:
        self._rules = game._state.rules
        self._untaught = lessons(self._rules) if game._state.adventure.teach else {}
        self._lessons_left = 0
        self._flavour = Flavour()
        self._world = World()
        self._worlds_before: list[World] = []
        self._twist: Attempt | None = None
        self.told: list[list[Line]] = []

    def catch_up(self, game: Game) -> list[Line]:
        """The lines that have not been told yet."""
        entries = game._log.entries[len(self.told) :]
        for entry in entries:
            self._worlds_before.append(self._world)
            self.told.append(self._tell(entry))
        # Lessons come last, next to the decision that they help with.
        lines = [line for entry in entries for line in self.told[entry.number]]
        return sorted(lines, key=lambda line: line.kind is Kind.LESSON)

    def recap(self, game: Game) -> list[Line]:
        """What has happened since the party arrived here, with only the last few blows of a fight."""
        self.catch_up(game)
        lines = [line for number, told in enumerate(self.told) if number not in game._log.undone for line in told]
        start = max(at for at, line in enumerate(lines) if line.kind is Kind.SCENE)
        lines = [line for line in lines[start:] if line.kind not in (Kind.ASIDE, Kind.LESSON)]
        lasting = (Kind.SCENE, Kind.STORY, Kind.DEED, Kind.ENDING)
        recent = len(lines) - RECENT_LINES
        return [
            line
            for at, line in enumerate(lines)
            if line.kind in lasting or (line.kind is Kind.BEAT and line.tone is not Tone.PLAIN) or at >= recent
        ]

    def _tell(self, entry: Entry) -> list[Line]:
        lines: list[Line] = []
        topics: list[str] = []
        for event in entry.events:
            self._world = event.apply(self._world)
            topics += topics_raised(event, self._world)
            # A trade is one sentence, though it takes three events.
            if not (isinstance(entry.events[0], story.Traded) and event is not entry.events[0]):
                lines += self._lines(event)
        if not entry.follows:
            self._lessons_left = 0 if isinstance(entry.command, Aside | Undo) else LESSONS_AT_ONCE
        if any(isinstance(event, story.AdventureEnded) for event in entry.events):
            self._lessons_left = 0
        # A lesson that has to wait comes up again.
        due = [topic for topic in dict.fromkeys([*topics, *topics_waiting(self._world)]) if topic in self._untaught]
        taught = [Line(Kind.LESSON, self._untaught.pop(topic)) for topic in due[: self._lessons_left]]
        self._lessons_left -= len(taught)
        return lines + taught

    def _lines(self, event: rule.Event) -> Iterator[Line]:
        match event:
            case story.Undone(entries):
                self._world = self._worlds_before[entries[0]]
                first = next((line for number in entries for line in self.told[number]), Line(Kind.DEED, "a move"))
                undone = f"going to {first.text}" if first.kind is Kind.SCENE else first.text
                yield Line(Kind.ASIDE, sentence(f"Undone: {undone}"))
            case story.StoryEvent():
                yield from _story_lines(event)
            case rule.Rolled(attempt, result):
                yield from self._rolled(attempt, result)
            case _:
                yield from self._usual_twist(event)
                tellers = (happenings.bodily, happenings.in_fight, happenings.worldly)
                yield from filter(None, (tell(event, self._world) for tell in tellers))

    def _rolled(self, attempt: Attempt, result: Result) -> Iterator[Line]:
        purpose = attempt.task.purpose
        against_us = purpose in (Purpose.ENEMY_ATTACK, Purpose.CONTEST)
        yield Line(
            Kind.ROLL,
            sentence(self._deed(attempt) + verdict(self._rules, attempt, result)),
            Tone.of(result.success != against_us),
            dice_of(result),
            f"{working(self._rules, attempt.check, result)} ({reasons(self._rules, attempt)})",
        )
        self._twist = None
        if result.outcome in (MISHAP, CRITICAL):
            if purpose in (*RISKY, Purpose.ENEMY_ATTACK):
                yield Line(Kind.EFFECT, self._flavour.twist(attempt, mishap=result.mishap))
            elif purpose is not Purpose.DODGE:
                self._twist = attempt

    def _usual_twist(self, event: rule.Event) -> Iterator[Line]:
        """A check's twist is described only where the author left it to the GM."""
        if self._twist and isinstance(event, rule.EffectGained) and event.who == self._twist.who:
            if (status := event.effect.status) in (Status.INSPIRED, Status.RATTLED):
                yield Line(Kind.EFFECT, self._flavour.twist(self._twist, mishap=status is Status.RATTLED))
            self._twist = None

    def _deed(self, attempt: Attempt) -> str:
        who, task = attempt.who, attempt.task
        on = f" on {task.target}" if task.target not in ("", who) else ""
        match task.purpose:
            case Purpose.ATTACK:
                return f"{who} attacks {task.target}{f' with {one(task.what.lower())}' * bool(task.what)}, and "
            case Purpose.ENEMY_ATTACK:
                return f"{who} {self._attack_verb(who)} {task.target}, and "
            case Purpose.DODGE:
                return f"{task.target} {self._attack_verb(task.target)} {who}, who "
            case Purpose.SPELL:
                return f"{who} casts {task.what}{on}, and "
            case Purpose.HEALING:
                return f"{who} tends {f'to {task.target}' if on else 'their own wounds'}, and "
            case Purpose.FLEE:
                return f"{who} makes a run for it, and "
        return f"{who} "

    def _attack_verb(self, name: str) -> str:
        foe = self._world.who(name)
        return self._flavour.next_of(foe.enemy.attacks) if isinstance(foe, Foe) and foe.enemy.attacks else "attacks"


def tell(game: Game) -> list[Line]:
    """The whole story so far, as the players hear it."""
    return [line for line in Narrator(game).catch_up(game) if line.kind is not Kind.LESSON]


def _story_lines(event: story.StoryEvent) -> Iterator[Line]:
    match event:
        case story.SceneEntered(title=title):
            yield Line(Kind.SCENE, title)
        case story.Narrated(text) | story.PuzzlePosed(text):
            yield from (Line(Kind.STORY, paragraph) for paragraph in text.split("\n\n"))
        case story.ChoiceMade(label, hero, helper):
            who = f"{hero}, with {helper}'s help" if helper else hero
            yield Line(Kind.DEED, sentence(f"{who}: {label}" if who else label))
        case story.Answered(text, right, tries_left):
            yield Line(Kind.DEED, sentence(f'You answer "{text}"'))
            left = f" You have {counted(tries_left, 'try', 'tries')} left." if tries_left else ""
            yield Line(Kind.EFFECT, "That is right!" if right else f"That is not it.{left}", Tone.of(right))
        case story.Pondered(hero, answer):
            yield Line(Kind.EFFECT, sentence(f"{hero} has it: {answer}!" if answer else f"{hero} is stumped"))
        case story.HintGiven(text):
            yield Line(Kind.STORY, f"A hint: {text}")
        case story.DangerSensed(ways):
            found = f"danger lies this way: {listing(ways)}" if ways else "no way from here leads straight into danger"
            yield Line(Kind.STORY, sentence(f"A hint: {found}"))
        case story.Improvised(hero, text):
            yield Line(Kind.DEED, sentence(f"{hero} has an idea: {text}"))
        case story.Traded(hero, item, receiver=str(receiver)):
            yield Line(Kind.DEED, f"{hero} hands the {item.name} to {receiver}.")
        case story.Traded(hero, item, paid, earned):
            deal = f"sells the {item.name} for {earned}" if earned else f"buys {one(item.name)} for {paid}"
            yield Line(Kind.DEED, f"{hero} {deal} gold.")
        case story.OracleAnswered(question, likelihood, faces, face):
            dice = tuple(Die(each, at == faces.index(face)) for at, each in enumerate(faces))
            text = f'You ask the oracle, "{question}" {_ORACLE[face - 1]}.'
            yield Line(Kind.ASIDE, text, dice=dice, working=f"{likelihood} odds; 4 or more is yes")
        case story.AdventureEnded(ending):
            yield Line(
                Kind.ENDING, f"{'Victory' if ending.victory else 'Defeat'}: {ending.title}", Tone.of(ending.victory)
            )
