"""Commands that need no server."""

from pathlib import Path
from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, Changes, Home, PresetFiles, Source


def check(
    source: Source, changes: Changes = None, presets: PresetFiles = None, as_json: AsJson = False, home: Home = None
) -> None:
    """Check a submission offline. With --json, print it with its defaults filled in."""
    from tiltyard.actions import check as action
    from tiltyard.actions.caller import OPERATOR
    from tiltyard.cli.terminal import print_json, say, warn
    from tiltyard.files.submissions import read_draft
    from tiltyard.settings import load_settings

    checked = action.check(load_settings(home), OPERATOR, read_draft(source, changes or (), presets or (), warn))
    warn(checked.warnings)
    if as_json:
        print_json(checked.submission)
    else:
        say(f"{source} is valid. Its repo is checked when it is submitted.")


def preview(
    source: Source,
    conversation: Annotated[
        list[Path] | None,
        typer.Option(
            help="A conversation, a card or a chat. Repeat it to add a chat's card, lorebooks or personas.",
            show_default="a shipped one",
        ),
    ] = None,
    message: Annotated[str | None, typer.Option(help="The user's next message, to see what lore it fires.")] = None,
    changes: Changes = None,
    presets: PresetFiles = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Show the exact prompt for a conversation. Fetches the tokenizer, but no weights."""
    from tiltyard.actions import preview as action
    from tiltyard.actions.caller import OPERATOR
    from tiltyard.characters.shipped import cast
    from tiltyard.cli.terminal import err, plain, print_json, say, warn
    from tiltyard.files.conversations import read_conversation
    from tiltyard.files.submissions import read_draft
    from tiltyard.settings import load_settings

    chat = read_conversation(*conversation, warn=warn) if conversation else cast()[0]
    chat = chat if message is None else chat.then("user", message)
    prompt = action.preview(load_settings(home), OPERATOR, read_draft(source, changes or (), presets or (), warn), chat)
    if as_json:
        print_json(prompt)
        return
    say(prompt.model_input)
    dropped = ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in prompt.truncation if count)
    err.print(f"{len(prompt.token_ids)} tokens. Dropped: {dropped or 'nothing'}.", style="dim")
    if chat.lorebook:
        err.print(f"{len(prompt.lore)} of the lorebook's {len(chat.lorebook.entries)} entries fired.", style="dim")
    for each in prompt.lore:
        cause = "constant" if each.key is None else f'by "{each.key}"'
        place = each.position.replace("_", " ").replace("char", "the card") + (
            "" if each.depth is None else f" {each.depth}"
        )
        line = f"  {each.name}: {cause}, {each.tokens} tokens, {place if each.used else 'over the budget'}"
        err.print(plain(line, "dim"), soft_wrap=True)
