"""How a player's own idea stands in for one of the author's rolled choices."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from sixside._engine.adventure.outcomes import Choice, Outcome, Paragraph
from sixside._engine.game.state import State
from sixside._engine.rules.attempts import Task, chance_of, plan
from sixside._engine.rules.checks import Edge
from sixside._engine.rules.names import slug
from sixside._engine.rules.tables import Grade

from .choices import Offer, offers, written_choices

_GRADES = (Grade.EASY, Grade.STANDARD, Grade.HARD, Grade.VERY_HARD)
_MOST_OFF = 5
# A speech belongs to the sentence that it is in, however many it has itself.
_SENTENCE = re.compile(r"""(?:"[^"]*"|“[^”]*”|[^"“])+?(?:(?<=[.!?])|(?<=[.!?]["”]))(?=\s+[A-Z"“{])|.+""", re.S)


def _ends(choice_id: str, choice: Choice) -> set[tuple[str, str]]:
    if choice.leads_past:
        return {("go", each.go or "") for each in (choice, *choice.success) if each.go or each.win}
    return {("choice", choice_id), *(("set", flag) for each in choice.success for flag in each.set)}


def ways_past(state: State, offer: Offer) -> dict[str, Choice]:
    """The rolled choices that are one obstacle with this: they lead to the same place, or set the same flag."""
    ends = _ends(offer.id, offer.choice)
    return {key: each for key, each in written_choices(state).items() if each.rolled and _ends(key, each) & ends}


def has_had_its_idea(state: State, offer: Offer) -> bool:
    tried = {idea.choice for idea in state.story.ideas_here}
    return bool(tried) and not tried.isdisjoint(ways_past(state, offer))


def open_to_ideas(state: State) -> list[Offer]:
    return [
        offer
        for offer in offers(state)
        if offer.choice.takes_ideas
        and not offer.walks_to
        and offer.is_open(state)
        and not has_had_its_idea(state, offer)
    ]


def harder_of(*grades: Grade) -> Grade:
    return max(grades, key=_GRADES.index)


def _chance(state: State, offer: Offer, hero: str, task: Task) -> Fraction:
    world = offer.world_at_roll(state, hero, task.helper)
    return chance_of(state.rules, plan(world, world.hero(hero), task))


def _ever_harder(task: Task) -> Iterator[Task]:
    yield from (replace(task, grade=grade) for grade in _GRADES[_GRADES.index(task.grade) :])
    for edge in dict.fromkeys((task.edge, Edge.DISADVANTAGE)):
        for off in range(_MOST_OFF + 1):
            yield replace(task, grade=Grade.VERY_HARD, bonus=task.bonus - off, edge=edge)


def no_better_than(state: State, offer: Offer, hero: str, task: Task) -> Task | None:
    """The idea's roll, made as much harder as it must be for the choice itself to be at least as good a bet.

    That holds both alone and with help, so the grade does not depend on who helps.
    """
    authors, standing = offer.task(state), state.world.standing_heroes
    assert authors and offer.choice.roll
    helpable = len(standing) > 1 and not (offer.choice.roll.alone or state.world.fight)

    def chances(name: str, roll: Task) -> list[Fraction]:
        helpers = [None, *[other.name for other in standing if other.name != name][: int(helpable)]]
        return [_chance(state, offer, name, replace(roll, helper=helper)) for helper in helpers]

    theirs = [chances(each.name, authors) for each in standing if offer.suits(each)]
    best = [max(column) for column in zip(*theirs, strict=True)]
    fair = (each for each in _ever_harder(task) if all(a <= b for a, b in zip(chances(hero, each), best, strict=True)))
    return next(fair, None)


def retold(state: State, choice: Choice) -> Choice:
    """The same effects, in the author's lines for an idea, or else without what seems to tell the author's method."""
    lines = {"success": choice.ideas.success, "failure": choice.ideas.failure} if choice.ideas else {}
    changes: dict[str, object] = {"text": ()}
    for name, outcomes in choice.branches():
        if lines.get({"critical": "success", "mishap": "failure"}.get(name, name)):
            first = [Outcome.model_construct(text=lines[name])] if name in lines else []
            changes[name] = (*first, *(each.model_copy(update={"text": ()}) for each in outcomes))
        else:
            # Any of the outcomes up to the first that is unconditional may be the first to be told.
            sure = next((at for at, each in enumerate(outcomes) if each.text and not each.when), len(outcomes))
            changes[name] = tuple(
                _without_method(state, choice, it, first=at <= sure) for at, it in enumerate(outcomes)
            )
    return choice.model_copy(update=changes)


def _without_method(state: State, choice: Choice, outcome: Outcome, *, first: bool) -> Outcome:
    if not (first and outcome.text):
        return outcome
    opening, *rest = outcome.text
    head, _, tail = opening.text.partition("\n\n")
    sentences = [each.strip() for each in _SENTENCE.findall(head)]
    if choice.leads_past:
        # A way past opens with how it was done. Only a clue to a puzzle is too precious to lose with that.
        answers = [slug(it) for scene in state.adventure.scenes.values() if scene.puzzle for it in scene.puzzle.answers]
        kept = [each for each in sentences if any(f"-{answer}-" in f"-{slug(each)}-" for answer in answers)]
    else:
        # Here the text is what was found out, after perhaps a sentence on how.
        kept = sentences[1:] if len(sentences) > 1 and "{hero}" in sentences[0] else sentences
    told = Paragraph.model_construct(text=f"{' '.join(kept)}\n\n{tail}".strip(), when=opening.when)
    return outcome.model_copy(update={"text": (told, *rest)})
