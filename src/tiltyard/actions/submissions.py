"""Making submissions, and what can be done to one once it is made."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from sqlalchemy.orm import Session

from tiltyard.actions.browse import Browsing, owned
from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check
from tiltyard.actions.preview import preview
from tiltyard.chat.budgets import Budgets, too_many
from tiltyard.errors import InvalidInput
from tiltyard.evaluation import drift
from tiltyard.jobs.pipeline import Pipeline
from tiltyard.jobs.upkeep import Upkeep
from tiltyard.prompt.builder import Prompt
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import blends, events, submissions
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.tables import now
from tiltyard.records.tables.columns import Json
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.serving.models import Models
from tiltyard.settings import Settings
from tiltyard.submission.draft import REPO_FIELDS, Draft, repo_name, resubmitted
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Checked, Record
from tiltyard.submission.secrets import Secrets, split_secrets

_DOUBLE_CLICK = timedelta(seconds=10)


@dataclass(frozen=True)
class Submissions:
    settings: Settings
    database: Database
    cipher: TokenCipher
    budgets: Budgets
    models: Models
    rewards: RewardModels
    pipeline: Pipeline
    upkeep: Upkeep
    browse: Browsing

    async def check(self, caller: Caller, draft: Draft) -> Checked:
        """Also checks what only the server knows, and pins the reward model's version."""
        checked = check(self.settings, caller, draft)
        await asyncio.to_thread(self.models.require_servable, checked.submission)
        pinned = {
            "reward_model": await asyncio.to_thread(self.rewards.pin, checked.submission.reward_model, folders=True)
        }
        return checked.model_copy(update={"submission": checked.submission.model_copy(update=pinned)})

    async def preview(self, caller: Caller, draft: Draft, conversation: Conversation) -> Prompt:
        """It generates nothing, but takes one of the threads that replies need."""
        budget = self.budgets.for_request(caller)
        budget.admit()
        with budget.hold():
            return await asyncio.to_thread(preview, self.settings, caller, draft, conversation)

    async def submit(self, caller: Caller, draft: Draft, *, once: bool = False) -> Record:
        """With `once`, a draft that was only just submitted is taken for a double click."""
        checked = await self.check(caller, draft)

        def add(session: Session) -> str:
            twin = once and submissions.made_from(
                session, split_secrets(draft)[0], checked.submission.source, caller.uid
            )
            return (
                twin.id
                if twin and now() - twin.created_at < _DOUBLE_CLICK
                else self.add(session, caller, draft, checked)
            )

        record = await self.browse.show(await self.database.write(add))
        self.upkeep.wake()
        return record

    def add(self, session: Session, caller: Caller, draft: Draft, checked: Checked) -> str:
        stored, secrets = split_secrets(draft)
        submission_id = submissions.add(
            session,
            stored,
            checked.submission,
            caller.uid,
            by_admin=caller.is_admin,
            encrypted_hf_token=self.cipher.encrypt(secrets.hf_token),
            encrypted_api_key=self.cipher.encrypt(secrets.api_key),
        )
        self._admit(session, caller, submission_id)
        for warning in checked.warnings:
            events.add(session, submission_id, warning, "warning")
        return submission_id

    async def resubmit(self, caller: Caller, submission_id: str, changes: Draft) -> Record:
        return await self.submit(caller, await self.next_draft(caller, submission_id, changes))

    async def next_draft(self, caller: Caller, submission_id: str, changes: Draft) -> Draft:
        row = await owned(self.database, caller, submission_id)
        # An admin who resubmits someone's model doesn't get the use of their secrets. One that is replaced isn't read.
        own, given = caller.uid == row.developer_uid, split_secrets(changes)[1]
        secrets = Secrets(
            self.cipher.decrypt(row.encrypted_hf_token) if own and not given.hf_token else None,
            self.cipher.decrypt(row.encrypted_api_key) if own and not given.api_key else None,
        )
        return resubmitted(row.draft, secrets, changes)

    async def draft_of(self, caller: Caller, submission_id: str) -> Draft:
        """As its owner wrote it, less its secrets."""
        return (await owned(self.database, caller, submission_id)).draft

    async def deactivate(self, caller: Caller, submission_id: str) -> Record:
        return await self._move(caller, submission_id, Status.INACTIVE, "deactivated on request")

    async def teardown(self, caller: Caller, submission_id: str) -> Record:
        return await self._move(caller, submission_id, Status.TORNDOWN, "torn down on request")

    async def redeploy(self, caller: Caller, submission_id: str) -> Record:
        return await self._change(caller, submission_id, lambda session: self.revive(session, caller, submission_id))

    def revive(self, session: Session, caller: Caller, submission_id: str) -> None:
        row = submissions.get(session, submission_id)
        caller.require_owner(row.developer_uid)
        # The operator may have taken its folder off the list since.
        for field in REPO_FIELDS:
            caller.require_allowed_repo(row.fields[field] or "", self.settings, field)
        submissions.change_status(session, submission_id, Status.PENDING, caller.uid, "redeployed on request")
        self._admit(session, caller, submission_id)

    async def evaluate(
        self, caller: Caller, submission_id: str, checks: Collection[str] = ("safety",), reference: str | None = None
    ) -> Record:
        """A `reference` is for drift, and implies it."""
        asked: dict[str, Json | None] = dict.fromkeys(checks)
        if reference:
            asked[drift.CHECK.name] = (await self._reference(caller, submission_id, reference)).model_dump()
        if not asked:
            message, fix = "there is nothing to evaluate.", "Ask for safety or drift."
            raise InvalidInput("invalid_field", message, fix, field="safety")
        return await self._change(
            caller, submission_id, lambda session: self.pipeline.evaluate(session, submission_id, asked, caller.uid)
        )

    async def _reference(self, caller: Caller, submission_id: str, name: str) -> drift.Reference:
        row = await owned(self.database, caller, submission_id)
        if known := await self.database.read(submissions.find, name, caller.uid):
            if not submissions.has_weights(known) or known.id == row.id:
                message = f"{known.id} is the model itself, or has no weights."
                raise InvalidInput("invalid_field", message, "Give a larger format of it.", field="reference")
            return drift.Reference(submission_id=known.id)
        path = Path(repo_name(name, "reference"))
        is_file = path.is_absolute() and path.suffix.lower() == ".gguf"
        repo, file = (str(path.parent), path.name) if is_file else (repo_name(name, "reference"), None)
        caller.require_allowed_repo(repo, self.settings, "reference")
        by_owner = caller.uid == row.developer_uid
        return drift.Reference(model_repo=repo, model_file=file, by_admin=caller.is_admin, by_owner=by_owner)

    async def pin(self, caller: Caller, submission_id: str, *, pinned: bool) -> Record:
        """An admin's alone, or any owner could keep a loser from being retired."""
        caller.require_admin()
        await self.database.write(submissions.set_pinned, submission_id, pinned, caller.uid)
        return await self.browse.show(submission_id)

    def _admit(self, session: Session, caller: Caller, submission_id: str) -> None:
        """Called once it is pending, which a refusal rolls back."""
        if not caller.is_admin and submissions.count_pending(session, caller.uid) > (most := self.settings.max_pending):
            fix = "Wait for one, deactivate one, or have the operator raise TILTYARD_MAX_PENDING."
            raise too_many("too_many_pending", f"{caller.uid} has {most} pending, which is the limit.", fix, 60)
        self.pipeline.plan(session, submission_id)

    async def _move(self, caller: Caller, submission_id: str, status: Status, reason: str) -> Record:
        def change(session: Session) -> None:
            # A blend that the caller couldn't end doesn't hold them up: it ends with its member.
            blends.refuse_if_held(session, submission_id, None if caller.is_admin else caller.uid)
            submissions.change_status(session, submission_id, status, caller.uid, reason)

        return await self._change(caller, submission_id, change)

    async def _change(self, caller: Caller, submission_id: str, change: Callable[[Session], None]) -> Record:
        await owned(self.database, caller, submission_id)
        await self.database.write(change)
        await self.upkeep.catch_up()
        return await self.browse.show(submission_id)
