"""A live blend's members are deployed."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.errors import Conflict, Forbidden, InvalidInput
from tiltyard.records.tables import SubmissionRow
from tiltyard.submission.fields import GenerationParams, Submission
from tiltyard.submission.lifecycle import KEEPS_SERVICE, Status

_LIVE = select(SubmissionRow.id, SubmissionRow.fields["submissions"]).where(SubmissionRow.status.in_(KEEPS_SERVICE))


class KeyHolder(Protocol):
    @property
    def submission_id(self) -> str: ...
    @property
    def developer_uid(self) -> str: ...
    @property
    def encrypted_api_key(self) -> str | None: ...


def members(session: Session, submission_ids: Sequence[str]) -> list[SubmissionRow]:
    """Refuses any that can't be one. A member must exist first, so no blend can hold itself."""
    rows = {row.id: row for row in session.scalars(select(SubmissionRow).where(SubmissionRow.id.in_(submission_ids)))}
    for model in submission_ids:
        if model not in rows:
            fault, fix = "is not a submission", "Find its id with: tiltyard list"
        elif rows[model].fields["submissions"]:
            fault, fix = "is a blend, and a blend can't hold one", "Name its members instead."
        elif rows[model].status != Status.DEPLOYED:
            fault, fix = f"is {rows[model].status}", "Every member must be deployed first."
        else:
            continue
        raise InvalidInput("invalid_member", f"{model!r} {fault}.", fix, field="submissions")
    return list(rows.values())


def with_members_limits(session: Session, blend: Submission) -> Submission:
    """A blend's limits are the most that one of its turns can use, so that the board's rules apply to it."""
    rows = members(session, blend.submissions or ())
    params = [GenerationParams.model_validate(row.fields["generation_params"]) for row in rows]
    limits = {
        "max_input_tokens": max(
            row.input_window or each.max_input_tokens for row, each in zip(rows, params, strict=True)
        ),
        "max_output_tokens": max(each.max_output_tokens for each in params),
        "best_of": (sum if blend.submission_type == "reward_blend" else max)([each.best_of for each in params]),
    }
    return blend.model_copy(update={"generation_params": blend.generation_params.model_copy(update=limits)})


def held(session: Session) -> dict[str, str]:
    """Each member of a live blend, with one such blend."""
    return {member: blend for blend, inside in session.execute(_LIVE) for member in inside or ()}


def holding(session: Session, submission_id: str) -> Sequence[SubmissionRow]:
    holders = [blend for blend, inside in session.execute(_LIVE) if submission_id in (inside or ())]
    return session.scalars(select(SubmissionRow).where(SubmissionRow.id.in_(holders))).all()


def refuse_if_held(session: Session, submission_id: str, developer_uid: str | None) -> None:
    """By a live blend of this developer's, or with None, of anyone's."""
    for blend in holding(session, submission_id):
        if developer_uid in (None, blend.developer_uid):
            fix = f"First: tiltyard deactivate {blend.id}"
            raise Conflict("in_a_blend", f"{submission_id} is a member of the blend {blend.id}.", fix)


def refuse_others_keys(answering: Iterable[KeyHolder], developer_uid: str, field: str | None = None) -> None:
    for each in answering:
        if each.encrypted_api_key and each.developer_uid != developer_uid:
            message = f"{each.submission_id} answers at {each.developer_uid}'s expense, with their api_key."
            raise Forbidden("not_yours", message, "Meet it in battles, or ask an admin for a route to it.", field=field)
