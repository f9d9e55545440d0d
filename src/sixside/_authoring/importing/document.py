"""A draft as the plain values of an adventure file, each within the format's limits."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby
from textwrap import wrap
from typing import Any

from sixside._engine.adventure.fields import MAX_LISTED, MAX_TEXT, PLACEHOLDER
from sixside._engine.adventure.model import FORMAT
from sixside._engine.rules.names import slug

from .conditions import Check, Condition, Joined, fits, written
from .draft import Choice, Draft, Scene
from .outcomes import Outcome
from .prose import COUNTER, Paragraph, unmarked
from .story import LeftOut, Story, one_line, shortened
from .variables import Variables, free_id

_LONGEST_LABEL = 200
# A folded text is read with a paragraph break at its end.
_LONGEST_TEXT = MAX_TEXT - 2
_ROUND_BRACKETS = str.maketrans("{}", "()")
Tree = dict[str, Any]


class Document:
    """`left_out` is the draft's, with whatever did not fit."""

    def __init__(self, story: Story, draft: Draft, variables: Variables) -> None:
        self._draft, self._variables, self._passage = draft, variables, story.start
        self._asked: dict[str, None] = {}
        self._raised: set[str] = set()
        self._tables: Tree = {}
        self.left_out = list(draft.left_out)
        self.title = self._label(story.title, "Untitled")
        about = self._about(one_line(story.about))
        top = {"format": FORMAT, "title": self.title, "author": self._label(story.author, ""), "about": about}
        scenes = {key: self._scene(scene) for key, scene in draft.scenes.items()}
        self._name_flags(next(iter(scenes.values())))
        self.tree = _given(**top, scenes={key: _given(**scene) for key, scene in scenes.items()}, tables=self._tables)

    def _lose(self, message: str) -> None:
        self.left_out.append(LeftOut(self._passage, message))

    def _about(self, text: str) -> str:
        if len(text) > _LONGEST_TEXT:
            self._lose("The story's description was cut short.")
        return self._words(shortened(text, _LONGEST_TEXT))

    def _name_flags(self, start: Tree) -> None:
        """A file may ask only about flags that it sets or adds to."""
        if unset := [flag for flag in self._asked if flag not in self._raised]:
            arrive = start["arrive"]
            start["arrive"] = [{"add": dict.fromkeys(unset, 0)}, *(arrive if isinstance(arrive, list) else [arrive])]

    def _words(self, text: str) -> str:
        if PLACEHOLDER.search(text):
            self._lose("Curly brackets became round ones, as an adventure reads them as placeholders.")
            text = text.translate(_ROUND_BRACKETS)
        self._asked |= dict.fromkeys(COUNTER.findall(text))
        return unmarked(COUNTER.sub(r"{\1}", text))

    def _label(self, text: str, otherwise: str) -> str:
        line = self._words(unicodedata.normalize("NFC", one_line(text)))
        if len(line) > _LONGEST_LABEL:
            self._lose(f"A title or a label was cut to {_LONGEST_LABEL} characters: {shortened(line)}")
            line = shortened(line, _LONGEST_LABEL)
        return line if slug(line) else otherwise and f"{otherwise} {line[:100]}".strip()

    def _subject(self, check: Check) -> str:
        if check.visits and check.name in self._draft.ids:
            return f"visited {self._draft.ids[check.name]}"
        flag = check.name
        if check.visits:
            self._lose(f"A condition counts visits to '{shortened(flag)}', which is not a scene.")
            flag = self._variables.helper((" visits", flag), f"saw {flag}")
        self._asked[flag] = None
        return flag

    def _when(self, condition: Condition) -> str:
        if condition is True:
            return ""
        if fits(text := written(condition, self._subject)):
            return text
        self._lose(f"A condition was too long, so only its end is kept: {shortened(text)}")
        parts = condition.parts[-20:] if isinstance(condition, Joined) else ()
        word = condition.word if isinstance(condition, Joined) else "and"
        ends = (written(Joined(word, parts[at:]), self._subject) for at in range(len(parts)))
        return next(filter(fits, ends), "")

    def _listed(self, entries: list[Any], what: str) -> Any:
        # One place is kept for naming flags.
        if len(entries) >= MAX_LISTED:
            self._lose(f"Only its first {MAX_LISTED - 1} {what} fit, of {len(entries)}.")
        return entries[0] if len(entries) == 1 else entries[: MAX_LISTED - 1]

    def _text(self, paragraphs: Iterable[Paragraph]) -> Any:
        entries: list[str | Tree] = []
        for condition, run in groupby(paragraphs, lambda paragraph: paragraph.when):
            when = self._when(condition)
            texts = _packed(self._words(paragraph.text) for paragraph in run)
            entries += [{"when": when, "text": text} if when else text for text in texts]
        listed = self._listed(entries, "pieces of text")
        return [listed] if isinstance(listed, dict) else listed

    def _outcome(self, outcome: Outcome) -> Tree:
        self._raised |= {*outcome.set, *outcome.add}
        if outcome.draw and outcome.draw not in self._tables:
            row = self._outcomes(self._draft.tables[outcome.draw])
            self._tables[outcome.draw] = {"secret": True, "1": row}
        changes = {"set": ", ".join(outcome.set), "clear": ", ".join(outcome.clear), "add": outcome.add}
        when, text = self._when(outcome.when), self._text(outcome.text)
        return _given(when=when, text=text, **changes, draw=outcome.draw, go=outcome.go)

    def _outcomes(self, outcomes: list[Outcome]) -> Any:
        # The last may hold the `go`.
        if len(outcomes) >= MAX_LISTED:
            self._lose(f"Only {MAX_LISTED - 1} of its {len(outcomes)} changes fit.")
            outcomes = [*outcomes[: MAX_LISTED - 2], outcomes[-1]]
        return self._listed([self._outcome(outcome) for outcome in outcomes], "changes")

    def _choices(self, choices: list[Choice]) -> Tree:
        found: Tree = {}
        for choice in choices:
            label, outcome = self._label(choice.label, "Continue"), choice.outcome
            does_more = outcome != Outcome(go=outcome.go)
            again = "never" if choice.once else "always" if does_more else ""
            key = free_id(" ".join(label.split()[:5]), found, "choice")
            found[key] = _given(do=label, when=self._when(choice.when), **self._outcome(outcome), again=again)
        return found

    def _scene(self, scene: Scene) -> Tree:
        self._passage = scene.passage
        notes = "\n\n".join(filter(None, (one_line(unmarked(note)) for note in dict.fromkeys(scene.notes))))
        if len(notes) > _LONGEST_TEXT:
            self._lose("Its notes were cut short.")
        return {
            "title": self._label(scene.title, "Scene"),
            "text": self._text(scene.text),
            "notes": notes[:_LONGEST_TEXT].strip().translate(_ROUND_BRACKETS),
            "arrive": self._outcomes(scene.arrive),
            "choices": self._choices(scene.choices),
            "ending": scene.ending,
        }


def _given(**values: Any) -> Tree:
    return {key: value for key, value in values.items() if value}


def _packed(paragraphs: Iterable[str]) -> list[str]:
    """As few texts as will hold them."""
    texts: list[str] = []
    for paragraph in paragraphs:
        for part in (
            wrap(paragraph, _LONGEST_TEXT, break_on_hyphens=False) if len(paragraph) > _LONGEST_TEXT else [paragraph]
        ):
            if texts and len(texts[-1]) + len(part) + 2 <= _LONGEST_TEXT:
                texts[-1] += f"\n\n{part}"
            else:
                texts.append(part)
    return texts
