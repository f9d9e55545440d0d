"""Who leads a roll that several heroes could make."""

from collections.abc import Mapping
from fractions import Fraction

# One face of a d6, and as much as one point is ever worth on 2d6.
CLOSE = Fraction(1, 6)
# Nobody is put forward out of fairness for a roll that they would probably fail.
EVEN = Fraction(1, 2)


def leader_among(chances: Mapping[str, Fraction], led: Mapping[str, int]) -> str:
    """Whoever has led least, of those whose chance is the best or close to it.

    One whose chance is lower must be two moments behind, so that taking turns does not cost the party every other roll.
    """
    best = max(chances.values())
    close = [name for name, chance in chances.items() if chance == best or chance >= max(best - CLOSE, EVEN)]
    return min(close, key=lambda name: (led.get(name, 0) + (chances[name] < best), -chances[name]))
