"""Play on blind routes. Any key reads its own tally, and an admin anyone's."""

from collections.abc import Sequence

from tiltyard.actions.caller import Caller
from tiltyard.chat.play import tally
from tiltyard.records import plays
from tiltyard.records.database import Database
from tiltyard.submission.play import PlayedReply, Tally


async def read_tally(database: Database, caller: Caller, player: str | None) -> Tally:
    return await database.read(tally.read_tally, _whose(caller, player))


async def reveal_author(database: Database, caller: Caller, reply_id: str, player: str | None) -> PlayedReply:
    uid = _whose(caller, player)
    return await database.write_within(plays.scope_of(uid), tally.reveal, uid, reply_id)


async def other_players(database: Database, caller: Caller) -> Sequence[str]:
    return await database.read(plays.players) if caller.is_admin else []


def _whose(caller: Caller, player: str | None) -> str:
    if (uid := player or caller.uid) != caller.uid:
        caller.require_admin()
    return uid
