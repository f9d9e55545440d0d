"""A whole adventure or pack, between its text and its forms."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from sixside._engine.adventure.conditions import MEASURES
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import clean_line, require_letter, slug
from sixside._engine.rules.packs import Pack, book
from sixside._storage.files.document import BadFile, Problem, values_of
from sixside._storage.files.packs import pack_named

from .naming import Named, is_a_use, mentions, names_in, pairs_in, renamed, spellings
from .naming import Path as Steps
from .reading import Names, read
from .shapes import Shape, parts
from .splicing import spliced
from .writing import written

FileKind = Literal["adventures", "packs"]
ROOTS: dict[FileKind, Shape] = {"adventures": Shape("part", "Adventure"), "packs": Shape("part", "Pack")}
Values = dict[str, Any]


@dataclass(frozen=True)
class Filled:
    """A text, what its forms hold, and the `names` that they offer. With a `mistake` in its YAML there are no forms."""

    text: str
    values: Values | None
    names: dict[str, list[Named]]
    mistake: Problem | None = None


def pack_for(values: Values, home: Path | None) -> Pack:
    """The one that it names or extends. Lint says if there is no such pack."""
    with suppress(BadInput):
        if isinstance(name := values.get("pack") or values.get("extends"), str):
            return pack_named(name, home)
    return book()


def _values(kind: FileKind, text: str) -> Values:
    if not isinstance(found := values_of(text) or {}, dict):
        raise BadFile(kind, [Problem(1, "A file starts with keys, such as 'format: 1' and 'title:'.")])
    return found


def filled(kind: FileKind, text: str, home: Path | None) -> Filled:
    try:
        typed = _values(kind, text)
    except BadFile as error:
        return Filled(text, None, {}, error.problems[0])
    rough = read(ROOTS[kind], typed, Names())
    named = names_in(rough, ROOTS[kind], pack_for(rough, home))
    return Filled(text, read(ROOTS[kind], typed, spellings(named)), named)


def edited(kind: FileKind, text: str, values: Values, home: Path | None) -> Filled:
    """The text, changed to hold what the forms now do.

    It is read with the new names, so a use that a change of name has cut loose counts as changed, and is mended.
    """
    named = names_in(values, ROOTS[kind], pack_for(values, home))
    new = written(ROOTS[kind], values, _values(kind, text) or ({"format": "1"} if values else {}), spellings(named))
    return Filled(spliced(text, new or {}), None, named)


def uses(kind: FileKind, values: Values, of: str, name: str) -> list[Steps]:
    """Where a name is used, apart from within what it names."""
    own = [key for key, field in parts()[ROOTS[kind].part].items() if field.shape.defines == of]
    found = (path for what, each, path in mentions(values, ROOTS[kind]) if _is(what, each, of, name))
    return [path for path in dict.fromkeys(found) if not (path[0] in own and slug(path[1]) == slug(name))]


def _is(what: str, each: str, of: str, name: str) -> bool:
    return (is_a_use(what, of) or (what, of) == ("roll", "skill")) and slug(each) == slug(name)


def with_new_name(kind: FileKind, values: Values, of: str, old: str, new: str, home: Path | None) -> Values:
    new = require_letter("A name", clean_line("A name", new, 60))
    new, root = new if of == "class" else slug(new), ROOTS[kind]
    taken = {slug(it.id) for it in names_in(values, root, pack_for(values, home)).get(of.replace("clock", "flag"), ())}
    if slug(new) in (taken - {slug(old)}) | ({*MEASURES, "hero"} if of in ("flag", "clock") else set()):
        raise BadInput(f"The name '{new}' is in use. Choose another.")
    changed: Values = renamed(values, root, lambda what, each, _: new if _is(what, each, of, old) else each)
    for key, field in parts()[root.part].items():
        if field.shape.defines and is_a_use(field.shape.defines, of) and isinstance(changed.get(key), list):
            changed[key] = [[new if slug(name) == slug(old) else name, it] for name, it in pairs_in(changed[key])]
    return changed
