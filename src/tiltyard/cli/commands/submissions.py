"""Commands that make, read and change submissions."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tiltyard.cli.options import (
    AsJson,
    Changes,
    DeveloperFilter,
    Home,
    PresetFiles,
    Source,
    StatusFilter,
    SubmissionId,
    Wait,
    connect,
)

if TYPE_CHECKING:
    from tiltyard.client import Client, Record


def submit(
    source: Source,
    changes: Changes = None,
    presets: PresetFiles = None,
    wait: Wait = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Submit a model."""
    from tiltyard.cli.terminal import warn
    from tiltyard.files.submissions import read_draft

    draft = read_draft(source, changes or (), presets or (), warn)
    client = connect(home)
    _report(client, client.submit(draft), wait=wait, as_json=as_json)


def resubmit(
    submission_id: SubmissionId,
    changes: Changes = None,
    presets: PresetFiles = None,
    wait: Wait = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Make the next version of a submission, with any fields changed."""
    from tiltyard.cli.terminal import warn
    from tiltyard.files.submissions import read_changes

    client = connect(home)
    _report(
        client,
        client.resubmit(submission_id, read_changes(changes or (), presets or (), warn)),
        wait=wait,
        as_json=as_json,
    )


def presets(
    submission_id: SubmissionId,
    out: Annotated[Path | None, typer.Option(help="A .json file.", show_default="the output")] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Export a submission's formatter and samplers as SillyTavern's presets."""
    import json

    from tiltyard.cli.terminal import err, plain, print_json, warn
    from tiltyard.files.output import writing

    found = connect(home).presets(submission_id)
    warn(found.notes)
    if out:
        with writing(out) as file:
            json.dump(found.file, file, ensure_ascii=False, indent=4)
        err.print(plain(f"Wrote {out}. In SillyTavern, open Advanced Formatting and choose Master Import."))
    if as_json or not out:
        print_json(found.file)


def deactivate(submission_id: SubmissionId, as_json: AsJson = False, home: Home = None) -> None:
    """Stop serving a submission, and keep its artifact."""
    client = connect(home)
    _report(client, client.deactivate(submission_id), wait=False, as_json=as_json)


def redeploy(submission_id: SubmissionId, wait: Wait = False, as_json: AsJson = False, home: Home = None) -> None:
    """Bring back an inactive or torn-down submission."""
    client = connect(home)
    _report(client, client.redeploy(submission_id), wait=wait, as_json=as_json)


def teardown(submission_id: SubmissionId, as_json: AsJson = False, home: Home = None) -> None:
    """Stop serving a submission, and delete its artifact unless another uses it. Its record and votes stay."""
    client = connect(home)
    _report(client, client.teardown(submission_id), wait=False, as_json=as_json)


def pin(submission_id: SubmissionId, as_json: AsJson = False, home: Home = None) -> None:
    """Keep a submission from being retired."""
    _report_pin(connect(home).pin(submission_id), as_json)


def unpin(submission_id: SubmissionId, as_json: AsJson = False, home: Home = None) -> None:
    """Let a submission be retired again."""
    _report_pin(connect(home).unpin(submission_id), as_json)


def evaluate(
    submission_id: SubmissionId,
    drift: Annotated[
        bool, typer.Option("--drift", help="Instead, measure its drift from the unquantized model.")
    ] = False,
    reference: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Measure drift from this submission, repo, folder or GGUF file.")
    ] = None,
    checks: Annotated[
        list[str] | None, typer.Option("--check", metavar="NAME", help="Instead, run this check, such as profile.")
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Wait for the result.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Score a submission's family-friendliness again, when the machine is quiet."""
    from tiltyard.cli.progress import finished, watch
    from tiltyard.cli.terminal import print_json, say
    from tiltyard.cli.views import show_record

    client, drift = connect(home), drift or bool(reference)
    if reference and (path := Path(reference).expanduser()).exists():
        reference = str(path.absolute())
    asked = [*(checks or ()), *(["drift"] if drift else [])] or ["safety"]
    record = client.evaluate(
        submission_id, safety=not drift, drift=drift, checks=asked if checks else (), reference=reference
    )
    if wait:
        [record] = watch(client, [submission_id], until=lambda records: finished(records[0]))
    if as_json:
        print_json(record)
    elif wait:
        show_record(record)
    else:
        say(f"Started. Follow it with: tiltyard logs -f {submission_id}")
    if wait and any(stage.state != "done" for stage in record.stages if stage.name in asked):
        raise typer.Exit(1)


def list_submissions(
    status: StatusFilter = None, developer: DeveloperFilter = None, as_json: AsJson = False, home: Home = None
) -> None:
    """List submissions, newest first."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.cli.views import show_list

    (print_json if as_json else show_list)(list(connect(home).submissions(status=status, developer_uid=developer)))


def show(submission_id: SubmissionId, as_json: AsJson = False, home: Home = None) -> None:
    """Show a submission's record."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.cli.views import show_record

    (print_json if as_json else show_record)(connect(home).show(submission_id))


def logs(
    submission_id: SubmissionId,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Go on until its last stage ends.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Print a submission's log. With --json, a list; when following, one object a line."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.cli.views import show_event

    events = connect(home).logs(submission_id, follow=follow)
    if as_json and not follow:
        print_json(list(events))
        return
    for event in events:
        if as_json:
            print(event.model_dump_json(ensure_ascii=True), flush=True)
        else:
            show_event(event)


def _report_pin(record: "Record", as_json: bool) -> None:
    from tiltyard.cli.terminal import print_json, say

    if as_json:
        print_json(record)
    else:
        say(f"{record.submission_id} is {'pinned' if record.pinned else 'not pinned'}.")


def _report(client: "Client", record: "Record", *, wait: bool, as_json: bool) -> None:
    from tiltyard.cli.downloads import offer_after
    from tiltyard.cli.progress import watch
    from tiltyard.cli.terminal import complain, print_json, say, warn

    if wait:
        [record] = watch(client, [record.submission_id])
    if as_json:
        print_json(record)
    else:
        say(f"{record.submission_id} is {record.status}.")
    if wait or record.status == "pending":
        warn(record.warnings)
    if wait and record.status == "deployed" and not as_json:
        offer_after(client)
    if record.failure:
        complain(f"{record.failure.code}\n{record.failure}")
    if record.failure or (wait and record.status != "deployed"):
        raise typer.Exit(1)
