"""Commands for keys and invites. They work on the home folder, with or without a server."""

import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Concatenate, ParamSpec, TypeVar

import typer

from tiltyard.cli.options import AsJson, Home

if TYPE_CHECKING:
    from tiltyard.actions.caller import Caller
    from tiltyard.actions.keys import KeySummary
    from tiltyard.records.database import Database

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

app = typer.Typer(no_args_is_help=True, help="Make, list and revoke keys.")


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="The developer whom the key is for.")],
    admin: Annotated[bool, typer.Option("--admin", help="May act on everyone's submissions and any folder.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Make a key and print it. It can't be shown again."""
    from tiltyard.actions.keys import KeyRequest, create_key
    from tiltyard.errors import parse

    made = _on_home(home, create_key, parse(KeyRequest, {"name": name, "admin": admin}))
    print(made.model_dump_json() if as_json else made.key)


@app.command("list")
def list_keys(as_json: AsJson = False, home: Home = None) -> None:
    """List the keys."""
    from tiltyard.actions import keys

    _show(_on_home(home, keys.list_keys), as_json)


@app.command()
def revoke(
    id_or_name: Annotated[str, typer.Argument(help="A key's id, or a developer's name for all of theirs.")],
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Revoke a key."""
    from tiltyard.actions.keys import revoke_keys
    from tiltyard.settings import load_settings

    _show(_on_home(home, revoke_keys, id_or_name, load_settings(home).home), as_json)


def invite(
    name: Annotated[str | None, typer.Argument(help="The friend whom the link is for.", show_default=False)] = None,
    host: Annotated[str | None, typer.Option("--from", help="Your name, for every friend's welcome.")] = None,
    show_board: Annotated[
        bool | None, typer.Option(help="Whether friends may see the board.", show_default="as it is")
    ] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Make a link with which one friend can vote, and do nothing else. Withdraw it with: keys revoke."""
    import segno

    from tiltyard.actions import keys
    from tiltyard.arena.schemas import Welcome
    from tiltyard.cli.terminal import err, warn
    from tiltyard.errors import parse
    from tiltyard.settings import load_settings
    from tiltyard.system.home import LocalAccess
    from tiltyard.system.network import is_loopback

    settings = load_settings(home)
    last_served = LocalAccess.load(settings.home)
    url = settings.public_url or (last_served.url if last_served else f"http://127.0.0.1:{settings.port}")
    changes = {field: value for field, value in {"host": host, "shows_board": show_board}.items() if value is not None}
    if changes:
        _on_home(home, keys.change_welcome, parse(Welcome, changes))
    made = _on_home(home, keys.invite, parse(keys.InviteRequest, {"name": name} if name else {}), url)
    print(made.model_dump_json() if as_json else made.link)
    if err.is_terminal and not as_json:
        segno.make(made.link, micro=False).terminal(sys.stderr, border=2, compact=True)
    if is_loopback(url):
        warn(["This link works only on this machine. Set TILTYARD_PUBLIC_URL to the address that friends can reach."])


def _on_home(
    home: Path | None,
    action: Callable[Concatenate["Database", "Caller", Arguments], Coroutine[Any, Any, Result]],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    import asyncio

    from tiltyard.actions.caller import OPERATOR
    from tiltyard.records.database import Database
    from tiltyard.settings import load_settings

    settings = load_settings(home)
    return asyncio.run(action(Database(settings.home, settings.database_url), OPERATOR, *args, **kwargs))


def _show(keys: list["KeySummary"], as_json: bool) -> None:
    from tiltyard.cli.terminal import print_json, print_table

    if as_json:
        print_json(keys)
        return
    print_table(
        ("id", "developer", "role", "created", "revoked"),
        (
            (
                key.id,
                key.developer_uid,
                "admin" if key.is_admin else "invite" if key.is_invite else "developer",
                key.created_at.date(),
                key.revoked_at and key.revoked_at.date(),
            )
            for key in keys
        ),
    )
