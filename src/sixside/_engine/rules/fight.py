"""The fight step: initiative, rounds, turns and the enemies' moves. No step holds more than one hero's roll."""

from collections.abc import Sequence
from itertools import count

from .blows import set_off
from .effects import Boon, Status, hold_on
from .enemies import MAX_FOES, Enemy, Foe
from .enemy_turns import foe_acts, friends_act, has_more_to_do
from .events import (
    BoonChanged,
    EffectGained,
    FightBegan,
    FightEnded,
    Fled,
    FoesJoined,
    InitiativeRolled,
    Rolled,
    RoundBegan,
    TurnBegan,
    TurnEnded,
)
from .exploring import wake_fallen
from .heroes import Hero
from .impacts import Roles
from .names import slug
from .plan_events import PlansSpent
from .planning import make_plans, unplanned
from .plans import Friend, Stake
from .play import Play
from .powers import Trigger
from .world import Combatant, Side, Verdict, World


def muster(world: World, enemies: Sequence[Enemy], leader: str | None = None) -> tuple[Foe, ...]:
    """Give each enemy a name that nobody else in the fight has."""
    taken = {slug(combatant.name) for combatant in world.combatants}
    present = [foe.enemy.name for foe in world.fight.foes] if world.fight else []
    kinds = present + [enemy.name for enemy in enemies]
    foes = []
    for enemy in enemies[: MAX_FOES - len(present)]:
        name = enemy.name
        if kinds.count(name) > 1 or slug(name) in taken:
            numbered = (f"{enemy.name} {number}" for number in count(present.count(name) + 1))
            name = next(option for option in numbered if slug(option) not in taken)
        taken.add(slug(name))
        foes.append(Foe(name, enemy, enemy.hp, leader=enemy.id == leader))
    return tuple(foes)


def begin_fight(
    play: Play,
    enemies: Sequence[Enemy],
    surprised: Side | None = None,
    leader: str | None = None,
    stake: Stake | None = None,
    friends: Sequence[Friend] = (),
) -> None:
    """Only plans can fill a `stake`, so without them there is none."""
    foes, planned = muster(play.world, enemies, leader), play.rules.house.enemy_plans == "on"
    play.emit(FightBegan(foes, surprised, planned, stake if planned else None, tuple(friends)))
    for each in play.world.combatants:
        set_off(play, Roles(each.name), Trigger.FIGHT_START)
    if play.world.boons.get(Boon.DIVERSION):
        play.emit(BoonChanged(Boon.DIVERSION, 0, gained=False))
        for foe in play.world.standing_foes:
            play.afflict(foe.name, Status.DISTRACTED)


def reinforce(play: Play, enemies: Sequence[Enemy]) -> None:
    if foes := muster(play.world, enemies):
        play.emit(FoesJoined(foes))
    for foe in foes:
        set_off(play, Roles(foe.name), Trigger.FIGHT_START)


def verdict_of(world: World) -> Verdict | None:
    """How the fight has ended, if it has."""
    fight, standing = world.the_fight(), world.standing_foes
    if not standing or (any(foe.leader for foe in fight.foes) and not any(foe.leader for foe in standing)):
        return Verdict.WON
    if world.standing_heroes:
        return None
    return Verdict.FLED if any(hero.name in fight.fled for hero in world.heroes) else Verdict.LOST


def end_fight(play: Play, verdict: Verdict) -> None:
    if verdict is Verdict.WON:
        for foe in play.world.standing_foes:
            play.emit(Fled(foe.name))
    play.emit(FightEnded(verdict, play.world.the_fight().round))
    for hero in play.world.heroes:
        for status in (Status.SHIELDED, Status.FROZEN, Status.DISTRACTED, Status.RECOVERING):
            play.end(hero.name, status)
    if verdict is not Verdict.LOST:
        wake_fallen(play)


def awaits_hero(world: World) -> bool:
    return isinstance(free_actor(world), Hero)


def free_actor(world: World) -> Combatant | None:
    """Whose turn it is, unless they have been knocked out or held since it began."""
    return actor if (actor := world.actor) and actor.hp and not hold_on(actor) else None


def fight_step(play: Play) -> None:
    """Move on a fight that has no verdict and awaits no hero."""
    world = play.world
    fight, actor = world.the_fight(), world.actor
    if actor and not actor.hp:
        end_turn(play)
    elif actor and (held := hold_on(actor)):
        end_turn(play, held)
    elif isinstance(actor, Foe):
        foe_acts(play, actor)
        if not has_more_to_do(play.world, actor.name):
            end_turn(play)
    elif len(fight.order) < len(world.combatants):
        _roll_initiative(play, next(each for each in world.combatants if each.name not in fight.initiative))
    elif foes := unplanned(world):
        for foe in foes:
            make_plans(play, foe)
    elif not (fight.round and _next_turn(play)):
        if fight.round == 1:
            _end_shields(play, caster="")
        play.emit(RoundBegan(fight.round + 1))
        friends_act(play)


def end_turn(play: Play, held: Status | None = None) -> None:
    fight = play.world.the_fight()
    name = fight.turn or ""
    if scheme := fight.schemes.get(name):
        play.emit(PlansSpent(name, foiled=not (held or scheme.underway or scheme.intents or name in fight.fled)))
    play.emit(TurnEnded(name, held))
    if held:
        play.wear(name, held)
        if play.world.who(name).can_be_held:
            play.afflict(name, Status.RECOVERING)
    else:
        play.wear(name, Status.RECOVERING)
        if not _just_blessed(play, name):
            play.wear(name, Status.BLESSED)
    if not play.turn_waits:
        after_turn(play, name)


def after_turn(play: Play, name: str) -> None:
    if name not in play.world.the_fight().fled and not verdict_of(play.world):
        play.poison_bites(name)


def _just_blessed(play: Play, name: str) -> bool:
    """A blessing that this turn's action won is for the next action."""
    for event in reversed(play.events):
        if isinstance(event, TurnBegan | Rolled):
            break
        if isinstance(event, EffectGained) and event.who == name and event.effect.status is Status.BLESSED:
            return True
    return False


def _roll_initiative(play: Play, roller: Combatant) -> None:
    (die,) = play.dice(roller.name).roll(1)
    order = turn_order(play.world, roller.name, die + roller.agility)
    play.emit(InitiativeRolled(roller.name, die, roller.agility, order))


def turn_order(world: World, name: str, total: int) -> tuple[str, ...]:
    """The order once `name` has this initiative."""
    totals = {**world.the_fight().initiative, name: total}
    rolled = [each for each in world.combatants if each.name in totals]
    # The sort is stable, so what is still tied stays in listed order.
    rolled.sort(key=lambda each: (-totals[each.name], isinstance(each, Foe), -each.agility))
    return tuple(each.name for each in rolled)


def _next_turn(play: Play) -> bool:
    """Begin the next turn of this round, if there is one."""
    fight = play.world.the_fight()
    for name in [name for name in fight.order if name not in fight.passed]:
        _end_shields(play, caster=name)
        combatant = play.world.who(name)
        side = Side.HEROES if isinstance(combatant, Hero) else Side.ENEMIES
        if combatant.hp and name not in fight.fled and not (fight.round == 1 and fight.surprised is side):
            play.emit(TurnBegan(name))
            if held := hold_on(combatant):
                end_turn(play, held)
            return True
    return False


def _end_shields(play: Play, caster: str) -> None:
    for hero in play.world.heroes:
        if any(effect.status is Status.SHIELDED and effect.caster == caster for effect in hero.effects):
            play.end(hero.name, Status.SHIELDED)
