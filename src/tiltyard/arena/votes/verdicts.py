"""What a judge model decides next, and how well it agrees with people. Its verdicts never mix with their votes."""

import functools
import random

from sqlalchemy.orm import Session

from tiltyard.arena.battles.fairness import fair_pairs
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.schemas import JudgeVerdict
from tiltyard.errors import Conflict, Forbidden
from tiltyard.rating.engagement import share
from tiltyard.records import battles, scenes, submissions, verdicts, voters, votes
from tiltyard.submission.board import JudgeSummary


def next_pair(session: Session, leaderboard: Leaderboard, developer_uid: str, name: str) -> verdicts.Pair:
    """Those that people have voted on come first, since only they show whether the judge can be trusted."""
    judge = voters.find(session, developer_uid, name, judge=True)
    decided = verdicts.of_judge(session, judge.id) if judge else {}
    if unchecked := list(verdicts.of_people(session, withdrawn_too=False).keys() - decided.keys()):
        return random.choice(unchecked)
    answers = functools.cache(lambda model: scenes.answers(session, model))
    for a, b in leaderboard.pairs(session, submissions.deployed_ids(session), for_judge=True):
        fair = {verdicts.pair(*each) for each in fair_pairs(answers(a), answers(b))}
        if undecided := list(fair - decided.keys()):
            return random.choice(undecided)
    raise Conflict(
        "no_prepared_battle", "no prepared battle is left for this judge.", "Add some: tiltyard prepare --wait"
    )


def record(session: Session, battle_id: str, verdict: JudgeVerdict, developer_uid: str) -> bool:
    battle, judge = battles.get(session, battle_id), voters.ensure(session, developer_uid, verdict.judge, judge=True)
    if judge.voided_at:
        raise Forbidden("voter_voided", "this judge has been voided.", f"First: tiltyard voters restore {judge.id}")
    if verdict.winner == "failed":
        judge.failures += 1
    elif not verdicts.has_decided(session, judge.id, battle):
        votes.add(session, battle_id, judge.id, verdict.winner, votes.JUDGE)
        return True
    return False


def summaries(session: Session) -> list[JudgeSummary]:
    judges, found = voters.judges(session), []
    people = verdicts.of_people(session, withdrawn_too=True) if judges else {}
    for judge in judges:
        decided = verdicts.of_judge(session, judge.id)
        agreed = [product > 0 for pair, lean in decided.items() if (product := lean * people.get(pair, 0))]
        agreement = share(sum(agreed), len(agreed))
        found.append(
            JudgeSummary(
                name=judge.app_id,
                verdicts=len(decided),
                failures=judge.failures,
                compared=len(agreed),
                agreement=agreement.value,
                agreement_lower=agreement.lower,
                agreement_upper=agreement.upper,
            )
        )
    return found
