"""Commands that save and restore everything. They work on the home, and need no server."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tiltyard.cli.options import AsJson, Home

if TYPE_CHECKING:
    from tiltyard.backups.contents import Contents


def backup(
    file: Annotated[Path | None, typer.Argument(help="A new zip file.", show_default="tiltyard-TIME.zip")] = None,
    artifacts: Annotated[bool, typer.Option(help="Include the converted models.")] = True,
    secrets: Annotated[bool, typer.Option(help="Include the secret key, and settings that hold passwords.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Save the records, reward models and converted models in one file, while the server runs."""
    import signal
    import time

    from tiltyard.backups.saving import back_up
    from tiltyard.settings import load_settings

    file = file or Path(time.strftime("tiltyard-%Y%m%d-%H%M%S.zip"))
    # Told to end, it clears up as it does after Ctrl-C.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _report(back_up(load_settings(home), file, artifacts=artifacts, secrets=secrets), "Saved", "in", file, as_json)
    finally:
        signal.signal(signal.SIGTERM, before)


def restore(
    file: Annotated[Path, typer.Argument(help="A file that tiltyard backup wrote.")],
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Restore a backup into a new home, or into an empty PostgreSQL database and bucket."""
    from tiltyard.backups import restoring
    from tiltyard.settings import load_settings

    _report(restoring.restore(load_settings(home), file), "Restored", "from", file, as_json)


def _report(contents: "Contents", verb: str, preposition: str, file: Path, as_json: bool) -> None:
    from tiltyard.cli.terminal import print_json, say, warn

    warn(contents.notes)
    if as_json:
        print_json({"file": file, **dict(contents)})
    else:
        say(f"{verb} {contents.submissions:,} submissions and {contents.votes:,} votes {preposition} {file}.")
