"""Writes simulated submissions and votes straight into a home's records."""

import asyncio
import contextlib
from datetime import timedelta
from pathlib import Path

import httpx2
import numpy as np
from sqlalchemy import insert
from sqlalchemy.orm import Session

from tiltyard.rating.votes import Votes
from tiltyard.records import keys, voters
from tiltyard.records.database import RECORDS_FILE, Database
from tiltyard.records.tables import (
    AnswerRow,
    BattleRow,
    MeasurementRow,
    ReplyRow,
    SceneRow,
    SubmissionRow,
    VoteRow,
    VoterRow,
    now,
)
from tiltyard.settings import Settings, load_settings
from tiltyard.submission.draft import check_draft
from tiltyard.system.home import LocalAccess

DAYS, SCENES, _BATCH = 100, 24, 20_000
_CHAT = {"chat_history": [{"sender": "user", "message": "Hello"}]}


def battle_id(number: int) -> str:
    """Scattered over the index, as real ids are."""
    return f"{number * 0x9E3779B97F4A7C15 % 2**64:032x}"


def home_with(folder: Path, votes: Votes, *, deployed: bool = False) -> Settings:
    """One that is already there is used as it is. Deployed models are endpoints that nothing calls."""
    settings = load_settings(folder, port=0, quiet_seconds=10**6)
    if not (folder / RECORDS_FILE).exists():
        with contextlib.closing(Database(settings.home)) as database:
            asyncio.run(database.write(fill, settings, votes, deployed=deployed))
    return settings


def fill(session: Session, settings: Settings, votes: Votes, *, deployed: bool = False) -> None:
    _add_models(session, settings, list(votes.models), deployed)
    _add_votes(session, votes)


def browser_on(settings: Settings) -> httpx2.Client:
    local = LocalAccess.load(settings.home)
    headers = {"Authorization": f"Bearer {local.key}"}
    return httpx2.Client(base_url=local.url, headers=headers, timeout=None, trust_env=False, follow_redirects=True)


def _add_models(session: Session, settings: Settings, models: list[str], deployed: bool) -> None:
    """Each has a stress report and a safety score, and a deployed one has answered every scene."""
    random = np.random.default_rng(0)
    draft = {"submission_type": "function", "endpoint": {"url": "http://127.0.0.1:9/v1", "model": "simulated"}}
    keys.create(session, "simulated", is_admin=False)
    voters.developer(session, "simulated").trusted_at = now()
    alike = {"repo_hash": 1, "developer_uid": "simulated", "by_admin": True, "run": 1, "first_deployed_at": now()}
    alike |= {"draft": draft, "fields": check_draft(draft, settings).model_dump(mode="json")}
    alike["status"] = "deployed" if deployed else "inactive"
    session.execute(insert(SubmissionRow), [{"id": model, "version": n, **alike} for n, model in enumerate(models)])

    measured, source = [], dict.fromkeys(("scorer", "prompt_set", "engine", "hardware"), "simulated")
    for model in models:
        seconds, share = random.uniform(1, 4), random.uniform(0.6, 1)
        report = {"requests": 6, "failures": 0, "percentiles": {}, "mean": seconds, "latency_limit": 4, "passed": True}
        for stage, name, value, details in (
            ("stress", "latency", seconds, report),
            ("safety", "family_friendly_score", share, {}),
        ):
            figures = {"stage": stage, "name": name, "value": value, "standard_error": 0.03, "details": details}
            measured.append({"submission_id": model, "run": 1, "gpu_counts": {}, "samples": 100, **figures, **source})
    session.execute(insert(MeasurementRow), measured)

    if not deployed:
        return
    scenes = [str(number) for number in range(SCENES)]
    said = {"purpose": "battle", "conversation": _CHAT}
    answers = [(model, scene, f"{model} {scene}") for model in models for scene in scenes]
    session.execute(
        insert(ReplyRow), [{"id": z, "submission_id": x, "reply": {"model_output": z}, **said} for x, _, z in answers]
    )
    session.execute(insert(SceneRow), [{"id": each, "conversation": _CHAT, "state": "wanted"} for each in scenes])
    session.execute(
        insert(AnswerRow), [{"submission_id": x, "scene_id": y, "reply_id": z, "wording": z} for x, y, z in answers]
    )


def _add_votes(session: Session, votes: Votes) -> None:
    """Each has a battle and replies of its own, and they are spread evenly over the last hundred days."""
    people = [{"developer_uid": "simulated", "app_id": str(number)} for number in range(votes.voter.max() + 1)]
    session.execute(insert(VoterRow), people)
    began, step = now() - timedelta(days=DAYS + 2), timedelta(days=DAYS) / len(votes)
    for start in range(0, len(votes), _BATCH):
        part, said, battles, cast = votes.where(slice(start, start + _BATCH)), [], [], []
        columns = (each.tolist() for each in (part.a, part.b, part.score, part.voter, part.conversation, part.style))
        for number, (a, b, score, voter, conversation, gaps) in enumerate(zip(*columns, strict=True), start):
            a, b, when = votes.models[a], votes.models[b], {"created_at": began + number * step}
            battle = {"id": battle_id(number), "model_a": a, "model_b": b}
            for side, model in (("a", a), ("b", b)):
                battle[f"reply_{side}"] = reply = f"{number:09}{side}"
                said.append(
                    {"id": reply, "submission_id": model, "purpose": "battle", "conversation": {}, "reply": {}, **when}
                )
            battles.append(
                battle | when | {"conversation_key": conversation, "length_gap": gaps[0], "markdown_gap": gaps[1]}
            )
            vote = {"winner": "a" if score else "b", "source": "person", "by_owner": False}
            cast.append({"battle_id": battle["id"], "voter_id": voter + 1, **vote, **when})
        for table, rows in ((ReplyRow, said), (BattleRow, battles), (VoteRow, cast)):
            session.connection().execute(insert(table), rows)
