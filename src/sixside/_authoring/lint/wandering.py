"""Walks through the whole state. They come to most of an adventure cheaply, and leave the search only what is hard."""

from collections import Counter
from contextlib import suppress
from random import Random

from sixside._adventure.mistakes import Place

from .searching import OutOfSteps, Searcher
from .stepping import OVER, Impossible, Move, Spot, Step, moves_from

# Wandering stops when so many walks in a row have come to nothing new.
_FRUITLESS = 40
_LONGEST = 150


def wander(searcher: Searcher) -> set[Place]:
    """Places that a party can certainly come to."""
    plot, luck = searcher.plot, Random(0)
    passed: set[Place] = set()
    tried: Counter[tuple[str, Move]] = Counter()
    # Later walks start from where an earlier one found something, so that the far end is seen as well as the near.
    finds, fruitless = [Spot()], 0

    def onward(spot: Spot, haste: float) -> Spot | None:
        def keenness(move: Move) -> float:
            option = plot.stages[spot.scene].options.get(move[1]) if move[0] == "choose" else None
            stays = move[0] in ("buy", "puzzle") or (option and not option.leads)
            throws_away = move[0] in ("spend", "splurge") or move in (("fight", "lost"), ("fight", "fled"))
            return luck.random() * (haste if stays else 20 if throws_away else 1) * (1 + tried[spot.scene, move]) ** 0.5

        for move in sorted(moves_from(plot, spot, None), key=keenness):
            searcher.budget.spend()
            step = Step(plot, searcher.terms, None, spot, lambda _, __, options: luck.choice([options[0], *options]))
            with suppress(Impossible):
                if step.take(move):
                    tried[spot.scene, move] += 1
                    finds.extend([step.spot()] * (not step.passed <= passed))
                    passed.update(step.passed)
                    return step.spot()
        return None

    with suppress(OutOfSteps):
        while fruitless < _FRUITLESS:
            known, haste = len(passed), luck.choice((0.02, 0.02, 1))
            spot: Spot | None = luck.choice((Spot(), luck.choice(finds)))
            for _ in range(_LONGEST):
                spot = onward(spot, haste) if spot and spot.phase != OVER else None
            fruitless = fruitless + 1 if len(passed) == known else 0
    return passed
