"""A voter's way through the prepared battles, in rounds that each end with a tally."""

from collections import defaultdict
from typing import Literal, NamedTuple

from sqlalchemy.orm import Session

from tiltyard.arena.battles import live
from tiltyard.arena.schemas import BattleInContext
from tiltyard.records import battles, replies, scenes, submissions, voters, votes
from tiltyard.records.tables import AttentionCheckRow

ROUND = 10


class Progress(NamedTuple):
    """All count from 1. The last round is shorter."""

    round: int
    battle: int
    battles: int


class Outcome(NamedTuple):
    """`known` is a vote that didn't count, since the voter had learnt who wrote one of its replies."""

    winner: str
    kind: Literal["counted", "known", "check passed", "check failed"]
    model_a: str
    model_b: str


class Sitting(NamedTuple):
    """A battle as one voter finds it. A live one has no progress."""

    battle: BattleInContext
    progress: Progress | None
    outcome: Outcome | None


class Score(NamedTuple):
    model: str
    won: int
    tied: int
    lost: int


class Tally(NamedTuple):
    """`left` is None while battles are made on demand."""

    round: int
    votes: int
    scores: list[Score]
    left: int | None


def sitting(session: Session, battle_id: str, developer_uid: str) -> Sitting:
    shown, row = live.recall(session, battle_id, developer_uid), battles.get(session, battle_id)
    voter, outcome, progress = _number(session, developer_uid), None, None
    if vote := votes.find(session, battle_id, voter):
        outcome = Outcome(vote.winner, "counted" if vote.source == votes.PERSON else "known", row.model_a, row.model_b)
        if check := session.get(AttentionCheckRow, battle_id):
            outcome = outcome._replace(kind="check passed" if vote.winner == check.sound_side else "check failed")
    if replies.get(session, row.reply_a).developer_uid is None:
        done, left = [battle.id for _, battle in votes.on_prepared(session, voter)], _left(session, voter)
        number, before = divmod(done.index(battle_id) if battle_id in done else len(done), ROUND)
        size = ROUND if left is None else min(ROUND, len(done) + left - number * ROUND)
        progress = Progress(number + 1, before + 1, max(size, before + 1))
    return Sitting(shown, progress, outcome)


def tally(session: Session, developer_uid: str, number: int | None) -> Tally:
    """Of that round, or else of the latest."""
    voter = _number(session, developer_uid)
    done = votes.on_prepared(session, voter)
    number = number or max(0, len(done) - 1) // ROUND + 1
    cast, counts = done[(number - 1) * ROUND : number * ROUND], defaultdict[str, list[int]](lambda: [0, 0, 0])
    for vote, battle in cast:
        for side, model in (("a", battle.model_a), ("b", battle.model_b)) if vote.source == votes.PERSON else ():
            counts[model][0 if vote.winner == side else 2 if vote.winner in ("a", "b") else 1] += 1
    scores = sorted((Score(model, *each) for model, each in counts.items()), key=lambda x: (x.lost - x.won, -x.won))
    return Tally(number, len(cast), scores, _left(session, voter))


def _number(session: Session, developer_uid: str) -> int | None:
    return voter.id if (voter := voters.find(session, developer_uid, None)) else None


def _left(session: Session, voter: int | None) -> int | None:
    if not scenes.count_wanted(session):
        return None
    spent = votes.revealed_replies(session, voter)
    return scenes.count_battles(session, submissions.deployed_ids(session), spent, planned=False)
