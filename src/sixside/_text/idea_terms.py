"""What an idea would achieve and what it risks, said before the roll. It gives away nothing that the list does not."""

from typing import NamedTuple

from sixside._engine.game.commands.player.own_ideas import TryIdea, plan_to_break
from sixside._engine.game.events import Aim
from sixside._engine.game.state import State
from sixside._engine.rules.effects import Boon

from .lines import sentence
from .plans import shown
from .sheets import BOON_ABOUT


class Terms(NamedTuple):
    achieves: str = ""
    risks: str = ""


def terms_of(state: State, idea: TryIdea) -> Terms:
    turn = " It takes this turn." * bool(state.world.fight)
    if (offer := idea.offer(state)) is None:
        risks = turn.strip() or f"If not, {idea.hero} has disadvantage next roll."
        return Terms(f"If it works, {_gain(state, idea)}.", risks)
    choice, label = offer.choice, state.fill(offer.choice.label, idea.hero).strip('"')
    cost = f" It costs {state.rules.pack.money(offer.cost)}." * bool(offer.cost)
    if not choice.listed:
        return Terms(sentence(f"That could work: {label}" if choice.rolled else label), f"{cost}{turn}".strip())
    if choice.ideas and choice.ideas.goal:
        achieves = sentence(f"If it works, you {state.fill(choice.ideas.goal, idea.hero)}")
        return Terms(achieves, f'You get one try, in place of "{label}".{cost}{turn}')
    return Terms(f'If it works, it does the job of "{label}".', f"You get one try, and it uses that up.{cost}{turn}")


def _gain(state: State, idea: TryIdea) -> str:
    if intent := plan_to_break(state, idea.target):
        return (
            f"it deals 1 damage and breaks {idea.target}'s plan: {shown(intent.plan, intent.target, idea.target or '')}"
        )
    if idea.target:
        return f"{idea.target} has disadvantage on the next two attacks"
    if state.world.fight:
        return "every hero has advantage on their next roll"
    if idea.aim is Aim.HINT:
        return "you learn something useful about this place"
    return BOON_ABOUT[Boon.DIVERSION] if idea.aim is Aim.DISTRACTION else f"you have {BOON_ABOUT[Boon.PREPARATION]}"
