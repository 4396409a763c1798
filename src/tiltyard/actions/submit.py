"""Making submissions."""

import asyncio

from sqlalchemy.orm import Session

from tiltyard.actions.browse import show
from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check
from tiltyard.actions.preview import preview
from tiltyard.actions.yard import Yard
from tiltyard.chat.budgets import too_many
from tiltyard.prompt.builder import Prompt
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import events, submissions
from tiltyard.submission.draft import Draft, resubmitted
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
        require_few_pending(session, yard, caller)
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


def require_few_pending(session: Session, yard: Yard, caller: Caller) -> None:
    """Called after the change, which a refusal rolls back."""
    if not caller.is_admin and submissions.count_pending(session, caller.uid) > (most := yard.settings.max_pending):
        fix = "Wait for one, deactivate one, or have the operator raise TILTYARD_MAX_PENDING."
        raise too_many("too_many_pending", f"{caller.uid} has {most} pending, which is the limit.", fix, 60)
