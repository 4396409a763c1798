"""Judges' verdicts beside people's votes on the same two replies."""

import collections

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.records.scenes import State
from tiltyard.records.tables import AnswerRow, BattleRow, SceneRow, VoteRow, VoterRow
from tiltyard.records.voters import IS_COUNTED
from tiltyard.records.votes import PERSON

Pair = tuple[str, str]  # Two replies' ids, the lesser first, so that sides don't matter.
_CHOICES = select(BattleRow.reply_a, BattleRow.reply_b, VoteRow.winner).join_from(BattleRow, VoteRow)


def pair(one: str, other: str) -> Pair:
    return min(one, other), max(one, other)


def of_judge(session: Session, voter_id: int) -> dict[Pair, int]:
    """1 for the first reply, -1 for the second, 0 for a tie."""
    rows = session.execute(_CHOICES.where(VoteRow.voter_id == voter_id))
    return {pair(a, b): _lean(a, b, winner) for a, b, winner in rows}


def of_people(session: Session, *, withdrawn_too: bool) -> dict[Pair, int]:
    """On prepared battles: the first reply's wins less the second's."""
    scenes = select(AnswerRow.reply_id).join(SceneRow)
    prepared = scenes if withdrawn_too else scenes.where(SceneRow.state != State.WITHDRAWN)
    query = _CHOICES.join(VoterRow).where(BattleRow.reply_a.in_(prepared), IS_COUNTED)
    leads: dict[Pair, int] = collections.defaultdict(int)
    for a, b, winner in session.execute(query.where(VoteRow.source == PERSON)):
        leads[pair(a, b)] += _lean(a, b, winner)
    return dict(leads)


def has_decided(session: Session, voter_id: int, battle: BattleRow) -> bool:
    replies = (battle.reply_a, battle.reply_b)
    query = _CHOICES.where(BattleRow.reply_a.in_(replies), BattleRow.reply_b.in_(replies), VoteRow.voter_id == voter_id)
    return session.execute(query).first() is not None


def _lean(a: str, b: str, winner: str) -> int:
    return {"a": 1, "b": -1}.get(winner, 0) * (1 if a < b else -1)
