"""Downloads and conversions run in a child process, which can be killed and which takes its memory with it."""

import gc
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from pydantic import BaseModel, Field

from tiltyard.errors import Problem, TiltyardError, Unavailable, is_disk_full
from tiltyard.system.children import Child, read_arguments
from tiltyard.weights.convert.plan import Plan, inspect
from tiltyard.weights.convert.recipes import Recipe, VllmRecipe
from tiltyard.weights.sources.base import Progress, refusal
from tiltyard.weights.sources.folder import known_digests
from tiltyard.weights.sources.origin import Origin


class Conversion(BaseModel, frozen=True):
    origin: Origin
    recipe: Recipe | VllmRecipe
    artifact_key: str
    threads: int | None = None
    digests: dict[str, str] = Field(default_factory=known_digests.copy)
    convert_into: Path | None = None  # Without it, the conversion only downloads.


class _Report(BaseModel):
    done: int = 0
    total: int = 0
    problem: Problem | None = None
    http_status: int = 500


async def run_conversion(conversion: Conversion, progress: Callable[[int, int], Awaitable[None]]) -> None:
    child = await Child.start(__name__, conversion)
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


def _work(conversion: Conversion) -> None:
    known_digests.update(conversion.digests)
    plan = inspect(conversion.origin).at(conversion.recipe)
    if plan.artifact_key != conversion.artifact_key:
        raise refusal("source_changed", f"the files of {conversion.origin.repo} have changed.", "Resubmit it.")
    _download(plan)
    if conversion.convert_into:
        from tiltyard.weights.convert.conversion import convert

        convert(plan, conversion.convert_into, _reporter(0, plan.parameters), conversion.threads)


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
    gc.freeze()  # Collecting what the imports made, at exit, takes longer than converting a small model.
    try:
        _work(read_arguments(Conversion))
    except TiltyardError as error:
        _send(_Report(problem=error.problem, http_status=error.http_status))
    except OSError as error:
        if not is_disk_full(error):
            raise
        _send(_Report(problem=Problem(code="disk_full", message="the disk is full.", fix="Free space and resubmit.")))


if __name__ == "__main__":
    _main()
