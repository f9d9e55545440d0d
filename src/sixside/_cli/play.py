"""`play`, `resume` and `adventures`."""

from textwrap import fill

from click import argument, command, option

from sixside._engine.adventure.model import pack_of
from sixside._engine.game.bots import play_out
from sixside._engine.game.commands.table.party import check_party
from sixside._engine.game.game import Game, new_game
from sixside._engine.game.queries import seed_of
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import brought_into, usual_party
from sixside._session.home import Home, fresh_seed
from sixside._storage.files.content import FIRST_ADVENTURE, adventure_files, load_adventure
from sixside._storage.files.folders import name_clashes
from sixside._storage.files.paths import command_line, home_folder
from sixside._terminal.game_loop import GameLoop
from sixside._terminal.lobby import Wishes, open_table
from sixside._terminal.screen import Screen
from sixside._text.narrator import tell

from .options import pack_from, rules_from, with_json, with_seed, with_settings
from .output import print_json, say, warn

_HERO = "A saved or ready-made hero's name, or CLASS:STR,AGI,INT,CHA, such as warrior:4,2,1,1. Repeat for a party."


@command()
@argument("adventure", required=False)
@option("--hero", "heroes", multiple=True, metavar="HERO", help=_HERO)
@option("--companion", "companions", multiple=True, metavar="HERO", help="A hero for a bot to play.")
@option("--real-dice", is_flag=True, help="Type in your own dice for the heroes' rolls.")
@option("--solo", is_flag=True, help="Play with no script, as your own GM, with an oracle and prompts.")
@option("--auto", is_flag=True, help="Bots play to the end: each --hero, or else the ready-made four.")
@option("--save", is_flag=True, help="With --auto, keep the game among your saves.")
@with_settings
@with_seed
@with_json
def play(
    adventure: str | None,
    heroes: tuple[str, ...],
    companions: tuple[str, ...],
    real_dice: bool,
    solo: bool,
    auto: bool,
    save: bool,
    name: str | None,
    table: str | None,
    settings: tuple[str, ...],
    pack: str | None,
    seed: int | None,
    json: bool,
) -> None:
    """Play an adventure, with the computer as GM. ADVENTURE is an id or a file."""
    if not auto and (json or save):
        raise BadInput(f"{'--json' if json else '--save'} goes with --auto. A game that people play is always saved.")
    if solo and (auto or adventure):
        raise BadInput(f"--solo is for making a story up yourself, so it takes no {'--auto' if auto else 'adventure'}.")
    if auto and real_dice:
        raise BadInput("--real-dice does nothing with --auto, since bots roll for themselves.")
    home, named = Home(), pack_from(pack)
    chosen = load_adventure(adventure or FIRST_ADVENTURE, home.folder, named) if adventure or auto else None
    rules = rules_from(name, table, settings) if chosen or (name, table, settings) != (None, None, ()) else None
    if rules:
        rules.require_playable()
    in_play = pack_of(chosen) if chosen else named
    if party := home.party([*heroes, *companions], in_play):
        check_party([brought_into(in_play, hero) for hero in party] if in_play else party)
    if not (chosen and auto):
        played, bots = party[: len(heroes)], party[len(heroes) :]
        open_table(home, Wishes(chosen, rules, played, bots, seed, real_dice, in_play, solo))
        return
    party, seed = party or list(usual_party(pack_of(chosen))), fresh_seed() if seed is None else seed
    game = play_out(new_game(chosen, party, rules, seed=seed, bots=[hero.name for hero in party]))
    game_id = home.keep(game, keeps_heroes=False).id if save else None
    report_game(game, game_id, json=json)
    if not json:
        say(f"To see it again: --seed {seed}" + f". It is saved as game {game_id}." * bool(game_id))


def report_game(game: Game, game_id: int | None = None, *, json: bool) -> None:
    """Tell a game that bots have played."""
    ending, view = game.ending, game.view()
    if json:
        print_json(
            ending=ending.id if ending else None,
            victory=bool(ending and ending.victory),
            adventure=game.adventure.id,
            rules=view.rules.name,
            seed=str(seed_of(game)),
            heroes=[{"name": h.name, "level": h.level, "hp": h.hp, "gold": h.gold} for h in game.heroes],
            game=game_id,
        )
        return
    screen = Screen()
    screen.tell(tell(game))
    screen.gap()
    if not ending:
        screen.problem(f"The bots are stuck in {view.scene}, and reached no ending.")


@command()
@argument("game", type=int, required=False)
def resume(game: int | None) -> None:
    """Carry on with a saved game. Without its number, the latest unfinished one."""
    home = Home()
    if game is None:
        game = next((save.id for save in home.saves.all() if save.victory is None), None)
    if game is None:
        raise BadInput(f"There is no unfinished game. Start one with: {command_line('play')}")
    GameLoop(Screen(), home.resume(game)).play(resumed=True)


@command()
@with_json
def adventures(json: bool) -> None:
    """List the adventures that can be played."""
    found, files = [], adventure_files(home_folder())
    for clash in name_clashes(files):
        warn(clash)
    for name, path in files.items():
        try:
            adventure = load_adventure(path, home_folder())
        except BadInput as error:
            warn(str(error))
            continue
        found.append(
            {
                "id": name,
                "path": str(path),
                **adventure.model_dump(include={"title", "level", "about", "pack", "author"}),
            }
        )
    if json:
        print_json(adventures=found)
        return
    for each in found:
        by = f", by {each['author']}" * bool(each["author"])
        needs = f", with the pack {each['pack']}" * bool(each["pack"])
        say(f"{each['id']}: {each['title']}{by} (level {each['level']}{needs})")
        say(fill(each["about"], 80, initial_indent="  ", subsequent_indent="  "))
    say(f"Put your own in {home_folder() / 'adventures'}")
