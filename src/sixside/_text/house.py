"""The house rules, as a form offers them and as players read them."""

from dataclasses import dataclass

from sixside._engine.rules.house import Rules

from .sheets import pack_note


@dataclass(frozen=True)
class HouseRule:
    """`standard` is the one of `values` that the standard game has."""

    title: str
    standard: str
    values: dict[str, str]


def _rule(title: str, values: dict[str, str]) -> HouseRule:
    return HouseRule(title, next(iter(values)), values)


HOUSE_RULES = {
    "enemy_plans": _rule(
        "Enemy plans", {"off": "Not shown, as in the book", "on": "In view, and a good hit breaks one"}
    ),
    "advantage": _rule("Advantage", {"better": "Keeps the better die", "always_lower": "Always keeps the lower"}),
    "attack": _rule(
        "A hero's attack", {"add_attribute": "Die + attribute against DL", "roll_under": "Rolls under the attribute"}
    ),
    "attack_fumble": _rule("A 1 on an attack", {"off": "Can still hit", "on": "Always misses"}),
    "enemy_attack": _rule(
        "An enemy's attack", {"enemy_rolls": "The enemy rolls", "hero_dodges": "The hero rolls to dodge"}
    ),
    "level_up": _rule("A new level", {"all": "Brings all three gains", "choose_one": "Brings one gain"}),
    "rest_cap": _rule("Rest heals up to", {"own_maximum": "The hero's maximum", "ten": "10 HP"}),
    "field_healing": _rule("Healing between fights", {"once": "One try a wound", "unlimited": "Any number of tries"}),
    "double_ones": _rule(
        "Double 1s",
        {"at_best_failure": "A failure at best", "failure": "Always a failure", "mishap": "Always a mishap"},
    ),
    "double_sixes": _rule("Double 6s", {"once": "Roll again once", "repeat": "Keep rolling again"}),
    "modifier_cap": _rule("Modifiers", {"none": "No limit", "5": "At most 5 either way", "3": "At most 3 either way"}),
}


def changes_in(rules: Rules) -> dict[str, str]:
    """What each house rule that is in force does, by its title."""
    changed = [(HOUSE_RULES[name], value) for name, value in rules.house.changed().items()]
    return {rule.title: rule.values.get(value, f"At most {value} either way") for rule, value in changed}


def rules_in_words(rules: Rules) -> str:
    changes = [": ".join(part[0].lower() + part[1:] for part in change) for change in changes_in(rules).items()]
    return f"{rules.name} rules" + f" ({'; '.join(changes)})" * bool(changes) + pack_note(rules.pack)
