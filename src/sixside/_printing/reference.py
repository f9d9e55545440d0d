"""The rules on one page. Its numbers are the rules' own constants and odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from sixside._engine.game.commands.gm.story import SCENE_MINUTES
from sixside._engine.game.commands.player.ideas import DISTRACTED_ATTACKS
from sixside._engine.rules.checks import GRADE_BONUS, RATING_CAP, Check, RollKind
from sixside._engine.rules.effects import USUAL_COUNT, Status
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.exploring import REST_HP
from sixside._engine.rules.heroes import HP_PER_LEVEL
from sixside._engine.rules.house import Rules
from sixside._engine.rules.levels import EXPERIENCE_PER_LEVEL
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.packs import BOOK, MAX_ATTRIBUTE, Pack, book
from sixside._engine.rules.tables import AT_BEST, MAX_RATING, ROLL_AGAIN, Band, Grade, ResultTable
from sixside._engine.rules.talents import AGI, Attribute
from sixside._text.house import changes_in
from sixside._text.lessons import lessons
from sixside._text.lines import indefinite, plural, span
from sixside._text.powers import describe, lights_of
from sixside._text.sheets import class_about, status_about

from .chances import RATINGS, Cell, Grid, by_dl, defence, dice_name, dl_grid, dodges, needed, rules_name
from .plan_rules import plan_sections
from .runs import Line, bold, curled, signed
from .sections import Section, rule
from .typesetting import Document


@dataclass(frozen=True)
class Reference:
    rules: str
    sections: list[Section]
    plans: list[Section]
    classes: list[Section]


def conditions(pack: Pack) -> dict[Status, str]:
    clumsy = pack.reword("outside a fight, disadvantage on STR and AGI for the scene")
    return status_about(pack) | {
        Status.POISONED: f"1 damage after each turn or on entering a scene, {USUAL_COUNT[Status.POISONED]} times",
        Status.PARALYSED: f"loses {USUAL_COUNT[Status.PARALYSED]} turns; {clumsy}",
    }


def rules_page(rules: Rules) -> Document:
    return Document("rules", f"Sixside: {rules_name(rules)}", reference(rules))


def reference(rules: Rules) -> Reference:
    table, pack = rules.table, rules.pack
    if table and not _runs_games(rules):
        sections = [_table_rolls(rules, table), _by_modifier(rules, table)]
    else:
        rolling = _table_rolls(rules, table) if table else _d6_rolls()
        rolling.parts.extend([[f"To succeed, {dice_name(rules)} must show:"], _by_grade(rules)])
        sections = [rolling, _any_roll(rules), _skills(pack), _exploring(rules), _fights(pack), _attacks(rules)]
        sections += [_enemies(rules), _conditions(pack), _recovery(rules)]
    plans = list(plan_sections(rules)) if rules.house.enemy_plans == "on" and _runs_games(rules) else []
    return Reference(capital(rules_name(rules)), [*sections, *_house_rules(rules)], plans, list(_classes(pack)))


def _classes(pack: Pack) -> Iterator[Section]:
    """Those that are not as the book has them."""
    for name, kind in pack.classes.items():
        if pack.id != BOOK and kind != book().classes.get(name):
            powers = [(f"{power.name} (innate)", power) for power in kind.gifts] + list(kind.talents.items())
            lines = [rule(title, describe(pack, power)) for title, power in powers]
            yield Section(name, kind.emblem, [[curled(class_about(pack, kind))], *lines])


def _runs_games(rules: Rules) -> bool:
    try:
        rules.require_playable()
    except BadInput:
        return False
    return True


def _words(name: str) -> str:
    return name.replace("_", " ")


def _d6_rolls() -> Section:
    grades = ", ".join(f"{_words(grade)} {signed(bonus)}" for grade, bonus in GRADE_BONUS.items() if bonus)
    text = (
        f"Throw one die: you succeed at or under your attribute. A grade changes the attribute: {grades}. "
        f"However things add up, it is never under 1 or over {RATING_CAP}."
    )
    return Section("Success rolls", "dices", [rule("Roll low", text)])


def _band(band: Band) -> Cell:
    if band.low is None or band.high is None:
        text = f"{band.high} or less" if band.low is None else f"{band.low}+"
    else:
        text = str(band.low) if band.low == band.high else f"{band.low}{' to ' if band.low < 0 else '–'}{band.high}"
    return Cell(text.replace("-", "−"))


def _table_rolls(rules: Rules, table: ResultTable) -> Section:
    text = f"Throw {dice_name(rules)}, add your attribute, and take away the difficulty: {table.difficulty} unless the "
    text += "GM sets another."
    if (cap := table.cap if rules.house.modifier_cap is None else rules.house.modifier_cap) is not None:
        text += f" Together they change the dice by {cap} at most."
    if lacking := [f"{_words(grade)} {signed(GRADE_BONUS[grade])}" for grade in Grade if grade not in table.grades]:
        text += f" A grade changes the total: {', '.join(lacking)}."
    rows = [
        [Cell(capital(_words(outcome))), *(_band(bands[number]) for bands in table.grades.values())]
        for number, outcome in enumerate(table.outcomes)
    ]
    bands = Grid(["Total", *(capital(_words(grade)) for grade in table.grades)], rows)
    return Section("Success rolls", "dices", [rule("Read the total", text), bands, *_doubles(rules, table)])


def _doubles(rules: Rules, table: ResultTable) -> Iterator[Line]:
    changed, name = rules.house.changed(), {1: "A {}", 2: "Double {}s"}.get(table.dice, "Triple {}s")
    if table.double_ones:
        told = changed.get("double_ones", table.double_ones)
        outcome = _words(told.removeprefix(AT_BEST))
        yield rule(name.format(1), f"At best a {outcome}." if told.startswith(AT_BEST) else f"Always a {outcome}.")
    if table.double_sixes:
        told = changed.get("double_sixes", table.double_sixes)
        again = f"Throw {dice_name(rules)} again and add, {'once' if told == 'once' else 'as often as it happens'}."
        yield rule(name.format(6), again if told in ROLL_AGAIN else f"Always a {_words(told)}.")


def _by_grade(rules: Rules) -> Grid:
    rows = [[Cell(str(n)), *(needed(rules, Check(n, grade=grade)) for grade in Grade)] for n in RATINGS]
    return Grid(["Attribute", *(capital(_words(grade)) for grade in Grade)], rows)


def _by_modifier(rules: Rules, table: ResultTable) -> Section:
    # Past the outermost band's edge, no die can make a difference.
    edges = [band.low for band in table.grades[Grade.STANDARD] if band.low is not None]
    modifiers = range(max(-MAX_RATING, edges[0] - 6 * table.dice), edges[-1] - table.dice + 1)
    checks = ((modifier, Check(modifier, difficulty=0)) for modifier in modifiers)
    rolls = [(modifier, needed(rules, check)) for modifier, check in checks]
    rows = [[Cell(signed(modifier)), roll] for modifier, roll in rolls if roll.aside]
    kept = f"Throw {table.dice + table.advantage_dice} dice and keep the highest {table.dice}."
    grid = Grid(["Attribute − difficulty", "The dice must show"], rows)
    limit: Line = ["This table is for single checks. It cannot run a fight or a whole game."]
    return Section("The chances", "target", [grid, rule("Advantage", kept), limit])


def _any_roll(rules: Rules) -> Section:
    parts: list[Line | Grid] = [
        [bold("Advantage"), lessons(rules)["advantage"].removeprefix("Advantage")],
        rule("Help", "Outside a fight one hero may help. That gives advantage, and they share what comes of it."),
        rule("Contests", "Both sides roll until one has the better outcome."),
        rule("No second tries", "After a failure, something must change first."),
    ]
    if rules.table:
        twice = rules.pack.reword("Anyone's attack, spell or healing has twice the effect.")
        parts += [
            rule("Critical", f"{twice} Otherwise you are inspired."),
            rule("Mishap", "It costs 1 HP on those rolls. Otherwise you and a helper are rattled."),
        ]
    return Section("Any roll", "hand-helping", parts)


def _skills(pack: Pack) -> Section:
    listed: Line = []
    for attribute in Attribute:
        if names := [skill.name.lower() for skill in pack.skills.values() if skill.attribute is attribute]:
            listed += [bold(pack.name_of(attribute)), f" {', '.join(names)}. "]
    about = "A skill is worth +1 on a success roll, but never on an attack, a spell, healing or a dodge."
    return Section("Skills", "key-round", [[pack.reword(about)], listed])


def _exploring(rules: Rules) -> Section:
    lights = [f" {capital(indefinite(name))} lasts {span(minutes)}." for name, minutes in lights_of(rules.pack).items()]
    casting = lessons(rules).get("spells")
    dark = "Heroes have disadvantage on attacks and on rolls that need sight. "
    ideas = (
        "Once a scene and once a fight, a hero may roll for an idea of their own. It wins the party advantage, a "
        f"hint, or a distraction: in a fight, one enemy for {DISTRACTED_ATTACKS} attacks. Failure leaves them rattled. "
        "Or an idea may stand in for a roll to get past something, at no better odds."
    )
    parts: list[Line | Grid] = [
        *([rule("Powers" if rules.pack.id != BOOK else "Spells", casting)] if casting else []),
        rule("Improvising", ideas),
        rule("Time", f"A scene takes {span(SCENE_MINUTES)}.{''.join(lights)}"),
        rule("Darkness", dark + "One light serves everyone."),
        rule("Harm", "Outside a fight, damage leaves you at least 1 HP."),
    ]
    return Section("Exploring", "footprints", parts)


def _fights(pack: Pack) -> Section:
    order = "One die + AGI, highest first, heroes winning ties. A surprised side misses the first round."
    turn = "Attack, cast, heal, use an ability or item, improvise, parley (CHA), flee (AGI) or pass."
    parts: list[Line | Grid] = [
        rule("Order", pack.reword(order)),
        rule("A turn", pack.reword(turn)),
        rule("At 0 HP", "You are knocked out until healed, or wake with 1 HP when the fight ends. Heroes never die."),
    ]
    return Section("Fights", "swords", parts)


def _attacks(rules: Rules) -> Section:
    if rules.table:
        how = "Roll with the enemy’s DL as the difficulty."
    elif rules.house.attack == "roll_under":
        how = "Roll at or under your attribute, whatever the enemy’s DL."
    else:
        how = "Roll high: the die plus your attribute must reach the enemy’s DL."
    how += " A 1 always misses." * (rules.house.attack_fumble == "on")
    users: dict[str, list[str]] = {}
    for name, kind in rules.pack.classes.items():
        users.setdefault(rules.pack.name_of(kind.attacks_with), []).append(plural(name))
    uses = ", ".join(f"{attribute} for {listing(kinds)}" for attribute, kinds in users.items())
    rows = (by_dl(rules, str(rating), partial(Check, rating, RollKind.ATTACK)) for rating in RATINGS)
    return Section(
        "A hero attacks", "sword", [[f"{how} Use {uses}. A hit deals 1 damage."], dl_grid("Attribute", rows)]
    )


def _enemies(rules: Rules) -> Section:
    rows = [by_dl(rules, str(agility), partial(defence, rules, agility)) for agility in RATINGS]
    if all(row[1:] == rows[0][1:] for row in rows):
        rows = [[Cell("any"), *rows[0][1:]]]
    text = f"{lessons(rules)['enemies']} It picks a hero at random, unless it has a habit. "
    text += "The hero dodges on:" if dodges(rules) else "It hits on:"
    return Section("An enemy attacks", "skull", [[text], dl_grid(f"Hero’s {rules.pack.name_of(AGI)}", rows)])


def _conditions(pack: Pack) -> Section:
    alike: dict[str, list[str]] = {}
    for status, about in conditions(pack).items():
        alike.setdefault(about, []).append(status)
    parts: list[Line | Grid] = [rule(capital(listing(names, "or")), f"{capital(it)}.") for it, names in alike.items()]
    return Section("Conditions", "sparkles", parts)


def _recovery(rules: Rules) -> Section:
    house = rules.house
    cap = "10 HP" if house.rest_cap == "ten" else "your maximum"
    gains = [
        f"+1 to an attribute (up to {MAX_ATTRIBUTE})",
        f"+{HP_PER_LEVEL} HP (up to {rules.pack.max_hp})",
        rules.pack.reword("a spell, ability or skill"),
    ]
    level = listing(gains) if house.level_up == "all" else f"one of these: {'; '.join(gains)}"
    tries = " Between fights they may keep trying." * (house.field_healing == "unlimited")
    parts: list[Line | Grid] = [
        *([rule("Healing", healing + tries)] if (healing := lessons(rules).get("healing")) else []),
        rule("Rest", f"A safe night, or an adventure's end, restores {REST_HP} HP, up to {cap}, and ends conditions."),
        rule("Levels", f"A milestone, or {EXPERIENCE_PER_LEVEL} experience, brings {level}."),
    ]
    return Section("Healing and levels", "heart-pulse", parts)


def _house_rules(rules: Rules) -> Iterator[Section]:
    parts: list[Line | Grid] = [rule(title, f"{change}.") for title, change in changes_in(rules).items()]
    if parts:
        yield Section("House rules, already counted above", "scroll-text", parts)
