"""`packs`: list them, read one, or begin your own."""

from pathlib import Path
from textwrap import fill

import click
from click import argument, group, pass_context

from sixside._authoring.drafts import Drafts
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import capital
from sixside._engine.rules.packs import BOOK, Pack, book
from sixside._storage.files.folders import name_clashes
from sixside._storage.files.packs import load_pack, pack_files, sound_packs
from sixside._storage.files.paths import command_line, home_folder
from sixside._text.gm_notes import plans_text
from sixside._text.powers import describe, enemy_ways, workings
from sixside._text.sheets import class_about, spread_text

from .authoring import keep_draft
from .options import with_json, with_output
from .output import print_json, say, warn


def _say_under(text: str) -> None:
    say(fill(text, 80, initial_indent="  ", subsequent_indent="    "))


def _enemy_text(pack: Pack, enemy: Enemy) -> str:
    figures = f"{capital(enemy.name)}. DL {enemy.dl}, {enemy.hp} HP, damage {enemy.damage}."
    return " ".join([figures, *enemy_ways(pack, enemy), *plans_text(pack, enemy)])


def _item_text(pack: Pack, item: Item) -> str:
    works = workings(pack, item)
    unseen = f" (Players are not told: {works})" * bool(item.about and works)
    return f"{capital(item.name)}. {item.about or works}{unseen}"


@group(invoke_without_command=True, short_help="List, check and begin packs of classes, enemies and items.")
@with_json
@pass_context
def packs(context: click.Context, json: bool) -> None:
    """List the packs that can be played with --pack."""
    if context.invoked_subcommand:
        return
    mistakes = name_clashes(pack_files(home := home_folder()))
    found = list(sound_packs(home, mistakes))
    for mistake in mistakes:
        warn(mistake)
    if json:
        print_json(packs=[{"id": name, "title": it.title, "about": it.about, "path": path} for name, path, it in found])
        return
    for name, _, pack in found:
        say(f"{name}: {pack.title} ({', '.join(pack.classes)})")
        if pack.about:
            say(fill(pack.about, 80, initial_indent="  ", subsequent_indent="  "))
    say(f"Put your own in {home / 'packs'}, or begin one with: {command_line('packs', 'new')}")


@packs.command()
@argument("name", metavar="PACK")
def show(name: str) -> None:
    """Check a pack, and read what it adds as players will. PACK is an id or a file."""
    pack = load_pack(name, home_folder())

    def is_new(section: str, key: str) -> bool:
        return pack.id == BOOK or getattr(pack, section)[key] != getattr(book(), section).get(key)

    say(f"{pack.title} has no mistakes.")
    for kind in (kind for key, kind in pack.classes.items() if is_new("classes", key)):
        say("\n" + fill(f"{kind.name}. {class_about(pack, kind)} {spread_text(pack, pack.usual_spread(kind))}.", 80))
        for power in (*kind.gifts, *kind.talents.values()):
            _say_under(f"{power.name}{' (innate)' * (power in kind.gifts)}. {describe(pack, power)}")
    enemies = (enemy for key, enemy in pack.enemies.items() if is_new("enemies", key))
    sections = {
        "Enemies": [_enemy_text(pack, enemy) for enemy in enemies],
        "Items": [_item_text(pack, it) for key, it in pack.items.items() if is_new("items", key)],
    }
    for title, lines in sections.items():
        if lines:
            say(f"\n{title}")
        for line in lines:
            _say_under(line)


@packs.command()
@argument("title", default="My Pack")
@with_output
def new(title: str, output: Path | None, force: bool) -> None:
    """Begin a pack of your own: one class, with comments, that already plays. Without -o it goes in your home."""
    packs = Drafts(home_folder(), "packs")
    path = keep_draft(packs, title, packs.starter(title), output, force=force)
    name = str(path) if output else path.stem
    say(f"Wrote {path}.\nCheck it with: {command_line('packs', 'show', name)}")
    say(f"Play it with: {command_line('play', '--pack', name)}")
