"""The spaces in an author's text, where YAML's reading of them is not what was meant."""

import re
import unicodedata

_GAP = re.compile(r"(\s+)")
_SHARED_PUNCTUATION = "“”‘’…—"


def respaced(value: str, written: str) -> str:
    """`value` is what YAML made of `written`, with every no-break space read as a plain one."""
    if written.isascii():
        return value
    parts, gaps = _GAP.split(value.strip()), _GAP.findall(written.strip())
    # An escape such as \n makes a gap that was not written as one.
    if len(gaps) != len(parts) // 2:
        return value
    for at, gap in zip(range(1, len(parts), 2), gaps, strict=True):
        if parts[at] == " " and gap == "\xa0":
            parts[at] = gap
        elif parts[at] == " " and "\n" in gap and _runs_on(parts[at - 1][-1], parts[at + 1][0]):
            parts[at] = ""
    return value.replace(value.strip(), "".join(parts), 1)


def _runs_on(before: str, after: str) -> bool:
    """Chinese and Japanese have no space where a line was broken."""
    letters = [letter for letter in (before, after) if letter not in _SHARED_PUNCTUATION]
    return bool(letters) and all(map(_is_unspaced, letters))


def _is_unspaced(letter: str) -> bool:
    wide = unicodedata.east_asian_width(letter) in ("W", "F", "H") and unicodedata.category(letter) != "So"
    return wide and "HANGUL" not in unicodedata.name(letter, "")
