"""An admin's view of the voters, and the voiding of one."""

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.schemas import Voter
from tiltyard.records import voters
from tiltyard.records.database import Database
from tiltyard.records.tables import VoterRow, now


async def list_voters(database: Database, caller: Caller, name: str | None, limit: int) -> list[Voter]:
    caller.require_admin()
    return await database.read(
        lambda session: [_describe(session, row) for row in voters.busiest(session, name, limit)]
    )


async def set_voided(database: Database, caller: Caller, number: int, *, voided: bool) -> Voter:
    """Their votes are kept, so this can be undone."""
    caller.require_admin()

    def change(session: Session) -> Voter:
        row = voters.get(session, number)
        row.voided_at = (row.voided_at or now()) if voided else None
        return _describe(session, row)

    return await database.write(change)


def _describe(session: Session, row: VoterRow) -> Voter:
    every, own = voters.counts(session, row.id)
    return Voter(
        number=row.id,
        developer_uid=row.developer_uid,
        voter_id=row.app_id or None,
        is_judge=row.is_judge,
        votes=every,
        votes_on_own_models=own,
        voided_at=row.voided_at,
    )
