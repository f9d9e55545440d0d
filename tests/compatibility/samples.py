"""Files as each version of the formats wrote them. They are never edited."""

from pathlib import Path

from sixside._engine.adventure.model import FORMAT as ADVENTURE_FORMAT
from sixside._storage.files.rule_files import TABLE_FORMAT
from sixside._storage.notebooks import Notebook
from sixside._storage.records import FORMAT, plain
from sixside._storage.schema import MIGRATIONS
from sixside._storage.seatings import Seatings
from sixside.game import import_game

FOLDERS = sorted(Path(__file__).parent.glob("format-*"))

# Exports that hold kinds of command and event which came after their format's samples. Each has its facts beside it.
ADDED = Path(__file__).with_name("added")


def newest():
    """It is named for the versions of the database, exports, adventures and tables."""
    return Path(__file__).with_name(f"format-{len(MIGRATIONS)}.{FORMAT}.{ADVENTURE_FORMAT}.{TABLE_FORMAT}")


def added_games():
    return {path: import_game(path.read_text(encoding="utf-8")) for path in sorted(ADDED.glob("*.game.json"))}


def kinds_in(game):
    return {type(each).__name__ for entry in game._log.entries for each in (entry.command, *entry.events) if each}


def game_facts(game, seating=None):
    state = game._state
    return {
        "steps": len(game._log.entries),
        "scene": state.title,
        "minutes": state.world.clock,
        "flags": dict(state.story.flags),
        "ending": game.ending and game.ending.title,
        "heroes": [plain(hero) for hero in game.heroes],
        "foes": {foe.name: foe.hp for foe in state.world.standing_foes},
        "dice": dict(state.story.drawn),
        "seating": seating and plain(seating),
    }


def facts(home):
    """Where each game in a home stands, and its roster."""
    seatings = Seatings(home.database)
    games = {str(save.id): game_facts(home.saves.load(save.id), seatings.of(save.id)) for save in home.saves.all()}
    campaigns = {each.name: campaign_facts(home, each) for each in home.campaigns.all()}
    return {"games": games, "roster": [plain(hero) for hero in home.roster.all()], "campaigns": campaigns}


def campaign_facts(home, campaign):
    notebook = Notebook(home.database, campaign.id)
    pictures = [len(notebook.picture(page.writing.picture)) for page in notebook.all() if page.writing.picture]
    chapters = list(home.campaigns.chapters(campaign.id))
    return {"chapters": chapters, "pages": list(map(plain, notebook.all())), "pictures": pictures}
