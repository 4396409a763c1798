"""An admin's commands for voters."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tiltyard.cli.options import AsJson, Home, connect

if TYPE_CHECKING:
    from tiltyard.client import Voter

app = typer.Typer(no_args_is_help=True, help="See who moves the board, and void or trust their votes.")

Number = Annotated[int, typer.Argument(help="The voter's number, from: voters list.")]
KeyName = Annotated[str, typer.Argument(help="A key's name, from: voters influence.")]
Page = Annotated[int, typer.Option(min=1, help="Which page to show.")]


@app.command("list")
def list_voters(
    name: Annotated[str | None, typer.Argument(help="A developer, an invite or an app's voter_id.")] = None,
    page: Page = 1,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """List the voters with the most votes, a hundred at a time."""
    from tiltyard.cli.terminal import print_json

    (print_json if as_json else _show)(connect(home).voters(name=name, offset=100 * (page - 1)))


@app.command()
def void(number: Number, as_json: AsJson = False, home: Home = None) -> None:
    """Take a voter's votes out of every rating, and refuse their new ones."""
    _show_one(connect(home).void_voter(number), as_json)


@app.command()
def restore(number: Number, as_json: AsJson = False, home: Home = None) -> None:
    """Count a voided voter's votes again."""
    _show_one(connect(home).restore_voter(number), as_json)


@app.command()
def influence(
    search: Annotated[str, typer.Argument(help="Part of a key's name or of a voter_id.", show_default=False)] = "",
    by: Annotated[Literal["key", "voter"], typer.Option(help="A key stands for all the voters that it names.")] = "key",
    page: Page = 1,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Show who moves the board most, and how far each agrees with the others."""
    from tiltyard.cli.terminal import print_json, print_table, say

    found = connect(home).influence(by=by, search=search, page=page)
    if as_json:
        print_json(found)
        return
    print_table(
        (by, "votes", "on own models", "moves most", "agrees", "checks passed", "state"),
        (
            (
                f"{x.number}: {x.developer_uid} {x.voter_id or ''}"
                if x.number
                else f"{x.developer_uid} ({x.voters:,})",
                x.votes,
                x.votes_on_own_models,
                f"{x.moves_name} {x.moved_by:+.0f}",
                None if x.agreement is None else f"{x.agreement:.0%} of {x.compared:,}",
                f"{x.attention_checks_passed} of {x.attention_checks}" if x.attention_checks else None,
                "voided" if x.voided_at else "suspect" if x.is_suspect else "",
            )
            for x in found.rows
        ),
    )
    without = "--without-key NAME" if by == "key" else "--without-voter NUMBER"
    say(f"Page {page} of {max(1, found.pages)}. For the board without one: tiltyard leaderboard {without}", "dim")


@app.command()
def void_key(name: KeyName, as_json: AsJson = False, home: Home = None) -> None:
    """Take the votes of a key and of all its voters out of every rating, and refuse their new ones."""
    _change_key(name, "void", as_json, home)


@app.command()
def restore_key(name: KeyName, as_json: AsJson = False, home: Home = None) -> None:
    """Count a voided key's votes again."""
    _change_key(name, "restore", as_json, home)


@app.command()
def trust(name: KeyName, as_json: AsJson = False, home: Home = None) -> None:
    """Believe that an app's voters are different people."""
    _change_key(name, "trust", as_json, home)


@app.command()
def distrust(name: KeyName, as_json: AsJson = False, home: Home = None) -> None:
    """Take all of a key's voters as one person again."""
    _change_key(name, "distrust", as_json, home)


def _change_key(
    name: str, change: Literal["void", "restore", "trust", "distrust"], as_json: bool, home: Path | None
) -> None:
    from tiltyard.cli.terminal import print_json, say

    key = connect(home).change_key(name, change)
    if as_json:
        print_json(key)
    elif key.voided_at:
        say(f"No vote that came with the key {name} counts. To undo that: tiltyard voters restore-key {name}")
    else:
        people = "different people" if key.is_trusted else "one person"
        say(f"The votes of {name} count, and its voters are taken as {people}.")


def _show_one(voter: "Voter", as_json: bool) -> None:
    from tiltyard.cli.terminal import print_json

    if as_json:
        print_json(voter)
    else:
        _show([voter])


def _show(voters: list["Voter"]) -> None:
    from tiltyard.cli.terminal import print_table

    print_table(
        ("number", "name", "voter_id", "votes", "on own models", "voided"),
        (
            (
                each.number,
                each.developer_uid,
                f"{each.voter_id} (a judge)" if each.is_judge else each.voter_id,
                each.votes,
                each.votes_on_own_models,
                each.voided_at and each.voided_at.date(),
            )
            for each in voters
        ),
    )
