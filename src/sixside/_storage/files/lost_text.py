"""Where YAML reads an author's words as its own signs and drops them, and the warning for each."""

import re
from collections.abc import Sequence
from itertools import pairwise

import yaml

from sixside._engine.adventure.mistakes import Place

_OUTCOMES = "arrive success failure critical mishap won lost fled wrong solved failed rounds"
_PASSAGES = frozenset(("text", "revisit", *_OUTCOMES.split()))
_TEXTS = _PASSAGES | {"title", "about", "notes", "hint", "hints", "do", "say", "locked", "question", "answers"}
_TEXTS |= {"name", "rival", "attacks", "words", "says"}
_TYPE_TAG = re.compile("tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")
_FINISHED = re.compile("[.!?…。！？؟][\"'”’»)]*$")
_QUOTE_IT = "Put all of the text in quotes"


def _key_of(place: Place) -> str:
    """The last step that is no position in a list, nor a round's number. A table's row counts as a `text`."""
    if place[:1] == ("tables",) and len(place) > 2:
        words = [step for step in place[2:] if str(step)[:1].isalpha() and step != "rows"]
        return str(words[-1]) if words else "text"
    for step in reversed(place):
        if isinstance(step, str) and not step.isdecimal():
            return step
    return ""


def holds_text(place: Place) -> bool:
    """Whether people read what stands here. Anything else is a name or a number, which is checked."""
    return _key_of(place) in _TEXTS or (len(place) == 2 and place[0] == "deeds")


def after_hash(value: str, rest: str, next_line: str, column: int) -> str | None:
    """`rest` is what follows unquoted text on its last line, and `column` is where its key or its dash stands."""
    comment = rest.strip()
    if comment.startswith("#"):
        set_apart = rest.startswith(("  ", "\t")) or not value or _FINISHED.search(value)
    else:
        comment = "" if comment else next_line.strip()
        if not comment.startswith("#") or next_line.index("#") <= column:
            return None
        set_apart = not value or _FINISHED.search(value)
    if set_apart and re.match("#+( |$)", comment):
        return None
    return (
        f"'{comment[:40]}' is read as a comment, so nobody sees it. {_QUOTE_IT}. "
        "If it is a comment, give it a line of its own above."
    )


def is_marked(event: yaml.Event) -> bool:
    """Whether a value starts with `&` or `!`, other than to give one of YAML's own types."""
    tag = getattr(event, "tag", None)
    return bool(getattr(event, "anchor", None) or (tag and not _TYPE_TAG.fullmatch(tag)))


def before_value(written: str, place: Place) -> str:
    """`written` is the line from where a marked value starts."""
    dropped = f"YAML drops '{written.split()[0][:40]}', as it starts with {written[0]}."
    if written[0] == "!" and _key_of(place).endswith("when"):
        denied = re.split(r"[^\w -]", written.lstrip("! "))[0].strip()
        return f"{dropped} Write 'not' instead: 'not {denied[:60]}'."
    return f"{dropped} {_QUOTE_IT}, or take that out."


def in_brackets(entries: Sequence[yaml.Event], place: Place) -> str | None:
    """A list of whole sentences or of quoted texts is meant as a list."""
    plain = [entry.value if isinstance(entry, yaml.ScalarEvent) and not entry.style else "" for entry in entries]
    key = _key_of(place)
    if key in _PASSAGES:
        mistaken = any(text and (len(plain) == 1 or not _FINISHED.search(text)) for text in plain)
    elif key == "hints":
        mistaken = any(a and not _FINISHED.search(a) and b[:1].islower() for a, b in pairwise(plain))
    else:
        mistaken = key == "answers" and any(map(_splits_a_number, entries, entries[1:]))
    if not mistaken:
        return None
    return (
        "Between [ and ] is a list, so the brackets are dropped and each comma starts a new entry. "
        f"{_QUOTE_IT}, or if it is a list, quote each entry."
    )


def _splits_a_number(first: yaml.Event, second: yaml.Event) -> bool:
    """`[1,000]`"""
    if not (isinstance(first, yaml.ScalarEvent) and isinstance(second, yaml.ScalarEvent)) or first.style:
        return False
    touching = first.end_mark and second.start_mark and second.start_mark.column == first.end_mark.column + 1
    return bool(touching and re.search(r"\d,\d{3}\b", f"{first.value[-1:]},{second.value}"))


def after_comma(key: str) -> str:
    """For a key with no colon that follows unquoted text, as in `{text: Ready, set, go}`."""
    return f"Between {{ and }} a comma ends the text, so '{key[:40]}' is read as a key. {_QUOTE_IT}."
