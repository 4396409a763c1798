"""Routes for jobs, and for starting those of judges and sweeps."""

from typing import Annotated

from fastapi import APIRouter, Path

from tiltyard.submission.jobs import Job, JobPage
from tiltyard.submission.tuning import Findings, JudgingRequest, SweepRequest, SweepState
from tiltyard.web.api.dependencies import LARGEST_ID, Cursor, Limit, TheApp, TheCaller

router = APIRouter(tags=["jobs"])

JobId = Annotated[int, Path(ge=1, le=LARGEST_ID)]


@router.get("/jobs")
async def list_jobs(
    app: TheApp, caller: TheCaller, ended_too: bool = False, cursor: Cursor = None, limit: Limit = 100
) -> JobPage:
    """The caller's unfinished jobs, newest first. An admin sees everyone's."""
    return await app.jobs.page(caller, cursor, limit, ended_too=ended_too)


@router.get("/jobs/{job_id}")
async def show_job(app: TheApp, caller: TheCaller, job_id: JobId) -> Job:
    return await app.jobs.show(caller, job_id)


@router.post("/jobs/{job_id}/cancel")
async def cancel_job(app: TheApp, caller: TheCaller, job_id: JobId) -> Job:
    """What it had finished is kept. Cancelling a pending submission's stage deactivates it."""
    return await app.jobs.cancel(caller, job_id)


@router.post("/jobs/{job_id}/pause")
async def pause_job(app: TheApp, caller: TheCaller, job_id: JobId) -> Job:
    return await app.jobs.pause(caller, job_id)


@router.post("/jobs/{job_id}/resume")
async def resume_job(app: TheApp, caller: TheCaller, job_id: JobId) -> Job:
    return await app.jobs.resume(caller, job_id)


@router.post("/judgings", status_code=202)
async def start_judging(app: TheApp, caller: TheCaller, body: JudgingRequest) -> Job:
    """Has the server put prepared battles to a judge."""
    return await app.tuning.start_judging(caller, body)


@router.post("/sweeps", status_code=202)
async def start_sweep(app: TheApp, caller: TheCaller, body: SweepRequest) -> SweepState:
    """Sending the same sweep again carries it on."""
    return await app.tuning.start_sweep(caller, body)


@router.get("/sweeps/{job_id}")
async def show_sweep(app: TheApp, caller: TheCaller, job_id: JobId) -> SweepState:
    return await app.tuning.show_sweep(caller, job_id)


@router.post("/sweeps/{job_id}/findings")
async def add_findings(app: TheApp, caller: TheCaller, job_id: JobId, body: Findings) -> Job:
    """Answers a paused sweep's questions. Resume its job afterwards."""
    return await app.tuning.add_findings(caller, job_id, body)


@router.delete("/sweeps/{job_id}")
async def close_sweep(app: TheApp, caller: TheCaller, job_id: JobId) -> SweepState:
    """Forgets its replies, so that the next sweep of the same fields makes a new submission."""
    return await app.tuning.close_sweep(caller, job_id)
