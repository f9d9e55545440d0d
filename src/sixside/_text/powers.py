"""What a power or an item does, in words that follow from its data."""

import re
from collections.abc import Iterator
from functools import lru_cache

from sixside._engine.rules.effects import HOLDS, Status
from sixside._engine.rules.enemies import Enemy, Habit, powers_of_enemy
from sixside._engine.rules.impacts import times_a_fight
from sixside._engine.rules.items import Item
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.powers import (
    ATTACKS,
    CASTING,
    CURE_ALL,
    DODGING,
    HOSTILE,
    PICKED,
    TRAPS,
    Granted,
    Impact,
    Proviso,
    Source,
    Target,
    Trigger,
)
from sixside._engine.rules.talents import STR

from .lines import counted, plural, span
from .sheets import BOON_ABOUT

# Each as a hero's card has it, and as an enemy's does.
_TARGETS = {
    Target.SELF: ("you", "it"),
    Target.ALLY: ("an ally", "that ally"),
    Target.SELF_OR_ALLY: ("you or an ally", "it"),
    Target.WEAKEST_ALLY: ("the hero with fewest HP", "the weakest on its side"),
    Target.PARTY: ("every hero", "everyone on its side"),
    Target.ENEMY: ("an enemy", "the hero"),
    Target.WEAKEST_ENEMY: ("the weakest enemy", "the hero with fewest HP"),
    Target.ALL_ENEMIES: ("every enemy", "every hero"),
}
_OCCASIONS = {
    Trigger.HITTING: ("when you hit", "when it hits"),
    Trigger.FELLING: ("when your attack fells an enemy", "when it knocks a hero out"),
    Trigger.BEING_HIT: ("when you are hit", "when it is hit"),
    Trigger.ALLY_HIT: ("when a blow hits an ally", "when a blow hits an ally"),
    Trigger.FIGHT_START: ("as a fight begins", "as it joins a fight"),
}
_WOULD_FALL = {
    Trigger.BEING_HIT: ("when a blow is enough to knock you out", "when a blow is enough to fell it"),
    Trigger.ALLY_HIT: ("when a blow is enough to knock out an ally", "when a blow is enough to fell an ally"),
}
_HELPED = {ATTACKS: "on attacks", CASTING: "on rolls for powers", DODGING: "on dodges", TRAPS: "against traps"}
_AS_YOU = {"is": "are", "has": "have"}


@lru_cache(maxsize=1024)
def describe(pack: Pack, power: Granted, *, of_enemy: bool = False) -> str:
    sentences = [_always(pack, power) if power.when is Trigger.ALWAYS else _now_and_then(pack, power, of_enemy)]
    if power.outside:
        sentences.append(f"outside a fight, {listing(_results(pack, power, power.outside, of_enemy))}")
    return " ".join([*(f"{capital(each)}." for each in sentences if each), power.about]).strip()


def _always(pack: Pack, power: Granted) -> str:
    edges = listing([*[f"+{power.bonus}"] * bool(power.bonus), *["advantage"] * power.advantage])
    skills = [pack.skill_name(roll).lower() for roll in power.helps if roll not in _HELPED]
    rolls = listing([*filter(None, map(_HELPED.get, power.helps)), *[f"on {listing(skills)} rolls"] * bool(skills)])
    return ", and ".join(filter(None, (f"{edges} {rolls}".strip(), "the party is never in the dark" * power.glow)))


def _now_and_then(pack: Pack, power: Granted, of_enemy: bool) -> str:
    you = "it" if of_enemy else "you"
    results = ["it misses"] * power.dodge
    results += [f"{_clause(you, ['takes it instead'])}, if {you} can stay standing"] * power.guard
    if more := power.adds_to_blow:
        striker = f"an attack{' that hits' * bool(power.also)}" if power.when is Trigger.ATTACK else you
        results.append(_clause(striker, [f"deals {more} more damage"]))
    results += results_of(pack, power, of_enemy=of_enemy)
    if not results:
        return ""
    lead = ", ".join(_circumstances(pack, power, of_enemy))
    joint = ": " if power.when is Trigger.ACTION and power.source in (Source.ABILITY, Source.HEALING) else ", "
    return lead + joint * bool(lead) + ", and ".join(results)


def results_of(pack: Pack, power: Granted, *, of_enemy: bool) -> list[str]:
    return [result for impact in power.impacts() for result in _results(pack, power, impact, of_enemy)]


def _circumstances(pack: Pack, power: Granted, of_enemy: bool) -> Iterator[str]:
    if power.uses:
        yield times_a_fight(power.uses)
    if power.only_if is Proviso.WOUNDED:
        yield "if it has half its HP or less" if of_enemy else "if you have half your HP or less"
    if power.dodge and power.only_if is not Proviso.WOULD_FALL:
        yield f"when a blow would hit {'it' if of_enemy else 'you'}"
    elif power.when in _OCCASIONS:
        yield (_WOULD_FALL if power.only_if is Proviso.WOULD_FALL else _OCCASIONS)[power.when][of_enemy]
    elif power.when is Trigger.ATTACK and not power.adds_to_blow:
        yield "on an attack that hits"
    if power.only_if is Proviso.OFF_GUARD:
        yield f"if the {'hero' if of_enemy else 'enemy'} has not acted yet or is held or distracted"
    if power.when is Trigger.ACTION and power.source in (Source.ABILITY, Source.HEALING):
        yield f"roll {pack.name_of(power.roll)}" if power.roll else "take a turn"


def _clause(subject: str, verbs: list[str]) -> str:
    if subject == "you":
        parts = (verb.partition(" ") for verb in verbs)
        verbs = [f"{_AS_YOU.get(first, first.removesuffix('s'))} {rest}" for first, _, rest in parts]
    return f"{subject} {listing(verbs)}"


def _results(pack: Pack, power: Granted, impact: Impact, of_enemy: bool) -> Iterator[str]:
    damage = 0 if impact is power and power.adds_to_blow else impact.damage
    unerring = ", whatever its DL" * (power.source is Source.SPELL and impact.target in HOSTILE and not impact.effect)
    cured = {1: "one bad effect", CURE_ALL: "every bad effect"}.get(impact.cure, f"{impact.cure} bad effects")
    verbs = {
        f"regains {impact.heal} HP": impact.heal,
        f"takes {damage} damage{unerring}": damage,
        f"is rid of {cured}": impact.cure,
        _affected(pack, power, impact, of_enemy): impact.effect,
    }
    if impact.target and (said := [verb for verb, applies in verbs.items() if applies]):
        subject = _TARGETS[impact.target][of_enemy]
        if impact.target in (Target.ENEMY, Target.ALLY) and power.when is not Trigger.ACTION:
            subject = subject.replace("an ", "that " if impact.target is Target.ALLY else "the ")
        if impact.target is Target.ENEMY and power.when in (Trigger.BEING_HIT, Trigger.ALLY_HIT):
            subject = "the attacker"
        elif impact is not power and impact.target is power.target and impact.target in PICKED:
            subject = "that one" if power.touches_someone and power.when is Trigger.ACTION else subject
        yield _clause(subject, said)
    if impact.light:
        yield f"the party has light for {span(impact.light)}"
    if impact.boon:
        yield BOON_ABOUT[impact.boon].replace("advantage", "the party has advantage", 1)


def _affected(pack: Pack, power: Granted, impact: Impact, of_enemy: bool) -> str:
    whose = "its" if (impact.target in HOSTILE) != of_enemy else "your" if impact.target is Target.SELF else "their"

    def coming(noun: str) -> str:
        return f"{whose} next {noun if impact.lasts == 1 else counted(impact.lasts, noun)}"

    until = " in the first round" if power.when is Trigger.FIGHT_START else " until your next turn"
    told: dict[Status | None, str] = {
        Status.SHIELDED: f"is shielded from {impact.lasts} damage{until * (not of_enemy)}",
        **dict.fromkeys((Status.GUIDED, Status.INSPIRED), f"has advantage on {coming('roll')}"),
        Status.BLESSED: f"has +1 {pack.name_of(STR)} for {coming('action')}",
        Status.RATTLED: f"has disadvantage on {coming('roll')}",
        Status.DISTRACTED: f"has disadvantage on {coming('attack')}",
        Status.POISONED: f"is poisoned for {counted(impact.lasts, 'turn')}",
        **dict.fromkeys(HOLDS, f"loses {coming('turn')}"),
    }
    return told.get(impact.effect, "is safe from being held, for a turn")


def small_print(power: Granted) -> str:
    """The two things about it that a table is likeliest to argue over."""
    impacts = (*power.impacts(), *filter(None, [power.outside]))
    effects = {impact.effect for impact in impacts}
    notes = {
        "Say so before you roll. A miss wastes it.": power.when is Trigger.ATTACK,
        "Not on yourself.": power.target is Target.ALLY and power.when is Trigger.ACTION,
        "You cannot do it while you are paralysed or frozen.": power.when is Trigger.ALLY_HIT,
        "An enemy is held while it is paralysed or frozen.": power.only_if is Proviso.OFF_GUARD,
        "Nobody is frozen or paralysed again until they have acted.": effects & {*HOLDS},
        "Shields do not add up, or stop poison.": Status.SHIELDED in effects,
        "Used early, it lasts for a trap or a first round.": Status.SHIELDED in effects and not power.is_for_fights,
        "Healing wakes a hero who is knocked out.": any(
            i.heal and i.target not in (Target.SELF, *HOSTILE) for i in impacts
        ),
        "Worst first: paralysed, frozen, poisoned, then the rest.": any(0 < each.cure < CURE_ALL for each in impacts),
        "It waits until they attack or make a success roll.": effects & {Status.GUIDED, Status.INSPIRED},
        "Any action uses it up.": Status.BLESSED in effects,
        "Poison deals 1 damage after each turn.": Status.POISONED in effects,
        "In the dark, heroes have disadvantage on attacks and on rolls that need sight.": power.light or power.glow,
        "Having advantage twice is no better than once.": power.advantage,
        "It needs no roll.": not power.roll and power.when not in (Trigger.ALWAYS, Trigger.ATTACK),
        "Only in a fight.": power.is_for_fights and power.roll and power.when is Trigger.ACTION,
    }
    return " ".join([note for note, applies in notes.items() if applies][:2])


def workings(pack: Pack, item: Item) -> str:
    once = describe(pack, item.action) if item.action else f"{item.spell}, for anyone, with no roll."
    return " ".join([*[f"One use. {once}"] * item.usable, *(describe(pack, power) for power in item.while_carried)])


def enemy_ways(pack: Pack, enemy: Enemy) -> Iterator[str]:
    casters = listing(plural(name) for name, kind in pack.classes.items() if kind.spells)
    picks = {
        Habit.WEAKEST: "the hero with fewest HP",
        Habit.STRONGEST: "the hero with most HP",
        Habit.CASTERS: casters and f"{casters} first",
    }
    if enemy.inflicts:
        yield f"Its hits leave a hero {enemy.inflicts}."
    for power in powers_of_enemy(enemy)[bool(enemy.inflicts) :]:
        yield f"{power.name}: " * bool(power.name) + describe(pack, power, of_enemy=True)
    if pick := picks.get(enemy.habit):
        yield f"It attacks {pick}."
    if enemy.coward:
        yield "It runs when cut down to 1 HP."


def item_about(pack: Pack, item: Item) -> str:
    return item.about or workings(pack, item)


def verb_for(pack: Pack, power: str) -> str:
    """What a hero does with a power that is rolled: `cast`, `sing` or `use`."""
    return kind.cast_word if power in pack.spells and (kind := pack.class_with(power)) else "use"


def saying(power: Granted | None, who: str, target: str) -> str:
    """Its author's line for it, if there is one that fits."""
    if not power or ("{target}" in power.says and not target):
        return ""
    return re.sub("{(who|target)}", lambda found: who if found[1] == "who" else target, power.says)


def own_name(healing: Granted | None) -> str:
    """A class's healing is told as plain healing, unless it is called something else."""
    return healing.name if healing and not healing.name.lower().startswith("heal") else ""


def lights_of(pack: Pack) -> dict[str, int]:
    """The usual ways to make light, and the minutes that each lasts."""
    items = [(item.name, item.light) for item in pack.items.values() if item.light]
    return dict([*items[:1], *[(name, power.light) for name, power in pack.talents.items() if power.light][:1]])
