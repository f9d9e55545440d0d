"""The game's loop: tell what happened, show where things stand, take a command."""

import re
from collections.abc import Callable
from contextlib import suppress

from sixside._engine.game.commands.base import PARTY, UNDO
from sixside._engine.game.commands.gm.solo import PlayAlone
from sixside._engine.game.commands.player.dice import EnterDice
from sixside._engine.game.commands.player.levels import LevelUp
from sixside._engine.game.commands.table.party import Begin, SetGm
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.game.queries import command_awaiting_dice, plays_alone
from sixside._engine.game.views import View
from sixside._engine.rules.errors import BadInput, SixsideError, StaleDecision
from sixside._engine.rules.names import listing, slug
from sixside._session.saved_game import SavedGame
from sixside._storage.database import StoreError
from sixside._storage.files.paths import command_line
from sixside._storage.saves import NoSuchGame
from sixside._text.house import rules_in_words
from sixside._text.menus import Section, buttons, dice_wanted

from .asides import Asides
from .builder import choose_gains
from .decisions import Decision
from .menu import Cancelled, confirm
from .screen import Quit, Screen
from .solo import Alone
from .status import show_status


class GameLoop:
    def __init__(self, screen: Screen, saved_game: SavedGame) -> None:
        self._screen, self._saved_game = screen, saved_game
        self._asides, self._alone = Asides(screen, saved_game), Alone(screen, saved_game)

    def play(self, *, resumed: bool) -> None:
        screen, saved_game = self._screen, self._saved_game
        view = saved_game.game.view()
        screen.heading(view.title, "bold", "*")
        screen.say(f"{listing(hero.name for hero in view.heroes)}, under the {rules_in_words(view.rules)}.")
        screen.say("Choose by number, or say what you do. Type 'help' for more.")
        if resumed:
            self._asides.recap()
        try:
            if view.human_gm or not view.begun:
                self._take_charge(view)
            while True:
                self._step()
        except (Quit, KeyboardInterrupt, NoSuchGame):
            self._farewell()

    def _take_charge(self, view: View) -> None:
        """A game from the browser may have a human GM, or be still waiting for its players."""
        if not any(not control.bot for control in view.controls.values()):
            raise BadInput(f"Nobody plays a hero in this game yet. Open it with: {command_line('serve')}")
        if plays_alone(self._saved_game.game):
            if not view.begun:
                self._saved_game.submit(PlayAlone())
            return
        if view.human_gm:
            self._screen.say("This game has a human GM. In the terminal, the automatic GM runs it.")
            with suppress(Cancelled):
                if confirm(self._screen, "Hand it over? A GM can take it back in the browser."):
                    self._saved_game.submit(SetGm(human=False))
            if self._saved_game.game.view().human_gm:
                raise Quit
        if not view.begun:
            self._saved_game.submit(Begin())

    def _step(self) -> None:
        """Settle one decision."""
        screen, game = self._screen, self._saved_game.game
        screen.tell(self._saved_game.narrator.catch_up(game))
        decision = Decision(screen, game)
        view = decision.view
        if view.human_gm and not plays_alone(game):
            screen.problem("A GM has taken this game over in the browser.")
            raise Quit
        try:
            if view.request:
                self._until_done(lambda: self._ask_for_dice(view), lambda typed: self._read_dice(view, typed))
            elif view.levels:
                name = next(iter(view.levels))
                self._saved_game.submit(LevelUp(name, choose_gains(screen, view, name)), view.decisions[f"hero:{name}"])
            elif view.ending:
                screen.gap()
                self._until_done(lambda: screen.say("The end. Press Enter to finish, or type 'undo'."), _finish)
            elif view.human_gm and not view.fight:
                self._step_alone(view)
            else:
                self._alone.forget()
                self._until_done(lambda: self._show(decision), lambda typed: self._read(decision, typed))
        except Cancelled:
            screen.problem("A level cannot wait. Choose its gains, and then 'undo' if you change your mind.")
        except StaleDecision:
            screen.problem("This game has moved on in another window, so that was not done.")

    def _step_alone(self, view: View) -> None:
        def show() -> None:
            show_status(self._screen, view)
            self._screen.gap()
            self._alone.show()

        self._screen.gap()
        submit = self._saved_game.submit
        self._until_done(show, lambda typed: submit(self._alone.read(typed)), quietly=not self._alone.is_news())

    def _is_aside(self, typed: str) -> bool:
        """Whether that was about the table, in which case it has been done."""
        if plays_alone(self._saved_game.game):
            if typed.lower() in ("help", "h", "?"):
                self._alone.help()
                return True
            if not self._asides.is_plainly_meant(typed):
                return False
        return self._asides.carry_out(typed)

    def _until_done(self, show: Callable[[], None], read: Callable[[str], None], *, quietly: bool = False) -> None:
        """Take input until the game changes."""
        game = self._saved_game.game
        if not quietly:
            show()
        while self._saved_game.game is game:
            typed = self._screen.ask()
            try:
                if not self._is_aside(typed):
                    read(typed)
            except Cancelled:
                show()
            except (StaleDecision, StoreError, NoSuchGame):
                raise
            except SixsideError as error:
                self._screen.problem(str(error))

    def _show(self, decision: Decision) -> None:
        show_status(self._screen, decision.view)
        self._screen.gap()
        ways_on = (button.section in (Section.STORY, Section.RETREAT) for button in buttons(decision.view.options))
        if not (decision.view.human_gm or any(ways_on)):
            self._screen.problem("The adventure offers no way on from here. Type 'undo' to go back.")
        decision.show()

    def _read(self, decision: Decision, typed: str) -> None:
        if decision.view.human_gm and (command := self._alone.read_in_a_fight(typed)):
            self._saved_game.submit(command)
            return
        option = decision.read(typed)
        self._saved_game.submit(option.command, option.decision)

    def _ask_for_dice(self, view: View) -> None:
        assert view.request
        request, hope = dice_wanted(view.rules, view.request)
        self._screen.gap()
        self._screen.say(request, "bold")
        self._screen.say(f"{hope} Type what you rolled, or Enter to have it rolled for you.")

    def _read_dice(self, view: View, typed: str) -> None:
        request = view.request
        assert request
        if slug(typed) in ("back", "cancel") and command_awaiting_dice(self._saved_game.game):
            self._saved_game.submit(Undo(), view.decisions[UNDO])
            return
        if typed and (not re.search(r"\d", typed) or re.search(r"-\d|\d[.d]\d|=", typed)):
            raise BadInput(f"Type the {'face' if request.count == 1 else 'faces, such as 3 5'}, or press Enter.")
        faces = re.findall(r"\d+", typed)
        # 35 can only be a 3 and a 5, but 11 or 12 might be a total.
        if len(faces) == 1 and len(faces[0]) == request.count and int(faces[0]) > 6 * request.count:
            faces = list(faces[0])
        self._saved_game.submit(EnterDice(request.hero, tuple(map(int, faces))), view.decisions[PARTY])

    def _farewell(self) -> None:
        screen, saved_game = self._screen, self._saved_game
        screen.gap()
        try:
            saved_game.refresh()
        except NoSuchGame:
            screen.problem(f"Game {saved_game.id} has been deleted in another window, so it is no longer saved.")
            return
        if not saved_game.game.ending or saved_game.game.view().levels:
            screen.say(f"Saved as game {saved_game.id}. To carry on: {command_line('resume', str(saved_game.id))}")
            return
        if saved := saved_game.saved_as():
            names = (name if kept == name else f"{name} (as {kept})" for name, kept in saved.items())
            screen.say(f"Your roster keeps {listing(names)} for the next adventure, with levels and loot.")
        screen.say(f"To read the whole story: {command_line('games', 'journal', str(saved_game.id))}")


def _finish(typed: str) -> None:
    raise Quit
