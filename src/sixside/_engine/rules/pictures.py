"""A picture, as a game holds it: inside the save, so that nothing can happen to it that does not happen to the game."""

from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from .errors import BadInput
from .names import clean_line

MAX_ABOUT = 300
MAX_JPEG_BYTES = 1_500_000


def name_of_jpeg(jpeg: bytes) -> str:
    return sha256(jpeg).hexdigest()[:32]


@dataclass(frozen=True)
class Picture:
    """`about` describes it for a screen reader. `data` is a JPEG, in base 64."""

    about: str
    data: str = field(repr=False)

    def __post_init__(self) -> None:
        clean_line("A picture's description", self.about, MAX_ABOUT)
        try:
            sound = len(self.data) <= 2 * MAX_JPEG_BYTES and self.jpeg.startswith(b"\xff\xd8\xff")
        except ValueError:
            sound = False
        if not sound:
            raise BadInput("A picture is not as Sixside stores them.")

    @classmethod
    def of(cls, jpeg: bytes, about: str) -> "Picture":
        return cls(clean_line("A picture's description", about, MAX_ABOUT), b64encode(jpeg).decode())

    @property
    def jpeg(self) -> bytes:
        return b64decode(self.data, validate=True)

    @cached_property
    def name(self) -> str:
        return name_of_jpeg(self.jpeg)
