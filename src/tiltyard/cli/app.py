"""The list of commands, and their exit statuses: 0 done, 1 failed, 2 bad input."""

import atexit
import gc
import io
import os
import sys

import typer

from tiltyard.cli.commands import (
    auditions,
    backups,
    downloads,
    engine,
    files,
    inspect,
    jobs,
    keys,
    machine,
    offline,
    play,
    ratings,
    reward,
    routes,
    safety,
    server,
    submissions,
    tuning,
    voters,
)
from tiltyard.cli.options import Home

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _tiltyard(home: Home = None) -> None:
    """A proving ground for chat models: submit, serve, check, battle, rank."""
    if home:
        os.environ["TILTYARD_HOME"] = str(home)


for command in (
    server.demo,
    server.serve,
    server.worker,
    auditions.audition,
    offline.check,
    offline.preview,
    inspect.inspect,
    submissions.submit,
    submissions.show,
    submissions.logs,
    submissions.resubmit,
    submissions.presets,
    submissions.deactivate,
    submissions.redeploy,
    submissions.teardown,
    submissions.evaluate,
    submissions.pin,
    submissions.unpin,
    play.chat,
    play.feedback,
    play.delete_chats,
    play.battle,
    play.prepare,
    routes.play,
    routes.who,
    keys.invite,
    tuning.judge,
    tuning.sweep,
    files.export,
    ratings.leaderboard,
    ratings.compare,
    ratings.rate,
    safety.safety,
    safety.flagged,
    backups.backup,
    backups.restore,
    machine.doctor,
    machine.bench,
):
    app.command()(command)
app.command("open")(server.open_browser)
app.command("list")(submissions.list_submissions)
app.command("import")(files.import_files)
app.add_typer(auditions.app, name="auditions")
app.add_typer(engine.app, name="engine")
app.add_typer(jobs.app, name="jobs")
app.add_typer(downloads.app, name="downloads")
app.add_typer(files.app, name="imports")
app.add_typer(files.characters_app, name="characters")
app.add_typer(keys.app, name="keys")
app.add_typer(voters.app, name="voters")
app.add_typer(routes.app, name="route")
app.add_typer(reward.app, name="reward")


def main() -> None:
    # At the usual threshold of 700, collecting takes a third of the time that a server needs to start.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)  # Or the last collection holds up the exit by as much as a second.
    # On Windows a pipe or a file would get the local code page, which can't hold most of what models write.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        app(prog_name="tiltyard")
    except Exception as error:
        from tiltyard.cli.terminal import complain
        from tiltyard.errors import InvalidInput, NotFound, TiltyardError

        if not isinstance(error, TiltyardError):
            raise
        complain(str(error))
        sys.exit(2 if isinstance(error, InvalidInput | NotFound) else 1)
