"""What an author wrote, summed up for a GM's eyes."""

from collections.abc import Iterable, Iterator, Sequence

from sixside._engine.adventure.amounts import Amount, totals
from sixside._engine.adventure.builder import outcomes_in
from sixside._engine.adventure.links import filled_in, staked_in
from sixside._engine.adventure.model import Adventure, Encounter, Puzzle, Trap, pack_of
from sixside._engine.adventure.outcomes import Choice, Group, Outcome, Paragraph, Roll
from sixside._engine.adventure.stakes import FightFriend, FightStake
from sixside._engine.adventure.tables import table_title, tables_drawn
from sixside._engine.adventure.things import Things, Topic, names_in
from sixside._engine.game.clocks import title_of
from sixside._engine.game.state import Twist
from sixside._engine.game.twists import Consequence, damage_of
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.enemies import Enemy
from sixside._engine.rules.items import the
from sixside._engine.rules.names import capital, listing
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.world import World

from .lines import one, sentence, span
from .plans import cost_of, listed
from .powers import verb_for
from .sheets import a_roll

Detail = tuple[str, str]
_BLOWS = (Purpose.ATTACK, Purpose.ENEMY_ATTACK)


def paragraphs(passage: Iterable[Paragraph]) -> list[str]:
    return [
        f"(If {each.when}) {text}" if each.when else text
        for each in passage
        for text in each.text.split("\n\n")
        if text
    ]


def roll_text(adventure: Adventure, roll: Roll) -> str:
    grade = roll.grade.replace("_", " ") * (roll.grade is not Grade.STANDARD)
    text = " ".join(filter(None, (grade, roll.attribute and pack_of(adventure).name_of(roll.attribute), roll.skill)))
    extras = [
        roll.against and f"against {roll.rival} ({roll.against})",
        roll.advantage_when and f"advantage if {roll.advantage_when}",
        roll.disadvantage_when and f"disadvantage if {roll.disadvantage_when}",
    ]
    return ", ".join([text, *(extra for extra in extras if extra)])


def _spread(amounts: Sequence[Amount]) -> str:
    ordered = sorted(amounts, key=totals)
    return " to ".join(map(str, dict.fromkeys((ordered[0], ordered[-1]))))


def duration(minutes: Amount) -> str:
    return span(minutes) if isinstance(minutes, int) else f"{minutes} minutes"


def _signed(amount: Amount) -> str:
    return str(amount) if str(amount).startswith("-") else f"+{amount}"


def group_text(adventure: Adventure, group: Group) -> str:
    count, name = _spread(group.count or [1]), group.name or adventure.enemies[group.enemy].name
    planned = _spread(group.with_plans.count) if group.with_plans and group.with_plans.count else count
    notes = [f"{planned} with enemy plans"] * (planned != count) + [f"if {group.when}"] * bool(group.when)
    return f"{count} x " * (count != "1") + name + f" ({', '.join(notes)})" * bool(notes)


def plans_text(pack: Pack, enemy: Enemy) -> Iterator[str]:
    """What it is like under `enemy_plans`."""
    yield from ["A boss."] * enemy.boss
    for title, wounded in (("Plans:", False), ("At half HP:", True)):
        if plans := [listed(pack, plan, enemy.damage) for plan in enemy.plans if bool(plan.only_if) == wounded]:
            yield " ".join([title, *plans])


def _changes(adventure: Adventure, outcome: Outcome) -> Iterator[str]:
    everyone = " to all" * (outcome.to == "party")
    amounts = {
        f"damage{everyone}": outcome.damage,
        f"HP back{everyone}": outcome.heal,
        pack_of(adventure).currency: outcome.gold,
        "experience": outcome.experience,
        "damage to enemies": outcome.enemy_damage,
    }
    yield from (f"{amount} {what}" for what, amount in amounts.items() if amount)
    yield from (f"{status}{everyone}" for status in outcome.effect)
    yield from (f"enemies {status}" for status in outcome.enemy_effect)
    yield from (f"gains {one(adventure.items[item].name)}" for item in outcome.gain)
    yield from (f"loses {the(adventure.items[item].name)}" for item in outcome.lose)
    yield from (f"enter {group_text(adventure, group)}" for group in outcome.reinforcements)
    clocks = {name: title_of(adventure, name) for name in adventure.clocks}
    yield from (f"sets {flag}" for flag in outcome.set)
    yield from (f"empties {clocks[name]}" if name in clocks else f"clears {name}" for name in outcome.clear)
    yield from (f"{clocks.get(name, name)} {_signed(amount)}" for name, amount in outcome.add.items())
    truths = {"cures": outcome.cure, "a night's rest": outcome.rest, "a level": outcome.milestone, "wins": outcome.win}
    truths["breaks a plan"] = outcome.break_plan
    yield from (what for what, true in truths.items() if true)
    if outcome.light:
        yield f"light for {duration(outcome.light)}"
    if outcome.surprised:
        yield f"{outcome.surprised} surprised"
    if outcome.fight:
        yield f"a fight with {listing(group_text(adventure, group) for group in outcome.fight)}"
    for name in outcome.draw:
        yield f"roll {adventure.tables[name].dice} on {table_title(adventure.tables, name)}"
    if outcome.go:
        yield f"on to {adventure.scenes[outcome.go].title}"


def outcomes_text(adventure: Adventure, outcomes: Iterable[Outcome], *, with_when: bool = True) -> str:
    parts = []
    for outcome in outcomes:
        changes = "; ".join(_changes(adventure, outcome))
        parts += [f"(If {outcome.when})"] if outcome.when and with_when else []
        parts += [*paragraphs(outcome.text), *[f"[{changes}]"] * bool(changes)]
    return " ".join(parts)


def _details(adventure: Adventure, **sections: str | Iterable[Outcome] | None) -> list[Detail]:
    texts = {
        name.replace("_", " ").capitalize(): value if isinstance(value, str) else outcomes_text(adventure, value or ())
        for name, value in sections.items()
    }
    return [(name, text) for name, text in texts.items() if text]


def choice_details(adventure: Adventure, choice: Choice) -> list[Detail]:
    own = choice.ideas if choice.takes_ideas else None
    return _details(
        adventure,
        not_listed=None
        if choice.listed
        else f"Only if they think of it: {listing(choice.words or [choice.label], 'or')}.",
        only_if=choice.when,
        only_for=listing(choice.who, "or"),
        roll=roll_text(adventure, choice.roll)
        if choice.roll
        else choice.cast and f"{verb_for(pack_of(adventure), choice.cast)} {choice.cast}",
        **{"either_way" if choice.rolled else "then": outcomes_text(adventure, [choice], with_when=False)},
        **dict(choice.branches()),
        ideas=_ideas_text(choice),
        an_idea_works=" ".join(paragraphs(own.success if own else ())),
        an_idea_fails=" ".join(paragraphs(own.failure if own else ())),
    )


def _ideas_text(choice: Choice) -> str:
    """Only what the author has said. Any rolled choice that needs nothing takes an idea anyway."""
    if not (own := choice.ideas):
        return ""
    if not own.allowed:
        return "No idea stands in for this."
    about, goal = f" about {listing(own.at, 'or')}" * bool(own.at), f", to {own.goal}" * bool(own.goal)
    return sentence(f"One idea{about} may stand in{goal}")


def _stake_text(adventure: Adventure, fight: Encounter, stake: FightStake) -> str:
    clock, groups = adventure.clocks[stake.clock], fight.enemies
    names = {key: [g.name or adventure.enemies[key].name for g in groups if g.enemy == key] for key in stake.by}
    who = listing(dict.fromkeys(name for key in stake.by for name in names[key] or [adventure.enemies[key].name]))
    often = "every turn" if stake.every == 1 else f"one turn in {stake.every}"
    trick = f"{who or 'Every enemy'}, on {often}: {listed(pack_of(adventure), stake.trick)}"
    return " ".join(filter(None, (f"{title_of(adventure, stake.clock)}, a clock of {clock.size}.", clock.about, trick)))


def _friend_text(pack: Pack, friend: FightFriend) -> str:
    terms = [f"if {friend.when}"] * bool(friend.when) + [f"from round {friend.joins}"] * (friend.joins > 1)
    does = ", then ".join(cost_of(pack, plan, of_enemy=False) for plan in friend.does)
    return friend.name + f" ({', '.join(terms)})" * bool(terms) + f": {does}."


def part_details(adventure: Adventure, part: Trap | Encounter | Puzzle) -> list[Detail]:
    if isinstance(part, Puzzle):
        answers, hints = listing(part.answers, "or"), " ".join(part.hints)
        return _details(
            adventure, question=part.question, answer=answers, hints=hints, solved=part.solved, failed=part.failed
        )
    text = " ".join(paragraphs(part.text))
    if isinstance(part, Trap):
        return _details(
            adventure, read=text, roll=roll_text(adventure, part.roll), success=part.success, failure=part.failure
        )
    enemies = listing(group_text(adventure, group) for group in part.enemies)
    rounds = {f"round_{number}": outcomes for number, outcomes in part.rounds.items()}
    return _details(
        adventure,
        read=text,
        enemies=enemies,
        friends=" ".join(_friend_text(pack_of(adventure), friend) for friend in part.friends),
        stake_with_enemy_plans=_stake_text(adventure, part, part.stake) if part.stake else None,
        stake_lost=adventure.clocks[part.stake.clock].full if part.stake else None,
        **rounds,
        won=part.won,
        lost=part.lost,
        fled=part.fled,
    )


def asides(adventure: Adventure, scene_id: str) -> list[tuple[str, list[Detail]]]:
    """The clocks that can fill in a scene, other than its stake, its tables, and what can be looked at and asked."""
    scene, found = adventure.scenes[scene_id], []
    outcomes = [outcome for _, outcome, _ in outcomes_in(scene)]
    for name, scenes in filled_in(adventure).items():
        if scene.ending or not (scenes is None or scene_id in scenes):
            continue
        outcomes += (clock := adventure.clocks[name]).full
        if name != staked_in(scene):
            runs = f"{clock.each_scene} on each move to a scene" + f", if {clock.when}" * bool(clock.when)
            details = _details(adventure, about=clock.about, gains=runs * bool(clock.each_scene), when_full=clock.full)
            found.append((f"{title_of(adventure, name)}, a clock of {clock.size}", details))
    found += [_table(adventure, name) for name in tables_drawn(adventure.tables, outcomes)]
    things = {"To look at and ask about": scene.things, "To look at anywhere": adventure.things}
    return found + [(title, list(_answers(each))) for title, each in things.items() if each]


def _table(adventure: Adventure, name: str) -> tuple[str, list[Detail]]:
    table = adventure.tables[name]
    rows = [(row.label, outcomes_text(adventure, row.outcomes) or "Nothing.") for row in table.in_order]
    return f"{table_title(adventure.tables, name)}, a table for {table.dice}{' in secret' * table.secret}", rows


def _answers(things: Things) -> Iterator[Detail]:
    def answer(topic: Topic) -> str:
        return " ".join([*[f"(If {topic.when})"] * bool(topic.when), *paragraphs(topic.text)])

    for names, thing in things.items():
        yield (name := capital(names_in(names)[0])), answer(thing)
        yield from ((f"{name}, on {names_in(about)[0]}", answer(topic)) for about, topic in thing.topics.items())
        yield from [(f"{name}, on anything else", " ".join(paragraphs(thing.shrug)))] * bool(thing.shrug)


def twist_text(pack: Pack, twist: Twist) -> str:
    task = twist.attempt.task
    doing = {
        Purpose.ATTACK: f"attacking {task.target}",
        Purpose.ENEMY_ATTACK: f"attacking {task.target}",
        Purpose.DODGE: f"dodging {task.target}",
        Purpose.SPELL: f"with {task.what}",
        Purpose.HEALING: f"healing {task.target}",
    }.get(task.purpose, f"on {a_roll(pack, task.attribute)}")
    return f"{twist.attempt.who} has a {'mishap' if twist.mishap else 'critical'} {doing}."


def consequence_text(world: World, twist: Twist, consequence: Consequence, names: tuple[str, ...]) -> str:
    who, damage = listing(names), damage_of(world, twist, consequence)
    harder = f"the blow at {who} deals {damage} more damage" if twist.holds_a_blow else None
    more = f"{who} takes {damage} more damage" if twist.attempt.task.purpose in _BLOWS else "double the effect"
    texts = {
        Consequence.DOUBLE: harder or more,
        Consequence.HURT: harder or f"{who} takes {damage} damage",
        Consequence.STRAY: f"{who} is in the way, and takes {damage} damage",
        Consequence.RATTLE: f"disadvantage on the next roll for {who}",
        Consequence.STUN: f"{who} loses the next turn",
        Consequence.INSPIRE: f"advantage on the next roll for {who}",
        Consequence.RALLY: "advantage on the next roll for every hero",
        Consequence.NOTHING: "nothing more, or something of your own",
    }
    return sentence(texts[consequence]).rstrip(".")
