"""A file's earlier texts, kept beside it, and how one differs from another."""

import time
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from shutil import move

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._storage.files.disk import read_text, write_text

from .forms.files import ROOTS, FileKind, filled
from .forms.naming import pairs_in, title_of
from .forms.shapes import parts

MOST_KEPT = 100
# A file saves at every pause in typing, which is too often to keep.
SECONDS_APART = 300


class Versions:
    """Each is named by the time at which it was kept, in milliseconds."""

    def __init__(self, file: Path) -> None:
        self._folder = file.parent / "earlier" / file.name

    def times(self) -> list[int]:
        """The latest first."""
        return sorted((int(path.stem) for path in self._folder.glob("*.yaml") if path.stem.isdecimal()), reverse=True)

    def text(self, kept: int) -> str:
        if kept not in self.times():
            raise BadInput("There is no such version.")
        return read_text(self._folder / f"{kept}.yaml")

    def keep(self, text: str) -> None:
        if (times := self.times()) and self.text(times[0]) == text:
            return
        write_text(self._folder / f"{max([int(time.time() * 1000) - 1, *times]) + 1}.yaml", text)
        for old in times[MOST_KEPT - 1 :]:
            (self._folder / f"{old}.yaml").unlink(missing_ok=True)

    def follow(self, moved: Path) -> None:
        """Or a new file with the old name would be given this one's past."""
        if self._folder.is_dir():
            move(self._folder, Versions(moved)._folder)

    def keep_if_due(self, old: str, new: str) -> None:
        """Before `new` is saved over `old`: now and then, and always if much is about to go."""
        if time.time() - max(self.times(), default=0) / 1000 > SECONDS_APART or len(new) < 0.8 * len(old):
            self.keep(old)


@dataclass(frozen=True)
class Comparison:
    """What has happened since the earlier text: in `sentences`, and as the `lines` of a unified diff."""

    sentences: list[str]
    lines: list[str]


def compare(kind: FileKind, earlier: str, now: str, home: Path | None) -> Comparison:
    lines = list(unified_diff(earlier.splitlines(), now.splitlines(), n=2, lineterm=""))[2:]
    old, new = (filled(kind, text, home).values for text in (earlier, now))
    if old is None or new is None:
        return Comparison([], lines)
    sentences = []
    for key, field in parts()[ROOTS[kind].part].items():
        if not field.shape.defines:
            sentences += [f"Changed: {field.label}."] * (old.get(key) != new.get(key))
            continue
        before, after = ({slug(name): it for name, it in pairs_in(each.get(key))} for each in (old, new))
        inner = parts().get(field.shape.of.part, {}) if field.shape.of else {}
        for name, entry in (before | after).items():
            called = f"the {field.one} {title_of(name, entry)}"
            if name not in before or name not in after:
                sentences.append(f"{'Added' if name in after else 'Removed'} {called}.")
            elif (was := before[name]) != entry:
                both = isinstance(was, dict) and isinstance(entry, dict)
                labels = [it.label for each, it in inner.items() if both and was.get(each) != entry.get(each)]
                sentences.append(f"Changed {called}{': ' * bool(labels)}{', '.join(labels)}.")
    return Comparison(sentences, lines)
