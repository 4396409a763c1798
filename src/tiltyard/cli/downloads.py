"""Shows what the models' downloads take of the disk, and offers to delete them."""

import contextlib
import sys

from rich.prompt import Confirm

from tiltyard.cli.terminal import err, plain, print_table, say
from tiltyard.client import Client, Downloads
from tiltyard.errors import Forbidden

_WORTH_SAYING = 5e9  # Bytes.


def show_downloads(found: Downloads) -> None:
    if not found.items:
        say("Tiltyard holds no downloads.")
        return
    rows = ((x.repo, _gb(x.size_bytes), "converted" if x.is_converted else "still needed") for x in found.items)
    print_table(("repo", "size", ""), rows)
    if found.converted_bytes:
        say(f"To free {_gb(found.converted_bytes)}, run: tiltyard downloads delete")


def delete_downloads(client: Client) -> None:
    before, after = client.downloads(), client.delete_downloads()
    later = " The rest go once they are converted." if after.items or after.coming_bytes else ""
    err.print(plain(f"Freed {_gb(max(0, before.converted_bytes - after.converted_bytes))}.{later}"))


def offer_before(client: Client) -> None:
    """If the models that are on their way would fill the disk."""
    with contextlib.suppress(Forbidden):
        found = client.downloads()
        if found.coming_bytes > found.free_bytes:
            sizes = f"These models need {_gb(found.coming_bytes)}, and the disk has {_gb(found.free_bytes)} free."
            _offer(client, sizes, "Delete each download once it is converted?", default=True)


def offer_after(client: Client) -> None:
    with contextlib.suppress(Forbidden):
        if (size := client.downloads().converted_bytes) >= _WORTH_SAYING:
            fact = f"{_gb(size)} of downloads are converted, and are needed only for another quantization or drift."
            _offer(client, fact, "Delete them?", default=False)


def _offer(client: Client, fact: str, question: str, *, default: bool) -> None:
    if not (sys.stdin.isatty() and err.is_terminal):
        err.print(plain(f"{fact} To delete downloads once converted, run: tiltyard downloads delete"), soft_wrap=True)
    elif Confirm.ask(plain(f"{fact} {question}"), default=default, console=err):
        delete_downloads(client)


def _gb(size: int) -> str:
    return f"{size / 1e9:.1f} GB"
