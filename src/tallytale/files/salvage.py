"""Builds a partial model from faulty data, so that its cross-references can still be checked."""

from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from tallytale.files.shapes import bare, fields_of, form_of, inner, is_list, is_mapping, is_model


def salvage(data: Any, shape: Any) -> Any:
    """A value of the shape in which every key and item keeps its place, with stand-ins for faulty values."""
    try:
        return _adapter(shape).validate_python(data)
    except ValidationError:
        return _rebuilt(data, form_of(bare(shape), data))


def _rebuilt(data: Any, shape: Any) -> Any:
    entries = data if isinstance(data, dict) else {}
    if is_model(shape):
        fields = {key: field for key, field in fields_of(shape).items() if key in entries or field.is_required()}
        values = {key: salvage(entries.get(key), field.rebuild_annotation()) for key, field in fields.items()}
        return shape.model_construct(**values)
    if is_mapping(shape):
        return {key: salvage(value, inner(shape, key)) for key, value in entries.items()}
    if is_list(shape):
        items = data if isinstance(data, list) else []
        return get_origin(shape)(salvage(item, inner(shape, 0)) for item in items)
    if get_origin(shape) is Literal:
        return get_args(shape)[0]
    if isinstance(shape, type) and issubclass(shape, Enum):
        return next(iter(shape))
    return shape() if shape in (str, int, float, bool) else None


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
