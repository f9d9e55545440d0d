"""How a bot reads enemies' plans: it weighs every attack and power by what it would stop. The kernel does the same."""

from collections.abc import Iterator

from sixside._engine.rules.actions import Action, Attack, action_with
from sixside._engine.rules.attempts import plan
from sixside._engine.rules.blows import blow_damage
from sixside._engine.rules.effects import HOLDS, Status
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.heroes import Hero, own_powers
from sixside._engine.rules.house import Rules
from sixside._engine.rules.impacts import Roles, picks_for, reached
from sixside._engine.rules.planning import intents_of, tricksters, unguarded
from sixside._engine.rules.plans import Intent
from sixside._engine.rules.powers import Granted, Impact, Trigger
from sixside._engine.rules.world import Combatant, World

from .chances import CERTAIN, chances_of, good_chance
from .repertoire import FRIEND_FELLED, POINT, deals_damage, status_worth, worth_of

# In the same twelfths of a point as all that bots weigh.
STAKE, KNOCK_OUT, DARKNESS, OPENING = 16 * POINT, 3 * POINT, 2 * POINT, POINT // 3


def _blow_of(foe: Foe, intent: Intent) -> int:
    return foe.enemy.damage + (power.adds_to_blow if (power := intent.plan.power) else 0)


def _harm(hero: Combatant, damage: int) -> int:
    """Of a strike, which is taken to hit two times in three."""
    return (POINT * max(0, damage) + KNOCK_OUT * (damage >= hero.hp)) * 2 // 3


def _threat(world: World, foe: Foe, intent: Intent) -> int:
    deed, stake = intent.plan, world.the_fight().stake
    threat = DARKNESS * deed.douse
    if deed.fills and stake and not stake.lost:
        threat += STAKE * deed.fills // max(deed.fills, stake.size - stake.filled)
    if deed.is_strike:
        hero = world.who(intent.target)
        return threat + _harm(hero, _blow_of(foe, intent) - hero.count(Status.SHIELDED)) + abs(status_worth(deed)) // 2
    return threat + (max(0, worth_of(world, Roles(foe.name, enemy=intent.target), deed.power)) if deed.power else 0)


class Reading:
    """One moment's plans. `threats` has the worth of stopping each, and `menace` that of being rid of each enemy."""

    def __init__(self, world: World) -> None:
        self.world, foes = world, world.standing_foes
        self.intents = {foe.name: intents_of(world, foe) for foe in foes}
        plain = {foe.name: [_threat(world, foe, intent) for intent in self.intents[foe.name]] for foe in foes}
        # A guard is worth half of what it shelters.
        self.threats = {
            name: [
                POINT // 2 + sum(plain.get(intent.target, ())) // 2 if intent.plan.guard else threat
                for intent, threat in zip(self.intents[name], threats, strict=True)
            ]
            for name, threats in plain.items()
        }
        tricky = tricksters(world)
        own = {foe.name: 2 * POINT * foe.enemy.damage + 4 * POINT * (foe.name in tricky) for foe in foes}
        self.menace = {foe.name: 2 * sum(own.values()) if foe.leader else own[foe.name] for foe in foes}

    def hurting(self, foe: Combatant, damage: int) -> int:
        """A wound is a share of being rid of it, and a smaller share of stopping its plans."""
        dealt = min(foe.hp, max(0, damage - foe.count(Status.SHIELDED)))
        threat, menace = sum(self.threats[foe.name]), self.menace[foe.name]
        return POINT * dealt + (menace + threat if dealt == foe.hp else (menace + threat // 2) * dealt // foe.hp)

    def breaking(self, foe: Foe, damage: int) -> int:
        """What a good hit adds to a plain one."""
        intents, falls = self.intents[foe.name], damage >= foe.hp + foe.count(Status.SHIELDED)
        return OPENING if falls or not intents else self.threats[foe.name][0] // intents[0].breaks

    def _on_foe(self, foe: Combatant, impact: Impact, damage: int) -> int:
        worth, status = self.hurting(foe, damage), impact.effect
        if status is None or foe.count(status) or damage >= foe.hp + foe.count(Status.SHIELDED):
            return worth
        if status in HOLDS:
            return worth + foe.can_be_held * (sum(self.threats[foe.name]) + POINT * (impact.lasts - 1))
        if status in (Status.DISTRACTED, Status.RATTLED):
            pairs = zip(self.intents[foe.name], self.threats[foe.name], strict=True)
            return worth + next((threat // 3 for intent, threat in pairs if intent.plan.is_strike), 0)
        return worth - status_worth(impact)

    def _on_hero(self, hero: Combatant, impact: Impact) -> int:
        worth = POINT * (min(impact.heal, hero.max_hp - hero.hp) // 2 - min(impact.damage, hero.hp))
        worth -= FRIEND_FELLED * (0 < hero.hp <= impact.damage)
        if not (status := impact.effect) or not hero.hp or hero.count(status):
            return worth
        if status is not Status.SHIELDED:
            return worth + status_worth(impact)
        foes = self.world.standing_foes
        strikes = [(foe, it) for foe in foes for it in self.intents[foe.name] if it.plan.is_strike]
        coming = sum(_blow_of(foe, intent) for foe, intent in strikes if intent.target == hero.name)
        return worth + _harm(hero, coming) - _harm(hero, coming - impact.lasts)

    def worth(self, roles: Roles, power: Granted) -> int:
        """Leaving out what it adds to a blow."""
        total = 0
        for impact in power.impacts():
            damage = 0 if impact is power and power.adds_to_blow else impact.damage
            total += DARKNESS * bool(impact.light and self.world.dark)
            for who in reached(self.world, roles, impact):
                total += self._on_foe(who, impact, damage) if isinstance(who, Foe) else self._on_hero(who, impact)
        return total


def answer_plans(rules: Rules, world: World, hero: Hero) -> Action:
    """What promises most. The first listed wins a tie."""
    return max(_weighed(rules, Reading(world), hero), key=lambda pair: pair[1])[0]


def _weighed(rules: Rules, reading: Reading, hero: Hero) -> Iterator[tuple[Action, int]]:
    world, powers = reading.world, own_powers(hero)
    for declared in (None, *(power for power in powers if power.when is Trigger.ATTACK)):
        for foe in unguarded(world):
            attack = Attack(hero.name, foe.name, declared.name if declared else None)
            if not (declared and attack.why_not(rules, world)):
                yield attack, _promise_of_attack(rules, reading, attack, foe, declared)
    for power in powers:
        # What could be done for ever with no roll and no damage is kept for even rounds, so that no fight is endless.
        resting = world.the_fight().round % 2 and not (power.roll or power.uses or deals_damage(power))
        for target in picks_for(world, power) if power.when is Trigger.ACTION and not resting else ():
            worth, action = reading.worth(Roles.aimed(hero.name, target), power), action_with(hero.name, power, target)
            if worth > 0 and not action.why_not(rules, world):
                yield action, _promise_of_power(rules, world, action, worth)


def _promise_of_attack(rules: Rules, reading: Reading, attack: Attack, foe: Foe, declared: Granted | None) -> int:
    world = reading.world
    check = plan(world, world.hero(attack.hero), attack.task(world)).check
    mishap, _, success, critical = (round(chance * CERTAIN) for chance in chances_of(rules, check))
    damage = blow_damage(world, attack.hero, foe.name, declared)
    # A use that is limited is kept unless it adds something.
    more = reading.worth(Roles(attack.hero, enemy=foe.name), declared) if declared and damage < foe.hp else 0
    hits = (reading.hurting(foe, damage) + more) * success + (reading.hurting(foe, damage + 1) + more) * critical
    return hits + reading.breaking(foe, damage) * round(good_chance(rules, check) * CERTAIN) - POINT * mishap


def _promise_of_power(rules: Rules, world: World, action: Action, worth: int) -> int:
    if (task := action.task(world)) is None:
        return worth * CERTAIN
    chances = chances_of(rules, plan(world, world.hero(action.hero), task).check)
    mishap, _, success, critical = (round(chance * CERTAIN) for chance in chances)
    return worth * (success + critical) - POINT * mishap
