"""Players' own words in the story: their ideas and what came of them, their looks, their questions and their fun."""

from collections.abc import Iterator

from sixside._engine.game import idea_events as own
from sixside._engine.game.events import Aim
from sixside._engine.game.idea_events import Manner
from sixside._engine.game.state import Tried
from sixside._engine.rules.effects import Boon
from sixside._engine.rules.events import BoonChanged, Event
from sixside._engine.rules.names import capital, listing

from .flavour import Flavour
from .lines import Kind, Line, Tone

_PAST = {
    True: (
        "It works! {who} tries to look as if there had never been any doubt.",
        "Nobody has ever done it that way before, and it works beautifully.",
        "It works, and {who} will be mentioning that for some time.",
        "It should not have worked. It works.",
    ),
    False: (
        "It does not go at all as {who} had pictured it.",
        "It was a lovely idea, right up until {who} tried it.",
        "Halfway through, {who} sees the flaw.",
    ),
}
# An idea for an aim removes no obstacle, so none of these may say that it did.
_AIMED = {
    Aim.ADVANTAGE: (
        "It settles nothing by itself, but it should make the next thing easier.",
        "That is not the whole answer, but it is a handy corner of one.",
    ),
    Aim.DISTRACTION: (
        "That will give somebody something else to think about.",
        "It stops nobody, but it causes a very useful muddle.",
    ),
    Aim.HINT: ("It gets you no further, but {who} notices something.", "While {who} is at it, a penny drops."),
}
_ON_A_FOE = (
    "It works! {about} was ready for anything but that.",
    "It works! Nothing in {about}'s training has covered this.",
    "It works, and {about} looks round for someone to complain to.",
    "It works! {about} will be having dreams about that.",
)
_MISSED_A_FOE = (
    "{about} watches with interest, and then carries on.",
    "It very nearly works. {about} does not even notice.",
    "{about} has seen that one before, and done better.",
)
_RALLIED = ("It works! Everyone stands a little taller.", "It is just what everybody needed.")
_NOTHING_SEEN = (
    "{who} has a good long look, and is none the wiser.",
    "If there is a secret there, it is keeping very still.",
    "{who} finds nothing worth writing home about.",
)
_NOBODY_ANSWERS = (
    "It is a good question. It hangs about for a while, and then goes away.",
    "Nobody here has an answer to that.",
)
_NO_IDEA = ("That gets nothing but a blank look.", "There is a pause, with no answer in it.")
_FIDGETS = {
    Manner.TASTE: (
        "{who} now knows what that tastes like, and will go on knowing.",
        "It is not the worst thing that {who} has ever tasted, which is a worry.",
    ),
    Manner.TOUCH: ("It feels much as it looks.", "{who} wipes that hand on somebody's sleeve."),
    Manner.NOISE: ("There is a short silence afterwards.", "{who} feels better for that. Nobody else does."),
    Manner.REST: ("The adventure waits, politely.", "Nothing happens, and {who} does it very well."),
    Manner.OTHER: ("It passes the time.", "It changes nothing, but {who} is glad to have tried."),
}
_BOONS = {Aim.ADVANTAGE: Boon.PREPARATION, Aim.DISTRACTION: Boon.DIVERSION}


def quoted(text: str) -> str:
    words = capital(text.strip('"“” '))
    return f'"{words}{"." * (words[-1:] not in ".!?")}"'


class IdeaTeller:
    """It keeps track of which idea won each of the party's boons, so that it can give credit when one is used."""

    def __init__(self, flavour: Flavour) -> None:
        self._flavour = flavour
        self._last: Tried | None = None
        self._owed: dict[Boon, Tried | None] = {}

    def lines(self, event: Event) -> Iterator[Line]:
        match event:
            case own.IdeaFloated(_, notion):
                yield Line(Kind.ASIDE, f"{notion.hero} puts an idea to the party: {quoted(notion.text)}")
            case own.IdeaTried(hero, text, helper):
                yield Line(Kind.DEED, f"{hero} has an idea{f', and {helper} helps' * bool(helper)}: {quoted(text)}")
            case own.IdeaSettled(tried, written):
                self._last = tried
                yield from () if written else [Line(Kind.STORY, self._result(tried))]
            case own.IdeasRecalled(ideas, at_the_end):
                yield from _recalled(ideas, at_the_end=at_the_end)
            case own.Looked(hero, text):
                yield Line(Kind.DEED, f"{hero}: {quoted(text)}")
                yield from self._answer(event)
            case own.Fidgeted(hero, text, manner):
                yield Line(Kind.DEED, f"{hero}: {quoted(text)}")
                yield Line(Kind.STORY, self._flavour.next_of(_FIDGETS[manner]).format(who=hero))
            case BoonChanged(boon, gained=True):
                won = self._last and self._last.worked and self._last.aim and _BOONS.get(self._last.aim) is boon
                self._owed[boon], self._last = self._last if won else None, None
            case BoonChanged(boon) if idea := self._owed.get(boon):
                yield Line(Kind.EFFECT, f"That is where {idea.hero}'s idea comes in: {quoted(idea.text)}", Tone.GOOD)

    def _result(self, idea: Tried) -> str:
        at_a_foe = idea.in_fight and idea.aim is Aim.DISTRACTION
        if idea.aim is None:
            lines = _PAST[idea.worked]
        elif at_a_foe:
            lines = _ON_A_FOE if idea.worked else _MISSED_A_FOE
        elif idea.worked:
            lines = _RALLIED if idea.in_fight else _AIMED[idea.aim]
        else:
            return self._flavour.idea(idea.hero, worked=False)
        return self._flavour.next_of(lines).format(who=idea.hero, about=idea.about)

    def _answer(self, look: own.Looked) -> Iterator[Line]:
        unanswered = _NOTHING_SEEN if not look.asks else _NO_IDEA if look.thing else _NOBODY_ANSWERS
        around = look.around and look.others
        answer = look.answer or (() if around else (self._flavour.next_of(unanswered).format(who=look.hero),))
        yield from (Line(Kind.STORY, part) for paragraph in answer for part in paragraph.split("\n\n"))
        if look.others:
            verb = "Worth a closer look:" if not look.asks else "You could ask about" if look.thing else "You could ask"
            yield Line(Kind.EFFECT, f"{verb} {listing(look.others, 'or' if look.asks else 'and')}.")


def _recalled(ideas: tuple[Tried, ...], *, at_the_end: bool) -> Iterator[Line]:
    if not at_the_end:
        yield from (Line(Kind.EFFECT, f"{it.hero}'s idea has left its mark here: {quoted(it.text)}") for it in ideas)
        return
    told = (f"the time when {idea.hero} said, {quoted(idea.text)}" for idea in ideas)
    yield Line(Kind.STORY, f"Whenever the tale is told, somebody asks for {' And '.join(told)}")
