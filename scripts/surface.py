"""The public surface, read from the code: routes, commands, settings and Python names.

`python -m scripts.surface` adds what is new to the snapshot, and rewrites the reference. It never removes a line.
"""

import enum
import inspect
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import typer
from pydantic import BaseModel

from tiltyard import client
from tiltyard.cli.app import app
from tiltyard.settings import Settings
from tiltyard.web.app import create_app
from tiltyard.web.pages import site

ROOT = Path(__file__).parents[1]
SNAPSHOT = ROOT / "tests" / "promises" / "surface.txt"

Schema = dict[str, Any]


def openapi() -> Schema:
    return create_app(SimpleNamespace(settings=Settings(home=Path("unused"), chaiverse_api=True))).openapi()


def commands(command: Any = None, name: str = "tiltyard") -> Iterator[tuple[str, Any]]:
    command = command or typer.main.get_command(app)
    yield name, command
    for word, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {word}")


def methods() -> list[tuple[str, Any]]:
    return [each for each in inspect.getmembers(client.Client, inspect.isfunction) if not each[0].startswith("_")]


def surface() -> set[str]:
    """A line for each thing that a program may rely on. An input that becomes required loses its line."""
    return {*_routes(), *_commands(), *_python(), *(f"setting {name}" for name in Settings.model_fields)}


def _routes() -> Iterator[str]:
    yield from (f"page {route.path}" for pages in site.PAGES for route in pages.router.routes if "GET" in route.methods)
    document = openapi()
    schemas = document["components"]["schemas"]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"route {method.upper()} {path}"
            yield route
            for each in operation.get("parameters", ()):
                if each["in"] != "path":
                    yield f"{route} {each['in']} {each['name']}{'' if each['required'] else ' optional'}"
            for media, body in operation.get("requestBody", {}).get("content", {}).items():
                yield f"{route} takes {media}"
                yield from _fields(f"{route} takes ", body.get("schema", {}), schemas, is_input=True)
            for status, response in operation["responses"].items():
                if status.startswith("2"):
                    yield f"{route} gives {status}"
                    schema = response.get("content", {}).get("application/json", {}).get("schema", {})
                    yield from _fields(f"{route} gives ", schema, schemas, is_input=False)
    # Many routes give a record, so its fields are listed once.
    yield from _fields("record ", schemas["Record"], schemas, is_input=False)


def _fields(prefix: str, schema: Schema, schemas: Schema, *, is_input: bool, depth: int = 0) -> Iterator[str]:
    def within(prefix: str, part: Schema) -> Iterator[str]:
        return _fields(prefix, part, schemas, is_input=is_input, depth=depth + 1) if depth < 12 else iter(())

    if name := schema.get("$ref", "").rpartition("/")[2]:
        yield from [f"{prefix} is a record"] if name == "Record" else within(prefix, schemas[name])
    for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), schema.get("items")):
        if isinstance(part, dict):
            yield from within(prefix, part)
    for value in schema.get("enum", ()):
        yield f"{prefix} may be {value}"
    for name, part in schema.get("properties", {}).items():
        yield f"{prefix}.{name}{' optional' if is_input and name not in schema.get('required', ()) else ''}"
        yield from within(f"{prefix}.{name}", part)


def _commands() -> Iterator[str]:
    for name, command in commands():
        yield f"command {name}"
        for place, each in enumerate(command.params, 1):
            words = [f"argument {place}"] if each.param_type_name == "argument" else each.opts + each.secondary_opts
            for word in words:
                yield f"command {name} {word}{'' if each.required else ' optional'}"


def _python() -> Iterator[str]:
    for name in client.__all__:
        yield f"python {name}"
        value = getattr(client, name)
        if issubclass(value, BaseModel):
            yield from (f"python {name}.{field}" for field in value.model_fields)
        elif issubclass(value, enum.Enum):
            yield from (f"python {name}.{member.name}" for member in value)
    functions = [(f"Client.{name}", each) for name, each in methods()]
    for name, function in (
        *functions,
        ("Client", client.Client.__init__),
        ("Conversation.then", client.Conversation.then),
    ):
        yield f"python {name}()"
        for place, each in enumerate(list(inspect.signature(function).parameters.values())[1:], 1):
            where = f" at {place}" if each.kind == each.POSITIONAL_OR_KEYWORD else ""
            yield f"python {name}({each.name}){where}{'' if each.default is each.empty else ' optional'}"


if __name__ == "__main__":
    from scripts.reference import REFERENCE, reference

    promised = set(SNAPSHOT.read_text("utf-8").splitlines()) if SNAPSHOT.exists() else set()
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(promised | surface())), "utf-8")
    REFERENCE.write_text(reference(), "utf-8")
