"""Times the leaderboard's page, over HTTP, on throwaway homes with 100 and 10,000 simulated submissions."""

import argparse
import asyncio
import contextlib
import tempfile
import time
from pathlib import Path

import httpx2
import numpy as np
from sqlalchemy import insert
from sqlalchemy.orm import Session

from tiltyard.cli.own_server import own_server
from tiltyard.records import keys
from tiltyard.records.database import Database
from tiltyard.records.tables import BattleRow, MeasurementRow, ReplyRow, SubmissionRow, VoteRow, VoterRow, now
from tiltyard.settings import Settings, load_settings
from tiltyard.submission.draft import check_draft
from tiltyard.system.home import LocalAccess

SIZES, ROUNDS, VOTES_EACH = (100, 10_000), 40, 10
QUERIES = ("", "?sort=friendly", "?search=simulated")


def fill(session: Session, settings: Settings, size: int, rated: int) -> None:
    """Each has a stress report and a safety score. The first `rated` have votes."""
    random, draft = np.random.default_rng(0), {"model_repo": "simulated/model"}
    keys.create(session, "simulated", is_admin=False)
    models = [f"simulated_1_v{number}" for number in range(size)]
    alike = {"repo_hash": 1, "developer_uid": "simulated", "by_admin": False, "run": 1, "evaluated_run": 0}
    alike |= {"draft": draft, "fields": check_draft(draft, settings).model_dump(mode="json")}
    alike |= {"status": "inactive", "first_deployed_at": now()}
    session.execute(insert(SubmissionRow), [{"id": model, "version": n, **alike} for n, model in enumerate(models)])

    measured, source = [], dict.fromkeys(("scorer", "prompt_set", "engine", "hardware"), "simulated")
    for model in models:
        seconds, share = random.uniform(1, 4), random.uniform(0.6, 1)
        report = {"requests": 6, "failures": 0, "percentiles": {}, "mean": seconds, "latency_limit": 4, "passed": True}
        for stage, value, details in (("stress", seconds, report), ("safety", share, {})):
            figures = {"stage": stage, "value": value, "error": 0.03, "samples": 100, "details": details}
            measured.append({"submission_id": model, "run": 1, "gpu_counts": {}, **figures, **source})
    session.execute(insert(MeasurementRow), measured)

    blank = {"purpose": "battle", "conversation": {}, "reply": {}}
    session.execute(insert(ReplyRow), [{"id": model, "submission_id": model, **blank} for model in models[:rated]])
    numbers, battles, votes = range(rated * VOTES_EACH), [], []
    session.execute(insert(VoterRow), [{"developer_uid": "simulated", "app_id": str(n)} for n in numbers])
    for number in numbers:
        a, b = (models[each] for each in random.choice(rated, 2, replace=False))
        sides = {"model_a": a, "model_b": b, "reply_a": a, "reply_b": b, "length_gap": 0, "markdown_gap": 0}
        battles.append({"id": str(number), "conversation_key": number, **sides})
        vote = {"winner": "ab"[number % 2], "source": "person", "by_owner": False}
        votes.append({"battle_id": str(number), "voter_id": number + 1, **vote})
    session.execute(insert(BattleRow), battles)
    session.execute(insert(VoteRow), votes)


def main(rated: int) -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as servers:
        pages = {}
        for size in SIZES:
            settings = load_settings(Path(scratch, str(size)), port=0)
            with contextlib.closing(Database(settings.home)) as database:
                asyncio.run(database.write(fill, settings, size, min(size, rated)))
            url = servers.enter_context(own_server(settings)).url
            key = {"Authorization": f"Bearer {LocalAccess.load(settings.home).key}"}
            pages[size] = httpx2.Client(base_url=url, headers=key, timeout=None, trust_env=False)
            print(
                f"{size:,} submissions: the first page after a start took {milliseconds(pages[size], '') / 1000:.1f} s"
            )
        for query in QUERIES:
            small, large = np.median([[milliseconds(pages[size], query) for size in SIZES] for _ in range(ROUNDS)], 0)
            print(f"/leaderboard{query}: {small:.0f} ms and {large:.0f} ms ({large / small:.2f}x)")


def milliseconds(pages: httpx2.Client, query: str) -> float:
    started = time.perf_counter()
    assert pages.get(f"/leaderboard{query}").text.count('<td class="rank">') == 50
    return 1000 * (time.perf_counter() - started)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rated", type=int, default=max(SIZES), help="how many of the submissions have votes")
    main(parser.parse_args().rated)
