"""Reads a server's answer, which may hold fields and values that a later version added."""

import typing
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

Model = TypeVar("Model", bound=BaseModel)


def read(model: type[Model], answer: Any) -> Model:
    """Unknown fields are left out, and unknown values are kept as they came."""
    try:
        return model.model_validate(answer, extra="ignore")
    except ValidationError as error:
        if not isinstance(answer, dict) or any(each["type"] == "missing" for each in error.errors()):
            raise
        known = {name: field.annotation for name, field in model.model_fields.items() if name in answer}
        return model.model_construct(**{name: _value(kind, answer[name]) for name, kind in known.items()})


def _value(kind: Any, value: Any) -> Any:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return read(kind, value) if isinstance(value, dict) else value
    try:
        return TypeAdapter(kind).validate_python(value, extra="ignore")
    except ValidationError:
        origin, parts = typing.get_origin(kind), typing.get_args(kind)
        if origin in (list, tuple):
            return origin(_value(parts[0], each) for each in value) if isinstance(value, list) else value
        # The first member of a union is the one that can grow.
        return _value(parts[0], value) if parts and origin not in (typing.Literal, dict) else value
