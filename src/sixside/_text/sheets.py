"""Heroes, effects and rules, described in a few words."""

from collections.abc import Iterable
from functools import lru_cache

from sixside._engine.rules.effects import Boon, Effect, Status
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import capital
from sixside._engine.rules.packs import BOOK, Pack, PackClass
from sixside._engine.rules.talents import Attribute

from .lines import indefinite, plural

_STATUS_ABOUT = {
    Status.SHIELDED: "the next damage is absorbed",
    Status.GUIDED: "advantage on the next roll",
    Status.BLESSED: "+1 STR for the next action",
    Status.INSPIRED: "advantage on the next roll",
    Status.RATTLED: "disadvantage on the next roll",
    Status.POISONED: "1 damage after each turn or scene, for a while",
    Status.PARALYSED: "loses turns in a fight, and is clumsy outside one",
    Status.FROZEN: "loses the next turn",
    Status.DISTRACTED: "disadvantage on the next attack",
}
BOON_ABOUT = {
    Boon.ILLUSION: "advantage on the next roll to sneak or deceive",
    Boon.PREPARATION: "advantage on the next success roll or attack",
    Boon.DIVERSION: "the next enemies start their fight distracted",
}


@lru_cache(maxsize=16)
def status_about(pack: Pack) -> dict[Status, str]:
    return {status: pack.reword(about) for status, about in _STATUS_ABOUT.items()}


def class_about(pack: Pack, kind: PackClass) -> str:
    attacks, casts = pack.name_of(kind.attacks_with), pack.name_of(kind.casts_with)
    verb = plural(kind.cast_word)
    how = f" and {verb} with {attacks}" if attacks == casts else f" with {attacks}, and {verb} with {casts}"
    return f"{kind.about} Attacks{how if kind.spells else f' with {attacks}'}.".strip()


def talent_word(kind: PackClass, *, many: bool = False) -> str:
    """What a class learns: `spell`, `ability`, or `song or ability`."""
    words = [*[kind.spell_word] * bool(kind.spells), *["ability"] * bool(kind.abilities)]
    return capital(" and ".join(map(plural, words))) if many else " or ".join(words)


def a_roll(pack: Pack, attribute: Attribute) -> str:
    return indefinite(f"{pack.name_of(attribute)} roll")


def spread_text(pack: Pack, spread: Iterable[int]) -> str:
    return ", ".join(f"{pack.name_of(each)} {rating}" for each, rating in zip(Attribute, spread, strict=True))


def pack_note(pack: Pack) -> str:
    return f", from the pack {pack.title}" * (pack.id != BOOK)


def full_name(hero: Hero) -> str:
    """A class with no ready-made hero gets one who is named for it."""
    return hero.name + f" the {hero.hero_class}" * (hero.name != hero.hero_class)


def calling(hero: Hero) -> str:
    return f"level {hero.level} {hero.hero_class}"


def effect_names(effects: Iterable[Effect]) -> list[str]:
    shown = [effect for effect in effects if effect.status in _STATUS_ABOUT]
    return [f"{effect.status} x{effect.count}" if effect.count > 1 else str(effect.status) for effect in shown]


def rules_text(rules: Rules) -> str:
    house = ", ".join(f"{name}={value}" for name, value in rules.house.changed().items())
    return f"{rules.name} rules" + (f" with {house}" if house else "") + pack_note(rules.pack)
