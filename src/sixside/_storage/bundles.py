"""Something and its pictures as one zip file. Its members are only ever read by name, never unpacked to a disk."""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from sixside._engine.rules.errors import BadInput

from .exports import unwrap
from .records import FORMAT, Damaged, Record

LABEL = "sixside.json"
MAX_BUNDLE_BYTES = 500_000_000
MAX_BUNDLE_FILES = 2_000
_MAX_LABEL_BYTES = 50_000_000


def write_zip(to: BinaryIO, files: Iterable[tuple[str, str | bytes]]) -> None:
    with ZipFile(to, "w") as packed:
        for name, content in files:
            packed.writestr(name, content, ZIP_STORED if name.endswith(".jpg") else ZIP_DEFLATED)


def label(kind: str, record: Record) -> tuple[str, str]:
    return LABEL, json.dumps({"sixside": kind, "format": FORMAT, **record}, indent=1)


class Bundle:
    """`record` is what its label says."""

    def __init__(self, packed: ZipFile, name: str, kind: str) -> None:
        self._packed, self._name = packed, name
        members = packed.infolist()
        if len(members) > MAX_BUNDLE_FILES or sum(each.file_size for each in members) > MAX_BUNDLE_BYTES:
            limit = f"{MAX_BUNDLE_FILES:,} files and {MAX_BUNDLE_BYTES // 10**6} MB"
            raise BadInput(f"{name} is too large: it can unpack to {limit} at most.")
        if LABEL not in packed.namelist():
            raise BadInput(f"{name} is not a Sixside {kind}.")
        self.record = unwrap(self.read(LABEL, _MAX_LABEL_BYTES).decode(), name, kind)

    def read(self, member: str, limit: int) -> bytes:
        """ZipFile gives no more than a member's stated size."""
        if self._packed.getinfo(member).file_size > limit:
            raise BadInput(f"{self._name} is too large: its {member} can be {limit:,} bytes at most.")
        return self._packed.read(member)


@contextmanager
def open_bundle(file: BinaryIO, name: str, kind: str) -> Iterator[Bundle]:
    try:
        with ZipFile(file) as packed:
            yield Bundle(packed, name, kind)
    except BadInput:
        raise
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError) as error:
        raise Damaged(f"{name} is damaged, or is not a Sixside {kind}. Nothing was changed.") from error
