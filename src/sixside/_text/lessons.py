"""Each rule in a few sentences, true to the rules in play. They serve as help, and as lessons when a rule comes up."""

from collections.abc import Iterator

from sixside._engine.game import events as story
from sixside._engine.rules import events as rule
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.checks import GOOD_ON_A_D6, GOOD_ON_A_TABLE, Edge, Special
from sixside._engine.rules.effects import Status
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.plan_events import OpeningMade, PlansMade
from sixside._engine.rules.tables import CRITICAL, MISHAP, ROLL_AGAIN, Grade
from sixside._engine.rules.talents import INT
from sixside._engine.rules.world import World

from .lines import indefinite
from .powers import lights_of
from .sheets import a_roll

# The first decision of a fight makes no sense without these, so they go ahead of other lessons.
URGENT = ("plans", "stakes")
_ALWAYS = {
    "help": "Outside a fight a second hero can help with most rolls. That gives advantage, but the helper shares "
    "whatever goes wrong.",
    "improvising": "You are not limited to the list. Looking at things and asking questions are free. Say what you try "
    "in your own words, and the GM names a roll: an idea can get you past what is in your way, or upset an enemy.",
    "initiative": "Everyone rolls a die and adds AGI, once a fight, and the highest goes first. A turn is one action: "
    "attack, cast, heal, use something, try an idea, flee or pass.",
    "certainty": "Nobody rolls when the result is certain.",
    "knock-outs": "A hero at 0 HP is knocked out, not dead. Healing wakes them, and so does the end of the fight.",
    "poison": "Poison deals 1 damage three times: after each turn in a fight, or on entering each scene. Outside a "
    "fight it never takes the last HP.",
    "paralysis": "Paralysis costs two turns in a fight. Outside one it gives disadvantage on STR and AGI rolls for "
    "the scene.",
    "traps": "Every hero rolls against a trap. Outside a fight, damage leaves you at least 1 HP.",
    "puzzles": "Answer in your own words. You can also take a hint, or let one hero roll to work it out.",
    "contests": "In a contest both sides roll until one does better than the other.",
    "fleeing": "Fleeing is an AGI roll. Once every standing hero is out, the party has escaped, with its fallen.",
    "parley": "Some enemies will listen. A parley is a CHA roll that ends the fight.",
    "items": "Items need no roll. Using one in a fight takes your turn, and between fights you can hand them round.",
}


def lessons(rules: Rules) -> dict[str, str]:
    house = rules.house
    cap = "10" if house.rest_cap == "ten" else "each hero's maximum"
    gains = "+1 to an attribute, 2 more HP {} a new spell, ability or skill"
    gains = gains.format("and") if house.level_up == "all" else "one of " + gains.format("or")
    tries = " Outside a fight they get one try on each hero, until that hero is hurt again."
    ours = {
        **(_on_a_table(rules) if rules.table else _on_a_d6(rules)),
        **_ALWAYS,
        **(_of_plans(rules) if house.enemy_plans == "on" else {}),
        "rest": f"A night in a safe place, or the end of an adventure, restores 5 HP, up to {cap}.",
        "levels": f"A level brings {gains}. Your hero keeps it for the next adventure.",
    }
    pack = rules.pack
    lights = listing(map(indefinite, lights_of(pack)), "or") or "a light"
    from_the_pack = {
        "healing": (healers := _healers(pack)) and healers + tries * (house.field_healing == "once"),
        "spells": _casting(pack),
        "darkness": "In the dark, heroes have disadvantage on attacks and on rolls that need sight. "
        f"{capital(lights)} ends that for a while. Most scenes take ten minutes.",
    }
    return {topic: pack.reword(text) for topic, text in ours.items()} | {k: v for k, v in from_the_pack.items() if v}


def _of_plans(rules: Rules) -> dict[str, str]:
    good = f"beats the DL by {GOOD_ON_A_D6} or more" if rules.house.attack == "add_attribute" else "is low enough"
    good = f"is {GOOD_ON_A_TABLE} or more above a bare success" if rules.table else good
    return {
        "plans": "Each enemy shows what it will do next. A good hit breaks that plan, and its turn comes to nothing. "
        f"A hit is good if the roll {good}. Each attack shows the chance, so pick the plan that you most want stopped.",
        "stakes": "This fight has a stake: a clock that some enemies' plans fill. If it fills, the fight goes on, "
        "but something is lost. Break those plans, or knock out whoever is making them.",
        "guards": "An enemy that is guarded cannot be attacked. Break its guard's plan first, or use a spell or an "
        "item, which gets past.",
        "bosses": "A strong plan takes several good hits, unless its owner is made to lose the turn. A boss has "
        "several plans, which break from the top. On its first turn, and after any that it has lost, it cannot be "
        "held, and has more plans than you can break.",
        "openings": "A good hit with no plan left to break makes an opening: the next hero has advantage.",
    }


def _healers(pack: Pack) -> str:
    healing = [(kind.name, kind.healing) for kind in pack.classes.values() if kind.healing]
    return " ".join(
        f"{capital(indefinite(name))} restores {it.heal} HP with {a_roll(pack, it.roll or INT)}."
        for name, it in healing
    )


def _casting(pack: Pack) -> str:
    ways = dict.fromkeys((kind.spell_word, kind.casts_with) for kind in pack.classes.values() if kind.spells)
    rolls = [capital(f"{indefinite(word)} is {a_roll(pack, attribute)}.") for word, attribute in ways]
    return " ".join([*rolls, "Outside a fight each gets one try a scene."]) * bool(ways)


def _on_a_d6(rules: Rules) -> dict[str, str]:
    house = rules.house
    attack = "An attack wants a HIGH roll: the die plus your attribute must reach the enemy's Difficulty Level (DL)."
    if house.attack == "roll_under":
        attack = "An attack is a roll like any other: at or under your attribute."
    enemy = "An enemy hits when its die is at or under its DL. Its 6 always misses."
    kept = "lower" if house.advantage == "always_lower" else "better"
    return {
        "rolls": "When something could go wrong, a hero rolls one die. LOW is good: you succeed at or under the "
        "attribute, so AGI 4 needs 1 to 4. Each choice shows its chance.",
        "attacks": f"{attack}{' A 1 always misses.' * (house.attack_fumble == 'on')} A hit deals 1 damage.",
        "enemies": enemy if house.enemy_attack == "enemy_rolls" else "When an enemy attacks, you roll AGI to dodge.",
        "advantage": f"Advantage rolls two dice and keeps the {kept}; disadvantage keeps the worse. They cancel out.",
    }


def _on_a_table(rules: Rules) -> dict[str, str]:
    table = rules.table
    assert table
    mishap, _, success, critical = table.grades[Grade.STANDARD]
    enemy = f"An enemy rolls as you do, adding its DL and taking away your defence: {table.enemy_target} + AGI."
    if rules.house.enemy_attack == "hero_dodges":
        enemy = "When an enemy attacks, you roll AGI against its DL to dodge. A mishap doubles the damage."
    found = {
        "rolls": f"When something could go wrong, a hero rolls {table.dice}d6, adds the attribute and takes away the "
        f"difficulty, usually {table.difficulty}. HIGH is good: {success.low} or more succeeds. "
        "Each choice shows its chance.",
        "attacks": "An attack is a roll against the enemy's Difficulty Level (DL). A hit deals 1 damage.",
        "enemies": enemy,
        "advantage": f"Advantage rolls {table.dice + table.advantage_dice} dice and keeps the best {table.dice}; "
        "disadvantage keeps the worst. They cancel out.",
        "mishaps": f"A total of {mishap.high} or less is usually a mishap. On an attack, spell or healing it costs "
        "the roller 1 HP, and otherwise gives disadvantage on their next roll.",
        "criticals": f"A total of {critical.low} or more is usually a critical. It doubles an attack, spell or "
        "healing, and otherwise gives advantage on the next roll.",
    }
    if table.dice == 2 and table.double_ones and table.double_sixes in ROLL_AGAIN:
        found["doubles"] = "Double 1s fail, whatever you add. On double 6s you roll two more dice and add them on."
    return found


_BY_PURPOSE = {
    Purpose.ENEMY_ATTACK: "enemies",
    Purpose.DODGE: "enemies",
    Purpose.SPELL: "spells",
    Purpose.HEALING: "healing",
    Purpose.FLEE: "fleeing",
    Purpose.PARLEY: "parley",
    Purpose.CONTEST: "contests",
}
_BY_EVENT: dict[type, str] = {
    story.TrapSprung: "traps",
    story.PuzzlePosed: "puzzles",
    rule.Rested: "rest",
    rule.LevelEarned: "levels",
    rule.FightBegan: "initiative",
    rule.RoundBegan: "attacks",
    OpeningMade: "openings",
}


def topics_raised(event: rule.Event, world: World) -> Iterator[str]:
    """The rules that an event brings up. `world` is as the event left it."""
    match event:
        case rule.Rolled(attempt, result):
            # In a contest these only rank the two sides.
            twists = not attempt.task.rival and attempt.task.purpose is not Purpose.CONTEST
            raised = {
                MISHAP + "s": twists and result.mishap,
                CRITICAL + "s": twists and result.outcome == CRITICAL,
                "doubles": result.special in (Special.DOUBLE_ONES, Special.DOUBLE_SIXES),
                _BY_PURPOSE.get(attempt.task.purpose, ""): True,
                "advantage": attempt.check.edge is not Edge.NONE and bool(result.dice),
                "certainty": not result.dice,
            }
            yield from (topic for topic, came_up in raised.items() if came_up)
        case PlansMade(_, scheme):
            yield "plans"
            for intent in scheme.intents:
                shown = {"stakes": intent.plan.fills, "guards": intent.plan.guard, "bosses": intent.breaks > 1}
                yield from (topic for topic, came_up in shown.items() if came_up)
        case rule.EffectGained(_, effect):
            yield {Status.POISONED: "poison", Status.PARALYSED: "paralysis"}.get(effect.status, "")
        case rule.Damaged(who, hp=0) if any(hero.name == who for hero in world.heroes):
            yield "knock-outs"
        case rule.ItemGained(_, item) if item.usable:
            yield "items"
        case _:
            yield _BY_EVENT.get(type(event), "")


def topics_waiting(world: World) -> Iterator[str]:
    """The rules that players need as they face a decision outside a fight."""
    if not world.fight:
        yield "rolls"
        yield from ["darkness"] * world.dark
        yield "improvising"
        yield from ["help"] * (world.clock > 0 and len(world.heroes) > 1)
