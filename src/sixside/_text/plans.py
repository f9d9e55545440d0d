"""Enemies' plans in words: as they are seen coming, as they are listed, and as they turn out."""

import re
from collections.abc import Iterator

from sixside._engine.game import events as story
from sixside._engine.game.clocks import ClockView
from sixside._engine.game.views import FoeView
from sixside._engine.rules import plan_events as planned
from sixside._engine.rules.effects import HOLDS
from sixside._engine.rules.events import Event
from sixside._engine.rules.names import capital
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.plans import Friend, Intent, Plan
from sixside._engine.rules.powers import Target
from sixside._engine.rules.world import World

from .lines import Kind, Line, Tone, sentence
from .powers import results_of

_WHOM: dict[Target | None, str] = {
    Target.SELF: "itself: ",
    Target.WEAKEST_ALLY: "their weakest: ",
    Target.PARTY: "all of them: ",
    Target.WEAKEST_ENEMY: "your weakest: ",
    Target.ALL_ENEMIES: "all of you: ",
}
_BROKEN = (
    "{who} staggers, and that plan is broken!",
    "That knocks the plan clean out of {who}'s head!",
    "{who} is thrown right off balance. So much for that plan!",
    "{who} had a plan a moment ago, and has quite lost it!",
)


def _filled(text: str, who: str, target: str) -> str:
    return re.sub("{(who|target)}", lambda found: who if found[1] == "who" else target, text)


def shown(plan: Plan, target: str = "", who: str = "it") -> str:
    """What it is seen to be doing, to follow its name: `aims at Wren`."""
    usual = "guards {target}" if plan.guard else "goes for {target}" if plan.picks_a_hero else "is up to something"
    text = plan.shows or usual
    return _filled(text, who, target or ("an ally" if plan.guard else "a hero" if plan.picks_a_hero else "you"))


def cost_of(pack: Pack, plan: Plan, damage: int = 1, *, of_enemy: bool = True) -> str:
    """What it does if nobody stops it. `damage` is that of its owner's plain strike."""
    power = plan.power
    parts = [f"{damage + (power.adds_to_blow if power else 0)} damage if it hits"] * plan.is_strike
    parts += results_of(pack, power, of_enemy=of_enemy) if power else []
    parts += ["that ally cannot be attacked"] * plan.guard
    parts += ["it is dark until it falls or you make a light"] * plan.douse
    parts += [f"fills {plan.fills} of the clock"] * bool(plan.fills)
    return "; ".join(parts)


def cost_in_short(plan: Plan, damage: int) -> str:
    """To be taken in at a glance: `3 damage, frozen`."""
    power = plan.power
    parts = [f"{damage + (power.adds_to_blow if power else 0)} damage"] * plan.is_strike
    for impact in power.impacts() if power else ():
        hurts = 0 if power and impact is power and power.adds_to_blow else impact.damage
        done = {f"{hurts} damage": hurts, f"+{impact.heal} HP": impact.heal, "cured": impact.cure}
        if told := [text for text, applies in {**done, str(impact.effect): impact.effect}.items() if applies]:
            parts.append(_WHOM.get(impact.target, "") + ", ".join(told))
    return ", ".join([*parts, *["darkness"] * plan.douse, *[f"clock +{plan.fills}"] * bool(plan.fills)])


def friend_about(pack: Pack, friend: Friend, number: int) -> str:
    return f"Next round, {cost_of(pack, friend.plan_for(number + 1), of_enemy=False)}."


def listed(pack: Pack, plan: Plan, damage: int = 1) -> str:
    """For a bestiary: `Charges a hero (3 damage if it hits). Strong.`"""
    cost = cost_of(pack, plan, damage)
    return sentence(shown(plan) + f" ({cost})" * bool(cost)) + " Strong." * plan.strong


def intent_in_words(foe: FoeView, intent: Intent) -> str:
    notes = [cost_in_short(intent.plan, foe.damage), f"takes {intent.breaks} good hits" * (intent.breaks > 1)]
    told = "; ".join(filter(None, notes))
    return shown(intent.plan, intent.target, foe.name) + f" ({told})" * bool(told)


def idleness(foe: FoeView) -> str:
    """Why an enemy has no plan to show."""
    if held := next((effect.status for effect in foe.effects if effect.status in HOLDS), None):
        return f"is {held}, and will lose its turn"
    return "is looking for the way out" if foe.bolting else "has no plan left"


def segments(filled: int, size: int) -> str:
    return "●" * filled + "○" * (size - filled)


def clock_in_words(clock: ClockView) -> str:
    state = "full" if clock.filled == clock.size else f"{clock.filled} of {clock.size}"
    return f"{clock.title} {segments(clock.filled, clock.size)} {state}" + f". {clock.about}" * bool(clock.about)


def plan_lines(event: Event, world: World) -> Iterator[Line]:
    """`world` is as the event left it. Plans are not told as they are made, since every screen shows them."""
    match event:
        case planned.PlansMade(who, changed=True):
            foe = next(foe for foe in world.the_fight().foes if foe.name == who)
            text = foe.enemy.when_wounded or "{who} is hurt, and changes tack!"
            yield Line(Kind.BEAT, _filled(text, who, "you"), Tone.BAD)
        case planned.PlanShaken(who, intent, 0):
            fight = world.the_fight()
            usual = _BROKEN[(fight.round + len(fight.passed)) % len(_BROKEN)]
            yield Line(Kind.EFFECT, _filled(intent.plan.broken or usual, who, intent.target or "you"), Tone.GOOD)
        case planned.PlanShaken(who, _, left):
            more = "One more good hit" if left == 1 else f"{left} more good hits"
            yield Line(Kind.EFFECT, f"{who} wobbles. {more} will break that plan.", Tone.GOOD)
        case planned.PlanBegun(who, intent) if intent.plan.says or not (intent.plan.is_strike or intent.plan.guard):
            text = (
                _filled(intent.plan.says, who, intent.target or "you")
                or f"{who} {shown(intent.plan, intent.target, who)}"
            )
            yield Line(Kind.EFFECT, sentence(text), Tone.BAD)
        case planned.PlanBegun(who, intent) if intent.plan.guard:
            yield Line(Kind.EFFECT, sentence(f"{who} spends the turn guarding {intent.target}"))
        case planned.PlansSpent(who, foiled=True):
            yield Line(Kind.EFFECT, f"{who}'s turn comes to nothing.", Tone.GOOD)
        case planned.OpeningMade(by, next_hero):
            whose = "the next roll" if by == next_hero else f"{next_hero}'s next roll"
            yield Line(Kind.EFFECT, f"That makes an opening: advantage on {whose}.", Tone.GOOD)
        case planned.LightDoused(by):
            yield Line(Kind.EFFECT, f"It is dark, until {by} falls or someone makes a light.", Tone.BAD)
        case planned.FriendActed(who, plan, target):
            text = _filled(plan.says, who, target or "them") or f"{who} {shown(plan, target or 'them', who)}"
            yield Line(Kind.EFFECT, sentence(text), Tone.GOOD)
        case story.ClockSet(_, filled, size, title) if title:
            state = "It is full!" if filled == size else f"{filled} of {size}."
            yield Line(
                Kind.BEAT if filled == size else Kind.EFFECT, f"{capital(title)}: {segments(filled, size)} {state}"
            )
