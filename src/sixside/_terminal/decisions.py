"""From a number or a few words to one command, asking whatever is still unclear."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sixside._engine.game.commands.base import actor_of
from sixside._engine.game.commands.player.choices import Choose, GoOn
from sixside._engine.game.commands.player.puzzles import Answer, Ponder
from sixside._engine.game.game import Game
from sixside._engine.game.queries import entries_of, undone_numbers
from sixside._engine.game.views import Option
from sixside._engine.rules.actions import Action
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._text.lines import counted
from sixside._text.meanings import may_be_a_guess
from sixside._text.menus import Button, Section, buttons, label_of, odds_of_option, target_of
from sixside._text.phrases import read_command, speaker, split_helper

from .ideas import ask_for_idea, confirmed, proposal_for
from .menu import NO, YES, Cancelled, Retyped, Row, by_number, choose, show_rows
from .screen import Screen

# A row's value asks any further questions, and gives the option that the player settles on.
Pick = Row[Callable[[], Option]]

_DRAWERS = {
    "Heal, cast a spell or use an item...": (Section.POWERS, Section.ITEMS),
    "Buy something...": (Section.BUY,),
    "Sell something...": (Section.SELL,),
    "Hand something over...": (Section.GIVE,),
}
_IN_THE_OPEN = (Section.ASKED, Section.CARE, Section.STORY)
_NOT_FOLLOWED = "I did not follow that. Type a number, say what you do in a few words, or type 'help'."
_ANSWERING = re.compile(r"(?:answer|guess|say|the answer is)\b[: ]+(.+)", re.I)
_OWN_IDEA = re.compile(r"(?:improvise|idea)\b[: ]*(.*)", re.I)


class Decision:
    """One moment at which the players must choose."""

    def __init__(self, screen: Screen, game: Game) -> None:
        self._screen, self._game, self.view = screen, game, game.view()
        self.rows = self._rows()

    def show(self) -> None:
        view = self.view
        self._screen.say(f"What does {view.fight.turn} do?" if view.fight else "What do you do?", "bold")
        show_rows(self._screen, self.rows, view.locked)

    def read(self, typed: str) -> Option:
        while True:
            try:
                return self._read(typed)
            except Retyped as retyped:
                (typed,) = retyped.args

    def _read(self, typed: str) -> Option:
        if slug(typed) in ("again", "same-again") and self.view.fight:
            return self._again(self.view.fight.turn)
        if not typed:
            story = [button.options[0] for button in buttons(self.view.options) if button.section is Section.STORY]
            return story[0] if len(story) == 1 and isinstance(story[0].command, GoOn) else _cancel()
        if row := by_number(typed, self.rows):
            return row.value()
        if self.view.puzzle and (answer := _ANSWERING.fullmatch(typed)):
            return self._game.weigh(Answer(answer[1]))
        if idea := _OWN_IDEA.fullmatch(typed):
            return self._improvise(idea[1])
        text, helper = split_helper(self.view, typed)
        reading = read_command(self._game, self.view, text)
        if reading.values and (refusal := reading.values[0].refusal):
            raise BadInput(refusal)
        own = [option for option in reading.values if actor_of(option.command) == speaker(self.view, text)]
        meant = buttons(tuple(own if own and speaker(self.view, text) else reading.values))
        if reading.sure and len(meant) == 1:
            return self._settle(meant[0], helper)
        return self._ask_which(typed, [self._button_row(button, helper) for button in meant], sure=reading.sure)

    def _again(self, hero: str | None) -> Option:
        undone = undone_numbers(self._game)
        made = (entry.command for entry in reversed(entries_of(self._game)) if entry.number not in undone)
        last = next((command for command in made if isinstance(command, Action) and command.hero == hero), None)
        if last is None:
            raise BadInput(f"{hero} has done nothing yet that could be done again.")
        return self._game.weigh(last)

    def _ask_which(self, typed: str, rows: list[Pick], *, sure: bool) -> Option:
        if sure:
            return choose(self._screen, "Which do you mean?", rows, default=0, leavable=True)()
        if self.view.human_gm:
            if not rows:
                raise BadInput("Type a number, 'try' and what you try, 'write:' and some words, or 'end fight'.")
            return choose(self._screen, "Do you mean:", [*rows, Row(_cancel, "Never mind", words=NO)], leavable=True)()
        text, helper = split_helper(self.view, typed)
        try:
            proposal = proposal_for(self._game, self.view, text)
        except BadInput:
            if not (rows or self.view.puzzle):
                raise BadInput(_NOT_FOLLOWED) from None
            proposal = None
        guessing = self.view.puzzle and (proposal is None or may_be_a_guess(text))
        if proposal and (proposal.foreseen or not (rows or guessing)):
            return confirmed(self._screen, self._game, proposal, helper)
        others: list[Pick] = []
        if guessing:
            others.append(Row(partial(self._game.weigh, Answer(typed)), f'Answer "{typed[:50]}"'))
        if proposal and not proposal.option.refusal:
            label = "Just do as I said" if proposal.free else "Try it as my own idea"
            others.append(Row(partial(confirmed, self._screen, self._game, proposal, helper), label, words="improvise"))
        offered: list[Pick] = [*rows, *others, Row(_cancel, "Never mind", words=NO)]
        if len(rows) <= 1:
            offered[0] = replace(offered[0], words=YES)
        return choose(self._screen, "Do you mean:", offered, leavable=True)()

    def _rows(self) -> list[Pick]:
        view, found = self.view, buttons(self.view.options)
        shown = [button for button in found if view.fight or button.section in _IN_THE_OPEN]
        rows = [self._button_row(button) for button in shown]
        if view.puzzle:
            left = f"{counted(view.puzzle.tries_left, 'try', 'tries')} left"
            rows.insert(0, Row(self._answer, "Give an answer...", left))
        for label, sections in {} if view.fight else _DRAWERS.items():
            if inside := [self._button_row(button, about=True) for button in found if button.section in sections]:
                rows.append(Row(partial(self._open, label, inside), label))
        return rows if view.human_gm else [*rows, Row(self._improvise, "Try an idea of your own...")]

    def own_rows(self) -> list[Pick]:
        """What heroes can do with their own powers and belongings."""
        found = (button for button in buttons(self.view.options) if button.section is not Section.STORY)
        return [self._button_row(button, about=True) for button in found]

    def _open(self, label: str, rows: list[Pick]) -> Option:
        return choose(self._screen, f"{label.rstrip('.')} ('back' for nothing):", rows, default=0)()

    def _button_row(self, button: Button, helper: str | None = None, *, about: bool = False) -> Pick:
        best, rules = button.options[0], self.view.rules
        several = len(button.options) > 1
        label = button.label + "..." * bool(target_of(best)) if several else label_of(best)
        who = actor_of(best.command) if len(self.view.heroes) > 1 and not self.view.fight else None
        if who and button.section in (Section.POWERS, Section.ITEMS, Section.SELL, Section.GIVE):
            label, who = f"{who}: {label}", None
        note = odds_of_option(rules, best)
        if best.attempt and button.section in (Section.STORY, Section.RETREAT):
            note = f"{', '.join(filter(None, (who, rules.pack.name_of(best.attempt.task.attribute))))}: {note}"
        elif several and best.chance != button.options[-1].chance:
            note = f"at best {note}"
        if button.about and (about or not note):
            note = f"{note}. {button.about}" if note else button.about
        return Row(partial(self._settle, button, helper), label, note)

    def _settle(self, button: Button, helper: str | None = None) -> Option:
        ways = list(button.options)
        if helper:
            ways = [self._helped(way, helper) for way in ways if actor_of(way.command) != helper] or ways
            if refusal := ways[0].refusal:
                raise BadInput(refusal)
        elif len(ways) > 1:
            best = ways[0]
            if (best.helped_chance or 0) > (best.chance or 0):
                ways[1:1] = [self._helped(best, name) for name in best.helpers]
        if len(ways) == 1:
            return ways[0]
        rows = [self._way_row(way) for way in ways]
        return choose(self._screen, f"{button.label}: {'whom' if target_of(ways[0]) else 'who'}?", rows)

    def _helped(self, option: Option, helper: str) -> Option:
        if not isinstance(option.command, Choose | Ponder):
            raise BadInput("Nobody can help with that.")
        return self._game.weigh(replace(option.command, helper=helper))

    def _way_row(self, way: Option) -> Row[Option]:
        helper, actor = getattr(way.command, "helper", None), actor_of(way.command)
        name = target_of(way) or actor or ""
        me = actor if target_of(way) else speaker(self.view, "I do")
        words = "both together" if helper else "me myself" * (name == me)
        return Row(way, f"{name}, helped by {helper}" if helper else name, odds_of_option(self.view.rules, way), words)

    def _answer(self) -> Option:
        self._screen.say("What is your answer? (Enter for none.)", "bold")
        return self._game.weigh(Answer(text)) if (text := self._screen.ask()) else _cancel()

    def _improvise(self, text: str = "") -> Option:
        text, helper = split_helper(self.view, text or ask_for_idea(self._screen))
        return confirmed(self._screen, self._game, proposal_for(self._game, self.view, text), helper)


def _cancel() -> Option:
    raise Cancelled
