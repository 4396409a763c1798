"""The errors that users see: a stable code, what went wrong, and how to fix it."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from pydantic import BaseModel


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
