"""What commands print and write."""

import json
import sys
from pathlib import Path
from typing import TextIO

from sixside._rules.errors import BadInput
from sixside._rules.names import UNPRINTABLE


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
    write_new(path, text, force=force)
    say(f"Wrote {path}.")


def write_new(path: Path, text: str, *, force: bool) -> None:
    try:
        with path.open("w" if force else "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except FileExistsError:
        if path.is_dir():
            raise BadInput(f"{path} is a directory. Give a file's name.") from None
        raise BadInput(f"{path} already exists. Choose another name, or add --force to replace it.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
