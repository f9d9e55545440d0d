"""Commands as JSON: a `type`, and the fields of the command of that name."""

import dataclasses
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model

from sixside._engine.game.commands.base import Command, Ruling
from sixside._engine.game.commands.table.pictures import ShowPicture
from sixside._engine.game.commands.table.undo import Undo
from sixside._engine.game.kinds import COMMANDS
from sixside._session import access, requests
from sixside._session.requests import HostRequest, Request


def _kinds() -> list[type]:
    asked = [kind for kind in vars(requests).values() if isinstance(kind, type) and issubclass(kind, Request)]
    rulings = [kind for kind in COMMANDS.values() if issubclass(kind, Ruling)]
    own = [kind for kind in (*asked, *rulings) if kind not in (Request, HostRequest, Ruling, ShowPicture)]
    return [*own, *access.FOR_A_HERO, *access.FOR_A_PLAYER, *access.FOR_THE_HOST, Undo]


def _model(kind: type) -> type[BaseModel]:
    hints = get_type_hints(kind)
    fields: dict[str, Any] = {"type": (Literal[kind.__name__], ...)}
    for field in dataclasses.fields(kind):
        fields[field.name] = (hints[field.name], ... if field.default is dataclasses.MISSING else field.default)
    # A dataclass with no docstring is given its signature as one.
    about = None if (kind.__doc__ or "").startswith(f"{kind.__name__}(") else kind.__doc__
    return create_model(f"{kind.__name__}Command", __config__=ConfigDict(extra="forbid"), __doc__=about, **fields)


KINDS = {kind.__name__: kind for kind in _kinds()}
if TYPE_CHECKING:
    AnyCommand = BaseModel
else:
    AnyCommand = Annotated[reduce(or_, map(_model, KINDS.values())), Field(discriminator="type")]


class Order(BaseModel):
    """A command, with the `decision` of the view in which it was chosen.

    Give it a `request_id` of your own, and it is done once however often it is sent. A GM's rulings in `then`
    are done after it, all or none.
    """

    model_config = ConfigDict(extra="forbid")

    command: AnyCommand
    decision: str
    request_id: Annotated[str, Field(min_length=1, max_length=64)] | None = None
    then: Annotated[tuple[AnyCommand, ...], Field(max_length=8)] = ()

    def wish(self) -> Request | Command:
        return _wish(self.command)

    def following(self) -> list[Request | Command]:
        return list(map(_wish, self.then))


def _wish(command: BaseModel) -> Request | Command:
    fields = dict(command)
    wish: Request | Command = KINDS[fields.pop("type")](**fields)
    return wish
