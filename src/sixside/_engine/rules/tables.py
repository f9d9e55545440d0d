"""Result tables: dice plus a modifier, read against bands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from .errors import BadInput, require_range
from .names import Word, unknown

MISHAP, FAILURE, SUCCESS, CRITICAL = USUAL_OUTCOMES = ("mishap", "failure", "success", "critical")
AT_BEST = "at_best_"
ROLL_AGAIN = ("once", "repeat")
MAX_BANDS = 24
MAX_RATING = 100


class Grade(Word):
    EASY = "easy"
    STANDARD = "standard"
    HARD = "hard"
    VERY_HARD = "very_hard"


@dataclass(frozen=True)
class Band:
    """The totals that read as one outcome. None is an open end."""

    outcome: str
    low: int | None
    high: int | None


@dataclass(frozen=True)
class ResultTable:
    """A way to read `dice` d6 + rating - difficulty. Gaps and overlaps are refused when it is built.

    Each grade lists the same outcomes, worst first. `double_ones` is the outcome of all 1s, or `at_best_` and an
    outcome. `double_sixes` is the outcome of all 6s, or `once` or `repeat` to roll again and add.
    """

    name: str
    dice: int
    grades: Mapping[Grade, tuple[Band, ...]] = field(hash=False)
    successes: tuple[str, ...] = (SUCCESS, CRITICAL)
    difficulty: int = 0
    enemy_target: int = 3
    advantage_dice: int = 1
    double_ones: str | None = None
    double_sixes: str | None = None
    cap: int | None = None

    def __post_init__(self) -> None:
        require_range("A table's number of dice", self.dice, 1, 3)
        require_range("A table's advantage_dice", self.advantage_dice, 1, 2)
        require_range("A table's difficulty", self.difficulty, -MAX_RATING, MAX_RATING)
        require_range("A table's enemy_target", self.enemy_target, -MAX_RATING, MAX_RATING)
        require_range("A table's cap", self.cap or 0, 0, MAX_RATING)
        if Grade.STANDARD not in self.grades:
            raise BadInput("A table needs a standard grade.")
        for grade, bands in self.grades.items():
            check_bands(bands)
            if tuple(band.outcome for band in bands) != self.outcomes:
                raise BadInput(f"The {grade} grade must list the standard grade's outcomes, in the same order.")
        ones = [self.double_ones.removeprefix(AT_BEST)] if self.double_ones else []
        sixes = [self.double_sixes] if self.double_sixes and self.double_sixes not in ROLL_AGAIN else []
        for outcome in self.successes:
            if outcome not in (*self.outcomes, *ones, *sixes):
                raise BadInput(unknown("outcome", outcome, self.outcomes))
        if (self.double_ones or "").startswith(AT_BEST) and ones[0] not in self.outcomes:
            raise BadInput(unknown("outcome", ones[0], self.outcomes))

    @property
    def outcomes(self) -> tuple[str, ...]:
        """The outcomes that have a band, worst first."""
        return tuple(band.outcome for band in self.grades[Grade.STANDARD])

    def band(self, total: int, grade: Grade) -> Band:
        return next(band for band in self.grades[grade] if band.high is None or total <= band.high)


def check_bands(bands: tuple[Band, ...]) -> None:
    """Refuse bands that do not give every total exactly one outcome."""
    if len(bands) > MAX_BANDS:
        raise BadInput(f"A grade can have {MAX_BANDS} bands at most.")
    if len(bands) < 2 or bands[0].low is not None or bands[-1].high is not None:
        raise BadInput("Bands must cover every total: start with one like '2 or less' and end with one like '12+'.")
    for below, above in pairwise(bands):
        if below.high is None or above.low is None or above.low <= below.high:
            raise BadInput(f"The bands for {below.outcome} and {above.outcome} overlap. List them lowest first.")
        require_range("A band's edge", above.low, -MAX_RATING, MAX_RATING)
        if above.high is not None and above.high < above.low:
            raise BadInput(f"The band for {above.outcome} runs backwards. Put its lower total first.")
        if above.low > below.high + 1:
            raise BadInput(f"No band holds {below.high + 1}. Widen {below.outcome} or {above.outcome}.")


def _usual_bands(failure: int, success: int, critical: int) -> tuple[Band, ...]:
    return (
        Band(MISHAP, None, failure - 1),
        Band(FAILURE, failure, success - 1),
        Band(SUCCESS, success, critical - 1),
        Band(CRITICAL, critical, None),
    )


ACTION_RESULT_TABLE = ResultTable(
    name="2d6",
    dice=2,
    grades={
        Grade.EASY: _usual_bands(1, 4, 10),
        Grade.STANDARD: _usual_bands(3, 6, 12),
        Grade.HARD: _usual_bands(5, 8, 14),
        Grade.VERY_HARD: _usual_bands(7, 10, 16),
    },
    difficulty=4,
    double_ones=AT_BEST + FAILURE,
    double_sixes="once",
)
