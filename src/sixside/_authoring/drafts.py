"""A user's adventures or packs: begun, saved only over the version that was opened, and put away."""

import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path
from string import Template

from sixside._engine.rules.errors import BadInput, SixsideError
from sixside._engine.rules.names import clean_line, look_up, slug
from sixside._storage.files.content import adventure_files
from sixside._storage.files.disk import MAX_BYTES, file_name, read_text, write_text
from sixside._storage.files.document import BadFile, outline_of
from sixside._storage.files.folders import CONTENT
from sixside._storage.files.packs import pack_files

from .forms.files import FileKind
from .schema import pack_schema_text, schema_text
from .versions import Versions

_PLAIN_TITLE = re.compile(r"[^\W\d_][\w ',.!?’-]*")
# A key at the top of a file, with any lines that its value runs on to. These are found even in a text with mistakes.
_TITLE, _ID = (re.compile(rf"^{key} *:.*(?:\n[ \t]+[^#\s].*)*\n?", re.I | re.M) for key in ("title", "id"))


class Outdated(SixsideError):
    """The file has changed since it was opened."""


@dataclass(frozen=True)
class Draft:
    """`version` changes whenever the text does. One that comes with Sixside is not the user's `own` to change."""

    id: str
    path: str
    text: str
    version: str
    own: bool


def unused(name: str, taken: Collection[str]) -> str:
    return next(each for each in (name if n == 1 else f"{name}-{n}" for n in count(1)) if each not in taken)


class Drafts:
    def __init__(self, home: Path, kind: FileKind = "adventures") -> None:
        self._home, self._folder, self._kind = home, home / kind, kind.removesuffix("s")
        self._files = partial(adventure_files if kind == "adventures" else pack_files, home)

    def starter(self, title: str, *, blank: bool = False) -> str:
        """A short one that plays. Its first line shows an editor where the schema is."""
        is_pack = self._kind == "pack"
        title = clean_line("A title", title, 60 if is_pack else 100)
        if re.search("[{}]", title) and not is_pack:
            raise BadInput("A title cannot hold curly brackets.")
        schema = self._home.absolute() / f"{self._kind}.schema.json"
        write_text(schema, pack_schema_text() if is_pack else schema_text())
        template = read_text(CONTENT / f"workshop/{'pack' if is_pack else 'blank' if blank else 'starter'}.yaml")
        return (
            f"# yaml-language-server: $schema={schema.as_uri()}\n{Template(template).substitute(title=quoted(title))}"
        )

    def create(self, title: str, text: str, *, as_copy: bool = False, over: Sequence[str] | None = None) -> Draft:
        """`over` is the id and version that an earlier try made. That file is used, unless it has changed since."""
        title = _title_for_copy(text, title) if as_copy else title

        def text_for(name: str) -> str:
            number = name.removeprefix(_stem(title)).removeprefix("-")
            return _retitled(text, f"{title} {number}" if number.isdecimal() else title) if as_copy else text

        if over:
            with suppress(Outdated):
                return self.save(over[0], text_for(over[0]), over[1])
        # A file with an id that is in use would hide the other one.
        path = self._folder / file_name(unused(_stem(title), self._files()), ".yaml")
        write_text(path, _within_limit(text_for(path.stem)))
        return self.open(path.stem)

    def open(self, name: str) -> Draft:
        """Only ids are taken, never paths: a request must not be able to reach the host's other files."""
        path = look_up(self._kind, name, self._files())
        text = read_text(path)
        return Draft(slug(name), str(path), text, sha256(text.encode()).hexdigest(), path.parent == self._folder)

    def save(self, name: str, text: str, version: str) -> Draft:
        if slug(name) not in self._files():
            raise Outdated("This file has been moved or removed since you opened it, so yours was not saved.")
        draft = self._own(name)
        # A save whose answer was lost is sent again, and has nothing left to do.
        if draft.text != text:
            if draft.version != version:
                raise Outdated("This file has changed somewhere else since you opened it, so yours was not saved.")
            self.versions(name).keep_if_due(draft.text, _within_limit(text))
            write_text(Path(draft.path), text)
        return self.open(name)

    def versions(self, name: str) -> Versions:
        return Versions(Path(self._own(name).path))

    def put_away(self, name: str) -> None:
        """It leaves every list, and can be fetched back from the `removed` folder."""
        path, removed = Path(self._own(name).path), self._folder / "removed"
        try:
            removed.mkdir(exist_ok=True)
            moved = removed / f"{unused(path.stem, {each.stem for each in removed.iterdir()})}{path.suffix}"
            path.rename(moved)
            Versions(path).follow(moved)
        except OSError as error:
            raise BadInput(f"Cannot move {path}: {error.strerror}.") from None

    def _own(self, name: str) -> Draft:
        if not (draft := self.open(name)).own:
            raise BadInput(f"This {self._kind} comes with Sixside. Make a copy, and change that.")
        return draft


def _stem(title: str) -> str:
    return slug(title)[:50].strip("-") or "adventure"


def quoted(title: str) -> str:
    return title if _PLAIN_TITLE.fullmatch(title) and title != "null" else json.dumps(title, ensure_ascii=False)


def _title_for_copy(text: str, otherwise: str) -> str:
    written = None
    if found := _TITLE.search(text):
        with suppress(BadFile):
            data = outline_of(found[0])[0]
            written = next(iter(data.values())) if isinstance(data, dict) else None
    title = " ".join((written if isinstance(written, str) else otherwise).split())
    return re.sub(r" copy( [0-9]+)?$", "", title)[:180] + " copy"


def _retitled(text: str, title: str) -> str:
    """With no `id`, it takes its file's name, and so is not the original in saved games."""
    return _ID.sub("", _TITLE.sub(lambda _: f"title: {quoted(title)}\n", text, count=1), count=1)


def _within_limit(text: str) -> str:
    if len(text.encode()) > MAX_BYTES:
        raise BadInput(f"A file can have {MAX_BYTES:,} bytes at most.")
    return text
