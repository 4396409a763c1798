"""People's votes and judges' verdicts."""

import operator
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, case, func, insert, or_, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session, aliased

from tiltyard.rating.votes import A_WINS, B_WINS, TIE
from tiltyard.records.battles import no_such_battle
from tiltyard.records.tables import (
    AttentionCheckRow,
    BattleRow,
    DeveloperRow,
    ReplyRow,
    SubmissionRow,
    VoteRow,
    VoterRow,
)

PERSON, JUDGE = "person", "judge"
# Neither is rated. One answers an attention check, and the other only marks the battle's authors as known to a voter.
CHECK, SEEN = "check", "seen"
_BATCH = 20_000


def add(session: Session, battle_id: str, voter: int, winner: str, source: str, *, by_owner: bool = False) -> None:
    values = {"battle_id": battle_id, "voter_id": voter, "winner": winner, "source": source, "by_owner": by_owner}
    session.connection().execute(_NEW_VOTE, values)


def find(session: Session, battle_id: str, voter_id: int | None) -> VoteRow | None:
    return session.scalar(select(VoteRow).filter_by(battle_id=battle_id, voter_id=voter_id))


def on_prepared(session: Session, voter_id: int | None) -> list[tuple[VoteRow, BattleRow]]:
    """Oldest first, with attention checks."""
    query = select(VoteRow, BattleRow).join_from(VoteRow, BattleRow).join(ReplyRow, ReplyRow.id == BattleRow.reply_a)
    query = query.where(VoteRow.voter_id == voter_id, VoteRow.source != SEEN, ReplyRow.developer_uid.is_(None))
    return [(vote, battle) for vote, battle in session.execute(query.order_by(VoteRow.id))]


def newest_id(session: Session, source: str) -> int:
    return session.scalar(select(VoteRow.id).filter_by(source=source).order_by(VoteRow.id.desc()).limit(1)) or 0


def fingerprint(session: Session, vote_id: int) -> str | None:
    """Battles' ids are random, so only these records, or a copy of them, have the same one."""
    row = session.get(VoteRow, vote_id)
    return f"{row.battle_id} {row.voter_id} {row.created_at.isoformat()}" if row else None


def revealed_replies(session: Session, voter_id: int | None) -> set[str]:
    query = select(BattleRow.reply_a, BattleRow.reply_b).join(VoteRow).where(VoteRow.voter_id == voter_id)
    return {reply for pair in session.execute(query) for reply in pair}


def first_id_from(session: Session, moment: datetime) -> int | None:
    return session.scalar(select(VoteRow.id).where(VoteRow.created_at >= moment).order_by(VoteRow.created_at).limit(1))


def ballots(session: Session) -> Iterator[tuple[str, int]]:
    """The battle and the voter of each person's vote, voided or not."""
    query = select(VoteRow.battle_id, VoteRow.voter_id).filter_by(source=PERSON).execution_options(yield_per=_BATCH)
    return ((battle_id, voter_id) for battle_id, voter_id in session.execute(query))


def columns_after(session: Session, source: str, vote_id: int) -> Iterator[Sequence[Sequence[Any]]]:
    """In batches: the ids, both models, scores, voters, their developers, conversations and both style gaps."""
    score = case({"a": A_WINS, "b": B_WINS}, value=VoteRow.winner, else_=TIE)
    query = (
        select(VoteRow.id, BattleRow.model_a, BattleRow.model_b, score, VoteRow.voter_id, VoterRow.developer_uid)
        .add_columns(BattleRow.conversation_key, BattleRow.length_gap, BattleRow.markdown_gap)
        .join_from(VoteRow, BattleRow)
        .join(VoterRow)
        .where(VoteRow.id > bindparam("after"), VoteRow.source == source)
        .order_by(VoteRow.id)
        .limit(_BATCH)
    )
    while True:
        # The driver's own rows, since wrapping millions of them would double the time.
        with session.connection().execute(query, {"after": vote_id}) as result:
            try:
                rows = result.cursor.fetchall()
            except result.dialect.loaded_dbapi.Error as error:
                raise DBAPIError.instance(None, None, error, result.dialect.loaded_dbapi.Error) from error
        if not rows:
            return
        yield [list(map(operator.itemgetter(column), rows)) for column in range(len(rows[0]))]
        vote_id = rows[-1][0]


class Ballot(NamedTuple):
    model_a: str
    name_a: str | None
    owner_a: str
    model_b: str
    name_b: str | None
    owner_b: str
    voter: int | None
    voided_at: datetime | None  # The voter's, or else their key's.
    has_voted: bool
    is_check: bool
    revealed: bool  # Whether the voter has learnt who wrote either reply, in this battle or another.
    capped_by: datetime | None  # The time of the vote that must age before another is allowed.


# Voting is the busiest write, so its statements are built once.
_A, _B, _SHARING = aliased(SubmissionRow), aliased(SubmissionRow), aliased(BattleRow)
_REPLIES = (BattleRow.reply_a, BattleRow.reply_b)
_VOTED = select(VoteRow.id).where(VoteRow.battle_id == _SHARING.id, VoteRow.voter_id == VoterRow.id)
_REVEALED = select(_SHARING.id).where(
    or_(_SHARING.reply_a.in_(_REPLIES), _SHARING.reply_b.in_(_REPLIES)), _VOTED.correlate_except(VoteRow).exists()
)
_RECENT = select(VoteRow.created_at).where(
    VoteRow.voter_id == VoterRow.id, VoteRow.created_at > bindparam("since"), VoteRow.source != SEEN
)
_BALLOT = (
    select(
        *(
            column
            for side in (_A, _B)
            for column in (side.id, side.fields["model_name"].as_string(), side.developer_uid)
        ),
        VoterRow.id,
        func.coalesce(
            VoterRow.voided_at, select(DeveloperRow.voided_at).filter_by(uid=bindparam("uid")).scalar_subquery()
        ),
        select(VoteRow.id).where(VoteRow.battle_id == BattleRow.id, VoteRow.voter_id == VoterRow.id).exists(),
        select(AttentionCheckRow.battle_id).where(AttentionCheckRow.battle_id == BattleRow.id).exists(),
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
