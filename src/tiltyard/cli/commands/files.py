"""Commands that bring in cards, chats and votes, take them out again, and export the data."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tiltyard.cli.options import AsJson, Home, connect

app = typer.Typer(no_args_is_help=True, help="See and undo what was imported.")
characters_app = typer.Typer(no_args_is_help=True, help="See and remove imported cards and chats.")


def import_files(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Cards and chats, with any lorebooks and personas; or votes."),
    ],
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Import character cards, chats and votes: all of the files, or none. What is there already isn't added again."""
    from tiltyard.cli.terminal import err, print_json, say, warn

    with err.status("Importing"):
        reports = connect(home).import_files(files)
    warn(note for each in reports for note in each.notes)
    if as_json:
        print_json(reports)
        return
    for each in reports:
        if each.kind in ("lorebook", "persona"):
            say(f"{each.file} ({each.kind}): joined to the cards and chats that came with it.")
        else:
            say(f"{each.file} ({each.kind}): {each.added:,} added, {each.known:,} already here.")
    if any(each.added and each.kind != "votes" for each in reports):
        say("To have the models answer them for battles: tiltyard prepare", "dim")


@app.command("list")
def list_imports(as_json: AsJson = False, home: Home = None) -> None:
    """List the imported files, oldest first."""
    from tiltyard.cli.terminal import print_json, print_table

    found = connect(home).imports()
    if as_json:
        print_json(found)
    else:
        rows = ((x.import_id, x.file, x.kind, x.added, x.actor, f"{x.timestamp.astimezone():%F %R}") for x in found)
        print_table(("id", "file", "kind", "added", "by", "when"), rows)


@app.command()
def undo(
    import_id: Annotated[str, typer.Argument(metavar="ID", help="From: tiltyard imports list")],
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Remove the characters or votes that a file added."""
    from tiltyard.cli.terminal import print_json, say

    undone = connect(home).undo_import(import_id)
    if as_json:
        print_json(undone)
    else:
        say(" ".join([f"Removed what {undone.file} added.", *undone.notes]))


@characters_app.command("list")
def list_characters(as_json: AsJson = False, home: Home = None) -> None:
    """List the imported cards and chats, oldest first."""
    from tiltyard.cli.terminal import print_json, print_table

    found = connect(home).characters()
    if as_json:
        print_json(found)
    else:
        rows = ((x.character_id, x.name, x.kind, len(x.conversation.chat_history), len(x.scenes())) for x in found)
        print_table(("id", "name", "kind", "messages", "scenes"), rows)


@characters_app.command()
def remove(
    character_id: Annotated[str, typer.Argument(metavar="ID", help="From: tiltyard characters list")],
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Remove a card or a chat, and withdraw its prepared battles. Their votes stay."""
    from tiltyard.cli.terminal import print_json, say

    removed = connect(home).remove_character(character_id)
    if as_json:
        print_json(removed)
    else:
        say(f"Removed the {removed.kind} of {removed.name}.")


def export(
    kind: Annotated[Literal["dpo", "kto", "votes", "board"], typer.Argument(help="TRL's two shapes, votes or board.")],
    out: Annotated[
        Path | None,
        typer.Option(
            help="A .jsonl, .json or .csv file. The board may also be .html or .md.",
            show_default="JSON Lines on the output",
        ),
    ] = None,
    no_system: Annotated[
        bool, typer.Option("--no-system", help="Put the card in the first user message, as Gemma 2 and Nemo need.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False,
    home: Home = None,
) -> None:
    """Export people's choices as training data, their votes, or the leaderboard."""
    import sys

    from tiltyard.cli.terminal import err, plain
    from tiltyard.errors import InvalidInput
    from tiltyard.files.output import write_rows, writing

    client = connect(home)
    if kind == "board" and out and (form := out.suffix.lower()[1:]) in ("html", "md"):
        text = client.publish_board(form)
        with writing(out) as file:
            file.write(text)
        err.print(plain(f"Wrote {out}."))
        return
    rows = (
        (each.model_dump(mode="json") for each in client.leaderboard().rows)
        if kind == "board"
        else client.export(kind, system=not no_system)
    )
    if out is None:
        write_rows(sys.stdout, rows, "json" if as_json else "jsonl")
        return
    if (form := out.suffix.lower()[1:]) not in ("jsonl", "json", "csv"):
        fix = f"End it in {'.html, .md, ' * (kind == 'board')}.jsonl, .json or .csv."
        raise InvalidInput("invalid_field", f"{out} has no known form.", fix, field="--out")
    with writing(out) as file:
        count = write_rows(file, rows, form)
    err.print(plain(f"Wrote {count} rows to {out}."))
