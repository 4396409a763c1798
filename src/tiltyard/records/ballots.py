"""Taking a person's vote. This is the busiest write, so its statements are few, and built once."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import and_, bindparam, insert, or_, select
from sqlalchemy.orm import Session, aliased

from tiltyard.records import postgres
from tiltyard.records.battles import no_such_battle
from tiltyard.records.tables import BattleRow, SubmissionRow, VoteRow, VoterRow
from tiltyard.records.votes import PERSON


class Ballot(NamedTuple):
    model_a: str
    name_a: str | None
    owner_a: str
    model_b: str
    name_b: str | None
    owner_b: str
    voter: int | None
    voided_at: datetime | None
    revealed: bool  # Whether the voter has learnt who wrote either reply, in this battle or another.
    capped_by: datetime | None  # The time of the vote that must age before another is allowed.


_A, _B, _SHARING = aliased(SubmissionRow), aliased(SubmissionRow), aliased(BattleRow)
_REPLIES = (BattleRow.reply_a, BattleRow.reply_b)
_VOTED = select(VoteRow.id).where(VoteRow.battle_id == _SHARING.id, VoteRow.voter_id == VoterRow.id)
_REVEALED = select(_SHARING.id).where(
    or_(_SHARING.reply_a.in_(_REPLIES), _SHARING.reply_b.in_(_REPLIES)), _VOTED.correlate_except(VoteRow).exists()
)
_RECENT = select(VoteRow.created_at).where(VoteRow.voter_id == VoterRow.id, VoteRow.created_at > bindparam("since"))
_BALLOT = (
    select(
        *(
            column
            for side in (_A, _B)
            for column in (side.id, side.fields["model_name"].as_string(), side.developer_uid)
        ),
        VoterRow.id,
        VoterRow.voided_at,
        _REVEALED.exists(),
        _RECENT.order_by(VoteRow.created_at.desc()).offset(bindparam("allowed")).limit(1).scalar_subquery(),
    )
    .join_from(BattleRow, _A, _A.id == BattleRow.model_a)
    .join(_B, _B.id == BattleRow.model_b)
    .outerjoin(
        VoterRow,
        and_(VoterRow.developer_uid == bindparam("uid"), VoterRow.app_id == bindparam("app_id"), ~VoterRow.is_judge),
    )
    .where(BattleRow.id == bindparam("battle_id"))
)
_NEW_VOTER, _NEW_VOTE = insert(VoterRow).returning(VoterRow.id), insert(VoteRow).inline()


def read(session: Session, battle_id: str, uid: str, app_id: str | None, cap: int, since: datetime) -> Ballot:
    values = {"battle_id": battle_id, "uid": uid, "app_id": app_id or "", "allowed": cap - 1, "since": since}
    if (found := session.connection().execute(_BALLOT, values).first()) is None:
        raise no_such_battle(battle_id)
    return Ballot._make(found)


def add_voter(session: Session, uid: str, app_id: str | None) -> int:
    return session.connection().execute(_NEW_VOTER, {"developer_uid": uid, "app_id": app_id or ""}).scalar_one()


def add_vote(session: Session, battle_id: str, voter: int, winner: str, *, by_owner: bool) -> None:
    postgres.queue_vote(session.connection())
    values = {"battle_id": battle_id, "voter_id": voter, "winner": winner, "source": PERSON, "by_owner": by_owner}
    session.connection().execute(_NEW_VOTE, values)
