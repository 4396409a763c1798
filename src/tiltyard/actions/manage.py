"""What can be done to a submission once it is made."""

import contextlib
from collections.abc import Callable

from sqlalchemy.orm import Session

from tiltyard.actions.browse import show
from tiltyard.actions.caller import Caller
from tiltyard.actions.submit import require_few_pending
from tiltyard.actions.yard import Yard
from tiltyard.errors import InvalidInput, Outage
from tiltyard.records import blends, submissions
from tiltyard.submission.draft import REPO_FIELDS
from tiltyard.submission.lifecycle import Stage, Status
from tiltyard.submission.record import Record


async def deactivate(yard: Yard, caller: Caller, submission_id: str) -> Record:
    return await _move(yard, caller, submission_id, Status.INACTIVE, "deactivated on request")


async def teardown(yard: Yard, caller: Caller, submission_id: str) -> Record:
    return await _move(yard, caller, submission_id, Status.TORNDOWN, "torn down on request")


async def redeploy(yard: Yard, caller: Caller, submission_id: str) -> Record:
    def change(session: Session) -> None:
        # The operator may have taken its folder off the list since.
        fields = submissions.get(session, submission_id).fields
        for field in REPO_FIELDS:
            caller.require_allowed_repo(fields[field] or "", yard.settings, field)
        submissions.change_status(session, submission_id, Status.PENDING, caller.uid, "redeployed on request")
        require_few_pending(session, yard, caller)

    return await _change(yard, caller, submission_id, change)


async def evaluate(yard: Yard, caller: Caller, submission_id: str, *, safety: bool, drift: bool) -> Record:
    stages = {stage for stage, wanted in ((Stage.SAFETY, safety), (Stage.DRIFT, drift)) if wanted}
    if not stages:
        raise InvalidInput("invalid_field", "there is nothing to evaluate.", "Ask for safety or drift.", field="safety")
    return await _change(
        yard,
        caller,
        submission_id,
        lambda session: submissions.start_evaluation(session, submission_id, stages, caller.uid),
    )


async def pin(yard: Yard, caller: Caller, submission_id: str, *, pinned: bool) -> Record:
    """An admin's alone, or any owner could keep a loser from being retired."""
    caller.require_admin()
    await yard.database.write(submissions.set_pinned, submission_id, pinned, caller.uid)
    return await show(yard, submission_id)


async def _move(yard: Yard, caller: Caller, submission_id: str, status: Status, reason: str) -> Record:
    def change(session: Session) -> None:
        # A blend that the caller couldn't end doesn't hold them up: it ends with its member.
        blends.refuse_if_held(session, submission_id, None if caller.is_admin else caller.uid)
        submissions.change_status(session, submission_id, status, caller.uid, reason)

    return await _change(yard, caller, submission_id, change)


async def _change(yard: Yard, caller: Caller, submission_id: str, change: Callable[[Session], None]) -> Record:
    await yard.owned(caller, submission_id)
    await yard.database.write(change)
    yard.speakers.stop_reading_ahead()
    # The change is recorded, so what an outage leaves undone here is done later.
    with contextlib.suppress(Outage):
        await yard.reconciler.release_unneeded()
    yard.reconciler.start_pending()
    return await show(yard, submission_id)
