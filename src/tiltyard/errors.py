"""The errors that users see: a stable code, the field, what went wrong, and how to fix it."""

import difflib
import errno
import typing
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError


class Problem(BaseModel, frozen=True):
    """One thing that is wrong. `field` is a dotted path into the input, where one is to blame."""

    code: str
    message: str
    fix: str
    field: str | None = None

    def __str__(self) -> str:
        where = f"{self.field}: " if self.field else ""
        return f"{where}{self.message}\n{self.fix}"


class TiltyardError(Exception):
    """A fault with a known cause. `problems` holds it first, then any others found with it."""

    http_status: ClassVar[int] = 500

    def __init__(
        self, code: str, message: str, fix: str, *, field: str | None = None, others: Sequence[Problem] = ()
    ) -> None:
        self.problem = Problem(code=code, message=message, fix=fix, field=field)
        self.problems = (self.problem, *others)
        super().__init__("\n\n".join(map(str, self.problems)))

    def with_fields(self, rename: Callable[[str | None], str | None]) -> "TiltyardError":
        """The same problems, blamed on what the user calls each field: a flag, a variable or a line of a file."""
        renamed = [each.model_copy(update={"field": rename(each.field)}) for each in self.problems]
        return TiltyardError.of(self.http_status, renamed)

    @staticmethod
    def of(http_status: int, problems: Sequence[Problem]) -> "TiltyardError":
        """Rebuild an error that crossed a process boundary."""
        kinds = {kind.http_status: kind for kind in TiltyardError.__subclasses__()}
        first, *others = problems
        kind = kinds.get(http_status, TiltyardError)
        return kind(first.code, first.message, first.fix, field=first.field, others=others)


class InvalidInput(TiltyardError):
    http_status = 422


class Unauthorized(TiltyardError):
    http_status = 401


class Forbidden(TiltyardError):
    http_status = 403


class NotFound(TiltyardError):
    http_status = 404


class Conflict(TiltyardError):
    http_status = 409


class ModelFailed(TiltyardError):
    """The submission's model, function or reward model failed. The server is well, and a retry seldom helps."""

    http_status = 424


class TooMany(TiltyardError):
    http_status = 429
    retry_after: int | None = None  # Seconds.


class Unavailable(TiltyardError):
    """A fault that may pass, and so the only kind that is worth a retry."""

    http_status = 503


class Outage(Unavailable):
    """The database, the bucket or the cluster is down. That is no submission's fault, so a stage waits it out."""


def is_disk_full(error: OSError) -> bool:
    """Or a quota or a limit on files' size has been reached."""
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def retry_header(error: TiltyardError) -> dict[str, str]:
    seconds = error.retry_after if isinstance(error, TooMany) else None
    return {"Retry-After": str(seconds or 5)} if error.http_status in (429, 503) else {}


Model = TypeVar("Model", bound=BaseModel)


def _refuse_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("true or false is not a number")
    return value


Integer = Annotated[int, BeforeValidator(_refuse_boolean)]
Number = Annotated[float, BeforeValidator(_refuse_boolean)]


def parse(model: type[Model], value: object) -> Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise explain(error.errors(), model) from None


def explain(errors: Sequence[Mapping[str, Any]], model: type[BaseModel] | None) -> TiltyardError:
    """A field's `description` is its fix, so descriptions are written as "Give ..."."""
    return TiltyardError.of(InvalidInput.http_status, [_problem(error, model) for error in errors])


def field_paths(model: type[BaseModel]) -> dict[str, str | None]:
    """Every dotted path in a model, with its description."""
    paths: dict[str, str | None] = {}
    for name, field in model.model_fields.items():
        paths[name] = field.description
        for kind in (field.annotation, *typing.get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                paths |= {f"{name}.{path}": text for path, text in field_paths(kind).items()}
    return paths


def _problem(error: Mapping[str, Any], model: type[BaseModel] | None) -> Problem:
    paths = field_paths(model) if model else {}
    field = ".".join(map(str, error["loc"])) or None
    path = ".".join(part for part in error["loc"] if isinstance(part, str))
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, InvalidValue):
        return Problem(code=cause.code, field=field, message=str(cause), fix=cause.fix)
    if error["type"] == "extra_forbidden":
        return Problem(code="unknown_field", field=field, message="there is no such field.", fix=_nearest(path, paths))
    fix = paths.get(path) or paths.get(path.rpartition(".")[0]) or "Correct it and try again."
    if error["type"] == "missing":
        return Problem(code="missing_field", field=field, message="this field is required.", fix=fix)
    reason = "expected named fields" if error["type"] == "model_type" else str(cause or error["msg"])
    given = ascii(error["input"]) if error["type"] == "string_unicode" else repr(error["input"])
    shown = given if len(given) <= 60 else f"{given[:60]}…"
    return Problem(code="invalid_field", field=field, message=f"{reason[0].lower()}{reason[1:]}; got {shown}.", fix=fix)


def _nearest(path: str, paths: Mapping[str, object]) -> str:
    parent, _, name = path.rpartition(".")
    siblings = [known for known in paths if known.rpartition(".")[0] == parent]
    by_name = {known.rpartition(".")[2]: known for known in (*paths, *siblings)}
    if close := difflib.get_close_matches(name.lower(), by_name, n=1):
        return f"Did you mean {by_name[close[0]]}?"
    return f"Remove it. The fields here are {', '.join(siblings)}." if siblings else "Remove it."


class InvalidValue(ValueError):
    """Raised by a validator that knows its own code and fix; pydantic adds the field."""

    def __init__(self, code: str, message: str, fix: str) -> None:
        super().__init__(message)
        self.code = code
        self.fix = fix
