"""Carrying a campaign on: the same party, seats and clocks in its next game, and a recap of last time."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from sixside._engine.game.carrying import carried_on
from sixside._engine.game.commands.gm.solo import PlayAlone
from sixside._engine.game.commands.gm.story import Conclude
from sixside._engine.game.commands.table.party import Join, SetGm
from sixside._engine.game.game import gather
from sixside._engine.game.queries import story_of, undone_numbers
from sixside._engine.game.state import MOVING_ON, Gm
from sixside._engine.rules.errors import IllegalCommand, StaleDecision
from sixside._engine.rules.packs import book
from sixside._storage.campaigns import Campaign
from sixside._storage.files.content import load_adventure, open_table
from sixside._storage.notebooks import Notebook
from sixside._storage.records import Damaged
from sixside._storage.saves import SITTING_GAP
from sixside._storage.seatings import Seating, Seatings
from sixside._text.lines import Kind
from sixside._text.recap import recap_of

from .home import Home, fresh_seed
from .saved_game import SavedGame, packed_up
from .session import fresh_code

MAX_GAMES = 500


def begin_campaign(home: Home, name: str, game_id: int) -> Campaign:
    """Any game can be a campaign's first. Asked again, it gives the same campaign."""
    with home.database.transaction():
        if not home.saves.keeps_heroes(game_id):
            raise IllegalCommand("A rehearsal, or a game that bots played alone, cannot begin a campaign.")
        return home.campaigns.of_game(game_id) or home.campaigns.create(name, {1: game_id})


def carry_on(home: Home, campaign: Campaign, adventure: str | Path | None, *, human_gm: bool) -> int:
    """The number of its next game. One that is still going is ended where it stands."""
    with home.database.transaction():
        if home.campaigns.get(campaign.id).game != campaign.game:
            raise StaleDecision("The campaign has moved on to another game, in another window.")
        if len(home.campaigns.chapters(campaign.id)) >= MAX_GAMES:
            raise IllegalCommand(f"A campaign can have {MAX_GAMES} games at most.")
        last = home.resume(campaign.game)
        story, rules = story_of(last.game), last.game.rules
        if adventure is None:
            chosen = open_table(last.game.adventure.advance)
        else:
            chosen = load_adventure(adventure, home.folder, None if rules.pack == book() else rules.pack)
        if story.begun and not story.ending:
            last.submit(SetGm(human=True))
            last.submit(Conclude(MOVING_ON, victory=False))
        gm = replace(story.gm, human=True) if human_gm else Gm()
        following = home.keep(gather(chosen, rules, gm, seed=fresh_seed()))
        for hero in map(packed_up, last.game.heroes):
            control = story.controls[hero.name]
            following.submit(Join(hero, control.bot, control.real_dice))
            home.roster.share_loan(following.id, hero)
        for command in carried_on(last.game):
            following.submit(command)
        if story.solo.on and human_gm:
            following.submit(PlayAlone())
        home.campaigns.add_game(campaign.id, following.id)
        _move_seats(Seatings(home.database), last.id, following)
    return following.id


def _move_seats(seatings: Seatings, last: int, following: SavedGame) -> None:
    """The code moves too. The old game keeps its seats, so that a phone which comes back there can be sent on."""
    if (old := seatings.of(last)) is None:
        return
    seatings.put(last, replace(old, code=fresh_code(seatings)))
    names = {hero.name for hero in following.game.heroes}
    seating = Seating(
        old.code,
        old.seats,
        old.seats_given,
        {hero: seat for hero, seat in old.owners.items() if hero in names},
        old.offered,
        consent=old.consent,
        last_owners={hero: seat for hero, seat in old.last_owners.items() if hero in names},
        first_game=old.first_game or last,
        approval=old.approval,
    )
    seatings.put(following.id, seating)


@dataclass(frozen=True)
class LastTime:
    """A recap in Markdown. The GM's own version of it is the notebook's page with the id `page`."""

    page: str
    title: str
    text: str


def last_time(home: Home, campaign: Campaign) -> LastTime | None:
    notebook = Notebook(home.database, campaign.id)
    for found in _sittings(home, campaign):
        if page := notebook.find(found.page):
            return replace(found, text=page.writing.text)
        if found.text:
            return found
    return None


def _sittings(home: Home, campaign: Campaign) -> Iterator[LastTime]:
    """Those that are over, the latest first."""
    blank = {paragraph.text for paragraph in next(iter(open_table().scenes.values())).text}
    for chapter, game_id in reversed(home.campaigns.chapters(campaign.id).items()):
        try:
            saved = home.resume(game_id)
        except Damaged:
            continue
        saved.narrator.catch_up(saved.game)
        undone, firsts = undone_numbers(saved.game), home.saves.sittings(game_id)
        told = [[] if number in undone else lines for number, lines in enumerate(saved.narrator.told)]
        spans = list(zip(firsts, [*firsts[1:], len(told)], strict=True))
        if not saved.game.ending and time.time() - home.saves.played(game_id) < SITTING_GAP:
            spans.pop()
        for first, end in reversed(spans):
            scenes = [line.text for lines in told[:first] for line in lines if line.kind is Kind.SCENE]
            lines = [line for lines in told[first:end] for line in lines if line.text not in blank]
            text = recap_of(lines, "".join(scenes[-1:]))
            yield LastTime(f"recap-{chapter}-{first}", saved.game.adventure.title, text)
