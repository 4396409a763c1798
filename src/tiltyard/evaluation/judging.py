"""The judges that jobs call, and the job in which one decides prepared battles."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from tiltyard.arena.battles import prepared
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.schemas import JudgeVerdict
from tiltyard.arena.votes import verdicts
from tiltyard.errors import Conflict, Outage, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import blends, jobs
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.scoring.judge import Judge
from tiltyard.serving.models import Models
from tiltyard.serving.remote.openai_api import OpenAiServer
from tiltyard.serving.spec import read_spec
from tiltyard.settings import Settings
from tiltyard.submission.tuning import JudgeChoice, JudgingRequest, Verdict
from tiltyard.system.failures import FailureStreak
from tiltyard.system.network import is_loopback

JOB = "judge"


@dataclass(frozen=True)
class Judges:
    settings: Settings
    database: Database
    cipher: TokenCipher
    models: Models

    async def require_callable(self, choice: JudgeChoice, developer_uid: str, *, is_admin: bool) -> None:
        if (endpoint := choice.endpoint) is None:
            spec = await self.database.read(read_spec, str(choice.submission_id), deployed=True)
            if not is_admin:
                blends.refuse_others_keys(spec.answering, developer_uid, "judge.submission_id")
            return
        if not is_admin:
            endpoint.require_allowed(self.settings.allowed_hosts)
        if not await OpenAiServer(endpoint.url, endpoint.model, self.settings.endpoint_time_limit).answers():
            fix = "Check its address, or call it yourself, as the judge and sweep commands then do."
            raise Conflict("judge_unreachable", f"the server can't reach {endpoint.url}.", fix, field="judge.endpoint")

    async def open(self, choice: JudgeChoice, job: RunningJob) -> Judge:
        if (endpoint := choice.endpoint) is None:
            spec = await self.database.read(read_spec, str(choice.submission_id), deployed=True)
            return Judge.deployed(spec, self.models)
        if not job.row.by_admin:
            # The operator may have taken the host off the list since.
            endpoint.require_allowed(self.settings.allowed_hosts)
        judge = Judge.at(endpoint, self.cipher.decrypt(job.row.encrypted_key), self.settings.endpoint_time_limit)
        return replace(judge, ask=self._after_people(judge.ask)) if is_loopback(endpoint.url) else judge

    def _after_people(self, ask: Callable[[Conversation], Awaitable[str]]) -> Callable[[Conversation], Awaitable[str]]:
        """It takes no turn as background work, since it may be this very server, whose reply would cancel it."""

        async def when_free(question: Conversation) -> str:
            await self.models.until_free()
            return await ask(question)

        return when_free


@dataclass(frozen=True)
class Judging:
    database: Database
    leaderboard: Leaderboard
    models: Models
    judges: Judges

    async def run(self, job: RunningJob) -> None:
        """Each verdict is counted as it is saved, so a resumed job asks about no more than `count` battles."""
        request, uid = JudgingRequest.model_validate(await job.arguments()), str(job.row.developer_uid)
        judge, streak = await self.judges.open(request.judge, job), FailureStreak()

        def save(session: Session, battle_id: str, verdict: Verdict | None, done: int) -> None:
            verdicts.record(session, battle_id, JudgeVerdict(judge=judge.name, winner=verdict or "failed"), uid)
            jobs.get(session, job.row.id).done = done

        async with self.models.requested_work() if request.judge.submission_id else contextlib.nullcontext():
            for done in range(await job.done(), request.count):
                await job.progress("judging battles", done, request.count)
                try:
                    pair = await self.database.read(verdicts.next_pair, self.leaderboard, uid, judge.name)
                except Conflict:
                    return
                battle = await self.database.write(prepared.stage, *pair)
                try:
                    verdict = await judge.decide(battle.conversation, battle.a, battle.b)
                except Outage:
                    raise
                except TiltyardError as error:
                    await self.database.write(save, battle.battle_id, None, done + 1)
                    await job.log(error.problem.message, "error")
                    streak.add(error)
                else:
                    await self.database.write(save, battle.battle_id, verdict, done + 1)
                    streak.reset()
