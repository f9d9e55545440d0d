"""Fresh adventures from a seed. The prose is data, in `content/generator`."""

from .generating import generate
from .orders import Length, Order, Shape
from .stock import THEMES

__all__ = ["THEMES", "Length", "Order", "Shape", "generate"]
