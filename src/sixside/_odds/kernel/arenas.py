"""The kernel's tables, as Numba sees them: one address, with every shape known when it is compiled.

Numba's own arrays carry their shapes from call to call and test each index for a minus sign.
"""

# Numba's extension API has no type annotations.
# mypy: disable-error-code="no-untyped-call, untyped-decorator, override"

import operator
from collections.abc import Callable
from math import prod
from typing import Any, Protocol, cast

from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    register_model,
    type_callable,
)

from sixside._odds.layout import SHAPES, STARTS, Numbers


class Table(Protocol):
    def __getitem__(self, index: int | tuple[int, ...]) -> int: ...
    def __setitem__(self, index: int | tuple[int, ...], value: int) -> None: ...


class Arena(Protocol):
    """The tables that `layout.SHAPES` lists. They are read and written a cell at a time."""

    def __getattr__(self, table: str) -> Table: ...


class _Cells(types.Type):
    """A table, or with no shape the whole arena."""

    def __init__(self, shape: tuple[int, ...] = ()) -> None:
        self.shape = shape
        super().__init__(f"Cells{shape}")


ARENA = _Cells()
register_model(_Cells)(lambda manager, kind: manager[types.CPointer(types.int64)])
type_callable(operator.getitem)(lambda _: lambda table, index: types.int64 if _fits(table, index) else None)
type_callable(operator.setitem)(lambda _: lambda table, index, value: types.void if _fits(table, index) else None)


def _fits(table: Any, index: Any) -> bool:
    parts = getattr(index, "types", [index])
    whole = all(isinstance(part, types.Integer) for part in parts)
    return isinstance(table, _Cells) and len(parts) == len(table.shape) and whole


def _arena_in(typing: Any, memory: Any) -> Any:
    return ARENA(memory), lambda context, builder, _, given: context.make_array(memory)(context, builder, *given).data


@infer_getattr
class _Tables(AttributeTemplate):
    key = _Cells

    def generic_resolve(self, arena: _Cells, name: str) -> _Cells | None:
        return _Cells(SHAPES[name]) if name in SHAPES else None


@lower_getattr_generic(_Cells)
def _table(context: Any, builder: Any, kind: _Cells, arena: Any, name: str) -> Any:
    return builder.gep(arena, [context.get_constant(types.int64, STARTS[name])], inbounds=True)


def _address(context: Any, builder: Any, signature: Any, given: Any) -> Any:
    (table, kind), (address, index) = signature.args[:2], given[:2]
    parts = zip(cgutils.unpack_tuple(builder, index), kind, strict=True) if table.shape[1:] else [(index, kind)]
    for axis, (part, its_kind) in enumerate(parts, 1):
        stride = context.get_constant(types.int64, prod(table.shape[axis:]))
        step = builder.mul(context.cast(builder, part, its_kind, types.int64), stride)
        address = builder.gep(address, [step], inbounds=True)
    return address


@lower_builtin(operator.getitem, _Cells, types.Any)
def _read(context: Any, builder: Any, signature: Any, given: Any) -> Any:
    return builder.load(_address(context, builder, signature, given))


@lower_builtin(operator.setitem, _Cells, types.Any, types.Any)
def _write(context: Any, builder: Any, signature: Any, given: Any) -> Any:
    value = context.cast(builder, given[2], signature.args[2], types.int64)
    builder.store(value, _address(context, builder, signature, given))
    return context.get_dummy_value()


def _lowest(typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, _, given: builder.cttz(*given, cgutils.true_bit)


arena_in = cast(Callable[[Numbers], Arena], intrinsic(_arena_in))
# The place of the lowest bit that is set. There must be one.
lowest = cast(Callable[[int], int], intrinsic(_lowest))
