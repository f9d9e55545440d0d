"""What an author wrote, summed up for a GM's eyes."""

from collections.abc import Iterable, Iterator

from sixside._engine.adventure.model import Adventure, Encounter, Puzzle, Trap, pack_of
from sixside._engine.adventure.outcomes import Choice, Group, Outcome, Paragraph, Roll
from sixside._engine.game.state import Twist
from sixside._engine.game.twists import Consequence, damage_of
from sixside._engine.rules.attempts import Purpose
from sixside._engine.rules.items import the
from sixside._engine.rules.names import listing
from sixside._engine.rules.packs import Pack
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.world import World

from .lines import one, sentence, span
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


def group_text(adventure: Adventure, group: Group) -> str:
    fewest, most = min(group.count or [1]), max(group.count or [1])
    name = group.name or adventure.enemies[group.enemy].name
    return name if fewest == most == 1 else f"{fewest if fewest == most else f'{fewest} to {most}'} x {name}"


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
    yield from (f"sets {flag}" for flag in (*outcome.set, *outcome.add))
    truths = {"cures": outcome.cure, "a night's rest": outcome.rest, "a level": outcome.milestone, "wins": outcome.win}
    yield from (what for what, true in truths.items() if true)
    if outcome.light:
        yield f"light for {span(outcome.light)}"
    if outcome.surprised:
        yield f"{outcome.surprised} surprised"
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
    return _details(
        adventure,
        only_if=choice.when,
        only_for=listing(choice.who, "or"),
        roll=roll_text(adventure, choice.roll)
        if choice.roll
        else choice.cast and f"{verb_for(pack_of(adventure), choice.cast)} {choice.cast}",
        **{"either_way" if choice.rolled else "then": outcomes_text(adventure, [choice], with_when=False)},
        **dict(choice.branches()),
    )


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
    return _details(adventure, read=text, enemies=enemies, **rounds, won=part.won, lost=part.lost, fled=part.fled)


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
