"""Making submissions, and changing their status."""

from sqlalchemy.orm import Session

from tiltyard.actions.browse import show
from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check
from tiltyard.actions.yard import Yard
from tiltyard.records import events, submissions
from tiltyard.submission.draft import Draft, revised
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Record


async def submit(yard: Yard, caller: Caller, draft: Draft) -> Record:
    checked = check(yard.settings, caller, draft)

    def add(session: Session) -> str:
        submission_id = submissions.add(session, draft, checked.submission, caller.uid, by_admin=caller.is_admin)
        for warning in checked.warnings:
            events.add(session, submission_id, warning, "warning")
        return submission_id

    record = await show(yard, await yard.database.write(add))
    await yard.reconciler.start_pending()
    return record


async def resubmit(yard: Yard, caller: Caller, submission_id: str, changes: Draft) -> Record:
    row = await yard.database.read(submissions.get, submission_id)
    caller.require_owner(row.developer_uid)
    # One repo's revision means nothing in another.
    earlier = row.draft | {"revision": None} if "model_repo" in changes else row.draft
    return await submit(yard, caller, revised(earlier, changes))


async def deactivate(yard: Yard, caller: Caller, submission_id: str) -> Record:
    return await _move(yard, caller, submission_id, Status.INACTIVE, "deactivated on request")


async def teardown(yard: Yard, caller: Caller, submission_id: str) -> Record:
    return await _move(yard, caller, submission_id, Status.TORNDOWN, "torn down on request")


async def redeploy(yard: Yard, caller: Caller, submission_id: str) -> Record:
    return await _move(yard, caller, submission_id, Status.PENDING, "redeployed on request")


async def _move(yard: Yard, caller: Caller, submission_id: str, status: Status, reason: str) -> Record:
    caller.require_owner((await yard.database.read(submissions.get, submission_id)).developer_uid)
    await yard.database.write(submissions.change_status, submission_id, status, caller.uid, reason)
    await yard.reconciler.release_unneeded()
    await yard.reconciler.start_pending()
    return await show(yard, submission_id)
