"""Votes and records that tests write directly, without an engine."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor

from tests.support.records import open_records
from tiltyard.rating.votes import A_WINS, B_WINS, TIE, VoteLog
from tiltyard.records import keys, submissions, voters
from tiltyard.records.tables import BattleRow, ReplyRow, VoteRow, now
from tiltyard.submission.draft import check_draft
from tiltyard.submission.lifecycle import Status


def tallied(*tallies):
    """Independent votes, from (a, b, a's wins, b's wins, ties)."""
    log = VoteLog()
    for a, b, *counts in tallies:
        for score, count in zip((A_WINS, B_WINS, TIE), counts, strict=False):
            log.extend([a] * count, [b] * count, score)
    return log.votes()


def add_app(session):
    keys.create(session, "ann", is_admin=False)
    voters.developer(session, "ann").trusted_at = now()


def add_models(session, settings, count):
    add_app(session)
    draft = {"model_repo": "owner/name"}
    models = [
        submissions.add(session, draft, check_draft(draft, settings), "ann", by_admin=False) for _ in range(count)
    ]
    for model in models:
        submissions.change_status(session, model, Status.DEPLOYED, "test", "test")
    return models


def add_votes(session, a, b, winners, *, voter=None, when=None, source="person"):
    """Each has a conversation of its own and, unless one is named, a voter."""
    for winner in winners:
        name = secrets.token_hex(8)
        for side, model in (("a", a), ("b", b)):
            session.add(ReplyRow(id=name + side, submission_id=model, purpose="battle", conversation={}, reply={}))
        number = voters.ensure(session, "ann", voter or name).id
        shared = {"conversation_key": int(name, 16) >> 1, "length_gap": 0, "markdown_gap": 0}
        session.add(BattleRow(id=name, model_a=a, model_b=b, reply_a=name + "a", reply_b=name + "b", **shared))
        session.flush()
        facts = {"source": source, "by_owner": False, "created_at": when or now()}
        session.add(VoteRow(battle_id=name, voter_id=number, winner=winner, **facts))
    session.flush()


def plant_wins(home, count, *pairs, source="person"):
    """Beside a running server: for each pair, the first model wins that often."""

    def plant(session):
        add_app(session)
        for winner, loser in pairs:
            add_votes(session, winner, loser, "a" * count, source=source)

    # In a thread, since Playwright keeps an event loop running in this one.
    with open_records(home) as records, ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, records.write(plant)).result()
