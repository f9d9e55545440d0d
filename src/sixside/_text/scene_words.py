"""The scene's own words: for its choices, its things, and the ideas that its author foresaw."""

import re
from collections.abc import Iterable
from functools import lru_cache

from sixside._engine.adventure.outcomes import Paragraph
from sixside._engine.game.automatic_gm import encounter
from sixside._engine.game.commands.player.choices import Offer, offers
from sixside._engine.game.commands.player.sights import sights
from sixside._engine.game.state import State
from sixside._engine.game.views import Option
from sixside._engine.rules.names import slug

from .deeds import Deed
from .grammar import parse
from .meanings import inquiry_in, meant_by, named_in, only_looks


def _prose(state: State, paragraphs: Iterable[Paragraph]) -> str:
    return " ".join(paragraph.text for paragraph in paragraphs if state.holds(paragraph.when))


def scene_prose(state: State) -> str:
    fight = encounter(state)
    return f"{state.title}. {_prose(state, (*state.scene.text, *(fight.text if fight else ())))}"


@lru_cache(256)
def _beside(prose: str, label: str) -> str:
    """The clauses that mention a thing of the label: `A ladder leads to a trapdoor`."""
    things = {root for term in parse(label).things for root in term.roots}
    clauses = re.split(r"[.!?;:,]", prose)
    return ". ".join(each for each in clauses if any(term.roots & things for term in parse(each).terms))


def choice_deed(state: State, option: Option, offer: Offer, prose: str) -> Deed[Option]:
    choice = offer.choice
    cues = (*choice.words, offer.id, *([f"cast {choice.cast}"] if choice.cast else []))
    titles = [state.adventure.scenes[scene].title for scene in sorted(offer.destinations())]
    outcome = " ".join(_prose(state, each.text) for each in (choice, *choice.success))
    beside = ". ".join((_beside(prose, option.text), *titles))
    return Deed(option, option.text, cues, beside, outcome, moves=option.for_party and not option.attempt)


def foreseen_in(state: State, text: str) -> list[str]:
    """The open choices, of those that are not listed, that the words mean."""
    unlisted = (offer for offer in offers(state, listed=False) if offer.is_open(state))
    return meant_by(text, {offer.id: [offer.choice.label, *offer.choice.words] for offer in unlisted})


def only_looked_at(state: State, text: str) -> tuple[str, ...]:
    """The names of the author's thing, if the words do no more than look at it."""
    # To look in a chest may be to open it.
    if not (only_looks(text) and (inquiry := inquiry_in(text))) or parse(text).ways or " for " in text:
        return ()
    things = {name: sight.names for name, sight in sights(state).items() if sight.written}
    return next((things[name] for name in named_in(f"look at {inquiry.about}", things)), ())


def other_names(state: State, name: str) -> list[str]:
    """What else the author calls the thing with this name."""
    things = (sight.names for sight in sights(state).values() if sight.written)
    return [each for names in things if slug(name) in map(slug, names) for each in names]
