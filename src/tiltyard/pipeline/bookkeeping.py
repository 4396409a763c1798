"""Records a stage's start and its end, and what that end means for the submission."""

from sqlalchemy.orm import Session

from tiltyard.errors import Problem
from tiltyard.records import events, stage_runs, submissions
from tiltyard.records.tables import SubmissionRow, now
from tiltyard.submission.lifecycle import BACKGROUND_STAGES, Stage, StageState, Status

_ACTOR = "pipeline"


def begin(session: Session, submission_id: str, run: int, stage: Stage, worker: str | None) -> SubmissionRow | None:
    if stage not in stage_runs.unfinished(session, submission_id, run):
        return None
    stage_run = stage_runs.get(session, submission_id, run, stage)
    entry = "Resumed after a restart" if stage_run.state == StageState.RUNNING else "Started"
    events.add(session, submission_id, f"{entry}, by {worker}." if worker else f"{entry}.", stage=stage)
    stage_run.state, stage_run.started_at = StageState.RUNNING, now()
    return submissions.get(session, submission_id)


def end(session: Session, submission_id: str, run: int, stage: Stage, failure: Problem | None) -> None:
    stage_run = stage_runs.get(session, submission_id, run, stage)
    if stage_run.state != StageState.RUNNING or stage_run.started_at is None:
        return
    stage_run.state = StageState.FAILED if failure else StageState.DONE
    stage_run.ended_at = now()
    stage_run.activity = stage_run.done = stage_run.total = None
    seconds = (stage_run.ended_at - stage_run.started_at).total_seconds()
    if failure is None:
        events.add(session, submission_id, f"Done in {seconds:.2f} s.", stage=stage)
        if stage == Stage.STRESS:
            submissions.change_status(session, submission_id, Status.DEPLOYED, _ACTOR, "it passed the stress check")
        return
    stage_run.failure = failure.model_dump()
    events.add(session, submission_id, f"Failed after {seconds:.2f} s: {failure}", "error", stage)
    if stage not in BACKGROUND_STAGES:
        submissions.get(session, submission_id).failure = stage_run.failure
        submissions.change_status(session, submission_id, Status.FAILED, _ACTOR, failure.code)
