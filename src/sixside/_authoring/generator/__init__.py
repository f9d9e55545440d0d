"""Fresh adventures from a seed. The prose is data, in `content/generator`."""

from .generating import generate
from .maps import Length
from .stock import THEMES

__all__ = ["THEMES", "Length", "generate"]
