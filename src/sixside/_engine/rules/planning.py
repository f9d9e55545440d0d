"""How enemies choose their plans, and what those come to as things stand."""

from .copying import replace
from .effects import Status, hold_on
from .enemies import Foe, Habit
from .heroes import Hero
from .impacts import Roles, why_idle
from .plan_events import PlansMade
from .plans import STRIKE, Intent, Plan, Scheme
from .play import Play
from .world import World


def might(heroes: int, seasoned: int) -> int:
    """A hero who is past level 1 breaks plans more often, and counts as one and a half."""
    return heroes + seasoned // 2


def might_of(world: World) -> int:
    heroes = world.standing_heroes
    return might(len(heroes), sum(hero.level > 1 for hero in heroes))


def strong_breaks(might: int) -> int:
    """The good hits that a strong plan takes. It is never more than there are heroes."""
    return 1 + (might >= 3) + (might >= 7)


def boss_strikes(might: int) -> int:
    """The strikes that a boss plans besides its first plan."""
    return (might + 1) // 3


def unplanned(world: World) -> list[Foe]:
    fight = world.the_fight()
    foes = world.standing_foes if fight.planned and fight.round else []
    return [foe for foe in foes if foe.name not in fight.schemes or fight.schemes[foe.name].spent]


def intents_of(world: World, foe: Foe) -> tuple[Intent, ...]:
    """What it will do on its next turn, unless it is stopped. One that is held or bolting will do nothing."""
    scheme = world.the_fight().schemes.get(foe.name)
    if scheme is None or hold_on(foe) or (foe.is_bolting and not scheme.underway):
        return ()
    return tuple([_aimed(world, intent) for intent in scheme.intents])


def _aimed(world: World, intent: Intent) -> Intent:
    """What was meant for a hero who is out goes to the next in the party."""
    standing = [hero.name for hero in world.standing_heroes]
    if intent.plan.guard or not (intent.plan.picks_a_hero and standing) or intent.target in standing:
        return intent
    names = [hero.name for hero in world.heroes]
    place = names.index(intent.target) if intent.target in names else 0
    return replace(intent, target=next(name for name in names[place:] + names if name in standing))


def guards(world: World) -> dict[str, str]:
    """Each enemy that is guarded, and its guard. No attack can be aimed at it, though spells and items can."""
    if not (world.fight and world.fight.planned):
        return {}
    return {
        intent.target: foe.name
        for foe in world.standing_foes
        if not (hold_on(foe) or foe.is_bolting) and (scheme := world.fight.schemes.get(foe.name))
        for intent in scheme.intents
        if intent.plan.guard
    }


def unguarded(world: World) -> list[Foe]:
    guarded = guards(world)
    return [foe for foe in world.standing_foes if foe.name not in guarded]


def fills_of(world: World, foe: Foe) -> int:
    return sum(intent.plan.fills for intent in intents_of(world, foe))


def ward_for(world: World, guard: Foe) -> Foe | None:
    """Whom it would guard: one who is filling the clock, or a boss, or the weakest. Guards are never guarded."""
    schemes = world.the_fight().schemes
    others = [foe for foe in world.standing_foes if foe.name != guard.name]
    # One that is held may be freed, so its guard still counts here.
    pairs = [(f.name, i.target) for f in others for i in schemes.get(f.name, Scheme()).intents if i.plan.guard]
    busy = {name for pair in pairs for name in pair}
    able = [] if guard.name in busy else [foe for foe in others if foe.name not in busy]
    return min(able, key=lambda foe: (not fills_of(world, foe), not foe.is_boss, foe.hp), default=None)


def pick_hero(play: Play, foe: Foe) -> Hero:
    heroes = _preferred(foe.enemy.habit, play.world.standing_heroes)
    return heroes[play.dice(foe.name).roll(1, len(heroes))[0] - 1] if len(heroes) > 1 else heroes[0]


def _preferred(habit: Habit, heroes: list[Hero]) -> list[Hero]:
    if habit is Habit.RANDOM:
        return heroes
    if habit is Habit.CASTERS:
        return [hero for hero in heroes if hero.is_caster] or heroes
    hp = (min if habit is Habit.WEAKEST else max)(hero.hp for hero in heroes)
    return [hero for hero in heroes if hero.hp == hp]


def is_worth_planning(world: World, foe: Foe, plan: Plan) -> bool:
    stake = world.the_fight().stake
    if plan.guard:
        return ward_for(world, foe) is not None
    if plan.picks_a_hero or (plan.fills and stake and not stake.lost):
        return True
    if plan.douse and not (world.dark or world.glowing):
        return True
    return not why_idle(world, Roles(foe.name), plan.power) if plan.power else not (plan.fills or plan.douse)


def intent_for(play: Play, foe: Foe, plan: Plan, *, strong: bool = False, target: str | None = None) -> Intent:
    if plan.guard and (ward := ward_for(play.world, foe)):
        target = ward.name
    elif plan.picks_a_hero:
        target = target or pick_hero(play, foe).name
    return Intent(plan, target or "", strong_breaks(might_of(play.world)) if strong or plan.strong else 1)


def scheme_of(world: World, foe: Foe) -> Scheme:
    """Enemies of a kind start at different places in their list, so that they do not all do the same."""
    kin = [each.name for each in world.the_fight().foes if each.enemy.id == foe.enemy.id]
    return world.the_fight().schemes.get(foe.name) or Scheme(place=kin.index(foe.name), thwarted=True, spent=True)


def make_plans(play: Play, foe: Foe) -> None:
    world = play.world
    last = scheme_of(world, foe)
    changed = not last.wounded and 2 * foe.hp <= foe.max_hp and any(plan.only_if for plan in foe.enemy.plans)
    wounded, place = last.wounded or changed, 0 if changed else last.place
    if (plan := _trick(world, foe, last.turns)) is None:
        plan, place = _next_plan(world, foe, place, wounded=wounded)
    intents = [intent_for(play, foe, plan, strong=foe.is_boss)]
    if foe.is_boss:
        # A boss is never kept out of a fight: until it has acted, it plans more than a party can stop.
        strikes = boss_strikes(might_of(world)) + last.thwarted
        intents += [intent_for(play, foe, STRIKE, strong=last.thwarted) for _ in range(strikes)]
        if last.thwarted:
            play.afflict(foe.name, Status.RECOVERING)
    play.emit(PlansMade(foe.name, Scheme(tuple(intents), last.turns + 1, place, last.thwarted, wounded), changed))


def replan(play: Play, foe: Foe, intents: tuple[Intent, ...]) -> None:
    """Give it other plans for its next turn, as a GM may."""
    scheme = play.world.the_fight().schemes.get(foe.name, Scheme())
    underway = None if scheme.spent else scheme.underway
    play.emit(PlansMade(foe.name, replace(scheme, intents=intents, underway=underway, spent=False)))


def tricksters(world: World) -> list[str]:
    """The enemies who go for the stake, the fallen included. They take turns at it in this order."""
    fight = world.the_fight()
    if (stake := fight.stake) is None or stake.lost:
        return []
    return [foe.name for foe in fight.foes if not stake.by or foe.enemy.id in stake.by]


def _trick(world: World, foe: Foe, turns: int) -> Plan | None:
    stake, names = world.the_fight().stake, tricksters(world)
    return stake.trick if stake and foe.name in names and (turns + names.index(foe.name)) % stake.every == 0 else None


def _next_plan(world: World, foe: Foe, place: int, *, wounded: bool) -> tuple[Plan, int]:
    plans = [plan for plan in foe.enemy.plans if bool(plan.only_if) == wounded]
    for at in range(place, place + len(plans)):
        if is_worth_planning(world, foe, plan := plans[at % len(plans)]):
            return plan, (at + 1) % len(plans)
    return STRIKE, place
