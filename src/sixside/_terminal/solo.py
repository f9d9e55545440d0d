"""Playing alone in the terminal. What is typed is the player's own prose, unless it is a question or a command."""

import re
from collections.abc import Callable

from sixside._engine.game.commands.base import Command
from sixside._engine.game.commands.gm.fights import BringEnemies, EndFight, Squad
from sixside._engine.game.commands.gm.heroes import AwardDeed
from sixside._engine.game.commands.gm.overrides import ChangeHp, GrantItem, Reward, TakeItem
from sixside._engine.game.commands.gm.own_clocks import MoveClock, RemoveClock, StartClock
from sixside._engine.game.commands.gm.solo import LABELS, DrawPrompt, FindFight, NextScene, TryIt
from sixside._engine.game.commands.gm.solo_lists import AddCharacter, AddThread, CloseThread, DropCharacter, SetTension
from sixside._engine.game.commands.gm.story import Conclude, Tell
from sixside._engine.game.commands.gm.tables import RollTable
from sixside._engine.game.commands.player.ideas import skill_for
from sixside._engine.game.commands.table.talk import AskOracle
from sixside._engine.game.events import Likelihood
from sixside._engine.game.menace import Danger
from sixside._engine.game.prompts import PromptKind
from sixside._engine.game.queries import gm_state
from sixside._engine.game.state import Character, OwnClock, State
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import Attribute
from sixside._session.saved_game import SavedGame
from sixside._session.solo_view import solo_view
from sixside._text.lines import counted
from sixside._text.odds import percent

from .decisions import Decision
from .menu import Cancelled, Row, ask_until, by_number, choose, choose_if_several, confirm, show_rows
from .screen import Screen

HELP = (
    ("any sentence", "Write it in your journal"),
    ("any question?", "Ask the oracle. Start with 'likely' or 'unlikely' to tilt it"),
    ("try to climb the wall", "Roll for it. 'try hard: ...' or 'try easy: ...' sets the grade"),
    ("scene The mill", "Move on, and see if it goes as you expect. 'scene' alone lets the dice pick"),
    (", ".join(PromptKind), "Draw a prompt"),
    ("fight", "Meet enemies who suit you. Or: fight dire, fight 2 goblins"),
    ("lists", "Your threads, characters and clocks, to add to or cross off"),
    ("thread: Find the bell", "Add one at once. Also 'character: Ada, a smith' and 'clock: Dawn, 6'"),
    ("more", "Items, gold, HP, rest, deeds, a table of your own, and the end"),
    ("look, sheet, inventory, undo, dice, rules, quit", "As in any game"),
)
_LIKELIHOOD = re.compile(r"(?:oracle\b:? *)?(?:(likely|unlikely)\b[:,]? *)?(.*)", re.I)
_TRYING = re.compile(r"try\b(?: (easy|hard|very hard):|:)? *(?:to\b)? *(.*)", re.I)
_LABELLED = re.compile(r"(scene|fight)\b:? *(.*)|(thread|character|clock|write): *(.*)", re.I)


class Alone:
    """Each method asks whatever is still unclear, and gives a command."""

    def __init__(self, screen: Screen, saved_game: SavedGame) -> None:
        self._screen, self._saved_game = screen, saved_game
        self._shown: tuple[object, ...] = ()
        self._rows: list[Row[Callable[[], Command]]] = [
            Row(self._scene, "Next scene..."),
            Row(self._try, "Try something..."),
            Row(self._prompt, "Draw a prompt..."),
            Row(self._fight, "Pick a fight..."),
            Row(self._lists, "Threads, characters and clocks..."),
            Row(self._more, "More..."),
        ]

    @property
    def _state(self) -> State:
        return gm_state(self._saved_game.game)

    def is_news(self) -> bool:
        """Whether there is a new scene, or a fight is over. In between, the menu would only bury the story."""
        world = self._state.world
        before, self._shown = self._shown, (self._state.title, world.clock, bool(world.fight))
        return before != self._shown

    def forget(self) -> None:
        self._shown = ()

    def show(self) -> None:
        solo = solo_view(self._state.story)
        self._screen.say(f"Tension {solo.tension}: {solo.mood.lower()}.", "cyan")
        for thread in solo.threads:
            self._screen.say(thread, "cyan", lead="Thread: ")
        self._screen.say("Write what happens, ask a yes-or-no question, or:", "bold")
        show_rows(self._screen, self._rows)

    def help(self) -> None:
        self._screen.gap()
        self._screen.columns((("  ", *row) for row in HELP), "")

    def read(self, typed: str) -> Command:
        if not typed:
            raise Cancelled
        if row := by_number(typed, self._rows):
            return row.value()
        if command := self.read_in_a_fight(typed):
            return command
        word = slug(typed).replace("rumor", "rumour")
        if word in tuple(PromptKind):
            return DrawPrompt(PromptKind(word), self._faces(2))
        if ask := {"lists": self._lists, "more": self._more, "prompt": self._prompt, "end": self._end}.get(word):
            return ask()
        if labelled := _LABELLED.fullmatch(typed):
            label, rest = (labelled[1] or labelled[3]).lower(), labelled[2] or labelled[4] or ""
            with_words: dict[str, Callable[[str], Command]] = {
                "scene": lambda title: NextScene(title, self._faces(2)),
                "fight": self._fight,
                "thread": AddThread,
                "character": _character,
                "clock": _clock,
                "write": Tell,
            }
            return with_words[label](rest)
        return Tell(typed)

    def read_in_a_fight(self, typed: str) -> Command | None:
        """What can be done besides a fight's own moves."""
        if typed.lower().startswith("write:"):
            return Tell(typed.partition(":")[2])
        if (typed.endswith("?") and slug(typed)) or re.match(r"oracle\b", typed, re.I):
            return self._ask(typed)
        if trying := _TRYING.fullmatch(typed):
            return self._try(trying[2], Grade(trying[1] or "standard"))
        return EndFight() if slug(typed) in ("end-fight", "end-the-fight") else None

    def _words(self, question: str, *, optional: bool = False) -> str:
        self._screen.say(question, "bold")
        if not (typed := ask_until(self._screen, str)) and not optional:
            raise Cancelled
        return typed

    def _number(self, question: str) -> int:
        self._screen.say(question, "bold")
        return ask_until(self._screen, _whole_number)

    def _faces(self, count: int) -> tuple[int, ...]:
        story = self._state.story
        if not any(story.controls[hero.name].real_dice for hero in self._state.world.heroes):
            return ()
        typed = self._words(f"Roll {counted(count, 'die', 'dice')}, or press Enter to have it done.", optional=True)
        if typed and not re.fullmatch(r"[0-9 ,]+", typed):
            raise BadInput("Type the faces, such as 3 5, or press Enter.")
        return tuple(map(int, re.findall(r"[0-9]", typed)))

    def _hero(self) -> str:
        world = self._state.world
        heroes = [world.actor] if world.actor else world.heroes
        return choose_if_several(self._screen, "Who?", [Row(hero.name, hero.name) for hero in heroes])

    def _ask(self, typed: str) -> Command:
        found = _LIKELIHOOD.fullmatch(typed)
        if not (found and found[2]):
            raise BadInput("Ask a yes-or-no question, such as: likely Is the guard asleep?")
        likelihood = Likelihood(found[1] or "even")
        return AskOracle(found[2], likelihood, self._faces(1 if likelihood is Likelihood.EVEN else 2))

    def _scene(self) -> Command:
        expected = self._words("What scene do you expect, in a few words? (Enter lets the dice pick.)", optional=True)
        return NextScene(expected, self._faces(2))

    def _try(self, text: str = "", grade: Grade = Grade.STANDARD) -> Command:
        text, hero, game = text or self._words("What do you try?"), self._hero(), self._saved_game.game
        if skill_for(text, game.adventure.skills.values()):
            return TryIt(hero, text, None, grade)
        ways = {attribute: game.weigh(TryIt(hero, text, attribute, grade)) for attribute in Attribute}
        if refusal := ways[Attribute.STRENGTH].refusal:
            raise BadInput(refusal)
        named = game.rules.pack.name_of
        rows = [Row(way.command, named(each), percent(way.chance) if way.chance else "") for each, way in ways.items()]
        return choose(self._screen, "What does that call on?", rows, default=0)

    def _prompt(self) -> Command:
        kind = choose(self._screen, "What do you need?", [Row(*each) for each in LABELS.items()], default=0)
        return DrawPrompt(kind, self._faces(2))

    def _fight(self, typed: str = "") -> Command:
        if not typed:
            return FindFight(choose(self._screen, "How dangerous?", [Row(d, d.title()) for d in Danger], default=2))
        if slug(typed) in tuple(Danger):
            return FindFight(Danger(typed))
        return BringEnemies(tuple(map(self._squad, re.split(r", *(?:and )?| and ", typed))))

    def _squad(self, typed: str) -> Squad:
        count, name = re.findall(r"(?is)^(?:(\d{1,3}) |an? |the )?(.*)", typed)[0]
        forms = (slug(name), slug(name).removesuffix("s"), slug(name).removesuffix("es"), slug(name)[:-3] + "f")
        return Squad(next((form for form in forms if form in self._state.adventure.enemies), name), int(count or 1))

    def _lists(self) -> Command:
        story = self._state.story
        rows: list[Row[Callable[[], Command]]] = [
            *(Row(_later(self._close, thread), thread, "a thread") for thread in story.solo.threads),
            *(Row(_later(self._drop, each), each.name, each.about or "a character") for each in story.solo.characters),
            *(Row(_later(self._wind, each), each.title, f"{each.filled} of {each.size}") for each in story.own_clocks),
            Row(lambda: AddThread(self._words("What do you mean to do, or find out?")), "Add a thread..."),
            Row(lambda: _character(self._words("Who? Such as: Ada, a smith")), "Add a character..."),
            Row(lambda: _clock(self._words("Its title and size, such as: Dawn, 6")), "Start a clock..."),
        ]
        to_level = counted(solo_view(story).threads_to_level, "more thread")
        return choose(self._screen, f"Tie up {to_level} for a level. Pick one ('back' for none):", rows, default=0)()

    def _close(self, thread: str) -> Command:
        return CloseThread(thread, confirm(self._screen, "What has become of it?", "It is tied up", "Let it go"))

    def _drop(self, character: Character) -> Command:
        if confirm(self._screen, f"{character.name}:", "Say something new about them", "They leave the tale"):
            return AddCharacter(character.name, self._words("Who are they now?"))
        return DropCharacter(character.name)

    def _wind(self, clock: OwnClock) -> Command:
        rows: list[Row[Command]] = [
            Row(MoveClock(clock.title, 1, clock.secret), "Wind it on"),
            Row(MoveClock(clock.title, -1, clock.secret), "Wind it back"),
            Row(RemoveClock(clock.title, clock.secret), "Put it away"),
        ]
        return choose(self._screen, f"{clock.title}:", rows)

    def _more(self) -> Command:
        game, words = self._saved_game.game, self._words
        money = game.rules.pack.currency
        rows: list[Row[Callable[[], Command]]] = [
            Row(self._own_move, "Heal, cast a spell or use an item..."),
            Row(lambda: Reward(rest=True), "Rest for the night"),
            Row(lambda: GrantItem(self._hero(), words("What is it?")), "Gain an item..."),
            Row(lambda: TakeItem(self._hero(), words("Which item?")), "Lose an item..."),
            Row(lambda: Reward(self._number("How much? A minus spends it.")), f"Gain or spend {money}..."),
            Row(lambda: ChangeHp(self._hero(), self._number("How many? A minus hurts.")), "Gain or lose HP..."),
            Row(lambda: AwardDeed(words("What will be remembered?")), "Be remembered for a deed..."),
            Row(lambda: SetTension(self._number("From 1 to 6:")), "Set the tension..."),
            Row(self._table, "Roll on a table of your own..."),
            Row(self._end, "End the tale..."),
        ]
        return choose(self._screen, "What else? ('back' for nothing)", rows, default=0)()

    def _own_move(self) -> Command:
        if not (rows := Decision(self._screen, self._saved_game.game).own_rows()):
            raise BadInput("Nobody has anything to use just now.")
        return choose(self._screen, "Which? ('back' for nothing)", rows, default=0)().command

    def _table(self) -> Command:
        self._screen.say("Paste or type its rows, and then an empty line.", "bold")
        return RollTable("", "\n".join(iter(self._screen.ask, "")))

    def _end(self) -> Command:
        title = self._words("A title for the ending:")
        return Conclude(title, confirm(self._screen, "How did it go?", "A victory", "A defeat"))


def _later(ask: Callable[..., Command], about: object) -> Callable[[], Command]:
    return lambda: ask(about)


def _whole_number(typed: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", typed):
        raise BadInput("Type a whole number, or 'back'.")
    return int(typed)


def _character(typed: str) -> Command:
    name, _, about = typed.partition(",")
    return AddCharacter(name, about)


def _clock(typed: str) -> Command:
    sized = re.fullmatch(r"(.*), *([0-9]{1,3})", typed)
    return StartClock(sized[1], int(sized[2])) if sized else StartClock(typed)
