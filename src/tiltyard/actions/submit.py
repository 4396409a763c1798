"""Making submissions, and changing their status."""

import asyncio
import contextlib
from collections.abc import Callable

from sqlalchemy.orm import Session

from tiltyard.actions.browse import show
from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check
from tiltyard.actions.preview import preview
from tiltyard.actions.yard import Yard
from tiltyard.arena.budgets import too_many
from tiltyard.errors import InvalidInput, Outage
from tiltyard.prompt.builder import Prompt
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import events, submissions
from tiltyard.submission.draft import REPO_FIELDS, Draft, resubmitted
from tiltyard.submission.lifecycle import Stage, Status
from tiltyard.submission.record import Checked, Record
from tiltyard.submission.secrets import Secrets, split_secrets


async def check_on_server(yard: Yard, caller: Caller, draft: Draft) -> Checked:
    checked = check(yard.settings, caller, draft)
    resolved = await asyncio.to_thread(yard.speakers.resolve, checked.submission)
    return checked.model_copy(update={"submission": resolved})


async def preview_on_server(yard: Yard, caller: Caller, draft: Draft, conversation: Conversation) -> Prompt:
    """It generates nothing, but takes one of the threads that replies need."""
    tab = yard.tab(caller)
    tab.admit()
    with tab.hold():
        return await asyncio.to_thread(preview, yard.settings, caller, draft, conversation)


async def submit(yard: Yard, caller: Caller, draft: Draft) -> Record:
    checked = await check_on_server(yard, caller, draft)
    stored, secrets = split_secrets(draft)

    def add(session: Session) -> str:
        submission_id = submissions.add(
            session,
            stored,
            checked.submission,
            caller.uid,
            by_admin=caller.is_admin,
            encrypted_hf_token=yard.tokens.encrypt(secrets.hf_token),
            encrypted_api_key=yard.tokens.encrypt(secrets.api_key),
        )
        _require_few_pending(session, yard, caller)
        for warning in checked.warnings:
            events.add(session, submission_id, warning, "warning")
        return submission_id

    record = await show(yard, await yard.database.write(add))
    yard.reconciler.start_pending()
    return record


async def resubmit(yard: Yard, caller: Caller, submission_id: str, changes: Draft) -> Record:
    row = await yard.owned(caller, submission_id)
    # An admin who resubmits someone's model doesn't get the use of their secrets. One that is replaced isn't read.
    own, given = caller.uid == row.developer_uid, split_secrets(changes)[1]
    secrets = Secrets(
        yard.tokens.decrypt(row.encrypted_hf_token) if own and not given.hf_token else None,
        yard.tokens.decrypt(row.encrypted_api_key) if own and not given.api_key else None,
    )
    return await submit(yard, caller, resubmitted(row.draft, secrets, changes))


async def draft_of(yard: Yard, caller: Caller, submission_id: str) -> Draft:
    """As its owner wrote it, less its secrets."""
    row = await yard.owned(caller, submission_id)
    return row.draft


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
        _require_few_pending(session, yard, caller)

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


def _require_few_pending(session: Session, yard: Yard, caller: Caller) -> None:
    """Called after the change, which a refusal rolls back."""
    if not caller.is_admin and submissions.count_pending(session, caller.uid) > (most := yard.settings.max_pending):
        fix = "Wait for one, deactivate one, or have the operator raise TILTYARD_MAX_PENDING."
        raise too_many("too_many_pending", f"{caller.uid} has {most} pending, which is the limit.", fix, 60)


async def _move(yard: Yard, caller: Caller, submission_id: str, status: Status, reason: str) -> Record:
    return await _change(
        yard,
        caller,
        submission_id,
        lambda session: submissions.change_status(session, submission_id, status, caller.uid, reason),
    )


async def _change(yard: Yard, caller: Caller, submission_id: str, change: Callable[[Session], None]) -> Record:
    await yard.owned(caller, submission_id)
    await yard.database.write(change)
    yard.speakers.stop_reading_ahead()
    # The change is recorded, so what an outage leaves undone here is done later.
    with contextlib.suppress(Outage):
        await yard.reconciler.release_unneeded()
    yard.reconciler.start_pending()
    return await show(yard, submission_id)
