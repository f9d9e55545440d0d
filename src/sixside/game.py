"""The game as a Python API: adventures, commands, views and bots. Only the names in `__all__` are public."""

from sixside._adventure.model import Adventure
from sixside._files.content import load_adventure, read_adventure, ready_made_heroes
from sixside._files.rule_files import load_table
from sixside._game.asides import AskOracle, EnterDice, SetControl, Undo
from sixside._game.belongings import Buy, Drop, Give, LevelUp, Sell
from sixside._game.bots import play_out
from sixside._game.choosing import Choose, GoOn, TurnBack
from sixside._game.events import Aim, Likelihood
from sixside._game.game import Game, new_game
from sixside._game.improvising import Improvise
from sixside._game.moves import Command
from sixside._game.puzzles import Answer, AskHint, GiveUp, Ponder
from sixside._game.views import Option, View
from sixside._rules.actions import Attack, Cast, Flee, Heal, Pass, UseAbility, UseItem
from sixside._rules.levels import Gains
from sixside._store.parcels import export_game, import_game
from sixside._wording.journal import journal
from sixside._wording.lines import Line
from sixside._wording.menus import label_of
from sixside._wording.narrator import tell

__all__ = [
    "Adventure",
    "Aim",
    "Answer",
    "AskHint",
    "AskOracle",
    "Attack",
    "Buy",
    "Cast",
    "Choose",
    "Command",
    "Drop",
    "EnterDice",
    "Flee",
    "Gains",
    "Game",
    "Give",
    "GiveUp",
    "GoOn",
    "Heal",
    "Improvise",
    "LevelUp",
    "Likelihood",
    "Line",
    "Option",
    "Pass",
    "Ponder",
    "Sell",
    "SetControl",
    "TurnBack",
    "Undo",
    "UseAbility",
    "UseItem",
    "View",
    "export_game",
    "import_game",
    "journal",
    "label_of",
    "load_adventure",
    "load_table",
    "new_game",
    "play_out",
    "read_adventure",
    "ready_made_heroes",
    "tell",
]
