"""Battles and the votes on them."""

import secrets

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.rating.bradley_terry import Tally
from tiltyard.records.tables import BattleRow, VoteRow

_PERSON = "person"


def add(session: Session, models: tuple[str, str], replies: tuple[str, str]) -> str:
    row = BattleRow(
        id=secrets.token_hex(16), model_a=models[0], model_b=models[1], reply_a=replies[0], reply_b=replies[1]
    )
    session.add(row)
    return row.id


def get(session: Session, battle_id: str) -> BattleRow:
    row = session.get(BattleRow, battle_id)
    if row is None:
        message = f"there is no battle {battle_id[:60]!r}."
        raise NotFound("no_such_battle", message, "Use the battle_id that came with the replies.", field="battle_id")
    return row


def add_vote(session: Session, battle_id: str, voter: str, winner: str, *, by_owner: bool) -> bool:
    """False if this voter has already voted on this battle; the first vote stands."""
    if session.scalar(select(VoteRow.id).filter_by(battle_id=battle_id, voter=voter)) is not None:
        return False
    session.add(VoteRow(battle_id=battle_id, voter=voter, winner=winner, source=_PERSON, by_owner=by_owner))
    return True


def tallies(session: Session) -> list[Tally]:
    """People's votes alone."""
    counts = (func.count().filter(VoteRow.winner.in_(winners)) for winners in (["a"], ["b"], ["tie", "both_bad"]))
    pair = (BattleRow.model_a, BattleRow.model_b)
    query = select(*pair, *counts).join_from(VoteRow, BattleRow).where(VoteRow.source == _PERSON).group_by(*pair)
    return [Tally._make(row) for row in session.execute(query)]
