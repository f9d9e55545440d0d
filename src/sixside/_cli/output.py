"""What commands print and write."""

import json
import os
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO, TextIO

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import UNPRINTABLE
from sixside._storage.files.disk import writing


def say(text: str, to: TextIO | None = None) -> None:
    print(UNPRINTABLE.sub("?", text), file=to, flush=True)


def warn(text: str) -> None:
    say(text, to=sys.stderr)


def print_json(**fields: object) -> None:
    """Exact chances are written as strings, such as "13/18"."""
    print(json.dumps(fields, default=str))


def write_out(text: str, path: Path | None, *, force: bool) -> None:
    """To a file that does not exist yet, unless `force` is set, or else to standard output."""
    if path is None:
        print(text, end="")
        return
    with new_file(path, force=force) as file:
        file.write(text.encode())
    say(f"Wrote {path}.")


def new_file(path: Path, *, force: bool) -> AbstractContextManager[BinaryIO]:
    if os.path.isdir(path):  # noqa: PTH112
        raise BadInput(f"{path} is a directory. Give a file's name.")
    if os.path.lexists(path) and not force:
        raise BadInput(f"{path} already exists. Choose another name, or add --force to replace it.")
    return writing(path)
