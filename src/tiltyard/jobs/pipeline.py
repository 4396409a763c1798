"""A submission's way from pending to measured: which stages a run has, and what each one's end means."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.errors import Conflict, InvalidInput, Problem
from tiltyard.evaluation.checks import Check, CheckContext, When
from tiltyard.jobs.admission import Admission
from tiltyard.jobs.runner import JobKind, Queue
from tiltyard.records import jobs, submissions
from tiltyard.records.jobs import RunningJob
from tiltyard.records.tables import EventRow, JobRow, SubmissionRow
from tiltyard.records.tables.columns import Json
from tiltyard.serving.spec import ServingSpec, read_spec
from tiltyard.submission.jobs import JobState
from tiltyard.submission.lifecycle import Stage, Status

# Functions and blends have no weights of their own, and so skip these.
_WEIGHTS_STAGES = (Stage.VALIDATE, Stage.CONVERT, Stage.DEPLOY)


@dataclass(frozen=True)
class Pipeline:
    checks: Sequence[Check]

    def plan(self, session: Session, submission_id: str) -> None:
        """Gives a submission that has just become pending its stages."""
        row = submissions.get(session, submission_id)
        if row.status != Status.PENDING or jobs.unfinished(session, submission_id=row.id, run=row.run):
            return
        has_weights = submissions.has_weights(row)
        usual = (x.name for x in self.checks if x.when != When.ON_REQUEST and (has_weights or not x.needs_weights))
        _add_stages(session, row, dict.fromkeys([*(_WEIGHTS_STAGES if has_weights else ()), *usual]))

    def evaluate(self, session: Session, submission_id: str, names: Mapping[str, Json | None], actor: str) -> None:
        """Starts a run of these checks, with their arguments. It takes over those that the last run left."""
        offered = {check.name: check for check in self.checks if check.when != When.GATE}
        for name in names:
            if name not in offered:
                fix = f"Give any of {', '.join(offered)}."
                raise InvalidInput("invalid_field", f"there is no check {name[:60]!r} to ask for.", fix, field="checks")
        row = submissions.get(session, submission_id)
        if row.status != Status.DEPLOYED:
            raise Conflict("not_deployed", f"{row.id} is {row.status}.", "Only a deployed submission can be evaluated.")
        for name in names:
            if offered[name].needs_weights and not submissions.has_weights(row):
                message = f"{row.id} has no weights of its own, so it has no {name}."
                raise Conflict("no_weights", message, f"Leave {name} out.")
        left = {each.kind: each.arguments for each in jobs.unfinished(session, submission_id=row.id, run=row.run)}
        jobs.cancel_unfinished(session, submission_id=row.id, run=row.run)
        row.run += 1
        wanted = left | dict(names)
        _add_stages(session, row, {name: wanted[name] for name in offered if name in wanted}, afresh=names)
        entry = f"Evaluation asked for (by {actor})."
        session.add(EventRow(submission_id=row.id, level="info", entry=entry, actor=actor))

    def job_kinds(
        self, admission: Admission, context_for: Callable[[Check, RunningJob, ServingSpec], CheckContext]
    ) -> dict[str, JobKind]:
        def of_check(check: Check) -> JobKind:
            async def work(job: RunningJob) -> None:
                await check.run(context_for(check, job, await job.database.read(read_spec, job.submission_id)))

            gates = check.when == When.GATE
            return JobKind(work, Queue.ADMIT, self._on_admitting_end) if gates else JobKind(work, Queue.MEASURE)

        works = zip(_WEIGHTS_STAGES, (admission.validate, admission.convert, admission.deploy), strict=True)
        kinds = {stage.value: JobKind(work, Queue.ADMIT, self._on_admitting_end) for stage, work in works}
        return kinds | {check.name: of_check(check) for check in self.checks}

    def _on_admitting_end(self, session: Session, job: JobRow, actor: str) -> None:
        model, gates = str(job.submission_id), {check.name for check in self.checks if check.when == When.GATE}
        if job.state == JobState.CANCELLED:
            submissions.change_status(session, model, Status.INACTIVE, actor, f"its {job.kind} stage was cancelled")
        elif job.state == JobState.FAILED:
            failure = Problem.model_validate(job.failure)
            # One that has been live has a record and votes, and what stopped it now may pass.
            has_been_live = submissions.get(session, model).first_deployed_at is not None
            status = submissions.last_rest(session, model) if has_been_live else Status.FAILED
            submissions.change_status(session, model, status, actor, failure.code)
            submissions.get(session, model).failure = failure.model_dump()
        elif job.kind in gates and gates.isdisjoint(x.kind for x in jobs.unfinished(session, submission_id=model)):
            submissions.change_status(session, model, Status.DEPLOYED, actor, f"it passed the {job.kind} check")


def _add_stages(
    session: Session, row: SubmissionRow, stages: Mapping[str, Json | None], afresh: Collection[str] = ()
) -> None:
    for name, arguments in stages.items():
        stage = {"submission_id": row.id, "run": row.run, "afresh": name in afresh, "arguments": arguments}
        jobs.add(session, name, row.developer_uid, by_admin=row.by_admin, **stage)
