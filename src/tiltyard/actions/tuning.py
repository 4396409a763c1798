"""Judging is an admin's. Trials and sweeps are for a submission's owner."""

import asyncio
from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy.orm import Session

from tiltyard.actions.browse import owned
from tiltyard.actions.caller import Caller
from tiltyard.actions.jobs import own_job
from tiltyard.actions.submissions import Submissions
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.votes import verdicts
from tiltyard.chat.budgets import Budgets, too_many
from tiltyard.errors import NotFound
from tiltyard.evaluation import judging, sweep
from tiltyard.jobs.upkeep import Upkeep
from tiltyard.records import findings, jobs, names, submissions
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.tables import JobRow
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.serving.pools.traffic import Priority
from tiltyard.settings import Settings
from tiltyard.submission.draft import check_draft, revised
from tiltyard.submission.jobs import UNFINISHED, Job, JobState
from tiltyard.submission.lifecycle import KEEPS_SERVICE
from tiltyard.submission.tuning import (
    Findings,
    JudgeChoice,
    JudgingRequest,
    SweepPlan,
    SweepRequest,
    SweepState,
    Trial,
    TrialRequest,
    base_key,
    require_variable,
)


@dataclass(frozen=True)
class Tuning:
    settings: Settings
    database: Database
    cipher: TokenCipher
    budgets: Budgets
    leaderboard: Leaderboard
    rewards: RewardModels
    judges: judging.Judges
    trials: sweep.Trials
    submitting: Submissions
    upkeep: Upkeep

    async def try_variant(self, caller: Caller, submission_id: str, request: TrialRequest) -> Trial:
        await owned(self.database, caller, submission_id)
        variant, budget = await self.trials.variant(submission_id, request), self.budgets.for_request(caller)
        budget.admit()
        work = self.trials.reply(variant, request, Priority.PERSON)
        return await self.trials.scored(await budget.spend(variant.params, request.conversation, work), request)

    async def start_judging(self, caller: Caller, request: JudgingRequest) -> Job:
        caller.require_admin()
        request = request.model_copy(update={"judge": await self._by_id(request.judge)})
        await self.judges.require_callable(request.judge, caller.uid, is_admin=True)
        # Refuses if there is nothing to judge.
        await self.database.read(verdicts.next_pair, self.leaderboard, caller.uid, request.judge.name)
        job = await self.database.write(self._start, caller, judging.JOB, None, request, request.judge)
        self.upkeep.wake()
        return job

    async def start_sweep(self, caller: Caller, request: SweepRequest) -> SweepState:
        """Submits its base, unless a sweep that isn't closed already has. The job waits until that is deployed."""
        await self.submitting.check(caller, request.submission)
        for variant in request.variants:
            require_variable(variant.changes)
            check_draft(revised(request.submission, variant.changes), self.settings)
        plan = SweepPlan(**{name: getattr(request, name) for name in SweepPlan.model_fields})
        if plan.judge is None:
            # A name may gain a version while the sweep lasts.
            pinned = await asyncio.to_thread(self.rewards.pin, plan.reward_model)
            plan = plan.model_copy(update={"reward_model": pinned})
        elif not plan.ask_caller:
            judge = await self._by_id(plan.judge)
            await self.judges.require_callable(judge, caller.uid, is_admin=caller.is_admin)
            plan = plan.model_copy(update={"judge": judge})
        base = await self._base(caller, request)

        def start(session: Session) -> Job:
            findings.forget(session, developer_uid=caller.uid, is_failure=True)
            _keep(session, caller.uid, base, request.findings)
            return self._start(session, caller, sweep.JOB, base, plan, None if plan.ask_caller else plan.judge)

        job = await self.database.write(start)
        self.upkeep.wake()
        return SweepState(job=job)

    async def show_sweep(self, caller: Caller, job_id: int) -> SweepState:
        return await self.database.read(lambda session: _state(_own_sweep(session, caller, job_id)))

    async def add_findings(self, caller: Caller, job_id: int, found: Findings) -> Job:
        def add(session: Session) -> Job:
            row = _own_sweep(session, caller, job_id)
            _keep(session, str(row.developer_uid), str(row.submission_id), found)
            return Job.model_validate(row)

        return await self.database.write(add)

    async def close_sweep(self, caller: Caller, job_id: int) -> SweepState:
        """The next sweep of the same submission submits it afresh, since its folder or branch may have changed."""

        def close(session: Session) -> SweepState:
            row = _own_sweep(session, caller, job_id)
            if row.state in UNFINISHED:
                jobs.end(row, JobState.CANCELLED)
            findings.forget(session, developer_uid=row.developer_uid, submission_id=row.submission_id)
            return _state(row)

        state = await self.database.write(close)
        await self.upkeep.catch_up()
        return state

    async def _by_id(self, judge: JudgeChoice) -> JudgeChoice:
        if not judge.submission_id:
            return judge
        meant = await self.database.read(names.resolve_known, judge.submission_id, "judge")
        return judge.model_copy(update={"submission_id": meant})

    async def _base(self, caller: Caller, request: SweepRequest) -> str:
        key = base_key(request.submission)

        def still_live(session: Session) -> str | None:
            known = findings.find(session, caller.uid, key)
            for submission_id in filter(None, (known.submission_id if known else None, request.base)):
                row = submissions.get(session, names.resolve(session, submission_id))
                caller.require_owner(row.developer_uid)
                if row.status in KEEPS_SERVICE:
                    return row.id
            return None

        base = await self.database.read(still_live)
        base = base or (await self.submitting.submit(caller, request.submission)).submission_id
        await self.database.write(findings.save, caller.uid, key, None, base)
        return base

    def _start(
        self,
        session: Session,
        caller: Caller,
        kind: str,
        submission_id: str | None,
        arguments: BaseModel,
        judge: JudgeChoice | None,
    ) -> Job:
        """Asking again for a job that isn't finished carries it on."""
        wanted, theirs = (
            arguments.model_dump(mode="json"),
            jobs.unfinished(session, kind=kind, developer_uid=caller.uid),
        )
        row = next((each for each in theirs if (each.submission_id, each.arguments) == (submission_id, wanted)), None)
        if row is None:
            if not caller.is_admin and len(theirs) >= (most := self.settings.max_pending):
                message = f"{caller.uid} has {most} unfinished, which is the limit."
                raise too_many("too_many_pending", message, "Wait for one, or cancel one: tiltyard jobs", 60)
            row = jobs.add(session, kind, caller.uid, submission_id=submission_id, arguments=wanted)
        row.by_admin, row.encrypted_key = caller.is_admin, self.cipher.encrypt(judge.api_key if judge else None)
        jobs.resume(row)
        return Job.model_validate(row)


def _own_sweep(session: Session, caller: Caller, job_id: int) -> JobRow:
    if (row := own_job(session, caller, job_id)).kind != sweep.JOB:
        raise NotFound("no_such_job", f"job {job_id} is no sweep.", "Find its id with: tiltyard jobs", field="job_id")
    return row


def _state(row: JobRow) -> SweepState:
    return SweepState.model_validate({"job": Job.model_validate(row), **(row.result or {})})


def _keep(session: Session, developer_uid: str, submission_id: str, found: Findings) -> None:
    for key, trial in found.trials.items():
        findings.save(session, developer_uid, key, trial.model_dump() if trial else None, submission_id)
    for key, verdict in found.verdicts.items():
        findings.save(session, developer_uid, key, verdict, is_failure=verdict is None)
