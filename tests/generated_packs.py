"""Random packs, made by walking the packs' own schema, so that a new key or word is tried as soon as it exists."""

from contextlib import suppress
from functools import cache
from random import Random

from pydantic import TypeAdapter

from sixside._engine.adventure.stakes import FightFriend
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.items import Item
from sixside._engine.rules.plans import Friend, Plan, Stake
from sixside._engine.rules.powers import Power
from sixside._storage.files.icons import icon_names
from sixside._storage.files.pack_builder import build_pack, pack_adapter
from sixside.rules import load_pack

SCHEMA = pack_adapter().json_schema()["$defs"]
KEYS = {
    key: node for key, node in SCHEMA["Power"]["properties"].items() if key not in ("name", "about", "says", "icon")
}
PLAN_KEYS = {key: node for key, node in SCHEMA["Plan"]["properties"].items() if key not in ("shows", "says", "broken")}
# The schema has these, but a plan is refused them.
del PLAN_KEYS["light"], PLAN_KEYS["boon"]
_POWER, _PLAN = TypeAdapter(Power), TypeAdapter(Plan)
_OWNERS = {
    "innate": lambda power: True,
    "abilities": lambda power: True,
    "spells": lambda power: power.when == "action",
    "item": lambda power: Item("it", "it", powers=(power,)),
    "enemy": lambda power: Enemy("it", "It", 3, 3, powers=(power,)),
}


def _any(luck, node):
    if "$ref" in node:
        return _any(luck, SCHEMA[node["$ref"].rpartition("/")[2]])
    if "anyOf" in node:
        return _any(luck, node["anyOf"][0])
    if "enum" in node:
        return luck.choice(node["enum"])
    match node["type"]:
        case "integer":
            return luck.choice((1, 1, 2, 2, luck.randint(1, node["maximum"])))
        case "array":
            return [_any(luck, node["items"]) for _ in range(luck.randint(1, 2))]
        case "object":
            keys = {"target", *luck.sample(list(node["properties"]), 2)}
            return {key: _any(luck, part) for key, part in node["properties"].items() if key in keys}
    return node["type"] == "boolean" or luck.choice(["attacks", "casting", "dodging", "traps", "stealth"])


def _any_power(luck, name, owner):
    """Most that the schema allows makes no sense, so the other keys are drawn again until one key has company."""
    while True:
        wanted = luck.choice(list(KEYS))
        for _ in range(100):
            keys = {wanted, "when", *luck.sample(list(KEYS), luck.randint(0, 3)), *["target"] * luck.randint(0, 1)}
            power = {"name": name} | {key: _any(luck, node) for key, node in KEYS.items() if key in keys}
            with suppress(ValueError):
                if _OWNERS[owner](_POWER.validate_python(power)):
                    return power


def _any_plan(luck, fits=lambda plan: True):
    while True:
        wanted = luck.choice(list(PLAN_KEYS))
        for _ in range(100):
            keys = {wanted, *luck.sample(list(PLAN_KEYS), luck.randint(0, 3))}
            keys |= {key for key in ("target", "when") if luck.random() < 0.7}
            plan = {"shows": "is up to something"} | {k: _any(luck, node) for k, node in PLAN_KEYS.items() if k in keys}
            plan |= {"when": luck.choice(("action", "attack"))} if "when" in plan else {}
            with suppress(ValueError):
                if fits(_PLAN.validate_python(plan)):
                    return plan


def any_stake(luck, enemies):
    trick = _PLAN.validate_python(_any_plan(luck, lambda plan: plan.fills and not plan.only_if))
    size, by = luck.randint(1, 8), [enemy.id for enemy in luck.sample(enemies, luck.randint(0, 1))]
    return Stake("clock", size, trick, luck.choice((0, 0, luck.randint(0, size))), tuple(by), luck.randint(1, 3))


def any_friend(luck):
    def deed():
        return _PLAN.validate_python(_any_plan(luck, lambda plan: FightFriend(name="Pal", does=(plan,))))

    return Friend("Pal", tuple(deed() for _ in range(luck.randint(1, 3))), luck.randint(1, 3))


@cache
def any_pack_data(seed):
    """Two classes, and some items and enemies, on top of the book."""
    luck = Random(seed)

    def a_class(name):
        counts = {"innate": luck.randint(0, 2), "spells": luck.randint(0, 3), "abilities": 4}
        rolls = {key: _any(luck, SCHEMA["Attribute"]) for key in ("attacks_with", "casts_with")}
        return rolls | {
            section: {f"{name} {section} {n}": _any_power(luck, f"{name} {section} {n}", section) for n in range(count)}
            for section, count in counts.items()
        }

    def powers(owner, number, most):
        return [_any_power(luck, f"{owner} {number} {n}", owner) for n in range(luck.randint(1, most))]

    numbers = {"dl": (2, 6), "hp": (1, 9), "agility": (0, 4), "damage": (1, 2)}
    enemies = {f"beast-{n}": {key: luck.randint(*span) for key, span in numbers.items()} for n in range(3)}
    pack = {
        "extends": "book",
        "points": luck.choice((8, 8, 6, 12)),
        **dict.fromkeys(("start_hp", "max_hp"), luck.choice((6, 10, 15, 30))),
        "classes": {name: a_class(name) for name in ("Ace", "Deuce")},
        "items": {f"thing-{n}": {"powers": powers("item", n, 1)} for n in range(4)},
        "enemies": {key: it | {"powers": powers("enemy", n, 2)} for n, (key, it) in enumerate(enemies.items())},
    }
    for enemy in pack["enemies"].values():
        enemy["plans"] = [_any_plan(luck) for _ in range(luck.randint(1, 6))]
        enemy |= {"boss": luck.random() < 0.3, "coward": luck.random() < 0.2, "habit": _any(luck, SCHEMA["Habit"])}
    return pack


def any_pack(seed):
    return build_pack(any_pack_data(seed), "generated", load_pack, icon_names())
