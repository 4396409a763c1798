"""Submissions, and the one function that changes a status."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import Select, func, select, update
from sqlalchemy.orm import Session, selectinload

from tiltyard.errors import Conflict, NotFound
from tiltyard.records import blends, jobs, names
from tiltyard.records.tables import EngagementRow, EventRow, SubmissionRow, now
from tiltyard.submission import lifecycle
from tiltyard.submission.draft import Draft
from tiltyard.submission.fields import Submission
from tiltyard.submission.lifecycle import MOVES, Status


def add(
    session: Session,
    draft: Draft,
    submission: Submission,
    developer_uid: str,
    *,
    by_admin: bool,
    encrypted_hf_token: str | None = None,
    encrypted_api_key: str | None = None,
) -> str:
    if submission.submissions:
        members = tuple(names.resolve_known(session, each, "submissions") for each in submission.submissions)
        if members != submission.submissions:
            draft, submission = (
                {**draft, "submissions": members},
                submission.model_copy(update={"submissions": members}),
            )
        assert submission.submissions
        if not by_admin:
            blends.refuse_others_keys(blends.members(session, submission.submissions), developer_uid, "submissions")
        submission = blends.with_members_limits(session, submission)
    repo_hash = lifecycle.repo_hash(submission.source)
    latest = session.scalar(select(func.max(SubmissionRow.version)).where(SubmissionRow.repo_hash == repo_hash))
    version = (latest or 0) + 1
    row = SubmissionRow(
        id=lifecycle.submission_id(submission.source, version, submission.submission_type),
        repo_hash=repo_hash,
        version=version,
        developer_uid=developer_uid,
        by_admin=by_admin,
        draft=dict(draft),
        fields=submission.model_dump(mode="json"),
        status=Status.PENDING,
        run=0,
        encrypted_hf_token=encrypted_hf_token,
        encrypted_api_key=encrypted_api_key,
    )
    session.add(row)
    session.flush()
    session.add(EngagementRow(submission_id=row.id))
    _enter(session, row, Status.PENDING, developer_uid, "submitted")
    return row.id


def get(session: Session, submission_id: str) -> SubmissionRow:
    row = session.scalar(select(SubmissionRow).where(SubmissionRow.id == submission_id))
    if row is None:
        message = f"there is no submission {submission_id[:60]!r}."
        raise NotFound("no_such_submission", message, "Find its id with: tiltyard list", field="submission_id")
    return row


def fields_of(row: SubmissionRow) -> Submission:
    """The submission as it is served: with the window that its model has room for, once that is known."""
    window = {"max_input_tokens": row.input_window} if row.input_window else {}
    return Submission.model_validate(row.fields | {"generation_params": row.fields["generation_params"] | window})


def previous_version(session: Session, submission_id: str) -> SubmissionRow | None:
    row = get(session, submission_id)
    same = select(SubmissionRow).filter_by(repo_hash=row.repo_hash, developer_uid=row.developer_uid)
    return session.scalar(
        same.where(SubmissionRow.version < row.version).order_by(SubmissionRow.version.desc()).limit(1)
    )


def find(session: Session, id_or_name: str, developer_uid: str) -> SubmissionRow | None:
    """Of those with a name, this developer's come first, then the deployed, then the newest."""
    row = SubmissionRow
    named = (row.fields["model_name"].as_string() == id_or_name) & (row.status != Status.FAILED)
    order = (
        row.id != id_or_name,
        ~named,
        row.developer_uid != developer_uid,
        row.status != Status.DEPLOYED,
        row.number.desc(),
    )
    versions = [each.submission_id for each in names.with_version(session, id_or_name)]
    return session.scalar(select(row).where(row.id.in_([id_or_name, *versions]) | named).order_by(*order).limit(1))


def made_from(session: Session, draft: Draft, source: str, developer_uid: str) -> SubmissionRow | None:
    """This developer's newest with exactly this draft, unless it failed."""
    query = select(SubmissionRow).filter_by(repo_hash=lifecycle.repo_hash(source), developer_uid=developer_uid)
    rows = session.scalars(query.where(SubmissionRow.status != Status.FAILED).order_by(SubmissionRow.number.desc()))
    return next((row for row in rows.all() if row.draft == draft), None)


def has_weights(row: SubmissionRow) -> bool:
    return bool(row.fields["submission_type"] == "basic")


def with_members(session: Session, submission_id: str) -> list[SubmissionRow]:
    row = get(session, submission_id)
    return [row, *(get(session, member) for member in row.fields["submissions"] or ())]


def change_status(session: Session, submission_id: str, status: Status, actor: str, reason: str) -> None:
    row = get(session, submission_id)
    if row.status == status:
        return
    if status not in MOVES[Status(row.status)]:
        fixes: dict[str, str] = {
            Status.FAILED: "It holds no resources. To try again, use resubmit.",
            Status.DEPLOYED: "It is already live. To check it afresh, deactivate it first.",
        }
        fix = fixes.get(row.status, "To bring it back, use redeploy.")
        raise Conflict("wrong_status", f"{row.id} is {row.status}, so it can't become {status}.", fix)
    if status == Status.PENDING:
        blends.members(session, row.fields["submissions"] or ())
    elif status != Status.DEPLOYED:
        for blend in blends.holding(session, row.id):
            _enter(session, blend, Status.INACTIVE, actor, f"its member {row.id} became {status}")
    _enter(session, row, status, actor, reason)


def convert_again(session: Session, submission_id: str, actor: str) -> None:
    """For a deployed submission whose artifact is gone, even if a blend holds it."""
    jobs.cancel_unfinished(session, submission_id=submission_id)
    _enter(session, get(session, submission_id), Status.PENDING, actor, "its converted model is missing")


def last_rest(session: Session, submission_id: str) -> Status:
    """What it was before it last became pending: torn down, or else inactive."""
    moves = select(EventRow.status).filter_by(submission_id=submission_id).where(EventRow.status != Status.PENDING)
    was = session.scalar(moves.order_by(EventRow.id.desc()).limit(1))
    return Status.TORNDOWN if was == Status.TORNDOWN else Status.INACTIVE


def _enter(session: Session, row: SubmissionRow, status: Status, actor: str, reason: str) -> None:
    row.status, row.status_actor, row.status_reason, row.status_changed_at = status, actor, reason, now()
    row.failure = None
    if status == Status.PENDING:
        row.run += 1
    elif status == Status.DEPLOYED:
        row.first_deployed_at = row.first_deployed_at or now()
    else:
        jobs.cancel_unfinished(session, submission_id=row.id)
    entry = f"Now {status}: {reason} (by {actor})."
    session.add(EventRow(submission_id=row.id, level="info", entry=entry, status=status, actor=actor))


def set_pinned(session: Session, submission_id: str, pinned: bool, actor: str) -> None:
    row = get(session, submission_id)
    if row.pinned != pinned:
        row.pinned = pinned
        entry = f"{'Pinned' if pinned else 'Unpinned'} (by {actor})."
        session.add(EventRow(submission_id=row.id, level="info", entry=entry, actor=actor))


def note_failed_battle(session: Session, submission_id: str, cause: str) -> None:
    failed = {SubmissionRow.failed_battles: SubmissionRow.failed_battles + 1}
    session.execute(update(SubmissionRow).where(SubmissionRow.id == submission_id).values(failed))
    session.add(EventRow(submission_id=submission_id, level="error", entry=f"It failed in a battle: {cause}"))


def deployed_ids(session: Session) -> list[str]:
    query = select(SubmissionRow.id).where(SubmissionRow.status == Status.DEPLOYED).order_by(SubmissionRow.number)
    return list(session.scalars(query))


def count_pending(session: Session, developer_uid: str) -> int:
    theirs = select(func.count()).where(SubmissionRow.developer_uid == developer_uid)
    return session.scalar(theirs.where(SubmissionRow.status == Status.PENDING)) or 0


def count_by_status(session: Session) -> dict[str, int]:
    query = select(SubmissionRow.status, func.count()).group_by(SubmissionRow.status)
    return dict(session.execute(query).all())


def with_status(session: Session, statuses: Collection[Status]) -> Sequence[SubmissionRow]:
    return session.scalars(select(SubmissionRow).where(SubmissionRow.status.in_(statuses))).all()


def artifact_keys(session: Session, statuses: Collection[Status]) -> set[str]:
    query = select(SubmissionRow.artifact_key).where(SubmissionRow.status.in_(statuses)).distinct()
    return {key for key in session.scalars(query) if key}


def _select_whole(status: Status | None = None, developer_uid: str | None = None) -> Select[SubmissionRow]:
    """Newest first."""
    parts = (SubmissionRow.artifact, SubmissionRow.stages, SubmissionRow.measurements, SubmissionRow.warnings)
    query = select(SubmissionRow).options(
        *map(selectinload, (*parts, SubmissionRow.engagement, SubmissionRow.keep_tallies))
    )
    query = query.order_by(SubmissionRow.number.desc())
    if status:
        query = query.where(SubmissionRow.status == status)
    if developer_uid:
        query = query.where(SubmissionRow.developer_uid == developer_uid)
    return query


def page(
    session: Session, status: Status | None, developer_uid: str | None, before: int | None, limit: int
) -> Sequence[SubmissionRow]:
    query = _select_whole(status, developer_uid).limit(limit)
    return session.scalars(query.where(SubmissionRow.number < before) if before else query).all()


def ever_deployed(session: Session, status: Status | None, developer_uid: str | None) -> Sequence[SubmissionRow]:
    query = _select_whole(status, developer_uid).where(SubmissionRow.first_deployed_at.is_not(None))
    return session.scalars(query).all()


def with_ids(session: Session, submission_ids: Collection[str]) -> Sequence[SubmissionRow]:
    return session.scalars(_select_whole().where(SubmissionRow.id.in_(list(submission_ids)))).all()


def deployed(session: Session) -> list[tuple[str, str, datetime]]:
    """Each one's id, developer and time, newest first."""
    query = select(SubmissionRow.id, SubmissionRow.developer_uid, SubmissionRow.created_at)
    found = session.execute(query.where(SubmissionRow.status == Status.DEPLOYED).order_by(SubmissionRow.number.desc()))
    return [(model, developer, created_at) for model, developer, created_at in found]


def statuses(session: Session, developer_uid: str | None) -> dict[str, Status]:
    query = select(SubmissionRow.id, SubmissionRow.status)
    query = query.filter_by(developer_uid=developer_uid) if developer_uid else query
    return {model: Status(status) for model, status in session.execute(query.order_by(SubmissionRow.number))}


def owners(session: Session) -> dict[str, str]:
    return dict(session.execute(select(SubmissionRow.id, SubmissionRow.developer_uid)).all())
