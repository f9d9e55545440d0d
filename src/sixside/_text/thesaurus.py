"""The shared thesaurus: the roots of words, their senses, and how alike two senses are."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

# How surely some words have each of their senses, from 0 to 1.
Senses = Mapping[str, float]
NEAR, KIND_OF = 0.55, 0.8
# Each ending, and what may have stood in its place.
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ing", "e"), ("ing", ""), ("ed", "e"), ("ed", ""))
_DERIVED = (("ily", "y"), ("ly", ""), ("iest", "y"), ("est", ""), ("er", "e"), ("er", ""), ("y", ""), ("ness", ""))
_NOUNS_OF_DEEDS = (("ation", "e"), ("ation", ""), ("ion", "e"), ("ion", ""), ("ment", ""))


@dataclass
class Thesaurus:
    """An entry is a word or a phrase. Senses of things start with `#`, to keep them from those of deeds."""

    deeds: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    things: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    near: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))
    irregular: dict[str, str] = field(default_factory=dict)
    phrases: dict[str, list[tuple[str, ...]]] = field(default_factory=lambda: defaultdict(list))
    words: set[str] = field(default_factory=set)

    def roots(self, word: str) -> frozenset[str]:
        """The word, and what it may be a form of. A root that is listed rules out those that are not."""
        if word in self.irregular:
            return frozenset((word, self.irregular[word]))
        stems = list(_stems(word, _ENDINGS))
        listed = [stem for stem in stems if stem in self.words]
        if not listed and word not in self.words:
            listed = [stem for stem in _stems(word, _DERIVED + _NOUNS_OF_DEEDS) if stem in self.words and len(stem) > 3]
        return frozenset((word, *(listed[:1] or ([] if word in self.words else stems))))

    def knows(self, word: str) -> bool:
        return word in self.irregular or not self.roots(word).isdisjoint(self.words)

    def halves(self, word: str) -> tuple[str, ...]:
        """`toybox` is `toy` and `box`."""
        splits = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return next((split for split in splits if all(map(self.knows, split))), ())

    def likeness(self, ours: Senses, theirs: Senses) -> float:
        best = 0.0
        for sense, surely in ours.items():
            best = max(best, surely * theirs.get(sense, 0))
            for other, nearness in self.near.get(sense, {}).items():
                best = max(best, surely * nearness * theirs.get(other, 0))
        return best

    def _link(self, one: str, other: str, nearness: float) -> None:
        self.near[one][other] = self.near[other][one] = nearness

    def _add(self, section: dict[str, set[str]], sense: str, entries: list[str]) -> None:
        for entry in entries:
            first, *rest = entry.split()
            if rest and tuple(rest) not in self.phrases[first]:
                self.phrases[first].append(tuple(rest))
            self.words.update((first, *rest))
            section[entry].add(sense)


def _stems(word: str, endings: tuple[tuple[str, str], ...]) -> Iterator[str]:
    for ending, instead in endings:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + instead) >= 3 and not word.endswith("ss" if ending == "s" else " "):
            yield stem + instead
            if not instead and stem[-1] == stem[-2]:
                yield stem[:-1]


def _listed(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


def read_thesaurus(text: str) -> Thesaurus:
    book, section = Thesaurus(), ""
    for line in text.replace("\n  ", " ").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            head, entries = line.split(">" if section == "kinds" else ":")
            if section == "forms":
                book.irregular |= dict.fromkeys(_listed(entries), head)
            elif section == "kinds":
                book._add(book.things, general := f"#any {head}", _listed(head))
                for kind in _listed(entries):
                    book._add(book.things, f"#a {kind}", [kind])
                    book._link(general, f"#a {kind}", KIND_OF)
            else:
                mark, (name, _, near) = "#" * (section == "things"), head.partition(" ~ ")
                book._add(book.things if mark else book.deeds, mark + name, _listed(entries))
                for other in _listed(near):
                    book._link(mark + name, mark + other, NEAR)
    return book


@cache
def thesaurus() -> Thesaurus:
    return read_thesaurus((files("sixside") / "content" / "thesaurus.txt").read_text(encoding="utf-8"))
