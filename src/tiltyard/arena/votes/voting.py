"""Takes a vote: once for each voter, and within the day's cap."""

import math
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from tiltyard.arena.battles import live
from tiltyard.arena.schemas import Reveal, Vote
from tiltyard.errors import Forbidden, TooMany
from tiltyard.records import votes
from tiltyard.records.database import Database
from tiltyard.records.tables import now
from tiltyard.system import metrics

_DAY = timedelta(days=1)


async def take_vote(
    database: Database, battle_id: str, vote: Vote, developer_uid: str, cap: int, *, is_invited: bool = False
) -> Reveal:
    if is_invited:
        await database.lookups.run(lambda session: live.recall(session, battle_id, developer_uid))
    reveal = await database.ballots.run(lambda session: cast_vote(session, battle_id, vote, developer_uid, cap))
    metrics.VOTES.inc(reveal.counted)
    return reveal


def cast_vote(session: Session, battle_id: str, vote: Vote, developer_uid: str, daily_cap: int) -> Reveal:
    ballot = votes.read(session, battle_id, developer_uid, vote.voter_id, daily_cap, now() - _DAY)
    if ballot.voided_at:
        raise Forbidden("voter_voided", "an admin has voided this voter's votes.", "Ask the admin to restore them.")
    # A vote that can't count is kept too, since its answer names both authors.
    source = votes.SEEN if ballot.revealed else votes.CHECK if ballot.is_check else votes.PERSON
    if ballot.capped_by and not ballot.revealed:
        raise _over_cap(daily_cap, ballot.capped_by + _DAY)
    if not ballot.has_voted:
        voter = ballot.voter or votes.add_voter(session, developer_uid, vote.voter_id)
        by_owner = developer_uid in (ballot.owner_a, ballot.owner_b)
        votes.add(session, battle_id, voter, vote.winner, source, by_owner=by_owner)
    return Reveal(
        model_a=ballot.model_a,
        model_b=ballot.model_b,
        name_a=ballot.name_a or ballot.model_a,
        name_b=ballot.name_b or ballot.model_b,
        counted=source == votes.PERSON,
        is_attention_check=ballot.is_check,
    )


def _over_cap(daily_cap: int, until: datetime) -> TooMany:
    seconds = math.ceil((until - now()).total_seconds())
    error = TooMany(
        "vote_cap",
        f"this voter has cast {daily_cap} votes in 24 hours, which is the cap.",
        f"Vote again in {math.ceil(seconds / 3600)} h. An app should send each of its users' voter_id.",
    )
    error.retry_after = seconds
    return error
