"""One moment of a game, worked out once for every seat: its view, and its options under public names."""

from dataclasses import replace
from functools import cached_property

from sixside._engine.game.commands.base import Command, actor_of
from sixside._engine.game.commands.player.choices import Choose
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.commands.player.puzzles import Ponder
from sixside._engine.game.game import Game
from sixside._engine.game.log import Entry
from sixside._engine.game.queries import entries_to_undo, story_of, times_rewritten
from sixside._engine.game.views import Option
from sixside._engine.rules.errors import IllegalCommand
from sixside._engine.rules.names import free_slug
from sixside._text.house import rules_in_words
from sixside._text.menus import Button, Section, buttons, label_of

from .cards import Chance, Sheet, chance_of, sheet_of


class Board:
    """Keys are made from what players can read. An author's ids, such as `poisoned-cup`, could give a secret away."""

    def __init__(self, game: Game) -> None:
        self.game, self.view, self.story = game, game.view(), story_of(game)
        self.buttons: dict[str, Button] = {}
        self.options: dict[str, Option] = {}
        # For each button, who would do each of its options.
        self.actors: dict[str, dict[str, str | None]] = {}
        # The buttons that the adventure offers to all, unlike a hero's own attacks, spells and belongings.
        self.written: set[str] = set()
        self._helped: dict[tuple[Command, str], Option] = {}
        self._chances: dict[int, Chance | None] = {}
        for button in buttons(self.view.options):
            shared = button.section in (Section.STORY, Section.BUY, Section.CARE)
            owner = "" if shared else actor_of(button.options[0].command)
            self.buttons[button_key := free_slug(f"{owner} {button.label}", self.buttons)] = button
            if isinstance(button.options[0].command, Choose) or button.options[0].for_party:
                self.written.add(button_key)
            actors = self.actors[button_key] = {}
            for option in button.options:
                hero = actor_of(option.command)
                key = free_slug(f"{hero or ''} {label_of(option)}", self.options)
                self.options[key], actors[key] = option, hero

    def button_of(self, option_key: str) -> str:
        return next(button_key for button_key, actors in self.actors.items() if option_key in actors)

    def helped(self, option: Option, helper: str) -> Option:
        if not isinstance(option.command, Choose | Ponder | TryIdea):
            raise IllegalCommand("Nobody can help with that.")
        if (key := (option.command, helper)) not in self._helped:
            self._helped[key] = self.game.weigh(replace(option.command, helper=helper))
        return self._helped[key]

    def chance(self, option: Option) -> Chance | None:
        """`option` is one of this board's, helped or not, so that its identity lasts as long as the board does."""
        if option.attempt and id(option) not in self._chances:
            self._chances[id(option)] = chance_of(self.view.rules, option)
        return self._chances.get(id(option))

    @cached_property
    def rules_text(self) -> str:
        return rules_in_words(self.view.rules)

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return {hero.name: sheet_of(hero, self.view.skills) for hero in self.view.heroes}

    @cached_property
    def to_undo(self) -> list[Entry]:
        return entries_to_undo(self.game)

    @property
    def rolling_real_dice(self) -> list[str]:
        return [name for name, control in self.view.controls.items() if control.real_dice and not control.bot]

    @cached_property
    def where(self) -> str:
        """Changes when the party's situation does, and with it what there is to vote on."""
        visit, rewrites = self.story.visit, times_rewritten(self.game)
        facts = (visit.scene, self.story.memory.visits, visit.leaving, visit.detour, self.view.human_gm, rewrites)
        return repr((*facts, bool(self.view.fight)))
