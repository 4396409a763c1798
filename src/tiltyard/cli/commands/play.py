"""Commands for chatting and battling."""

from pathlib import Path
from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, Home, SubmissionId, connect

ConversationFile = Annotated[
    Path | None, typer.Option("--conversation", help="A conversation, a character card or a chat to go on from.")
]
Character = Annotated[
    str | None, typer.Option(help="A shipped or imported character's name, or its id.", show_default="Annie")
]


def chat(
    submission_id: Annotated[str, typer.Argument(metavar="ID", help="A submission's id, or a route's name.")],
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

    client = connect(home)
    so_far = talk.opening(client, conversation, character)
    if message is not None:
        so_far = so_far.then("user", message)
    if as_json:
        print_json(client.chat(submission_id, so_far, seed=seed))
    elif so_far.chat_history and not so_far.is_bot(so_far.chat_history[-1]):
        say(client.chat(submission_id, so_far, seed=seed).model_output)
    else:
        is_route = any(route.name == submission_id for route in client.routes())
        say(f"Chatting with {submission_id if is_route else client.show(submission_id).label}.", "dim")
        talk.chat_loop(client, submission_id, so_far, seed)


def feedback(submission_id: SubmissionId, as_json: AsJson = False, home: Home = None) -> None:
    """Show the feedback on a submission's replies, newest first."""
    from tiltyard.cli.terminal import print_json, print_table

    entries = list(connect(home).feedback(submission_id))
    if as_json:
        print_json(entries)
    else:
        rows = ((f"{each.created_at.astimezone():%F %R}", each.kind, each.text) for each in entries)
        print_table(("when", "kind", "text"), rows)


def battle(conversation: ConversationFile = None, character: Character = None, home: Home = None) -> None:
    """Vote on blind battles between the deployed models."""
    from tiltyard.cli import talk

    client = connect(home)
    talk.battle_loop(client, talk.opening(client, conversation, character))


def prepare(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Your own conversations, cards or chats.", show_default=False)
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            help="How many to use.", show_default="all of your files, or all imported and 24 mild shipped ones"
        ),
    ] = None,
    characters: Annotated[
        list[str] | None, typer.Option("--character", help="Use this shipped or imported character's scenes.")
    ] = None,
    attention_checks: Annotated[
        str | None, typer.Option(metavar="AUDITION", help="Mix in battles against this audition's broken replies.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Withdraw the earlier conversations.")] = False,
    wait: Annotated[bool, typer.Option("--wait", help="Wait until every deployed model has answered.")] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Make battles ahead, one model at a time, so that voters never wait."""
    from tiltyard.cli.progress import watch_preparation
    from tiltyard.cli.terminal import print_json, print_table, say, warn
    from tiltyard.files.conversations import read_scenes
    from tiltyard.submission.figures import counted

    own = read_scenes(files, warn) if files else None
    client = connect(home)
    state = client.prepare(
        own, count=count, replace=replace, characters=characters or (), attention_checks=attention_checks
    )
    if wait:
        state = watch_preparation(client)
    if as_json:
        print_json(state)
        return
    say(f"{state.conversations} conversations. Each deployed model answers them when the machine is quiet.")
    print_table(("id", "ready", "failed", "waiting"), (dict(each).values() for each in state.models))
    if state.battles_each is not None:
        say(
            f"Each friend will get about {counted(state.battles_each, 'battle')}. Invite one with: tiltyard invite NAME"
        )
    if state.attention_checks:
        say(f"About one in ten will be an attention check, of which there are {state.attention_checks}.")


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
