"""Changes to heroes, enemies and belongings, each as one sentence. `world` is as the event left it."""

import re
from collections import Counter

from sixside._engine.rules import events as rule
from sixside._engine.rules.attempts import Attempt, Purpose
from sixside._engine.rules.effects import Status
from sixside._engine.rules.enemies import Foe, Health
from sixside._engine.rules.events import Cause
from sixside._engine.rules.heroes import Hero, class_of
from sixside._engine.rules.impacts import powers_of
from sixside._engine.rules.items import the
from sixside._engine.rules.names import listing
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.powers import Granted
from sixside._engine.rules.talents import AGI
from sixside._engine.rules.world import Side, Verdict, World

from .lines import Kind, Line, Tone, one, span
from .powers import item_about, saying
from .sheets import BOON_ABOUT, status_about

_WELCOME = (Status.SHIELDED, Status.GUIDED, Status.BLESSED, Status.INSPIRED)
_VERDICTS = {
    Verdict.WON: ("You have won the fight", Tone.GOOD),
    Verdict.LOST: ("You have lost the fight", Tone.BAD),
    Verdict.FLED: ("You have escaped", Tone.PLAIN),
    Verdict.SETTLED: ("The fight is over", Tone.GOOD),
}


def _is_foe(world: World, who: str) -> bool:
    return not isinstance(world.who(who), Hero)


def _news(world: World, who: str, text: str, *, welcome: bool) -> Line:
    """What is welcome to an enemy is bad news."""
    return Line(Kind.EFFECT, text, Tone.of(welcome != _is_foe(world, who)))


def bodily(pack: Pack, event: rule.Event, world: World, *, exact: bool) -> Line | None:
    """Unless `exact`, an enemy's HP is given in words."""

    def left(who: str) -> str:
        target = world.who(who)
        in_words = not (exact or isinstance(target, Hero))
        return f"({Health.of(target.hp, target.max_hp) if in_words else f'{target.hp}/{target.max_hp} HP'})"

    match event:
        case rule.Damaged(who, _, hp, Cause.GM) | rule.Healed(who, _, hp, Cause.GM) if hp and _is_foe(world, who):
            return Line(Kind.SECRET, f"{who} now has {hp} HP.")
        case rule.Damaged(who, amount, hp, cause):
            text = f"{who} takes {amount} {'poison ' * (cause is Cause.POISON)}damage"
            text += f" {left(who)}." if hp else ", and is knocked out!"
            return _news(world, who, text, welcome=False)
        case rule.Healed(who, amount, hp):
            text = f"{who} comes round" if hp == amount else f"{who} regains {amount} HP"
            return _news(world, who, f"{text} {left(who)}.", welcome=True)
        case rule.Absorbed(who, amount):
            return _news(world, who, f"{who}'s shield absorbs {amount} damage.", welcome=True)
        case rule.EffectGained(who, effect) if effect.status in status_about(pack):
            text = f"{who} is {effect.status}: {_lasting(status_about(pack)[effect.status], effect.count)}."
            return _news(world, who, text, welcome=effect.status in _WELCOME)
        case rule.EffectWorn(who, status, 0, cause) if world.who(who).hp:
            if cause is Cause.CURED or status in (Status.POISONED, Status.PARALYSED):
                return _news(world, who, f"{who} is no longer {status}.", welcome=True)
    return None


def _roll_call(foes: tuple[Foe, ...]) -> str:
    kinds = Counter(foe.enemy.name for foe in foes)
    return listing(
        dict.fromkeys(f"{foe.enemy.name} x{n}" if (n := kinds[foe.enemy.name]) > 1 else foe.name for foe in foes)
    )


def _lasting(about: str, count: int) -> str:
    def several(found: re.Match[str]) -> str:
        return f"next {count} {found[1]}{'s' * (found[1] != 'damage')}"

    return re.sub(r"next (\w+)", several, about) if count > 1 else about


def _power_named(world: World, who: str, name: str) -> Granted | None:
    return next((power for power in powers_of(world.who(who)) if power.name == name), None)


def _power_used(world: World, who: str, name: str, target: str) -> Line:
    power = _power_named(world, who, name)
    how = f" on {target}" * (target not in ("", who))
    if power and (power.dodge or power.guard):
        how = ", and the blow misses after all" if power.dodge else f", and takes the blow for {target}"
    return _news(world, who, saying(power, who, target) or f"{who} uses {name}{how}!", welcome=True)


def power_worked(world: World, attempt: Attempt) -> Line | None:
    """The author's line for a power whose roll has succeeded."""
    who, task = attempt.who, attempt.task
    if task.purpose is Purpose.HEALING:
        power = class_of(world.hero(who)).healing
    elif task.what and task.purpose in (Purpose.SPELL, Purpose.ATTACK):
        power = _power_named(world, who, task.what)
    else:
        return None
    return _news(world, who, text, welcome=True) if (text := saying(power, who, task.target)) else None


def in_fight(pack: Pack, event: rule.Event, world: World) -> Line | None:
    match event:
        case rule.FightBegan(foes, surprised):
            sides = {Side.HEROES: "You are", Side.ENEMIES: "They are" if len(foes) > 1 else "Your enemy is"}
            surprise = f" {sides[surprised]} caught by surprise, for one round." if surprised else ""
            return Line(Kind.BEAT, f"A fight, against {_roll_call(foes)}!{surprise}")
        case rule.FoesJoined(foes):
            return Line(Kind.BEAT, f"Joining the fight: {_roll_call(foes)}!", Tone.BAD)
        case rule.InitiativeRolled(who, die, agility) if world.the_fight().round:
            return Line(Kind.EFFECT, f"{who} has initiative {die + agility}.")
        case rule.InitiativeRolled(order=order) if len(order) == len(world.combatants):
            totals = world.the_fight().initiative
            rolls = (f"{name} {totals[name] - world.who(name).agility}+{world.who(name).agility}" for name in order)
            return Line(
                Kind.ROLL,
                f"{order[0]} is quickest.",
                working=f"Initiative, die + {pack.name_of(AGI)}: {', '.join(rolls)}",
            )
        case rule.InitiativeSet(order=order):
            return Line(Kind.EFFECT, f"The turn order is now {listing(order)}.")
        case rule.RoundBegan(number):
            return Line(Kind.BEAT, f"Round {number}")
        case rule.TurnEnded(who, held) if held:
            return _news(world, who, f"{who} is {held}, and loses a turn.", welcome=False)
        case rule.TalentUsed(who, talent, target):
            return _power_used(world, who, talent, target)
        case rule.Waited(who):
            return Line(Kind.ROLL, f"{who} waits.")
        case rule.Fled(who):
            return Line(Kind.EFFECT, f"{who} {'runs off' if _is_foe(world, who) else 'gets away'}.")
        case rule.FightEnded(verdict):
            return Line(Kind.BEAT, f"{_VERDICTS[verdict][0]}.", _VERDICTS[verdict][1])
    return None


def worldly(pack: Pack, event: rule.Event, world: World) -> Line | None:
    match event:
        case rule.BoonChanged(boon, gained=True):
            return Line(Kind.EFFECT, f"The party has {one(boon.value)} ready: {BOON_ABOUT[boon]}.", Tone.GOOD)
        case rule.LightKindled(minutes):
            return Line(Kind.EFFECT, f"The party has light for {span(minutes)}.", Tone.GOOD)
        case rule.TimePassed(light_failed=True) if not world.lit:
            return Line(Kind.EFFECT, "Your light goes out.", Tone.BAD if world.unlit else Tone.PLAIN)
        case rule.HeroLeft(who):
            return Line(Kind.ASIDE, f"{who} leaves the party.")
        case rule.Rested():
            return Line(Kind.EFFECT, "The party sleeps the night.", Tone.GOOD)
        case rule.ItemGained(who, item):
            return Line(Kind.EFFECT, f"{who} now has {one(item.name)}. {item_about(pack, item)}".strip(), Tone.GOOD)
        case rule.ItemLost(who, item, Cause.USED, target):
            used = f"{who} uses {the(item.name)}{f' on {target}' * (target not in ('', who))}."
            return Line(Kind.ROLL, f"{used} {saying(item.action, who, target)}".strip())
        case rule.ItemLost(who, item, Cause.ITEM):
            return Line(Kind.EFFECT, f"{who} leaves {the(item.name)} behind, to make room.")
        case rule.ItemLost(who, item):
            return Line(Kind.EFFECT, f"{who} no longer has {the(item.name)}.")
        case rule.ItemLeft(item):
            advice = "To take it after all, undo this, and drop something first."
            return Line(Kind.EFFECT, f"Every pack is full, so {the(item.name)} is left behind. {advice}", Tone.BAD)
        case rule.GoldChanged(shares):
            change = f"{'gains' if sum(shares) > 0 else 'parts with'} {pack.money(abs(sum(shares)))}"
            return Line(Kind.EFFECT, f"The party {change}, and has {world.gold}.", Tone.of(sum(shares) > 0))
        case rule.DeedDone(deed=deed):
            return Line(Kind.EFFECT, f"This will be remembered: {deed.about}")
        case rule.ExperienceGained(amount):
            return Line(Kind.EFFECT, f"Each hero gains {amount} experience.", Tone.GOOD)
        case rule.LevelEarned(heroes):
            due = min(world.hero(name).levels_due for name in heroes)
            news = f"A new level for {listing(heroes)}!" if due < 2 else f"And another, which makes {due} to take."
            return Line(Kind.BEAT if due < 2 else Kind.EFFECT, news, Tone.GOOD)
        case rule.LevelledUp(who, level, gains, hp):
            raised = gains.attribute and f"{pack.name_of(gains.attribute)} {world.hero(who).rating(gains.attribute)}"
            skill = gains.skill and pack.skill_name(gains.skill).lower()
            gained = listing(filter(None, (raised, f"{hp} more HP" * bool(hp), gains.talent, skill)))
            return Line(Kind.EFFECT, f"{who} is now level {level}{f', with {gained}' * bool(gained)}.", Tone.GOOD)
    return None
