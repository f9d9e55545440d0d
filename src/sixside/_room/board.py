"""One moment of a game, worked out once for every seat: its view, and its options under public names."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import count

from sixside._game.choosing import Choose
from sixside._game.game import Game
from sixside._game.moves import UNDO, actor_of
from sixside._game.puzzles import Ponder
from sixside._game.views import Option
from sixside._rules.errors import IllegalCommand
from sixside._rules.names import slug
from sixside._wording.menus import Deed, Section, deeds, label_of


def _free_key(wanted: str, taken: Iterable[str]) -> str:
    keys = (slug(wanted if number == 1 else f"{wanted} {number}") for number in count(1))
    return next(key for key in keys if key not in taken)


class Board:
    """Keys are made from what players can read. An author's ids, such as `poisoned-cup`, could give a secret away."""

    def __init__(self, game: Game) -> None:
        self.game, self.view, self.story = game, game.view(), game._state.story
        self.deeds: dict[str, Deed] = {}
        self.options: dict[str, Option] = {}
        self.ways: dict[str, dict[str, Option]] = {}
        for deed in deeds(self.view.options):
            owner = "" if deed.section in (Section.STORY, Section.BUY) else actor_of(deed.options[0].command)
            self.deeds[deed_key := _free_key(f"{owner} {deed.label}", self.deeds)] = deed
            self.ways[deed_key] = {}
            for option in deed.options:
                key = _free_key(f"{actor_of(option.command) or ''} {label_of(option)}", self.options)
                self.options[key] = self.ways[deed_key][key] = option

    def deed_of(self, option_key: str) -> str:
        for deed_key, ways in self.ways.items():
            if option_key in ways:
                return deed_key
        raise IllegalCommand("That is not one of the options just now.")

    def helped(self, option: Option, helper: str) -> Option:
        if not isinstance(option.command, Choose | Ponder):
            raise IllegalCommand("Nobody can help with that.")
        return self.game.weigh(replace(option.command, helper=helper))

    @cached_property
    def with_help(self) -> dict[str, Option]:
        """Each option that can be helped, as it would be with help."""
        return {key: self.helped(option, option.helpers[0]) for key, option in self.options.items() if option.helpers}

    @property
    def rolling_real_dice(self) -> list[str]:
        return [name for name, control in self.view.controls.items() if control.real_dice and not control.bot]

    @property
    def where(self) -> str:
        """Changes when the party's situation does, and with it what there is to vote on."""
        visit, undos = self.story.visit, self.game._log.marks.get(UNDO, 0)
        facts = (visit.scene, self.story.memory.visits, visit.leaving, visit.detour, self.view.human_gm, undos)
        return repr((*facts, bool(self.view.fight)))
