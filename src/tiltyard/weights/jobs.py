"""Downloads and conversions run in a child process, which can be killed and which takes its memory with it."""

import errno
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from pydantic import BaseModel, Field

from tiltyard.children import Child, take_orders
from tiltyard.errors import Problem, TiltyardError, Unavailable
from tiltyard.weights.folder import known_digests
from tiltyard.weights.inspection import Plan, inspect
from tiltyard.weights.origin import Origin
from tiltyard.weights.recipes import Recipe, VllmRecipe
from tiltyard.weights.source import Progress, refusal


class Job(BaseModel, frozen=True):
    origin: Origin
    recipe: Recipe | VllmRecipe
    artifact_key: str
    threads: int | None = None
    digests: dict[str, str] = Field(default_factory=known_digests.copy)
    convert_into: Path | None = None  # Without it, the job only downloads.


class _Report(BaseModel):
    done: int = 0
    total: int = 0
    problem: Problem | None = None
    http_status: int = 500


async def run_job(job: Job, progress: Callable[[int, int], Awaitable[None]]) -> None:
    child = await Child.start(__name__, job)
    try:
        async for line in child.lines():
            report = _Report.model_validate_json(line)
            if report.problem:
                raise TiltyardError.of(report.http_status, [report.problem])
            await progress(report.done, report.total)
        if status := await child.wait():
            message = f"the converter stopped with status {status}.\n{child.last_lines()}".strip()
            raise Unavailable("conversion_crashed", message, "Check the server's memory and disk, then resubmit.")
    finally:
        await child.kill()


def _work(job: Job) -> None:
    known_digests.update(job.digests)
    plan = inspect(job.origin).at(job.recipe)
    if plan.artifact_key != job.artifact_key:
        raise refusal("source_changed", f"the files of {job.origin.repo} have changed.", "Resubmit it.")
    _download(plan)
    if job.convert_into:
        from tiltyard.weights.conversion import convert

        convert(plan, job.convert_into, _reporter(0, plan.parameters), job.threads)


def _download(plan: Plan) -> None:
    done, total = 0, plan.download_bytes
    for source, file, facts in plan.missing_files:
        source.fetch(file, _reporter(done, total))
        done += facts.size


def _reporter(start: int, total: int) -> Progress:
    last = 0.0

    def report(done: int) -> None:
        nonlocal last
        if time.monotonic() - last > 0.5:
            last = time.monotonic()
            _send(_Report(done=start + done, total=total))

    return report


def _send(report: _Report) -> None:
    print(report.model_dump_json(ensure_ascii=True), flush=True)


def _main() -> None:
    try:
        _work(take_orders(Job))
    except TiltyardError as error:
        _send(_Report(problem=error.problem, http_status=error.http_status))
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        _send(_Report(problem=Problem(code="disk_full", message="the disk is full.", fix="Free space and resubmit.")))


if __name__ == "__main__":
    _main()
