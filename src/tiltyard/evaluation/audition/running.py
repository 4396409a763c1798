"""The job: brings each model up and times it, has each play in turn, and then asks the judge."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from sqlalchemy.orm import Session

from tiltyard.characters.scripts import Scene, own_scene, shipped_count, shipped_scenes
from tiltyard.chat.budgets import Budgets
from tiltyard.errors import Conflict, InvalidInput, Outage, Problem, TiltyardError
from tiltyard.evaluation.audition import schedule
from tiltyard.evaluation.audition.figures import figures_of, judge_scores
from tiltyard.evaluation.audition.playing import Player
from tiltyard.evaluation.judging import Judges
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import auditions, findings, jobs, measurements, submissions
from tiltyard.records.auditions import AuditionPlan
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.records.tables import AuditionRow, JobRow, MeasurementRow
from tiltyard.scoring.judge import Judge
from tiltyard.scoring.loading import Scorers
from tiltyard.scoring.rubric import judge_scene
from tiltyard.serving.models import Models
from tiltyard.serving.spec import ServingSpec, read_spec
from tiltyard.submission.auditions import Figure, Judgement, ModelReport, PlayedTurn
from tiltyard.submission.figures import counted, in_words
from tiltyard.submission.jobs import JobState
from tiltyard.submission.lifecycle import Stage, Status
from tiltyard.submission.tuning import key_of
from tiltyard.system.failures import FailureStreak

JOB = "audition"
_HELD = "waiting for its turn in an audition"
_LOOK_AGAIN = 0.25  # Seconds.


def hold(session: Session, submission_id: str) -> None:
    """A new submission is converted at once, but isn't loaded until the audition comes to it."""
    for row in jobs.unfinished(session, submission_id=submission_id, kind=Stage.DEPLOY, state=JobState.WAITING):
        row.state, row.activity = JobState.PAUSED, _HELD


def release_all(session: Session, job: JobRow, actor: str) -> None:
    for submission_id in _everyone(auditions.plan_of(auditions.of_job(session, job.id))):
        _release(session, submission_id)


def _release(session: Session, submission_id: str) -> None:
    for row in jobs.unfinished(session, submission_id=submission_id, activity=_HELD):
        jobs.resume(row)


def _everyone(plan: AuditionPlan) -> list[str]:
    helpers = (plan.user, plan.judge.submission_id if plan.judge else None)
    return list(dict.fromkeys([*filter(None, helpers), *plan.names]))


@dataclass(frozen=True)
class Auditions:
    database: Database
    models: Models
    scorers: Scorers
    judges: Judges
    budgets: Budgets
    wake: Callable[[], None]

    async def run(self, job: RunningJob) -> None:
        await job.progress("waiting its turn")
        async with self.models.requested_work():
            row = await self.database.read(auditions.of_job, job.row.id)
            await _Audition(self, job, row, auditions.plan_of(row)).run()


@dataclass
class _Audition:
    parts: Auditions
    job: RunningJob
    row: AuditionRow
    plan: AuditionPlan
    specs: dict[str, ServingSpec] = field(default_factory=dict)
    schedules: dict[str, schedule.Schedule] = field(default_factory=dict)
    timings: dict[str, schedule.Timing] = field(default_factory=dict)

    async def run(self) -> None:
        offered, scenes = self._offered_scenes(), auditions.scenes_of(self.row)
        for submission_id in _everyone(self.plan):
            await self._bring_up(submission_id, scenes or offered)
        if not self.timings:
            raise Conflict("nobody_played", "no model could be loaded.", "The report says why for each.")
        scenes = scenes or await self._choose_scenes(offered)
        await self._play_all(scenes)
        if self.plan.judge:
            await self._judge_all(await self.parts.judges.open(self.plan.judge, self.job), scenes)
        await self.parts.models.unload(self.specs.values())

    def _offered_scenes(self) -> list[Scene]:
        seed, turns = int(self.row.series, 16), self.plan.turns
        own = (own_scene(Conversation.model_validate(each), seed, turns) for each in self.row.characters)
        offered = [*{scene.scene_id: scene for scene in own}.values(), *shipped_scenes(seed, shipped_count(), turns)]
        return offered[: self.plan.scenes]

    async def _bring_up(self, submission_id: str, scenes: Sequence[Scene]) -> None:
        """A model that plays is reported if it fails. One that judges or plays the user ends the audition."""
        database, plays = self.parts.database, submission_id in self.plan.names
        name = self.plan.names.get(submission_id, submission_id)
        if self.row.reports.get(submission_id, {}).get("failure"):
            return
        try:
            if (await database.read(submissions.get, submission_id)).status == Status.PENDING:
                await self.parts.models.unload(self.specs.values())
                await self._wait_until_decided(submission_id, name)
            if failure := (await database.read(submissions.get, submission_id)).failure:
                raise TiltyardError.of(Conflict.http_status, [Problem.model_validate(failure)])
            spec = self.specs[submission_id] = await database.read(read_spec, submission_id, deployed=True)
            if plays:
                self.schedules[submission_id] = await schedule.Schedule.of(self.parts.models, spec, scenes)
                self.timings[submission_id] = await self._timing(spec, name, scenes[0])
        except Outage:
            raise
        except TiltyardError as error:
            if submission_id in (self.plan.user, self.plan.judge and self.plan.judge.submission_id):
                raise error.with_fields(lambda _: "user" if submission_id == self.plan.user else "judge") from None
            await self._fail(submission_id, error)

    async def _wait_until_decided(self, submission_id: str, name: str) -> None:
        def standing(session: Session) -> tuple[str, int | None, int | None] | None:
            left = jobs.unfinished(session, submission_id=submission_id)
            if submissions.get(session, submission_id).status != Status.PENDING or not left:
                return None
            return f"{name}: {left[0].activity or left[0].kind}", left[0].done, left[0].total

        await self.parts.database.write(_release, submission_id)
        self.parts.wake()
        shown = None
        while found := await self.parts.database.read(standing):
            if found != shown:
                await self.job.progress(*(shown := found))
            await asyncio.sleep(_LOOK_AGAIN)

    async def _timing(self, spec: ServingSpec, name: str, scene: Scene) -> schedule.Timing:
        if known := self.row.timings.get(spec.submission_id):
            return schedule.Timing.model_validate(known)
        await self.job.progress(f"{name}: timing it")
        await self.parts.models.unload(self.specs.values(), but=[spec])
        timing = await schedule.time_model(self.parts.models, spec, scene)

        def save(session: Session) -> None:
            row = auditions.get(session, self.row.id)
            row.timings = row.timings | {spec.submission_id: timing.model_dump()}

        await self.parts.database.write(save)
        return timing

    async def _choose_scenes(self, offered: Sequence[Scene]) -> list[Scene]:
        count = self.plan.scenes or schedule.FEWEST_SCENES
        while not self.plan.scenes and count < len(offered):
            if max([await self._seconds(x, offered[: count + 1]) for x in self.timings]) > schedule.USUAL_SECONDS:
                break
            count += 1
        scenes = list(offered[:count])
        estimate = sum([await self._seconds_left(each, scenes) for each in self.timings])

        def save(session: Session) -> None:
            row = auditions.get(session, self.row.id)
            row.scenes, row.estimate_seconds = [scene.model_dump(mode="json") for scene in scenes], estimate

        await self.parts.database.write(save)
        return scenes

    async def _seconds(self, submission_id: str, scenes: Sequence[Scene]) -> float:
        return await self.schedules[submission_id].seconds(self.parts.models, self.timings[submission_id], scenes)

    async def _seconds_left(self, submission_id: str, scenes: Sequence[Scene]) -> float:
        share_played = await self._count_played(submission_id, scenes) / (len(scenes) * self.plan.turns)
        return (1 - share_played) * await self._seconds(submission_id, scenes)

    async def _count_played(self, submission_id: str, scenes: Sequence[Scene]) -> int:
        played = await self.parts.database.read(auditions.transcripts, self.row.series, submission_id, scenes)
        return sum(map(len, played.values()))

    async def _play_all(self, scenes: Sequence[Scene]) -> None:
        each_plays = len(scenes) * self.plan.turns
        left = {model: each_plays - await self._count_played(model, scenes) for model in self.timings}
        cost = {model: await self._seconds(model, scenes) / each_plays for model in self.timings}
        planned, started = sum(left[model] * cost[model] for model in left), time.monotonic()

        async def report(model: str) -> None:
            to_go = sum(left[each] * cost[each] for each in left)
            # The pace so far corrects the estimate, more as more of it is known.
            pace = (time.monotonic() - started + planned / 10) / (planned - to_go + planned / 10) if planned else 1
            activity = f"{self.plan.names[model]} is playing; {in_words(pace * to_go)} to go in all"
            await self.job.progress(activity, each_plays * len(left) - sum(left.values()), each_plays * len(left))

        for model in self.timings:

            async def on_turn(reply: Reply | None, model: str = model) -> None:
                left[model] -= 1
                await report(model)
                await self._pay_for(reply)

            await report(model)
            try:
                await self._play(self.specs[model], scenes, on_turn)
            except Outage:
                raise
            except TiltyardError as error:
                if error.problem.field == "user":
                    raise
                await self._fail(model, error)
            left[model] = 0

    async def _play(
        self, spec: ServingSpec, scenes: Sequence[Scene], on_turn: Callable[[Reply | None], Awaitable[None]]
    ) -> None:
        parts, user = self.parts, self.specs.get(self.plan.user or "")
        await parts.models.unload(self.specs.values(), but=filter(None, [spec, user]))
        checker = await asyncio.to_thread(parts.scorers.faults)
        planned = self.schedules[spec.submission_id]
        played = await Player(parts.database, parts.models, checker, self.row.series, planned, user, on_turn).play(
            scenes
        )
        found = await asyncio.to_thread(figures_of, played)
        speed = Figure(value=self.timings[spec.submission_id].writing, n=1)
        report = self._report(spec.submission_id, state="done", speed=speed, **found)
        await parts.database.write(auditions.save_report, self.row.id, report)
        # Only the shipped scenes, as scripted, give figures that compare across the board.
        is_comparable = not (self.row.characters or user)
        if is_comparable and (self.job.row.by_admin or self.job.row.developer_uid == spec.developer_uid):
            await parts.database.write(self._save_headlines, report, len(scenes))

    def _save_headlines(self, session: Session, report: ModelReport, scenes: int) -> None:
        def row(name: str, figure: Figure, summary: str) -> MeasurementRow:
            return MeasurementRow(
                **figure.model_dump(exclude={"n"}),
                **self.parts.models.platform.model_dump(),
                name=name,
                samples=figure.n,
                summary=summary,
                submission_id=report.submission_id,
                stage=JOB,
                run=0,
                details={"audition_id": self.row.id},
                scorer="fault checks",
                prompt_set=f"{self.plan.scene_set}, {counted(scenes, 'scene')} of {counted(self.plan.turns, 'turn')}",
            )

        clean, recall, worn = report.clean_rate, report.recall, report.stock_phrases
        rows = [row("clean_rate", clean, f"{clean.value:.0%} of {clean.n} replies")]
        rows += [row("recall", recall, f"{recall.value:.0%} of {recall.n} facts")] if recall.n else []
        rows += [row("stock_phrases", worn, f"{worn.value:.1f} in 1,000 words")] if worn.n else []
        measurements.save(session, rows)

    async def _judge_all(self, judge: Judge, scenes: Sequence[Scene]) -> None:
        database, streak = self.parts.database, FailureStreak()
        stored = (await database.read(auditions.of_job, self.job.row.id)).reports.values()
        reports = [each for each in map(ModelReport.model_validate, stored) if each.state == "done"]
        await self.parts.models.unload(self.specs.values(), but=filter(None, [self.specs.get(judge.name)]))
        for number, report in enumerate(reports):
            played = await database.read(auditions.transcripts, self.row.series, report.submission_id, scenes)
            given = []
            for at, scene in enumerate(scenes, number * len(scenes)):
                await self.job.progress(f"the judge is reading {report.name}", at, len(reports) * len(scenes))
                for criterion in self.plan.rubric:
                    given.append(await self._judgement(judge, scene, played[scene.scene_id], criterion, streak))
            judged = report.model_copy(update={"judgements": given, "judge_scores": judge_scores(given)})
            await database.write(auditions.save_report, self.row.id, judged)

    async def _judgement(
        self, judge: Judge, scene: Scene, turns: Sequence[PlayedTurn], criterion: str, streak: FailureStreak
    ) -> Judgement:
        assert self.plan.judge
        uid, question = self.row.developer_uid, self.plan.rubric[criterion]
        said = [(turn.user, turn.reply) for turn in turns]
        key = key_of([self.plan.judge.model_dump(mode="json"), scene.scene_id, said, criterion, question])
        if known := await self.parts.database.read(findings.find, uid, key):
            return Judgement.model_validate(known.answer)
        try:
            judgement = await judge_scene(judge, scene, turns, criterion, question)
        except TiltyardError as error:
            if isinstance(error, InvalidInput) and error.problem.field:
                raise
            streak.add(error)
            await self.job.log(f"The judge failed: {error.problem.message}", "error")
            return Judgement(scene_id=scene.scene_id, criterion=criterion, score=None, reason="", turns_read=0)
        streak.reset()
        await self.parts.database.write(findings.save, uid, key, judgement.model_dump())
        return judgement

    async def _pay_for(self, reply: Reply | None) -> None:
        if reply and not self.job.row.by_admin:
            usage, uid = reply.usage, self.row.developer_uid
            self.parts.budgets.charge(uid, usage.prompt_tokens - usage.cached_tokens + usage.completion_tokens)
            await asyncio.sleep(self.parts.budgets.wait_for(uid))

    async def _fail(self, submission_id: str, error: TiltyardError) -> None:
        report = self._report(submission_id, state="failed", failure=error.problem)
        await self.parts.database.write(auditions.save_report, self.row.id, report)
        await self.job.log(f"{report.name} is left out: {error.problem.message}", "error")

    def _report(self, submission_id: str, **fields: object) -> ModelReport:
        who = {"submission_id": submission_id, "name": self.plan.names[submission_id], "source": ""}
        return ModelReport.model_validate(who | fields)
