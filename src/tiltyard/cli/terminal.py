"""Output. Users' and models' text is shown as text: never as Rich markup, and never as an escape sequence."""

import re
from collections.abc import Iterable

from pydantic_core import to_json
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str, style: str = "") -> Text:
    return Text(_CONTROL.sub(lambda match: ascii(match.group())[1:-1], text), style)


def say(text: str, style: str = "") -> None:
    out.print(plain(text, style), soft_wrap=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        err.print(plain(f"Warning: {warning}", "yellow"), soft_wrap=True)


def complain(text: str) -> None:
    err.print(plain(text, "red"), soft_wrap=True)


def print_json(value: object) -> None:
    print(to_json(value, ensure_ascii=True).decode() if not out.is_terminal else to_json(value, indent=2).decode())


def print_table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    for heading in headings:
        # An id is copied from here, so it is never cut or wrapped.
        table.add_column(heading, no_wrap=heading in ("id", "submission"), overflow="fold")
    for row in rows:
        table.add_row(*(plain("-" if cell is None else str(cell)) for cell in row))
    out.print(table)
