"""Live progress of submissions and jobs, on standard error."""

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime

from rich.live import Live
from rich.table import Table

from tiltyard.cli.terminal import err, plain, warn
from tiltyard.client import Client, Job, Preparation
from tiltyard.errors import Conflict, TiltyardError
from tiltyard.submission.jobs import JobState
from tiltyard.submission.lifecycle import StageState, Status
from tiltyard.submission.record import Record, StageRun

# Polling takes cores from the stress check that it is watching.
_PERIOD, _FIRST_PERIOD = 1.0, 0.1
_STYLES = {StageState.DONE: "green", StageState.FAILED: "red", StageState.RUNNING: "bold cyan"}


def decided(record: Record) -> bool:
    return record.status != Status.PENDING


def finished(record: Record) -> bool:
    return all(stage.ended_at for stage in record.stages)


def watch(
    client: Client,
    submission_ids: Sequence[str],
    until: Callable[[list[Record]], bool] = lambda records: all(map(decided, records)),
) -> list[Record]:
    """Without a terminal, prints a line for each change."""
    printed: set[tuple[object, ...]] = set()
    with Live(console=err, auto_refresh=False, transient=not err.is_terminal) as live:
        while True:
            records = [client.show(submission_id) for submission_id in submission_ids]
            if err.is_terminal:
                live.update(_grid(records), refresh=True)
            else:
                _print_changes(records, printed)
            if until(records):
                return records
            time.sleep(_PERIOD)


def watch_preparation(client: Client) -> Preparation:
    with err.status("") as status:
        while True:
            state = client.preparation()
            if not (waiting := sum(each.waiting for each in state.models)):
                return state
            status.update(f"{waiting} replies to go, made while the machine is quiet")
            time.sleep(_PERIOD)


def watch_job(
    client: Client,
    job_id: int,
    wording: str,
    on_pause: Callable[[], bool] = lambda: False,
    on_progress: Callable[[Job], None] = lambda job: None,
) -> None:
    """Until it is done; any other end is raised. `on_pause` says whether it has set a paused job going again."""
    warned, period = 0, _FIRST_PERIOD
    with err.status("") as status:
        while True:
            job = client.job(job_id)
            warn(job.warnings[warned:])
            warned = len(job.warnings)
            on_progress(job)
            if job.state == JobState.DONE:
                return
            if job.failure:
                raise TiltyardError.of(job.failure.status, [job.failure])
            if job.state == JobState.PAUSED and on_pause():
                period = _FIRST_PERIOD
            elif job.state in (JobState.PAUSED, JobState.CANCELLED):
                raise Conflict("job_stopped", f"job {job_id} was {job.state}.", "Run the command again to go on.")
            counted = f"{wording.format(done=job.done, total=job.total)}; " if job.total else ""
            status.update(plain(f"{counted}{job.activity or job.state}"))
            time.sleep(period)
            period = min(_PERIOD, 1.5 * period)


@contextlib.contextmanager
def pausing_on_interrupt(client: Client, job: Job) -> Iterator[None]:
    """Ctrl+C means stop, and a judge may cost money. A closed terminal leaves the job running."""
    try:
        yield
    except KeyboardInterrupt:
        with contextlib.suppress(TiltyardError):
            client.pause_job(job.job_id)
            err.print(f"Paused. To go on, run the command again, or: tiltyard jobs resume {job.job_id}")
        raise


def _grid(records: Sequence[Record]) -> Table:
    grid = Table.grid(padding=(0, 2))
    for record in records:
        grid.add_row(plain(record.label, "bold"), plain(record.status))
        for stage in record.stages:
            grid.add_row(f"  {stage.name}", plain(_standing(stage), _STYLES.get(stage.state, "dim")))
    return grid


def _print_changes(records: Sequence[Record], printed: set[tuple[object, ...]]) -> None:
    for record in records:
        for stage in record.stages:
            change = (record.submission_id, stage.name, stage.state, stage.activity)
            if stage.started_at and change not in printed:
                printed.add(change)
                err.print(plain(f"{record.label}  {stage.name}  {_standing(stage)}"), soft_wrap=True)


def _standing(stage: StageRun) -> str:
    if stage.state != StageState.RUNNING or stage.started_at is None:
        return stage.state if stage.seconds is None else f"{stage.state} in {stage.seconds:.1f} s"
    share = f" {(stage.done or 0) / stage.total:.0%}" if stage.total else ""
    elapsed = (datetime.now(UTC) - stage.started_at).total_seconds()
    return f"{stage.activity or 'running'}{share} ({max(0, elapsed):.0f} s)"
