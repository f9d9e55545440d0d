"""How dangerous a fight is, as one number and one word."""

from itertools import pairwise

from sixside._engine.rules.names import Word


class Threat(Word):
    TRIVIAL = "trivial"
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"
    HOPELESS = "hopeless"

    @property
    def level(self) -> int:
        return list(Threat).index(self)


# Each measure against the danger that it alone implies. A whole number is where a verdict begins.
_NOT_WINNING = ((0, 0), (0.01, 2), (0.08, 3), (0.3, 4), (0.75, 5), (1, 5.99))
_KNOCKOUT = ((0, 0), (0.02, 1), (0.1, 2), (0.5, 3), (1, 3.5))
_SHARE_OF_HP = ((0, 0), (0.1, 1), (0.3, 2), (0.6, 3), (1, 3.9))


def _along(scale: tuple[tuple[float, float], ...], value: float) -> float:
    value = min(1, max(0, value))
    (low, least), (high, most) = next(pair for pair in pairwise(scale) if value <= pair[1][0])
    return least + (most - least) * (value - low) / (high - low)


def danger(win: float, knockout: float, share_of_hp: float) -> float:
    """From 0 up to 6: the worst of what the three measures imply."""
    return max(_along(_NOT_WINNING, 1 - win), _along(_KNOCKOUT, knockout), _along(_SHARE_OF_HP, share_of_hp))


def rough(chance: float, *, sampled: bool = False) -> str:
    """Neither rounding nor a sample makes a risk look certain. What is left over from floating point is no risk."""
    rounded = round(chance * 100)
    if rounded in (0, 100) and (sampled or 1e-12 < chance < 1 - 1e-12):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def reason(win: float, knockout: float, share_of_hp: float, *, sampled: bool = False) -> str:
    possible = sampled or knockout > 1e-12
    fall = f"a hero is knocked out in {rough(knockout, sampled=sampled)}" if possible else "nobody is knocked out"
    share = "under 1%" if share_of_hp <= 0.005 else "nearly all" if share_of_hp > 0.99 else f"about {share_of_hp:.0%}"
    cost = f"it costs {share} of their HP" if share_of_hp > 0 else "on average they end no worse off"
    return f"The party wins {rough(win, sampled=sampled)} of these fights, {fall}, and {cost}."
