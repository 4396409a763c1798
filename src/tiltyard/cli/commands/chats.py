"""The command that deletes chats."""

from typing import Annotated

import typer

from tiltyard.cli.options import Home, connect


def delete_chats(
    conversation_id: Annotated[str | None, typer.Argument(help="The id that an app sent with the chat.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Every chat and live battle.")] = False,
    developer: Annotated[str | None, typer.Option(help="Whose, for an admin.", show_default="your own")] = None,
    home: Home = None,
) -> None:
    """Delete the words of a person's chats for good. Votes and ratings stay."""
    if every == (conversation_id is not None):
        raise typer.BadParameter("give either a conversation's id or --all.")
    count = connect(home).delete_chats(conversation_id, everything=every, developer_uid=developer)
    print(f"Deleted {count} {'reply' if count == 1 else 'replies'}, each with its conversation.")
