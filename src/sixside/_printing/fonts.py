"""Where fonts are looked for, and what to say when none of them has a letter."""

import re
import unicodedata
from importlib.resources import files
from pathlib import Path

from sixside._engine.rules.names import listing

_UNDRAWN = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")
_EAST_ASIAN = re.compile("CJK|HIRAGANA|KATAKANA|HANGUL|IDEOGRAPHIC|BOPOMOFO|FULLWIDTH|HALFWIDTH|CORNER BRACKET")
# A letter's Unicode name begins with its script, and so does the name of the Noto font for it.
_SCRIPT = re.compile("(.+?) (?:CAPITAL|SMALL|LETTER|CHARACTER|CONSONANT|VOWEL|SYLLAB|SIGN|DIGIT|SUBJOINED)")
_FIRST_EMOJI = 0x1F000
_MOST_SHOWN = 6
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"


def font_folders(home: Path) -> list[Path]:
    """Besides the system's own."""
    return [
        *(Path(str(files(package) / "files")) for package in ("fontpkg_literata", "fontpkg_fraunces")),
        home / "fonts",
    ]


def _font_for(letter: str) -> str | None:
    name = unicodedata.name(letter, "")
    if _EAST_ASIAN.search(name):
        return "Noto Sans CJK"
    if unicodedata.category(letter)[0] in "SP":
        return "Noto Emoji" if ord(letter) >= _FIRST_EMOJI else "Noto Sans Symbols"
    script = _SCRIPT.match(name)
    if name.startswith(("LATIN", "GREEK", "CYRILLIC", "COMBINING", "MODIFIER")):
        return "Noto Sans"
    if script and script[1] == "TIBETAN":
        return "Noto Serif Tibetan"
    return f"Noto Sans {script[1].title()}" if script else None


def missing_fonts(diagnostic: str) -> str | None:
    """The repair for the letters that Typst could not draw. A guest may read it, so it names no path."""
    clusters = [_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) for text in _UNDRAWN.findall(diagnostic)]
    if not clusters:
        return None
    by_font: dict[str | None, list[str]] = {}
    for cluster in dict.fromkeys(clusters):
        by_font.setdefault(_font_for(cluster[0]), []).append(cluster)
    # A joiner is missing only because the letters that it joins are.
    if len(by_font) > 1 and not "".join(by_font.get(None, "?")).strip(_JOINERS):
        del by_font[None]
    wanted = [
        f"{font or 'a font'} for {' '.join(map(_shown, letters[:_MOST_SHOWN]))}" for font, letters in by_font.items()
    ]
    return (
        f"A font is missing, so nothing was printed. Install {listing(wanted)}. "
        "A font's file can also go in the 'fonts' folder of the Sixside home."
    )


def _shown(cluster: str) -> str:
    return cluster if _font_for(cluster[0]) and cluster.isprintable() else f"U+{ord(cluster[0]):04X}"
