"""The game as a Python API: adventures, commands, views and bots. Only the names in `__all__` are public."""

from sixside._engine.adventure.model import Adventure
from sixside._engine.game.bots import play_out
from sixside._engine.game.commands.base import Command
from sixside._engine.game.commands.player.care import PatchUp
from sixside._engine.game.commands.player.choices import Choose, GoOn, TurnBack
from sixside._engine.game.commands.player.dice import EnterDice
from sixside._engine.game.commands.player.ideas import Improvise
from sixside._engine.game.commands.player.items import Buy, Drop, Give, Sell
from sixside._engine.game.commands.player.levels import LevelUp
from sixside._engine.game.commands.player.looking import Fidget, Look
from sixside._engine.game.commands.player.own_ideas import TryIdea
from sixside._engine.game.commands.player.puzzles import Answer, AskHint, GiveUp, Ponder
from sixside._engine.game.commands.table.party import SetControl
from sixside._engine.game.commands.table.talk import AskOracle
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.game.events import Aim, Likelihood
from sixside._engine.game.game import Game, new_game
from sixside._engine.game.views import Option, View
from sixside._engine.rules.actions import Attack, Cast, Flee, Heal, Pass, UseAbility, UseItem
from sixside._engine.rules.heroes import ready_made_heroes
from sixside._engine.rules.levels import Gains
from sixside._storage.exports import export_game, import_game
from sixside._storage.files.content import load_adventure, read_adventure
from sixside._storage.files.rule_files import load_table
from sixside._text.journal import journal
from sixside._text.lines import Line
from sixside._text.menus import label_of
from sixside._text.narrator import tell
from sixside._text.own_words import Proposal, propose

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
    "Fidget",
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
    "Look",
    "Option",
    "Pass",
    "PatchUp",
    "Ponder",
    "Proposal",
    "Sell",
    "SetControl",
    "TryIdea",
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
    "propose",
    "read_adventure",
    "ready_made_heroes",
    "tell",
]
