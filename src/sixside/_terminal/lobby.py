"""Before the game: which game, which rules, and who is playing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sixside._engine.adventure.builder import under
from sixside._engine.adventure.model import Adventure, pack_of
from sixside._engine.game.commands.gm.solo import PlayAlone
from sixside._engine.game.queries import plays_alone
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import MAX_PARTY, Hero, class_of, ready_made_heroes, usual_party, why_unfit
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing, slug
from sixside._engine.rules.packs import Pack
from sixside._session.home import Home
from sixside._session.saved_game import SavedGame
from sixside._session.sequel import Sequel, sequel_in
from sixside._storage.files import content
from sixside._storage.files.content import adventure_files, load_adventure, packs_for
from sixside._storage.files.folders import name_clashes
from sixside._storage.files.packs import sound_packs
from sixside._storage.files.paths import command_line
from sixside._storage.saves import Save
from sixside._text.sheets import calling, full_name, spread_text

from .builder import build_hero
from .game_loop import GameLoop
from .menu import NO, YES, Cancelled, Row, choose
from .screen import Quit, Screen

_RECENT = 5


@dataclass(frozen=True)
class Wishes:
    """What the command line has settled. The player is asked for the rest."""

    adventure: Adventure | None
    rules: Rules | None
    heroes: Sequence[Hero]
    companions: Sequence[Hero]
    seed: int | None
    real_dice: bool
    pack: Pack | None
    solo: bool = False


def open_table(home: Home, wishes: Wishes) -> None:
    screen = Screen()
    welcome(screen)
    while True:
        try:
            game_id = choose_save(screen, home) if wishes == Wishes(None, None, [], [], None, False, None) else None
            saved_game = home.resume(game_id) if game_id else _begin(screen, home, wishes)
        except Cancelled:
            continue
        except Quit:
            screen.say("No game was started.")
        else:
            GameLoop(screen, saved_game).play(resumed=bool(game_id) or plays_alone(saved_game.game))
        return


def _begin(screen: Screen, home: Home, wishes: Wishes) -> SavedGame:
    sequel = None if wishes.heroes or wishes.companions else sequel_in(home)
    written = None if wishes.solo else wishes.adventure or choose_adventure(screen, home, sequel, wishes.pack)
    adventure = written or content.open_table()
    pack = wishes.pack or choose_pack(screen, home, adventure, sequel)
    adventure, rules = under(pack, adventure), replace(wishes.rules or choose_rules(screen, sequel), pack=pack)
    heroes, bots = wishes.heroes, list(wishes.companions)
    returning = sequel and not any(why_unfit(hero, pack) for hero in home.party([*sequel.heroes, *sequel.bots]))
    if sequel and returning and wants_same_party(screen, sequel):
        heroes, bots = home.party(sequel.heroes), home.party(sequel.bots)
    elif not heroes:
        heroes = gather_party(screen, home, rules, bots)
        if len(heroes) == 1 and not bots and (companion := offer_companion(screen, home, pack, heroes[0])):
            bots.append(companion)
    rolling = [hero.name for hero in heroes if wishes.real_dice]
    party, names = [*heroes, *bots], [bot.name for bot in bots]
    with home.database.transaction():
        saved_game = home.start(adventure, party, rules, seed=wishes.seed, bots=names, real_dice=rolling)
        if not written:
            saved_game.submit(PlayAlone())
    return saved_game


def welcome(screen: Screen) -> None:
    screen.heading("SIXSIDE")
    screen.say("An adventure on one die, with the computer as Game Master.")
    screen.say("Answer with a number, or in words. Type 'quit' whenever you like.")


def _whereabouts(save: Save) -> str:
    return f"{listing(save.heroes)}, " * bool(save.heroes) + f"at {save.scene} ({save.rules})"


def choose_save(screen: Screen, home: Home) -> int | None:
    """A game to carry on with, if the player wants one."""
    rows: list[Row[int | None]] = [
        Row(save.id, f"Continue {save.title}", _whereabouts(save), "resume")
        for save in home.saves.all()
        if save.victory is None
    ]
    rows[_RECENT:] = [Row(None, "Start a new game")]
    return choose(screen, "Welcome back.", rows) if len(rows) > 1 else None


def choose_adventure(screen: Screen, home: Home, sequel: Sequel | None, pack: Pack | None) -> Adventure | None:
    """None is for playing alone, with no script."""
    rows: list[Row[Adventure | None]] = []
    usual, files = 1, adventure_files(home.folder)
    for clash in name_clashes(files):
        screen.problem(clash)
    for name, path in files.items():
        try:
            adventure = load_adventure(path, home.folder)
        except BadInput:
            screen.problem(f"{path.name} has mistakes. To list them: {command_line('lint', name)}")
            continue
        if not pack or pack.id in packs_for(adventure, {pack.id: pack}):
            rows.append(Row(adventure, adventure.title, f"Level {adventure.level}. {adventure.about}"))
            usual = len(rows) if sequel and sequel.adventure == name else usual
    if not rows:
        raise BadInput(f"No adventure here is for that pack. Write one with: {command_line('new')}")
    if len(rows) == 1:
        return rows[0].value
    rows.append(Row(None, "Alone, with no script", "Be your own GM, with an oracle and prompts.", "solo"))
    return choose(screen, "Which adventure?", rows, default=usual)


def choose_pack(screen: Screen, home: Home, adventure: Adventure, sequel: Sequel | None) -> Pack:
    """A newcomer is not asked, only someone who has packs of their own or last played with another."""
    own, found = pack_of(adventure), list(sound_packs(home.folder, []))
    packs = {name: pack for name, _, pack in found} | {own.id: own}
    names = packs_for(adventure, packs)
    telling = {name for name, path, _ in found if home.folder in path.parents} | {sequel and sequel.pack}
    if telling.isdisjoint(names[1:]):
        return own
    rows = [Row(packs[name], packs[name].title, listing(packs[name].classes)) for name in names]
    return choose(
        screen, "Which pack?", rows, default=names.index(sequel.pack) + 1 if sequel and sequel.pack in names else 1
    )


def choose_rules(screen: Screen, sequel: Sequel | None) -> Rules:
    d6, two_dice = (Rules.named(name, enemy_plans="on") for name in ("d6", "2d6"))
    rows = [
        Row(d6, "d6", "One die. Quick and forgiving: start here. Enemies show their plans.", "one"),
        Row(two_dice, "2d6", "Two dice, with mishaps and criticals. Riskier. Enemies show their plans.", "two"),
        Row(Rules.named("d6"), "By the book", "One die, just as published."),
        Row(Rules.named("2d6"), "By the book, on the result table", "Two dice, just as published."),
    ]
    return choose(screen, "Which rules?", rows, default=2 if sequel and sequel.rules == "2d6" else 1)


def wants_same_party(screen: Screen, sequel: Sequel) -> bool:
    party = listing([*sequel.heroes, *(f"{name} (a companion)" for name in sequel.bots)])
    rows = [Row(True, f"Yes: {party}", words=f"{YES} same"), Row(False, "No, choose other heroes", words=f"{NO} new")]
    return choose(screen, "The same party as last time?", rows)


def _hero_row(hero: Hero, origin: str) -> Row[Sequence[Hero] | None]:
    return Row([hero], f"{hero.name}, {calling(hero)}", f"{spread_text(hero.pack, hero.spread)}; {origin}")


def gather_party(screen: Screen, home: Home, rules: Rules, bots: Sequence[Hero]) -> list[Hero]:
    """Each hero is one person's at the table, or one of a solo player's."""
    party: list[Hero] = []
    while len(party) + len(bots) < MAX_PARTY:
        present = {slug(hero.name) for hero in (*party, *bots)}
        saved, ready, usual = home.roster.all(), ready_made_heroes(rules.pack), usual_party(rules.pack)
        fit = [hero for hero in saved if not why_unfit(hero, rules.pack)]
        everyone = "All four ready-made heroes" if len(ready) == 4 else listing(hero.name for hero in usual)
        rows: list[Row[Sequence[Hero] | None]] = [
            Row([], "No, begin the adventure", words=f"{NO} go play start done me alone only")
        ]
        rows = [*rows[: bool(party)], Row(None, "Make a new hero", words="create")]
        rows += [_hero_row(hero, "saved") for hero in fit if slug(hero.name) not in present]
        rows += [_hero_row(hero, "ready-made") for hero in ready if slug(hero.name) not in present]
        rows += [] if present or len(usual) < 2 else [Row(usual, everyone, words="everyone party")]
        question = f"So far: {listing(hero.name for hero in party)}. Is anyone else playing?"
        try:
            picked = choose(screen, question if party else "Who is your hero?", rows)
        except Cancelled:
            if not party:
                raise
            party.pop()
            continue
        if picked is None:
            with suppress(Cancelled):
                hero = build_hero(screen, rules, [hero.name for hero in (*party, *bots, *saved)], alone=not present)
                home.roster.add(hero)
                party.append(hero)
            continue
        party += picked
        if len(picked) != 1:
            break
    return party


def offer_companion(screen: Screen, home: Home, pack: Pack, hero: Hero) -> Hero | None:
    """One who heals suits one who does not. A companion from an earlier game keeps their levels."""
    kept = [(home.hero(o.name, pack), o) for o in ready_made_heroes(pack) if slug(o.name) != slug(hero.name)]
    others = [fresh if why_unfit(saved, pack) else saved for saved, fresh in kept]
    others.sort(key=lambda other: bool(class_of(other).healing) == bool(class_of(hero).healing))
    rows: list[Row[Hero | None]] = [Row(o, full_name(o), o.about) for o in others]
    question = f"Would {hero.name} like a companion, played by the computer?"
    rows.append(Row(None, "No, go alone", words=f"{NO} nobody none solo me"))
    return choose(screen, question, rows)
