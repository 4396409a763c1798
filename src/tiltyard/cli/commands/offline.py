"""Commands that need no server."""

from pathlib import Path
from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, Changes, Home, Source


def check(source: Source, changes: Changes = None, as_json: AsJson = False, home: Home = None) -> None:
    """Check a submission offline. With --json, print it with its defaults filled in."""
    from tiltyard.actions import check as action
    from tiltyard.actions.caller import OPERATOR
    from tiltyard.cli.terminal import print_json, say, warn
    from tiltyard.files.submissions import read_draft
    from tiltyard.settings import load_settings

    checked = action.check(load_settings(home), OPERATOR, read_draft(source, changes or ()))
    warn(checked.warnings)
    if as_json:
        print_json(checked.submission)
    else:
        say(f"{source} is valid. Its repo is checked when it is submitted.")


def preview(
    source: Source,
    conversation: Annotated[
        Path | None, typer.Option(help="A conversation, a character card or a chat.", show_default="a shipped one")
    ] = None,
    changes: Changes = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Show the exact prompt for a conversation. Fetches the tokenizer, but no weights."""
    from tiltyard.actions import preview as action
    from tiltyard.actions.caller import OPERATOR
    from tiltyard.characters.shipped import cast
    from tiltyard.cli.terminal import err, print_json, say
    from tiltyard.files.conversations import read_conversation
    from tiltyard.files.submissions import read_draft
    from tiltyard.settings import load_settings

    chat = read_conversation(conversation) if conversation else cast()[0]
    prompt = action.preview(load_settings(home), OPERATOR, read_draft(source, changes or ()), chat)
    if as_json:
        print_json(prompt)
        return
    say(prompt.model_input)
    dropped = ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in prompt.truncation if count)
    err.print(f"{len(prompt.token_ids)} tokens. Dropped: {dropped or 'nothing'}.", style="dim")
