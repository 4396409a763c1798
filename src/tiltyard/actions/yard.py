"""A running tiltyard, as the actions see it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from tiltyard.actions.caller import Caller
from tiltyard.arena.battles.prepared import Preparer
from tiltyard.arena.board.standings import Arena
from tiltyard.chat.budgets import Budgets, RequestBudget
from tiltyard.pipeline.reconciler import Reconciler
from tiltyard.pipeline.resources import Resources
from tiltyard.pipeline.storage import Storage
from tiltyard.records import submissions
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.tables import SubmissionRow
from tiltyard.serving.models import Models
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings


@dataclass(frozen=True)
class Yard:
    settings: Settings
    database: Database
    tokens: TokenCipher
    speakers: Models
    arena: Arena
    preparer: Preparer
    reconciler: Reconciler
    budgets: Budgets

    def tab(self, caller: Caller) -> RequestBudget:
        return RequestBudget(self.budgets, caller.uid, is_admin=caller.is_admin)

    async def owned(self, caller: Caller, submission_id: str) -> SubmissionRow:
        """Refuses anyone but its owner or an admin."""
        row = await self.database.read(submissions.get, submission_id)
        caller.require_owner(row.developer_uid)
        return row


@contextlib.asynccontextmanager
async def open_yard(settings: Settings, *, serves_board: bool = True) -> AsyncIterator[Yard]:
    resources = Resources(await Machine.inspect(settings), await Storage.open(settings))
    with contextlib.closing(resources.database):
        await resources.fleet.deployer.check()
        async with Reconciler.running(resources, serves_board=serves_board) as reconciler:
            yield Yard(
                resources.settings,
                resources.database,
                resources.tokens,
                resources.speakers,
                resources.arena,
                resources.preparer,
                reconciler,
                Budgets(resources.settings),
            )
