"""The house rules, as a form offers them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseRule:
    """The first of `values` is the standard game's."""

    title: str
    values: dict[str, str]


HOUSE_RULES = {
    "advantage": HouseRule("Advantage", {"better": "Keeps the better die", "always_lower": "Always keeps the lower"}),
    "attack": HouseRule(
        "A hero's attack", {"add_attribute": "Die + attribute against DL", "roll_under": "Rolls under the attribute"}
    ),
    "attack_fumble": HouseRule("A 1 on an attack", {"off": "Can still hit", "on": "Always misses"}),
    "enemy_attack": HouseRule(
        "An enemy's attack", {"enemy_rolls": "The enemy rolls", "hero_dodges": "The hero rolls to dodge"}
    ),
    "level_up": HouseRule("A new level", {"all": "Brings all three gains", "choose_one": "Brings one gain"}),
    "rest_cap": HouseRule("Rest heals up to", {"own_maximum": "The hero's maximum", "ten": "10 HP"}),
    "field_healing": HouseRule(
        "Healing between fights", {"once": "One try a wound", "unlimited": "Any number of tries"}
    ),
    "double_ones": HouseRule(
        "Double 1s",
        {"at_best_failure": "A failure at best", "failure": "Always a failure", "mishap": "Always a mishap"},
    ),
    "double_sixes": HouseRule("Double 6s", {"once": "Roll again once", "repeat": "Keep rolling again"}),
    "modifier_cap": HouseRule(
        "Modifiers", {"none": "No limit", "5": "At most 5 either way", "3": "At most 3 either way"}
    ),
}
