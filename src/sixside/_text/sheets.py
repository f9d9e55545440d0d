"""Heroes, effects and rules, described in a few words."""

from collections.abc import Iterable

from sixside._engine.rules.effects import Boon, Effect, Status
from sixside._engine.rules.heroes import Hero
from sixside._engine.rules.house import Rules
from sixside._engine.rules.talents import Attribute, HeroClass

CLASS_ABOUT = {
    HeroClass.WARRIOR: "The mighty fighter. Attacks with STR.",
    HeroClass.MAGE: "The spellcaster. Attacks and casts with INT.",
    HeroClass.ROGUE: "Quiet and sly. Attacks with AGI.",
    HeroClass.HEALER: "Mends and shields the others with INT. Attacks with STR.",
}
ATTRIBUTE_ABOUT = {
    Attribute.STRENGTH: "feats of strength",
    Attribute.AGILITY: "stealth, speed, reflexes",
    Attribute.INTELLIGENCE: "lore, magic, puzzles",
    Attribute.CHARISMA: "dealing with people",
}
STATUS_ABOUT = {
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
# Good at the class's own work, with no trap in it.
SUGGESTED_SPREAD = {
    HeroClass.WARRIOR: (4, 2, 1, 1),
    HeroClass.MAGE: (1, 2, 4, 1),
    HeroClass.ROGUE: (1, 4, 1, 2),
    HeroClass.HEALER: (3, 1, 3, 1),
}


def spread_text(spread: Iterable[int]) -> str:
    return ", ".join(f"{attribute} {rating}" for attribute, rating in zip(Attribute, spread, strict=True))


def calling(hero: Hero) -> str:
    return f"level {hero.level} {hero.hero_class}"


def effect_names(effects: Iterable[Effect]) -> list[str]:
    shown = [effect for effect in effects if effect.status in STATUS_ABOUT]
    return [f"{effect.status} x{effect.count}" if effect.count > 1 else str(effect.status) for effect in shown]


def rules_text(rules: Rules) -> str:
    house = ", ".join(f"{name}={value}" for name, value in rules.house.changed().items())
    return f"{rules.name} rules" + (f" with {house}" if house else "")
