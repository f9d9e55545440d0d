"""A GM's own clocks and tables, their rulings on heroes, and solo play, as lines."""

from collections.abc import Iterator

from sixside._engine.game import own_events as own
from sixside._engine.game.hero_events import HeroDeparted, HeroEdited
from sixside._engine.game.own_events import Turnout
from sixside._engine.rules.events import Event
from sixside._engine.rules.names import listing
from sixside._engine.rules.packs import Pack

from .lines import Die, Kind, Line, Tone, sentence
from .sheets import spread_text

_TURNOUTS = {
    Turnout.EXPECTED: ("It goes as you expect", Tone.GOOD),
    Turnout.ALTERED: ("It is not quite as you expect", Tone.PLAIN),
    Turnout.INTERRUPTED: ("You are interrupted", Tone.BAD),
}


def _clock_line(event: own.OwnClockSet) -> Line:
    clock = event.clock
    text = f"{clock.title}: {clock.filled} of {clock.size}."
    if event.was is None:
        text = f"A {'secret ' * clock.secret}clock is running. {text}"
    if full := clock.filled == clock.size:
        text = sentence(f"{clock.title}: the clock is full. {clock.about}".strip())
    return Line(Kind.SECRET if clock.secret else Kind.BEAT if full else Kind.EFFECT, text)


def _edit_line(pack: Pack, event: HeroEdited) -> Line:
    parts = {
        "spread": spread_text(pack, event.spread),
        "max_hp": f"{event.max_hp} HP at most",
        "level": f"level {event.level}",
        "talents": f"knows {listing(event.talents) or 'no spell or ability'}",
        "skills": f"skilled in {listing(pack.skill_name(skill).lower() for skill in event.skills) or 'nothing'}",
        "gold": pack.money(event.gold),
        "about": f'"{event.about}"' if event.about else "no description",
    }
    return Line(
        Kind.EFFECT, sentence(f"{event.who}'s sheet changes: {'; '.join(map(parts.__getitem__, event.changed))}")
    )


def own_lines(pack: Pack, event: Event) -> Iterator[Line]:
    match event:
        case own.OwnClockSet(quiet=False):
            yield _clock_line(event)
        case own.OwnClockRemoved(clock, quiet=False):
            yield Line(Kind.SECRET if clock.secret else Kind.EFFECT, f"{clock.title}: the clock is put away.")
        case own.FlagOverruled(flag, value):
            yield Line(Kind.SECRET, f"The flag {flag} is now {({0: 'clear', 1: 'set'}).get(value, value)}.")
        case own.TableRolled(title, _, text, working, secret):
            told = sentence(f"{title}{', in secret' * secret}: {text}")
            yield Line(Kind.SECRET if secret else Kind.ROLL, told, working=working)
        case HeroEdited():
            yield _edit_line(pack, event)
        case HeroDeparted(who, dead):
            yield Line(Kind.BEAT, f"{who} is dead.", Tone.BAD) if dead else Line(Kind.BEAT, f"{who} retires.")
        case _:
            yield from _solo_lines(event)


def _solo_lines(event: Event) -> Iterator[Line]:
    match event:
        case own.ThreadOpened(text, quiet=False):
            yield Line(Kind.EFFECT, sentence(f"A new thread: {text}"))
        case own.ThreadClosed(text, True):
            yield Line(Kind.BEAT, sentence(f"A thread is tied up: {text}"), Tone.GOOD)
        case own.ThreadClosed(text):
            yield Line(Kind.EFFECT, sentence(f"A thread is let go: {text}"))
        case own.CharacterMet(character, quiet=False):
            yield Line(
                Kind.EFFECT, sentence(", ".join(filter(None, (f"In the tale: {character.name}", character.about))))
            )
        case own.CharacterDropped(name):
            yield Line(Kind.EFFECT, f"{name} leaves the tale.")
        case own.TensionSet(tension, was):
            yield Line(Kind.EFFECT, f"The tension {'rises' if tension > was else 'falls'} to {tension}.")
        case own.SceneChecked(expected, faces, tension, turnout):
            text, tone = _TURNOUTS[turnout]
            if expected and turnout is Turnout.INTERRUPTED:
                text = f'{text} on the way to "{expected}"'
            working = f"each die below the tension, {tension}, is trouble"
            yield Line(Kind.ROLL, sentence(text), tone, tuple(map(Die, faces)), working)
        case own.Prompted(label, text):
            yield Line(Kind.ASIDE, sentence(f"{label}: {text}"))
