"""Turns and replies on blind routes. Every query that a chat waits for reads a bounded number of rows, by an index."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Integer, cast, delete, func, select, update
from sqlalchemy.orm import Session

from tiltyard.rating.keeps import KeepSums, Round
from tiltyard.records.tables import KeepTallyRow, PlayMarkRow, PlayRow, PlayTurnRow, ReplyRow

_CHATS, _TURNS_OF_EACH, _SWIPES = 6, 8, 200
_COMPARED = 100_000  # Each model's latest replies.


class Played(NamedTuple):
    play: PlayRow
    text: str


def scope_of(player: str) -> str:
    """For `write_within`: one player's writes take turns."""
    return f"play {player}"


def turns_near(session: Session, marks: Collection[int]) -> list[PlayTurnRow]:
    """The latest turns of the chats that have the most of these marks, newest first."""
    marked = select(PlayTurnRow.conversation_key, PlayTurnRow.id).join(PlayMarkRow).where(PlayMarkRow.mark.in_(marks))
    hits = Counter(chat for chat, _ in session.execute(marked.order_by(PlayTurnRow.id.desc())))
    latest = select(PlayTurnRow).order_by(PlayTurnRow.id.desc()).limit(_TURNS_OF_EACH)
    found = (
        turn
        for chat, _ in hits.most_common(_CHATS)
        for turn in session.scalars(latest.filter_by(conversation_key=chat))
    )
    return sorted((turn for turn in found if turn.position), key=lambda turn: -turn.id)


def replies_to(session: Session, turn_id: int) -> list[Played]:
    """Oldest first. The text is taken out here, since PostgreSQL can't look into JSON that holds a NUL."""
    query = select(PlayRow, ReplyRow.reply).join(ReplyRow).where(PlayRow.turn_id == turn_id).order_by(PlayRow.id.desc())
    return [Played(play, reply.get("model_output", "")) for play, reply in session.execute(query.limit(_SWIPES))][::-1]


def next_number(session: Session, route: str) -> int:
    last = session.scalar(select(PlayTurnRow.number).filter_by(route=route).order_by(PlayTurnRow.id.desc()).limit(1))
    return 0 if last is None else last + 1


def mark_turn(session: Session, turn: PlayTurnRow, marks: Collection[int]) -> None:
    session.flush()
    session.execute(delete(PlayMarkRow).where(PlayMarkRow.mark.in_(marks)))
    session.add_all(PlayMarkRow(mark=mark, turn_id=turn.id) for mark in set(marks))


def close_turn(session: Session, turn: PlayTurnRow, played: Sequence[Played], kept: PlayRow | None) -> None:
    turn.is_open = False
    if not turn.counts:
        return
    for each in played:
        each.play.kept = each.play is kept
    for model, replies in Counter(each.play.submission_id for each in played).items():
        key = {"submission_id": model, "developer_uid": turn.developer_uid}
        if (row := session.get(KeepTallyRow, key)) is None:
            session.add(row := KeepTallyRow(**key, sums={}))
        sums = KeepSums(**row.sums).plus(turn.stint, int(kept is not None and kept.submission_id == model), replies)
        row.kept, row.replies, row.sums = sums.kept, sums.replies, sums._asdict()


def forget(session: Session, reply_ids: Collection[str]) -> None:
    """All by which these replies' chats could be recognised. What was counted stays."""
    turns = select(PlayRow.turn_id).where(PlayRow.reply_id.in_(reply_ids))
    session.execute(delete(PlayMarkRow).where(PlayMarkRow.turn_id.in_(turns)))
    theirs = update(PlayTurnRow).where(PlayTurnRow.id.in_(turns))
    session.execute(theirs.where(PlayTurnRow.is_open).values(counts=False))
    session.execute(theirs.values(position=None, conversation_key=0, is_open=False))


def latest(session: Session, developer_uid: str, limit: int) -> list[tuple[PlayRow, ReplyRow, PlayTurnRow | None]]:
    """Newest first, without the deleted."""
    query = (
        select(PlayRow, ReplyRow, PlayTurnRow)
        .join_from(PlayRow, ReplyRow)
        .outerjoin(PlayTurnRow, PlayRow.turn_id == PlayTurnRow.id)
    )
    query = query.where(PlayRow.developer_uid == developer_uid, ReplyRow.erased_at.is_(None))
    return [
        (play, reply, turn) for play, reply, turn in session.execute(query.order_by(PlayRow.id.desc()).limit(limit))
    ]


def of_reply(session: Session, reply_id: str) -> tuple[PlayRow | None, PlayTurnRow | None]:
    play = session.scalar(select(PlayRow).filter_by(reply_id=reply_id))
    return play, session.get(PlayTurnRow, play.turn_id) if play and play.turn_id else None


def tallies(session: Session, developer_uid: str) -> Sequence[KeepTallyRow]:
    return session.scalars(select(KeepTallyRow).filter_by(developer_uid=developer_uid)).all()


def sums_of(rows: Iterable[KeepTallyRow]) -> list[KeepSums]:
    return [KeepSums(**row.sums) for row in rows]


def players(session: Session) -> Sequence[str]:
    return session.scalars(select(KeepTallyRow.developer_uid).distinct().order_by(KeepTallyRow.developer_uid)).all()


def keep_rates(session: Session) -> dict[str, float]:
    row = KeepTallyRow
    totals = select(row.submission_id, func.sum(row.kept), func.sum(row.replies)).group_by(row.submission_id)
    return {model: int(kept) / int(replies) for model, kept, replies in session.execute(totals)}


def rounds(session: Session, a: str, b: str, developer_uid: str | None = None) -> list[Round]:
    counts = defaultdict[tuple[str, str, int], list[int]](lambda: [0] * 4)
    for side, model in enumerate((a, b)):
        whose = {"submission_id": model} | ({"developer_uid": developer_uid} if developer_uid else {})
        counted = select(PlayRow.turn_id, PlayRow.kept).filter_by(**whose).where(PlayRow.kept.is_not(None))
        plays = counted.order_by(PlayRow.id.desc()).limit(_COMPARED).subquery()
        keys = PlayTurnRow.developer_uid, PlayTurnRow.lineup, PlayTurnRow.round
        query = select(*keys, func.sum(cast(plays.c.kept, Integer)), func.count()).join_from(
            plays, PlayTurnRow, plays.c.turn_id == PlayTurnRow.id
        )
        for player, lineup, number, kept, replies in session.execute(query.group_by(*keys)):
            counts[player, lineup, number][2 * side : 2 * side + 2] = kept, replies
    return [Round(key[:2], *each) for key, each in counts.items()]


def counted_after(session: Session, turn_id: int, limit: int) -> Sequence[PlayTurnRow]:
    query = select(PlayTurnRow).where(PlayTurnRow.id > turn_id, PlayTurnRow.counts, ~PlayTurnRow.is_open)
    return session.scalars(query.order_by(PlayTurnRow.id).limit(limit)).all()
