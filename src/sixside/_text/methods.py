"""What kind of doing a player's words describe: which skill it takes, and how much it could achieve."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from sixside._engine.game.commands.player.ideas import skill_for
from sixside._engine.game.idea_events import Manner
from sixside._engine.rules.talents import AGI, CHA, INT, STR, Attribute, Skill

from .grammar import Term, parse


class Reach(IntEnum):
    """How much a deed could do. Only a `WAY` can get past an obstacle, and an `IDLE` one does nothing at all."""

    IDLE = 0
    HELP = 1
    WAY = 2


# The thesaurus's senses, by the book's skill for them. A pack that lacks the skill still has its attribute.
_WAYS = {
    (STR, "athletics"): "force break bend push pull lift carry move topple dig climb descend swim sail kick hit stamp "
    "attack wrestle tear grab squeeze shake repel capture rescue pour",
    (AGI, "acrobatics"): "jump dive slide swing dodge run chase ride throw trip shoot hook reach cover fly",
    (AGI, "stealth"): "sneak crawl hide steal scout",
    (AGI, "tinkering"): "unlock tinker mend build tie untie cut disable start insert block turn press remove release "
    "burn explode extinguish warm freeze erase",
    (INT, "lore"): "cast conjure guess recite",
    (INT, "wilds"): "feed cook",
    (CHA, "persuasion"): "persuade request bargain praise comfort befriend promise offer pay trade apologise joke sing "
    "play tickle tell give show",
    (CHA, "trickery"): "lie trick distract disguise mimic insult",
    (CHA, "intimidation"): "threaten order challenge accuse warn",
}
_HELPS = {
    (STR, "athletics"): "guard close lock hang knock ring blow",
    (AGI, "tinkering"): "light put drop take clean wear undress",
    (AGI, "acrobatics"): "dance fall",
    (INT, "lore"): "think remember read compare write test",
    (INT, "notice"): "search find look listen smell",
    (INT, "wilds"): "follow heal",
    (CHA, "persuasion"): "talk greet ask thank hug kiss pray celebrate help wake summon bless",
    (CHA, "intimidation"): "shout stare",
}
_IDLE = {
    Manner.TASTE: "lick taste eat drink",
    Manner.TOUCH: "feel",
    Manner.NOISE: "laugh weep spit",
    Manner.REST: "sit rest sleep wait stay ignore",
    Manner.OTHER: "count point",
}
# These say that an obstacle is passed but not how, so the author's own roll serves.
PASSING = frozenset(("open", "cross", "enter"))
FAR_FETCHED = frozenset(("fly", "explode", "cast", "conjure", "freeze"))
_USUAL = {
    sense: (reach, *how)
    for reach, table in ((Reach.HELP, _HELPS), (Reach.WAY, _WAYS))
    for how, senses in table.items()
    for sense in senses.split()
}
# `I grease the hinges` is plainly a deed, even if its words are all strange.
_SENTENCE = re.compile(r"^(?:i|we) |\w (?:the|an?|my|his|her|their|some) ", re.I)
_MANNERS = {sense: manner for manner, senses in _IDLE.items() for sense in senses.split()}


@dataclass(frozen=True)
class Method:
    """`senses` are those of all its verbs. With no `attribute`, the words do not say how it is done."""

    reach: Reach
    senses: frozenset[str] = frozenset()
    attribute: Attribute | None = None
    skill: str | None = None
    manner: Manner = Manner.OTHER


def _senses_of(verb: Term) -> list[str]:
    """A word that a sense is named after has that sense above its others."""
    surest = max(verb.deeds.values(), default=0)
    senses = sorted(sense for sense, surely in verb.deeds.items() if surely == surest)
    return [sense for sense in senses if sense in verb.roots] or senses


def _methods(verb: Term, skills: list[Skill]) -> Iterator[Method]:
    senses, known = _senses_of(verb), {skill.id: skill for skill in skills}
    # A pack's and an adventure's own words for a skill come before the thesaurus.
    own = None if verb.phrasal else skill_for(verb.word, skills)
    for sense in senses:
        if sense in _MANNERS and not own:
            yield Method(Reach.IDLE, manner=_MANNERS[sense])
        elif sense in _USUAL:
            reach, attribute, usual = _USUAL[sense]
            skill = own or known.get(usual)
            yield Method(reach, frozenset([sense]), *((skill.attribute, skill.id) if skill else (attribute, None)))
        elif sense in PASSING:
            yield Method(Reach.WAY, frozenset([sense]))
    if own and _USUAL.keys().isdisjoint(senses):
        yield Method(Reach.WAY, frozenset(), own.attribute, own.id)


def method_in(text: str, skills: Iterable[Skill]) -> Method | None:
    """None if the words describe no doing at all."""
    said, skills = parse(text), list(skills)
    if said.denied:
        return Method(Reach.IDLE, manner=Manner.REST)
    found = [(verb, method) for verb in said.verbs for method in _methods(verb, skills)]
    if all(verb.light for verb in said.verbs) and any("use" in verb.roots for verb in said.verbs):
        # `use my sword as a lever`.
        tools = (method for thing in said.things for method in _methods(thing, skills) if method.reach is Reach.WAY)
        return next(tools, Method(Reach.WAY)) if said.things else None
    if not found:
        if skill := skill_for(text, skills):
            return Method(Reach.WAY, frozenset(), skill.attribute, skill.id)
        known = any(term.deeds or term.things or term.light for term in said.terms) or _SENTENCE.search(text)
        return Method(Reach.HELP) if said.verbs and (said.refers or (len(said.terms) > 1 and known)) else None
    # In `lick the door open` and `lick the door to open it`, the licking is still all that is done.
    if all(method.reach is Reach.IDLE for verb, method in found if verb is found[0][0]):
        found = [pair for pair in found if pair[1].attribute or pair[1].reach is Reach.IDLE]
    reach = max(method.reach for _, method in found)
    best = max(found, key=lambda pair: (bool(pair[1].attribute), not pair[0].light, pair[1].reach))[1]
    senses = frozenset(sense for _, method in found for sense in method.senses)
    return Method(reach, senses, best.attribute, best.skill, best.manner)
