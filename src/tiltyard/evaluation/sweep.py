"""Tries variants of one deployed submission on its loaded model, and finds the best under a judge or a reward model."""

import asyncio
import statistics
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from tiltyard.chat.budgets import Budgets, most_tokens
from tiltyard.errors import Conflict, InvalidInput, Outage, TiltyardError
from tiltyard.evaluation.judging import Judges
from tiltyard.prompt.reply import Reply
from tiltyard.rating.halving import Halving, planned_replies
from tiltyard.records import findings, submissions
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.records.tables import FindingRow
from tiltyard.scoring.judge import Judge
from tiltyard.scoring.reward.catalogue import RewardModels, marks_own_work, own_work_message
from tiltyard.serving.best_of import score
from tiltyard.serving.models import Models
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.spec import ServingSpec, read_spec
from tiltyard.settings import Settings
from tiltyard.submission.draft import check_draft, revised, reward_folder, window_is_open
from tiltyard.submission.jobs import JobState
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.tuning import Placing, Question, SweepPlan, Trial, TrialRequest, require_variable, trial_key
from tiltyard.system.failures import FailureStreak
from tiltyard.weights.sources.folder import require_allowed

JOB = "sweep"
_POINTS = {"a": 1.0, "tie": 0.5, "b": 0.0}
# These are the variant's own doing, and would happen again.
_ITS_OWN_FAULT = ("blank_reply", "no_room_for_message")


@dataclass(frozen=True)
class Trials:
    """A trial is one reply from a variant. It counts for nothing, and isn't stored with the submission's replies."""

    settings: Settings
    database: Database
    models: Models
    rewards: RewardModels

    async def variant(self, submission_id: str, request: TrialRequest) -> ServingSpec:
        row = await self.database.read(submissions.get, submission_id)
        if row.status != Status.DEPLOYED:
            raise Conflict("not_deployed", f"{row.id} is {row.status}.", "Only a deployed submission can be varied.")
        require_variable(request.changes)
        spec = await self.database.read(read_spec, submission_id)
        pinned = {"reward_model": spec.submission.reward_model} if "reward_model" in row.draft else {}
        draft = revised({**row.draft, **pinned}, request.changes)
        submission = check_draft(draft, self.settings)
        if submission.submissions:
            raise InvalidInput("invalid_field", "a blend has no samplers of its own.", "Vary one of its members.")
        self.models.require_servable(submission)
        folder = reward_folder(submission.reward_model)
        if folder and not (spec.by_admin or submission.reward_model == spec.submission.reward_model):
            require_allowed(folder, self.settings.allowed_folders, "reward_model")
        picker = await asyncio.to_thread(self.rewards.pin, submission.reward_model, folders=True)
        params = submission.generation_params
        scorer = request.scorer and await asyncio.to_thread(self.rewards.pin, request.scorer)
        if scorer and params.best_of > 1 and marks_own_work(scorer, picker):
            fix = "Score with a judge or another reward model, or set best_of to 1."
            raise InvalidInput("invalid_field", own_work_message(scorer, picker), fix, field="scorer")
        if spec.has_weights:
            window = (await self.models.language(spec)).input_window(submission, may_shrink=window_is_open(draft))
            params = params.model_copy(update={"max_input_tokens": window})
        changes = {"reward_model": picker, "generation_params": params}
        return replace(spec, submission=submission.model_copy(update=changes))

    async def reply(self, variant: ServingSpec, request: TrialRequest, priority: Priority) -> Reply:
        return await self.models.use(
            variant, priority, lambda model: model.reply(request.conversation, seed=request.seed)
        )

    async def scored(self, reply: Reply, request: TrialRequest) -> Trial:
        points = None
        if name := request.scorer:
            scorer = await asyncio.to_thread(lambda: self.rewards.load(self.rewards.pin(name)))
            [points] = await score(scorer, request.conversation, [reply.model_output])
        return Trial(model_output=reply.model_output, score=points)


@dataclass(frozen=True)
class Sweeps:
    database: Database
    models: Models
    trials: Trials
    judges: Judges
    budgets: Budgets

    async def run(self, job: RunningJob) -> None:
        """Every reply and verdict is kept, so a resumed sweep starts from the top and soon catches up."""
        plan = SweepPlan.model_validate(await job.arguments())
        judge = await self.judges.open(plan.judge, job) if plan.judge and not plan.ask_caller else None
        base = await self.database.read(submissions.get, job.submission_id)
        await job.progress("waiting its turn")
        async with self.models.requested_work():
            await _Sweep(self.database, self.trials, self.budgets, job, plan, base.created_at, judge).run()


@dataclass
class _Sweep:
    """Under a judge, a reply scores 1, 0.5 or 0 against that of the submission as it stands."""

    database: Database
    trials: Trials
    budgets: Budgets
    job: RunningJob
    plan: SweepPlan
    submitted_at: datetime
    judge: Judge | None
    replies: int = 0
    failed_replies: FailureStreak = field(default_factory=FailureStreak)
    failed_verdicts: FailureStreak = field(default_factory=FailureStreak)

    async def run(self) -> None:
        halving = Halving(len(self.plan.variants), len(self.plan.conversations))
        for cells in halving.rounds():
            # A batch's replies all come before its verdicts, so that a local judge isn't swapped in for each.
            # The first conversation is a batch of its own, so that a judge that doesn't work shows early.
            for batch in ([cell for cell in cells if cell[1] == 0], [cell for cell in cells if cell[1]]):
                if (scores := await self._scores(batch)) is None:
                    return
                for (variant, conversation), points in zip(batch, scores, strict=True):
                    halving.scores[variant][conversation] = points
        await self._report("making replies")
        await self.job.update(result={"placings": [each.model_dump(mode="json") for each in self._placings(halving)]})

    async def _scores(self, cells: Sequence[tuple[int, int]]) -> list[float | None] | None:
        """None if the job has paused to put questions to its caller."""
        outcomes: list[Question | float | None] = []
        for variant, conversation in cells:
            outcomes.append(await self._outcome(self.plan.variants[variant].changes, conversation))
            self.replies += 1
        questions = {each.key: each for each in outcomes if isinstance(each, Question)}
        if self.plan.ask_caller and (left := [x for x in questions.values() if not await self._finding(x.key)]):
            result = {"questions": [each.model_dump() for each in left]}
            await self.job.update(state=JobState.PAUSED, activity="waiting for its caller's judge", result=result)
            return None
        verdicts = {key: await self._verdict(question) for key, question in questions.items()}
        return [_POINTS.get(verdicts[each.key]) if isinstance(each, Question) else each for each in outcomes]

    async def _outcome(self, changes: dict[str, Any], conversation: int) -> Question | float | None:
        trial = await self._trial(changes, conversation)
        if trial is None or not self.plan.judge:
            return trial.score if trial else None
        if (usual := await self._trial({}, conversation)) is None:
            return None
        if trial.model_output == usual.model_output:
            return _POINTS["tie"]
        return self.plan.question(conversation, trial.model_output, usual.model_output)

    async def _trial(self, changes: dict[str, Any], conversation: int) -> Trial | None:
        request, base, uid = self.plan.trial(changes, conversation), self.job.submission_id, self._developer_uid

        async def make() -> dict[str, Any] | None:
            await self._report("making replies when the machine is quiet")
            variant = await self.trials.variant(base, request)
            if not self.job.row.by_admin:
                await asyncio.sleep(self.budgets.wait_for(uid))
                self.budgets.charge(uid, most_tokens(variant.params))
            try:
                reply = await self.trials.reply(variant, request, Priority.REQUESTED)
            except TiltyardError as error:
                if error.problem.code in _ITS_OWN_FAULT:
                    return None
                raise
            return (await self.trials.scored(reply, request)).model_dump()

        found = await self._recall(trial_key(base, self.submitted_at, request), make, self.failed_replies, base)
        return Trial.model_validate(found) if found else None

    async def _verdict(self, question: Question) -> Any:
        async def ask() -> str:
            assert self.judge
            await self._report("asking the judge")
            return await self.judge.decide(self.plan.conversations[question.conversation], question.a, question.b)

        return await self._recall(question.key, ask, self.failed_verdicts, None)

    async def _recall(
        self, key: str, find_out: Callable[[], Awaitable[object]], streak: FailureStreak, submission_id: str | None
    ) -> Any:
        """A failure is kept too, as None, so that a resumed sweep takes the same course."""
        if known := await self._finding(key):
            return known.answer
        try:
            answer, is_failure = await find_out(), False
            streak.reset()
        except Outage:
            raise
        except TiltyardError as error:
            await self.job.log(error.problem.message, "error")
            # A request that is refused as bad would be refused every time.
            if isinstance(error, InvalidInput) and error.problem.field:
                raise
            streak.add(error)
            answer, is_failure = None, True
        uid = self._developer_uid
        await self.database.write(findings.save, uid, key, answer, submission_id, is_failure=is_failure)
        return answer

    async def _finding(self, key: str) -> FindingRow | None:
        return await self.database.read(findings.find, self._developer_uid, key)

    async def _report(self, activity: str) -> None:
        total = planned_replies(len(self.plan.variants), len(self.plan.conversations))
        await self.job.progress(activity, self.replies, total)

    def _placings(self, halving: Halving) -> list[Placing]:
        placings = []
        for variant, scores, behind in halving.placings():
            known = [each for each in scores.values() if each is not None]
            placings.append(
                Placing(
                    variant=self.plan.variants[variant].label,
                    changes=self.plan.variants[variant].changes,
                    replies=len(scores),
                    failed=len(scores) - len(known),
                    score=statistics.fmean(known) if known else None,
                    behind=behind.value,
                    behind_lower=behind.lower,
                    behind_upper=behind.upper,
                )
            )
        return placings

    @property
    def _developer_uid(self) -> str:
        return str(self.job.row.developer_uid)
