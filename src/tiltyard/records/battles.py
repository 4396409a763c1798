"""Battles: two replies to one conversation, on the sides that voters see."""

import secrets

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.errors import NotFound
from tiltyard.rating import style
from tiltyard.records.replies import text_of
from tiltyard.records.tables import BattleRow, ReplyRow


def between(session: Session, a: ReplyRow, b: ReplyRow, conversation_key: int) -> BattleRow:
    """Made if it is new."""
    if existing := session.scalar(select(BattleRow).filter_by(reply_a=a.id, reply_b=b.id)):
        return existing
    length_gap, markdown_gap = style.gaps(text_of(a), text_of(b))
    row = BattleRow(
        id=secrets.token_hex(16),
        model_a=a.submission_id,
        model_b=b.submission_id,
        reply_a=a.id,
        reply_b=b.id,
        conversation_key=conversation_key,
        length_gap=length_gap,
        markdown_gap=markdown_gap,
    )
    session.add(row)
    return row


def get(session: Session, battle_id: str) -> BattleRow:
    row = session.get(BattleRow, battle_id)
    if row is None:
        raise no_such_battle(battle_id)
    return row


def no_such_battle(battle_id: str) -> NotFound:
    message = f"there is no battle {battle_id[:60]!r}."
    return NotFound("no_such_battle", message, "Use the battle_id that came with the replies.", field="battle_id")
