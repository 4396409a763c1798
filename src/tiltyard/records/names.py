"""Finds submissions by their names, and gives each a label that no other has."""

import threading
from collections.abc import Sequence

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from tiltyard.errors import InvalidInput, NotFound
from tiltyard.records.tables import SubmissionRow
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.names import Named, labels, split_version

_NAME, _REPO = (SubmissionRow.fields[field].as_string() for field in ("model_name", "model_repo"))
_NAMED = select(SubmissionRow.id, _NAME, SubmissionRow.version)
_LISTED = 8


def resolve(session: Session, given: str, field: str = "submission_id") -> str:
    """The id that is meant by an id, by a name or a repo that fits one submission, or by NAME@VERSION."""
    if session.scalar(select(SubmissionRow.id).filter_by(id=given)):
        return given
    found = _called(session, given.strip()) or with_version(session, given.strip())
    if not found:
        message = f"there is no submission {given[:60]!r}."
        raise NotFound("no_such_submission", message, "Find its id with: tiltyard list", field=field)
    if len(found) > 1:
        is_versioned = len({each.version for each in found}) == len(found)
        choices = [f"{given.strip()}@{each.version}" if is_versioned else each.submission_id for each in found]
        fix = f"Give one of {', '.join(choices[:_LISTED])}{', or an earlier one' if choices[_LISTED:] else ''}."
        raise InvalidInput("ambiguous_name", f"{given[:60]!r} fits {len(found)} submissions.", fix, field=field)
    return found[0].submission_id


def resolve_known(session: Session, given: str, field: str) -> str:
    """One that fits nothing comes back as it is, for a caller that has its own words for that."""
    try:
        return resolve(session, given, field)
    except NotFound:
        return given


def with_version(session: Session, given: str) -> list[Named]:
    return _called(session, *parts) if (parts := split_version(given)) else []


def _called(session: Session, name: str, version: int | None = None) -> list[Named]:
    """Newest first. The closest kind of match wins, and one that failed counts only if there is no other."""
    query = _NAMED.where(*([] if version is None else [SubmissionRow.version == version]))
    for fits in (name == _NAME, func.lower(name) == func.lower(_NAME), name == _REPO):
        rows = session.execute(
            query.add_columns(SubmissionRow.status).where(fits).order_by(SubmissionRow.number.desc())
        )
        if found := [(Named(*named), status) for *named, status in rows]:
            return [each for each, status in found if status != Status.FAILED] or [each for each, _ in found]
    return []


def among(session: Session, models: Sequence[str]) -> dict[str, str]:
    """Labels that tell just these apart, in their order."""
    found = labels(list(map(Named._make, session.execute(_NAMED.where(SubmissionRow.id.in_(models))))))
    return {model: found[model] for model in models}


class Labels:
    """Of all submissions. A name never changes, so only new ones are read."""

    def __init__(self) -> None:
        self._named: list[Named] = []
        self._labels: dict[str, str] = {}
        self._newest, self._reading = 0, threading.Lock()

    def read(self, session: Session) -> dict[str, str]:
        query = _NAMED.add_columns(SubmissionRow.number).order_by(SubmissionRow.number)
        with self._reading:
            if rows := session.execute(query.where(SubmissionRow.number > self._newest)).all():
                self._named += (Named(*row[:-1]) for row in rows)
                self._labels, self._newest = labels(self._named), rows[-1][-1]
            return self._labels
