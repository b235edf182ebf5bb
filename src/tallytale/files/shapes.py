"""What a Pydantic model expects at each place in a document."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, StringConstraints
from pydantic.fields import FieldInfo

from tallytale.files.problems import DocumentPath
from tallytale.files.wording import closest


class Part(BaseModel):
    """A part of an author's file. A key that it does not declare is a fault."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def bare(shape: Any) -> Any:
    """A type without its constraints and its `| None`."""
    if get_origin(shape) is Annotated:
        return bare(get_args(shape)[0])
    if is_union(shape):
        members = [member for member in get_args(shape) if member is not NoneType]
        return bare(members[0]) if len(members) == 1 else shape
    return shape


def is_union(shape: Any) -> bool:
    return get_origin(shape) in (Union, UnionType)


def is_model(shape: Any) -> bool:
    return isinstance(shape, type) and issubclass(shape, BaseModel)


def is_list(shape: Any) -> bool:
    return get_origin(shape) in (tuple, list, set, frozenset)


def is_mapping(shape: Any) -> bool:
    return get_origin(shape) is dict


@cache
def fields_of(shape: Any) -> dict[str, FieldInfo]:
    """A model's fields, by the keys that a file uses for them."""
    return {field.alias or name: field for name, field in shape.model_fields.items()} if is_model(shape) else {}


def _long_form(shape: Any) -> Any:
    """Of a value that is either a sentence or a group of keys, the group's model. Otherwise None."""
    members = [bare(member) for member in get_args(shape)] if is_union(shape) else []
    return next(filter(is_model, members), None) if str in members else None


def form_of(shape: Any, value: Any) -> Any:
    """Which of the two a value is meant as, for a bare type. A lone unknown key is a sentence with a colon in it."""
    model = _long_form(shape)
    if model is None or not isinstance(value, dict | str):
        return shape
    is_sentence = isinstance(value, str) or (len(value) == 1 and not closest(next(iter(value)), fields_of(model)))
    return str if is_sentence else model


def inner(shape: Any, step: str | int) -> Any:
    """The type expected under one key, or of one item, of a bare type."""
    if is_mapping(shape):
        return get_args(shape)[1]
    if is_list(shape):
        return get_args(shape)[0]
    field = fields_of(_long_form(shape) or shape).get(str(step))
    return field.annotation if field else Any


@cache
def text_limits(owner: Any, step: str | int) -> StringConstraints:
    """What limits the text under one key, or in one item, of a bare type."""
    field = fields_of(owner).get(str(step))
    shape = inner(owner, step)
    notes = [*(field.metadata if field else ()), *get_args(shape)]
    notes += [note for member in get_args(shape) for note in get_args(member)]  # for `Name | None`
    return next((note for note in notes if isinstance(note, StringConstraints)), StringConstraints())


def shape_at(shape: Any, path: DocumentPath) -> Any:
    for step in path:
        shape = inner(bare(shape), step)
    return bare(shape)


def as_meant(data: Any, shape: Any) -> Any:
    """Reads what authors type as they mean it: an empty key is its default, and a lone text is a list of one."""
    shape = form_of(bare(shape), data)
    if is_model(shape) and isinstance(data, dict | None):
        fields = fields_of(shape)
        given = {key: value for key, value in (data or {}).items() if value is not None or key not in fields}
        # Under a key such as `aliases`, "Ann, Annie" may be one item or two, so it is left to be refused.
        return {key: value if _has_comma(value) else as_meant(value, inner(shape, key)) for key, value in given.items()}
    if is_mapping(shape) and isinstance(data, dict | None):
        return {key: as_meant(value, inner(shape, key)) for key, value in (data or {}).items()}
    if is_list(shape) and isinstance(data, list | str):
        return [as_meant(item, inner(shape, 0)) for item in (data if isinstance(data, list) else [data])]
    if get_origin(shape) is Literal:
        return next((choice for choice in get_args(shape) if str(choice) == data), data)
    return data


def _has_comma(value: Any) -> bool:
    return isinstance(value, str) and any(comma in value for comma in ",，、")
