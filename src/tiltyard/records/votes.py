"""People's votes and judges' verdicts."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, case, insert, or_, select
from sqlalchemy.orm import Session, aliased

from tiltyard.rating.votes import A_WINS, B_WINS, TIE
from tiltyard.records.battles import no_such_battle
from tiltyard.records.tables import BattleRow, SubmissionRow, VoteRow, VoterRow

PERSON, JUDGE = "person", "judge"
_BATCH = 20_000


def add(session: Session, battle_id: str, voter_id: int, winner: str, *, by_owner: bool, source: str = PERSON) -> None:
    session.add(VoteRow(battle_id=battle_id, voter_id=voter_id, winner=winner, source=source, by_owner=by_owner))


def winner(session: Session, battle_id: str, voter_id: int | None) -> str | None:
    return session.scalar(select(VoteRow.winner).filter_by(battle_id=battle_id, voter_id=voter_id))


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
    """In batches: the ids, both models, scores, voters, conversations and both style gaps."""
    score = case({"a": A_WINS, "b": B_WINS}, value=VoteRow.winner, else_=TIE)
    query = (
        select(VoteRow.id, BattleRow.model_a, BattleRow.model_b, score, VoteRow.voter_id, BattleRow.conversation_key)
        .add_columns(BattleRow.length_gap, BattleRow.markdown_gap)
        .join_from(VoteRow, BattleRow)
        .where(VoteRow.id > vote_id, VoteRow.source == source)
        .order_by(VoteRow.id)
    )
    for rows in session.connection().execute(query.execution_options(yield_per=_BATCH)).partitions():
        yield list(zip(*rows, strict=True))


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


# Voting is the busiest write, so its statements are built once.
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
    values = {"battle_id": battle_id, "voter_id": voter, "winner": winner, "source": PERSON, "by_owner": by_owner}
    session.connection().execute(_NEW_VOTE, values)
