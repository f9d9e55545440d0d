"""`dataclasses.replace`, four times as fast, for the state that every event copies.

It runs no `__post_init__`, so it is only for classes that have none. The type checker sees the standard one, and so
still checks each field's name and type.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | changes)
        return copy
