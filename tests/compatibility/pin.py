"""Record what is new: `.venv/bin/python tests/compatibility/pin.py`. It only ever adds.

It pins new public names, rewrites `docs/openapi.json`, and keeps samples of any new kinds of command and event.
For a format version that has no samples yet, it takes some minutes.
"""

import json
import shutil
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from compatibility.samples import ADDED, added_games, facts, game_facts, kinds_in, newest
from compatibility.surface import PINNED, pinned, surface
from edits import mended_game
from hostile.monkey import monkey_about
from stories import D6, TABLE, random_games, story_text
from whims import EVERYTHING, MAP, refereed

from sixside._authoring.adventure_files import export_adventure, keep_picture
from sixside._engine.game.commands.gm.fights import Squad
from sixside._session.campaign_files import export_campaign
from sixside._session.campaigns import begin_campaign, carry_on
from sixside._session.home import Home
from sixside._storage.backups import back_up, restore
from sixside._storage.exports import export_game, export_hero
from sixside._storage.files.disk import write_text
from sixside._storage.files.folders import CONTENT
from sixside._storage.notebooks import Notebook, NotebookPage, PageKind, Writing
from sixside._web.app import build_api
from sixside.game import load_adventure, play_out, ready_made_heroes

HERE = Path(__file__).parent


def _varied_games(home, adventure):
    """Of many random games, each that holds a kind of command or event which none before it did."""
    held = set()
    for seed in range(150):
        if seed % 5 == 0:
            *_, game = random_games(seed // 5)
            number = home.keep(game).id
        else:
            session = monkey_about(home, adventure, (D6, TABLE)[seed % 2], Random(seed), 400, oddness=0)
            game, number = session.saved_game.game, session.id
        if kinds_in(game) <= held:
            home.saves.delete(number)
        held |= kinds_in(game)


def _campaign(home, game):
    campaign = begin_campaign(home, "The Marsh", game)
    notebook = Notebook(home.database, campaign.id)
    picture, squads = notebook.add_picture(MAP.jpeg), (Squad("Eel", 2, 3, 4, 1),)
    for kind in PageKind:
        writing = Writing(kind, kind.title(), "See [[Note]].", "Hush.", picture, "A map.", squads, dark=True, done=True)
        notebook.put(NotebookPage(kind, writing, 3, kind is PageKind.NOTE, ("Wren",)))
    notebook.write("own-1", Writing(PageKind.NOTE, "Mine"), 0, owner="Wren")
    carry_on(home, campaign, None, human_gm=True)
    return campaign


def keep_samples(folder):
    folder.mkdir()
    shutil.copy(HERE.parent / "hostile/everything.yaml", folder / "adventure.yaml")
    shutil.copy(CONTENT / "tables/single-d6.yaml", folder / "table.yaml")
    adventure = load_adventure(folder / "adventure.yaml")
    with TemporaryDirectory() as scratch, closing((home := Home(Path(scratch))).database):
        names = [hero.name for hero in ready_made_heroes()]
        table = home.start(adventure, ready_made_heroes(), TABLE, seed=1, bots=names[1:])
        (folder / "game.json").write_text(export_game(play_out(table.game)))
        _varied_games(home, adventure)
        with (folder / "campaign.zip").open("wb") as file:
            export_campaign(home, _campaign(home, table.id), file)
        veteran = max(home.roster.all(), key=lambda hero: (hero.level, len(hero.items)))
        (folder / "hero.json").write_text(export_hero(veteran))
        shutil.copytree(folder, home.folder / "adventures", ignore=shutil.ignore_patterns("*.json", "*.zip", "table.*"))
        home.database.rows("VACUUM")
        with (folder / "backup.zip").open("wb") as backup:
            back_up(home.folder, backup)
        (folder / "facts.json").write_text(json.dumps(facts(home)) + "\n")


def keep_adventure_file(path):
    """With a picture, and a pack of its own."""
    with TemporaryDirectory() as scratch, path.open("wb") as file:
        write_text(
            (home := Path(scratch)) / "packs/beasts.yaml", "format: 1\nextends: book\nenemies: {boar: {dl: 3, hp: 4}}"
        )
        fight = "{enemies: boar, won: {go: end}, lost: {go: end}, fled: {go: end}}"
        wood = f"wood: {{title: Wood, picture: {keep_picture(home, MAP.jpeg)}, fight: {fight}}}"
        write_text(home / "adventures/sample.yaml", story_text(wood, "pack: beasts\nauthor: Sixside"))
        export_adventure(home / "adventures/sample.yaml", home, file)


def keep_added_kinds():
    with TemporaryDirectory() as scratch:
        restore(Path(scratch), newest() / "backup.zip")
        with closing((home := Home(Path(scratch))).database):
            games = [*(home.saves.load(save.id) for save in home.saves.all()), *added_games().values()]
    held = set().union(*map(kinds_in, games))
    # Odd seeds play a short adventure.
    played = [[*refereed(seed)][-1][-1] for seed in range(1, 100, 2)]
    played += [[*random_games(seed, adventure=EVERYTHING)][-1] for seed in range(200)]
    played.append(mended_game(EVERYTHING))
    while kinds_in(game := max(played, key=lambda each: len(kinds_in(each) - held))) - held:
        held |= kinds_in(game)
        ADDED.mkdir(exist_ok=True)
        name = len(added_games()) + 1
        (ADDED / f"{name}.game.json").write_text(export_game(game))
        (ADDED / f"{name}.facts.json").write_text(json.dumps(game_facts(game)) + "\n")


if __name__ == "__main__":
    PINNED.touch()
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())), encoding="utf-8")
    (HERE.parents[1] / "docs/openapi.json").write_text(json.dumps(build_api().openapi(), indent=1) + "\n")
    if not newest().exists():
        keep_samples(newest())
    if not (newest() / "adventure.zip").exists():
        keep_adventure_file(newest() / "adventure.zip")
    keep_added_kinds()
