"""Commands for the server's background work."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from tiltyard.cli.options import AsJson, Home, connect

if TYPE_CHECKING:
    from tiltyard.client import Job

app = typer.Typer()

JobId = Annotated[int, typer.Argument(metavar="ID", help="A job's id, from: tiltyard jobs.")]


@app.callback(invoke_without_command=True)
def list_jobs(
    context: typer.Context,
    ended_too: Annotated[bool, typer.Option("--all", help="Include those that have ended.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """List the checks, prepared battles, judges and sweeps that are left to do."""
    from tiltyard.cli.terminal import print_json

    if context.invoked_subcommand is None:
        (print_json if as_json else _show)(list(connect(home).jobs(ended_too=ended_too)))
    elif ended_too or as_json or home:
        raise typer.BadParameter(f"put options after {context.invoked_subcommand}.")


@app.command()
def cancel(job_id: JobId, as_json: AsJson = False, home: Home = None) -> None:
    """Stop a job for good. What it had finished is kept."""
    _show_one(connect(home).cancel_job(job_id), as_json)


@app.command()
def pause(job_id: JobId, as_json: AsJson = False, home: Home = None) -> None:
    """Stop a job until it is resumed."""
    _show_one(connect(home).pause_job(job_id), as_json)


@app.command()
def resume(job_id: JobId, as_json: AsJson = False, home: Home = None) -> None:
    """Let a paused job go on."""
    _show_one(connect(home).resume_job(job_id), as_json)


def _show_one(job: "Job", as_json: bool) -> None:
    from tiltyard.cli.terminal import print_json, say

    if as_json:
        print_json(job)
    else:
        say(f"Job {job.job_id}, {job.kind}{f' of {job.submission_id}' if job.submission_id else ''}, is {job.state}.")


def _show(jobs: Sequence["Job"]) -> None:
    from tiltyard.cli.terminal import print_table, say

    if not jobs:
        say("There is nothing left to do.")
        return
    print_table(
        ("id", "job", "submission", "state", "done", ""),
        (
            (
                each.job_id,
                each.kind,
                each.submission_id,
                each.state,
                f"{(each.done or 0) / each.total:.0%}" if each.total and each.state != "done" else "",
                each.failure.message if each.failure else each.activity or "",
            )
            for each in jobs
        ),
    )
