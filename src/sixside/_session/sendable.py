"""The base of what a seat is sent."""

from dataclasses import field, make_dataclass
from functools import cache
from typing import Any

import msgspec
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema


class Sendable(msgspec.Struct, gc=False):
    """A busy server makes little else, and a struct is made and encoded in a fraction of a dataclass's time."""

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """So that FastAPI can document one, and send one."""
        return core_schema.json_or_python_schema(
            handler.generate_schema(_as_dataclass(cls)),
            core_schema.is_instance_schema(cls),
            serialization=core_schema.plain_serializer_function_ser_schema(msgspec.to_builtins),
        )


@cache
def _as_dataclass(kind: type[Sendable]) -> type:
    fields = [
        (each.name, each.type, field() if each.required else field(default=each.default))
        for each in msgspec.structs.fields(kind)
    ]
    return make_dataclass(kind.__name__, fields, namespace={"__doc__": kind.__doc__, "__module__": kind.__module__})
