"""The manual's reference page, made from the commands' help, the OpenAPI document and the client's signatures."""

import inspect
import re
from collections.abc import Iterator
from typing import Any

from scripts.surface import ROOT, commands, methods, openapi

REFERENCE = ROOT / "docs" / "reference" / "commands.md"

_OPENING = """# Commands, routes and methods

Made from the code by `make surface`. [Security](security.md) says who may do what, and `/openapi.json` has every
body's fields.

## Commands

Every command takes `--home`. Those marked `--json` can print JSON.
"""


def reference() -> str:
    return "\n".join([_OPENING, *_commands(), *_routes(), *_python()]) + "\n"


def _commands() -> Iterator[str]:
    for name, command in commands():
        if hasattr(command, "commands"):
            continue
        own = [each for each in command.params if each.opts[0] not in ("--home", "--json")]
        arguments = [_label(each) for each in own if each.param_type_name == "argument"]
        as_json = ["[--json]" for each in command.params if each.opts[0] == "--json"]
        yield f"### `{' '.join([name, *arguments, *as_json])}`\n\n{_cell(command.help)}\n"
        if own:
            yield "| | | default |\n|---|---|---|"
            yield from (f"| `{_label(each)}` | {_cell(each.help)} | {_default(each)} |" for each in own)
            yield ""


def _label(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        name = (parameter.metavar or parameter.name.upper()).removesuffix("...") + "..." * (parameter.nargs == -1)
        return name if parameter.required or name.startswith("[") else f"[{name}]"
    return ", ".join(parameter.opts + parameter.secondary_opts)


def _default(parameter: Any) -> str:
    if isinstance(parameter.show_default, str):
        return parameter.show_default
    if parameter.default is True:
        return "on"
    return "" if parameter.required or not parameter.default else str(parameter.default)


def _routes() -> Iterator[str]:
    yield "## Routes\n\n| route | query | |\n|---|---|---|"
    for path, operations in openapi()["paths"].items():
        for method, operation in operations.items():
            query = ", ".join(f"`{each['name']}`" for each in operation.get("parameters", ()) if each["in"] == "query")
            yield f"| `{method.upper()} {path}` | {query} | {_cell(operation.get('description'))} |"


def _python() -> Iterator[str]:
    yield "\n## `tiltyard.client.Client`\n\n| method | |\n|---|---|"
    for name, method in methods():
        signature = re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Za-z])|self(, )?", "", str(inspect.signature(method)))
        yield f"| `{name}{_cell(signature.replace('ServedReply', 'Reply'))}` | {_cell(method.__doc__)} |"


def _cell(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")
