"""What a player can type at any prompt in a game: help, sheets, undo, the oracle and the like."""

import re
from collections.abc import Callable

from sixside._engine.game.commands.base import UNDO
from sixside._engine.game.commands.player.sights import sights
from sixside._engine.game.commands.table.party import SetControl
from sixside._engine.game.commands.table.talk import AskOracle
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.game.events import Likelihood
from sixside._engine.game.queries import gm_state
from sixside._engine.game.views import View
from sixside._engine.rules.dice import SeededDice
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import listing, look_up, slug
from sixside._engine.rules.notation import roll_notation
from sixside._session.home import fresh_seed
from sixside._session.saved_game import SavedGame
from sixside._storage.files.paths import home_folder
from sixside._text.lessons import lessons
from sixside._text.matching import slip_of

from .mending import mend_in_play
from .menu import QUIT_WORDS, Cancelled, Row, choose_if_several, read_row
from .screen import Quit, Screen
from .status import show_enemies, show_inventory, show_sheet, show_status

_HELP = (
    ("a number", "Take that option"),
    ("attack the orc", "Or say it in words. Name a hero, or a helper, to skip a question: 'Wren scouts ahead'"),
    ("I swing on the rope", "Anything else is an idea of your own. 'improvise' starts one too"),
    ("look at the door", "Looking at things and asking questions are free: 'ask the guard about the key'"),
    ("again", "In a fight, repeat this hero's last action"),
    ("look", "Read the scene again"),
    ("sheet [hero]", "Attributes, powers and skills"),
    ("inventory", "What everyone carries"),
    ("undo", "Take back your last move. Doing it again gives the same dice"),
    ("oracle [likely] ...?", "Ask the dice a yes-or-no question. 'likely' or 'unlikely' tilts them"),
    ("roll 2d6+1", "Roll any dice, just for yourselves"),
    ("dice [hero]", "Switch between typing in real dice and letting the computer roll"),
    ("bot [hero]", "Hand a hero to the computer, or take them back"),
    ("mend game [adventure]", "Bring an edited adventure into this game, after a preview"),
    ("rules [topic]", "The rules in brief"),
    ("quit", "Leave. Every step is already saved"),
)
_ALIASES = {"": "help", "h": "help", "l": "look", "i": "inventory", "inv": "inventory", "items": "inventory"}
_ALIASES |= {"stats": "sheet", "status": "party", "u": "undo", **dict.fromkeys(QUIT_WORDS, "quit")}
_SAYINGS = dict.fromkeys(("look-around", "look-round", "where-am-i", "where-are-we"), "look")
_SAYINGS |= dict.fromkeys(("what-should-i-do", "what-can-i-do", "what-do-i-do", "what-now"), "help")
# It takes two words, since a hero may well mend a rope.
_MEND = re.compile(r"mend (?:the )?game(?: (.+))?", re.I)


class Asides:
    def __init__(self, screen: Screen, saved_game: SavedGame) -> None:
        self._screen, self._saved_game = screen, saved_game
        self._alone: dict[str, Callable[[], None]] = {
            "help": self._help,
            "look": self._look,
            "party": lambda: show_status(screen, self._view),
            "inventory": lambda: show_inventory(screen, self._view),
            "undo": self._undo,
            "save": self._save,
            "quit": _quit,
        }
        self._with_words: dict[str, Callable[[str], None]] = {
            "sheet": self._sheet,
            "rules": self._rules,
            "oracle": self._oracle,
            "dice": self._switch_dice,
            "bot": self._switch_bot,
        }

    @property
    def _view(self) -> View:
        return self._saved_game.game.view()

    def carry_out(self, typed: str) -> bool:
        """Carry out a command about the table, if that is what was typed."""
        if mending := _MEND.fullmatch(typed):
            mend_in_play(self._screen, self._saved_game, home_folder(), mending[1] or "")
            return True
        first, _, rest = _SAYINGS.get(slug(typed), typed).partition(" ")
        word = _ALIASES.get(slug(first), slug(first)) if slug(first) or first == "?" else ""
        names = [*self._with_words, *(() if rest else self._alone)]
        word = next((name for name in names if word == name or (word and slip_of(word, name))), word)
        if word == "roll" and re.match(r"\(?\d*d[\d%]", rest, re.I):
            roll = roll_notation(rest, SeededDice(fresh_seed()))
            self._screen.say(f"{roll.expression}: {roll.working} = {roll.total}")
        elif word in self._with_words or (word == "help" and slug(rest) in lessons(self._view.rules)):
            self._with_words.get(word, self._rules)(rest)
        elif word in names:
            self._alone[word]()
        else:
            return False
        return True

    def is_plainly_meant(self, typed: str) -> bool:
        """Where anything else is prose, a slip is not guessed at, and `Rules are for fools` is a sentence."""
        first, *rest = typed.lower().split() or [""]
        if _MEND.fullmatch(typed):
            return True
        if first == "roll":
            return bool(rest and re.match(r"\(?\d*d[\d%]", rest[0]))
        if first in self._with_words and first != "oracle":
            return len(rest) < 2 or slug(" ".join(rest)) in (slug(hero.name) for hero in self._view.heroes)
        return not rest and bool(first) and _ALIASES.get(first, first) in self._alone

    def _help(self) -> None:
        self._screen.gap()
        self._screen.columns((("  ", *row) for row in _HELP), "")

    def _save(self) -> None:
        self._saved_game.refresh()
        self._screen.say(f"Every step is saved as it happens. This is game {self._saved_game.id}.")

    def recap(self) -> None:
        self._screen.tell(self._saved_game.narrator.recap(self._saved_game.game))

    def _look(self) -> None:
        self.recap()
        show_enemies(self._screen, self._view)
        if things := [name for name, sight in sights(gm_state(self._saved_game.game)).items() if sight.written]:
            self._screen.gap()
            self._screen.say(f"Worth a closer look: {listing(things)}.")
        raise Cancelled

    def _undo(self) -> None:
        scene = self._view.scene
        self._saved_game.submit(Undo(), self._view.decisions[UNDO])
        self._screen.tell(self._saved_game.narrator.catch_up(self._saved_game.game))
        if self._view.scene != scene:
            self.recap()

    def _heroes(self, typed: str) -> list[str]:
        """The hero that was named, or else all of them."""
        names = [hero.name for hero in self._view.heroes]
        if not typed:
            return names
        try:
            return [read_row(typed, [Row(name, name) for name in names])]
        except BadInput:
            raise BadInput(f"Name a hero: {listing(names, 'or')}.") from None

    def _sheet(self, typed: str) -> None:
        for name in self._heroes(typed):
            show_sheet(self._screen, self._view.hero(name), self._view)

    def _rules(self, typed: str) -> None:
        known = lessons(self._view.rules)
        self._screen.gap()
        if typed:
            self._screen.say(look_up("rule", typed, known))
            return
        for topic in ("rolls", "attacks", "enemies", "advantage"):
            self._screen.say(known.pop(topic), lead="- ")
        self._screen.say(f"For more, type 'rules' and one of: {', '.join(sorted(known))}.")

    def _oracle(self, typed: str) -> None:
        first, _, rest = typed.partition(" ")
        likelihood, question = (Likelihood(first), rest) if slug(first) in ("likely", "unlikely") else (None, typed)
        if not question:
            raise BadInput("Ask a yes-or-no question, such as: oracle likely Is the guard asleep?")
        self._saved_game.submit(AskOracle(question, likelihood or Likelihood.EVEN))

    def _switch_dice(self, typed: str) -> None:
        controls = self._view.controls
        wanted = {"real": True, "on": True, "off": False, "auto": False}.get(slug(typed))
        names = [name for name in self._heroes(typed if wanted is None else "") if not controls[name].bot]
        if not names:
            raise BadInput("The computer rolls for the heroes that it plays.")
        real = not controls[names[0]].real_dice if wanted is None else wanted
        for name in names:
            if controls[name].real_dice != real:
                self._saved_game.submit(SetControl(name, real_dice=real))
        self._screen.say(f"{'You roll real dice' if real else 'The computer rolls'} for {listing(names)}.")

    def _switch_bot(self, typed: str) -> None:
        controls = self._view.controls
        name = choose_if_several(self._screen, "Which hero?", [Row(name, name) for name in self._heroes(typed)])
        if [other for other, control in controls.items() if not control.bot] == [name]:
            raise BadInput(f"{name} is the only hero that a person plays. To watch bots play, use --auto.")
        self._saved_game.submit(SetControl(name, not controls[name].bot, controls[name].real_dice))
        self._screen.say(f"{'You now play' if controls[name].bot else 'The computer now plays'} {name}.")


def _quit() -> None:
    raise Quit
