"""A judge at the terminal: the server calls it where it can and may, and this command does otherwise."""

import asyncio
import functools
import json
import os
from collections.abc import Callable
from typing import TypeVar

from tiltyard.cli.progress import pausing_on_interrupt, watch_job
from tiltyard.cli.terminal import err, warn
from tiltyard.client import Conversation
from tiltyard.client.tuning import TuningClient
from tiltyard.errors import Conflict, InvalidInput, TiltyardError, parse
from tiltyard.settings import Settings
from tiltyard.submission.draft import without_nulls
from tiltyard.submission.fields import Endpoint
from tiltyard.submission.secrets import clean_secret
from tiltyard.submission.tuning import JudgeChoice, Verdict
from tiltyard.system.failures import FailureStreak
from tiltyard.system.network import is_loopback

Started = TypeVar("Started")


def chosen_judge(url: str | None, model: str | None, extra_body: str) -> JudgeChoice:
    """Without an address, the model is a submission of the server's."""
    try:
        fields = json.loads(extra_body)
        if model and not url:
            if fields:
                message, fix = "a submission takes no extra fields.", "Leave it out, or give --judge-url."
                raise InvalidInput("invalid_field", message, fix)
            return parse(JudgeChoice, {"submission_id": model})
        endpoint = parse(Endpoint, without_nulls({"url": url, "model": model, "extra_body": fields}))
    except ValueError as error:
        raise InvalidInput("invalid_field", f"{error}.", "Give a JSON object.", field="--extra-body") from None
    except InvalidInput as error:
        flags = {"url": "--judge-url", "model": "--judge-model", "submission_id": "--judge-model"}
        raise error.with_fields(lambda field: flags.get(str(field), "--extra-body")) from None
    key = clean_secret(os.environ.get("TILTYARD_JUDGE_KEY"), "TILTYARD_JUDGE_KEY")
    return JudgeChoice(endpoint=endpoint, api_key=key)


def on_the_server(client: TuningClient, judge: JudgeChoice | None, start: Callable[[], Started]) -> Started | None:
    """None if this command must call the judge itself."""
    # This machine's loopback address would mean another program on a server elsewhere, which mustn't get the key.
    if not (judge and judge.endpoint and is_loopback(judge.endpoint.url) and not is_loopback(client.url)):
        try:
            return start()
        except TiltyardError as error:
            if judge and error.problem.code == "no_such_submission" and not judge.endpoint:
                fix = "Give a deployed submission's id from tiltyard list, or add --judge-url."
                raise InvalidInput("invalid_field", error.problem.message, fix, field="--judge-model") from None
            if not (judge and error.problem.code in ("judge_unreachable", "host_not_allowed")):
                raise
    err.print("The server can't or may not reach the judge, so this command calls it. Keep it open.", style="dim")
    return None


class OwnJudge:
    """A judge that this command calls."""

    def __init__(self, choice: JudgeChoice, settings: Settings) -> None:
        from tiltyard.scoring.judge import Judge  # Late, since it brings in the server's libraries.

        assert choice.endpoint
        self._judge, self._streak = (
            Judge.at(choice.endpoint, choice.api_key, settings.endpoint_time_limit),
            FailureStreak(),
        )

    def decide(self, conversation: Conversation, a: str, b: str, save: Callable[[Verdict | None], None]) -> None:
        """A failure is saved as None."""
        try:
            verdict = asyncio.run(self._judge.decide(conversation, a, b))
        except TiltyardError as error:
            save(None)
            warn([error.problem.message])
            self._streak.add(error)
        else:
            save(verdict)
            self._streak.reset()


def judge_battles(client: TuningClient, judge: JudgeChoice, count: int, settings: Settings) -> None:
    if job := on_the_server(client, judge, lambda: client.start_judging(judge, count)):
        with pausing_on_interrupt(client, job):
            watch_job(client, job.job_id, "Asked about {done} battles")
        return
    own = OwnJudge(judge, settings)
    with err.status("Judging") as status:
        for done in range(count):
            try:
                battle = client.next_for_judge(judge.name)
            except Conflict:
                if done:
                    return
                raise
            save = functools.partial(_give_verdict, client, battle.battle_id, judge.name)
            own.decide(battle.conversation, battle.a, battle.b, save)
            status.update(f"Asked about {done + 1} battles")


def _give_verdict(client: TuningClient, battle_id: str, judge: str, verdict: Verdict | None) -> None:
    client.give_verdict(battle_id, judge, verdict or "failed")
