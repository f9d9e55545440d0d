"""The kinds of value in files that people write, with the shorthands that they may use."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator
from pydantic_core import PydanticCustomError

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import UNPRINTABLE, clean_line, require_letter, slug, unknown
from sixside._engine.rules.talents import HeroClass, Spell, as_member

from .conditions import MEASURES, facts_in, parse_condition

T = TypeVar("T")

MAX_TEXT = 10_000
MAX_LISTED = 100
# Longer words in braces are text, unless they name a counter.
_LONGEST_ROLE = 20
PLACEHOLDER = re.compile(r"\{([^{}\n]{1,60})\}")

_NAMED_BY = {
    "has": "item",
    "knows": "spell, ability or skill",
    "visited": "scene",
    "class": "class",
    "rules": "set of rules",
    "did": "deed",
}
_HOW_TO_NAME = {
    "flag": " A flag must be named by a 'set:' or 'add:' somewhere.",
    "clock": " A clock must be listed under 'clocks:' at the top of the file.",
    "table": " A table must be listed under 'tables:' at the top of the file.",
    "deed": " A deed must be listed under 'deeds:' at the top of the file.",
}
# What people guess that a key is called, where no spelling would lead them to it.
_MEANT = {
    **dict.fromkeys(("duration", "lasts", "turns", "rounds"), "count"),
    **dict.fromkeys(("status", "condition"), "effect"),
    **dict.fromkeys(("description", "desc"), "about"),
    "trigger": "when",
    "class": "hero_class",
}


class Known:
    """The ids that a file may refer to, by kind.

    It is the validation context, so that a wrong name is reported along with every other mistake.
    """

    def __init__(
        self,
        ids: Mapping[str, Collection[str]],
        entries: Mapping[str, Mapping[str, object]],
        attributes: Mapping[str, str] | None = None,
    ) -> None:
        # A pack's own names for the attributes, as slugs.
        self.attributes = attributes or {}
        self.ids = {**ids, **entries}
        self.ids_by_name: dict[tuple[str, str], list[str]] = {}
        for kind, section in entries.items():
            for key, entry in section.items():
                self.ids_by_name.setdefault((kind, slug(str(_name_of(entry)))), []).append(key)

    def spelling(self, kind: str, typed: str) -> str | None:
        return next((name for name in self.ids[kind] if slug(name) == slug(typed)), None)


class Stray:
    """A key or a name that matches nothing. Finding the likely repair is slow, so it waits for the error report."""

    def __init__(self, what: str, typed: str, known: Collection[str]) -> None:
        self._what, self._typed, self._known = what, typed, known

    @cached_property
    def message(self) -> str:
        if self._what == "key here" and (meant := _MEANT.get(slug(self._typed))) in self._known:
            return f"There is no key here called '{self._typed}'. Did you mean '{meant}'?"
        return unknown(self._what, self._typed, self._known) + _HOW_TO_NAME.get(self._what, "")


def tidy_keys(data: Any, keys: Collection[str]) -> Any:
    """Read `Knock Out:` as `knock_out:`, and treat a key with nothing after it as left out."""
    if not isinstance(data, dict):
        return data
    tidy = {}
    for typed, value in data.items():
        key = slug(str(typed)).replace("-", "_")
        if key not in keys:
            tidy[str(typed)] = Stray("key here", str(typed), keys)
        elif value is not None:
            tidy[key] = value
    return tidy


class Part(BaseModel):
    """A section of a file. It may be written as one line, which `shorthand` expands."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True, defer_build=True)

    @classmethod
    def shorthand(cls, line: str) -> Any:
        return line

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        return tidy_keys(cls.shorthand(data) if isinstance(data, str) else data, _keys_of(cls))


@cache
def _keys_of(part: type[Part]) -> list[str]:
    return [field.alias or name for name, field in part.model_fields.items()]


def not_too_many(values: T) -> T:
    if isinstance(values, list | tuple | dict) and len(values) > MAX_LISTED:
        raise BadInput(f"A list can have {MAX_LISTED} entries at most.")
    return values


def one_or_many(value: Any) -> Any:
    return not_too_many(value) if isinstance(value, list | tuple) else [value]


def comma_list(value: Any) -> Any:
    return one_or_many([word.strip() for word in value.split(",") if word.strip()] if isinstance(value, str) else value)


def _prose(text: str, info: ValidationInfo) -> str:
    if UNPRINTABLE.search(text):
        raise BadInput("This text holds a control character. Take it out.")
    for name in PLACEHOLDER.findall(text):
        roles = ["hero", *(info.context.ids["class"] if info.context else ())]
        counter = info.context and slug(name) in info.context.ids["flag"]
        if not (counter or slug(name) in map(slug, roles) or len(name) > _LONGEST_ROLE):
            raise BadInput(unknown("placeholder", f"{{{name}}}", [f"{{{role.lower()}}}" for role in roles]))
    return text.strip()


def _label(text: str, info: ValidationInfo) -> str:
    """Players pick it by typing its words."""
    return _prose(require_letter("This line", clean_line("This line", text, 200)), info)


def as_id(text: str) -> str:
    return slug(clean_line("An id", text, 60))


def _flag(text: str) -> str:
    if (name := as_id(text)) in MEASURES:
        raise BadInput(f"The game keeps count of '{name}' itself. Give this flag another name.")
    return name


def _find(kind: str, typed: str, known: Known | None) -> str:
    name = slug(typed)
    if known is None or name in known.ids[kind] or (kind == "class" and known.spelling(kind, name)):
        return name
    if len(called := known.ids_by_name.get((kind, name), [])) == 1:
        return called[0]
    if kind == "enemy" and name.removesuffix("s") in known.ids[kind]:
        return name.removesuffix("s")
    raise PydanticCustomError("stray", "No such name", {"stray": Stray(kind, typed, known.ids[kind])})


def _name_of(entry: object) -> object:
    """A standard enemy or item has been read already, and the author's own has not."""
    return tidy_keys(entry, ["name"]).get("name", "") if isinstance(entry, dict) else getattr(entry, "name", "")


def refers_to(kind: str) -> AfterValidator:
    def find(typed: str, info: ValidationInfo) -> str:
        return _find(kind, typed, info.context)

    return AfterValidator(find)


def _condition(text: str, info: ValidationInfo) -> str:
    for fact in facts_in(parse_condition(text)):
        kind = _NAMED_BY.get(fact.verb, "flag")
        if fact.verb != "measure" and (found := _find(kind, fact.name, info.context)) != fact.name:
            raise BadInput(f"A condition calls this {kind} by its id. Write '{fact.verb} {found}'.")
    return text


def _class_or_spell(what: str) -> Callable[[str, ValidationInfo], str]:
    """It is kept as the pack spells it."""

    def find(typed: str, info: ValidationInfo) -> str:
        if info.context and not (typed := info.context.spelling(what, stray := typed)):
            raise PydanticCustomError("stray", "No such name", {"stray": Stray(what, stray, info.context.ids[what])})
        return as_member(typed)

    return find


Many = Annotated[tuple[T, ...], BeforeValidator(one_or_many)]
Listed = Annotated[tuple[T, ...], BeforeValidator(comma_list)]
Prose = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_prose)]
Label = Annotated[str, AfterValidator(_label)]
Name = Annotated[str, AfterValidator(lambda text: clean_line("A name", text))]
Id = Annotated[str, AfterValidator(as_id)]
Flag = Annotated[str, AfterValidator(_flag)]
ClassName = Annotated[HeroClass | str, AfterValidator(_class_or_spell("class"))]
SpellName = Annotated[Spell | str, AfterValidator(_class_or_spell("spell"))]
When = Annotated[str, AfterValidator(_condition)]
SceneId = Annotated[str, refers_to("scene")]
EnemyId = Annotated[str, refers_to("enemy")]
ItemId = Annotated[str, refers_to("item")]
SkillId = Annotated[str, refers_to("skill")]
TableId = Annotated[str, refers_to("table")]
DeedId = Annotated[str, refers_to("deed")]
