"""An admin's view of the voters, and the voiding or trusting of them."""

from typing import Literal

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.schemas import KeyCredit, Voter
from tiltyard.errors import Conflict
from tiltyard.records import voters
from tiltyard.records.database import Database
from tiltyard.records.tables import VoterRow, now


async def list_voters(database: Database, caller: Caller, name: str | None, limit: int, offset: int = 0) -> list[Voter]:
    caller.require_admin()
    return await database.read(
        lambda session: [_describe(session, row) for row in voters.busiest(session, name, limit, offset)]
    )


async def set_voided(database: Database, caller: Caller, number: int, *, voided: bool) -> Voter:
    """Their votes are kept, so this can be undone."""
    caller.require_admin()

    def change(session: Session) -> Voter:
        row = voters.get(session, number)
        row.voided_at = (row.voided_at or now()) if voided else None
        return _describe(session, row)

    return await database.write(change)


KeyChange = Literal["void", "restore", "trust", "distrust"]


async def change_key(database: Database, caller: Caller, name: str, change: KeyChange) -> KeyCredit:
    """It holds for every key of that name, and for every voter that those have named or will."""
    caller.require_admin()

    def apply(session: Session) -> KeyCredit:
        row = voters.developer(session, name)
        if change in ("void", "restore"):
            row.voided_at = (row.voided_at or now()) if change == "void" else None
        else:
            row.trusted_at = (row.trusted_at or now()) if change == "trust" else None
        is_trusted = name not in voters.credit(session).untrusted_keys
        if change == "distrust" and is_trusted:
            message = f"{name} is an admin or an invite, and those are always trusted."
            raise Conflict("always_trusted", message, "Give the app a key of its own, without an admin's rights.")
        return KeyCredit(developer_uid=name, is_trusted=is_trusted, voided_at=row.voided_at)

    return await database.write(apply)


def _describe(session: Session, row: VoterRow) -> Voter:
    every, own = voters.counts(session, row.id)
    return Voter(
        number=row.id,
        developer_uid=row.developer_uid,
        voter_id=row.app_id or None,
        is_judge=row.is_judge,
        votes=every,
        votes_on_own_models=own,
        voided_at=row.voided_at or voters.developer(session, row.developer_uid).voided_at,
    )
