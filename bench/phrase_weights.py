"""The weights for `_text/deeds.py`, fitted to the tuning phrases: `.venv/bin/python bench/phrase_weights.py`.

It is a logistic regression over each phrase's deeds and "none of them", with and without the authors' `words:`.
"""

from pathlib import Path

import numpy as np
from phrases import label_on, trials

from sixside._text.deeds import WEIGHTS, Match
from sixside._text.grammar import parse
from sixside._text.phrases import to_be_matched

TUNING = Path(__file__).with_name("phrases-tuning.jsonl")
# A wrong choice is worse than none, so the fitted doubt is raised by this.
CAUTION = 0.4
SHRINKING = 0.25


def example(game, labels, text, meant):
    """The signs of none and of each possible deed, and which of those rows are right."""
    said, deeds, scene = to_be_matched(game, game.view(), text)
    matches = {(label_on(deed.value, labels), deed.label): Match(parse(said), deed, scene) for deed in deeds}
    possible = [(label, match.signs()) for (label, _), match in matches.items() if match.is_possible()]
    right = [label == meant for label, _ in possible]
    rows = [[0] * len(WEIGHTS), *([signs[sign] for sign in WEIGHTS] for _, signs in possible)]
    return np.array(rows, dtype=float), np.array([not any(right), *right])


def fit(examples):
    """By Newton's method, in damped steps."""
    weights, penalty = np.zeros(len(WEIGHTS)), np.diag([0 if sign == "doubt" else SHRINKING for sign in WEIGHTS])
    for _ in range(20):
        slope, curve = penalty @ weights, penalty.copy()
        for signs, right in examples:
            odds = np.exp(signs @ weights)
            chances, wanted = odds / odds.sum(), odds * right / odds[right].sum()
            mean = chances @ signs
            slope += mean - wanted @ signs
            curve += (signs.T * chances) @ signs - np.outer(mean, mean)
        weights -= 0.6 * np.linalg.solve(curve, slope)
    return dict(zip(WEIGHTS, weights, strict=True))


if __name__ == "__main__":
    fitted = fit([example(*trial) for bare in (False, True) for trial in trials(TUNING, bare)])
    fitted["doubt"] -= CAUTION
    for sign, weight in fitted.items():
        print(f'"{sign}": {weight:.1f},')
