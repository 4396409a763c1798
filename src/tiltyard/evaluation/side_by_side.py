"""All that is known of two models, with each source of it kept apart."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.arena.battles import fairness, prepared
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.errors import InvalidInput
from tiltyard.evaluation.audition.playing import chat_so_far
from tiltyard.evaluation.audition.report import read_report
from tiltyard.prompt.conversation import Conversation
from tiltyard.rating.keeps import compare_keeps
from tiltyard.rating.ratings import Ratings, compare
from tiltyard.records import auditions, plays, replies, scenes, submissions, voters, votes
from tiltyard.records.tables import AuditionRow
from tiltyard.submission.auditions import ModelReport
from tiltyard.submission.board import Comparison
from tiltyard.submission.play import KeepComparison
from tiltyard.submission.record import Record

_LOOKED_BACK, _SHOWN = 100, 3

Pair = tuple[str, str]


class Rivalry(NamedTuple):
    """The first model's `wins` count a tie as half."""

    comparison: Comparison
    wins: float
    battles: int


class Exchange(NamedTuple):
    conversation: Conversation
    replies: list[str]


class Auditioned(NamedTuple):
    audition_id: str
    reports: list[ModelReport]
    exchanges: list[Exchange]


@dataclass(frozen=True)
class SideBySide:
    """`exchanges` are prepared replies whose authors the reader knows. More are `hidden`, since they could vote."""

    records: list[Record]
    people: Rivalry | None
    judge: Rivalry | None
    keep: KeepComparison | None
    audition: Auditioned | None
    exchanges: list[Exchange]
    hidden: int


def side_by_side(
    session: Session, leaderboard: Leaderboard, models: Pair, reader: str, *, is_admin: bool
) -> SideBySide:
    if models[0] == models[1]:
        raise InvalidInput("invalid_field", "a model can't be compared with itself.", "Choose another.", field="b")
    standings, (known, hidden) = leaderboard.standings(session), _prepared(session, models, reader)
    rows = [[replies.get(session, reply) for reply in pair] for pair in known[: 4 * _SHOWN]]
    return SideBySide(
        records=[standings.record(submissions.get(session, model)) for model in models],
        people=_rivalry(standings.ratings, models),
        judge=_rivalry(standings.judge_ratings, models),
        keep=compare_keeps(plays.rounds(session, *models)),
        audition=auditioned(session, models, None if is_admin else reader),
        exchanges=[
            Exchange(Conversation.model_validate(x[0].conversation), list(map(replies.text_of, x))) for x in rows
        ],
        hidden=len(hidden),
    )


def reveal(session: Session, models: Pair, reader: str) -> None:
    """Shows a few more of their prepared replies, on which the reader's votes then no longer count."""
    for pair in _prepared(session, models, reader)[1][:_SHOWN]:
        battle = prepared.stage(session, *pair)
        votes.add(session, battle.battle_id, voters.ensure(session, reader, None).id, "tie", votes.SEEN)


def auditioned(session: Session, models: tuple[str, ...], holder: str | None) -> Auditioned | None:
    """From the latest audition that they all finished, of one holder's or of anyone's."""

    def has_all(row: AuditionRow) -> bool:
        is_entered = auditions.plan_of(row).names.keys() >= set(models)
        return is_entered and all(row.reports.get(model, {}).get("state") == "done" for model in models)

    if (row := next(filter(has_all, auditions.latest(session, holder, _LOOKED_BACK)), None)) is None:
        return None
    reports = {each.submission_id: each for each in read_report(session, row).models}
    shown = [scene for scene in auditions.scenes_of(row) if not scene.earlier][:_SHOWN]
    played = [auditions.transcripts(session, row.series, model, shown) for model in models]
    # Only at the first turn has every model read the same chat.
    firsts = [(scene, [each[scene.scene_id][0] for each in played]) for scene in shown]
    exchanges = [
        Exchange(chat_so_far(x, ()).then("user", turns[0].user), [y.reply for y in turns]) for x, turns in firsts
    ]
    return Auditioned(row.id, [reports[model] for model in models], exchanges)


def _rivalry(ratings: Ratings, models: Pair) -> Rivalry | None:
    return Rivalry(compare(ratings, *models), *ratings.head_to_head(*models)) if ratings.links(*models) else None


def _prepared(session: Session, models: Pair, reader: str) -> tuple[list[Pair], list[Pair]]:
    voter = voters.find(session, reader, None)
    seen = votes.revealed_replies(session, voter.id) if voter else set()
    pairs = sorted(fairness.fair_pairs(*(scenes.answers(session, model) for model in models)))
    return [each for each in pairs if seen.issuperset(each)], [each for each in pairs if not seen.issuperset(each)]
