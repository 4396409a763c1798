"""Commands for chatting, voting and reading the board."""

from pathlib import Path
from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, DeveloperFilter, Home, StatusFilter, SubmissionId, connect

ConversationFile = Annotated[
    Path | None, typer.Option("--conversation", help="A YAML or JSON conversation to go on from.")
]
Character = Annotated[str | None, typer.Option(help="A shipped character's name.", show_default="Annie")]


def chat(
    submission_id: SubmissionId,
    message: Annotated[str | None, typer.Argument(help="Send this, print the reply and leave.")] = None,
    conversation: ConversationFile = None,
    character: Character = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the same random choices.")] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Chat with a submission. A --conversation that ends with the user's turn gets one reply."""
    from tiltyard.cli import talk
    from tiltyard.cli.terminal import print_json, say

    client, so_far = connect(home), talk.opening(conversation, character)
    if message is not None:
        so_far = so_far.then("user", message)
    if as_json:
        print_json(client.chat(submission_id, so_far, seed=seed))
    elif so_far.chat_history and not so_far.is_bot(so_far.chat_history[-1]):
        say(client.chat(submission_id, so_far, seed=seed).model_output)
    else:
        say(f"Chatting with {client.show(submission_id).display_name}.", "dim")
        talk.chat_loop(client, submission_id, so_far, seed)


def battle(conversation: ConversationFile = None, character: Character = None, home: Home = None) -> None:
    """Vote on blind battles between the deployed models."""
    from tiltyard.cli import talk

    talk.battle_loop(connect(home), talk.opening(conversation, character))


def leaderboard(
    status: StatusFilter = None,
    developer: DeveloperFilter = None,
    eligible: Annotated[bool, typer.Option("--eligible", help="Only those that may hold a rank.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Show the ratings."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.cli.views import show_board

    rows = connect(home).leaderboard(status=status, developer_uid=developer, eligible=eligible or None)
    if as_json:
        print_json({"rows": rows})
    else:
        show_board(rows)
