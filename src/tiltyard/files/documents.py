"""A YAML or JSON file that holds one set of named fields."""

import json
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

import yaml

from tiltyard.errors import InvalidInput
from tiltyard.text import read_text


class _Loader(yaml.SafeLoader):
    """Leaves scalars as text, for the field's own type to read: YAML would make `007` a number and `No` false."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        _unique((key.value, None) for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        return super().construct_mapping(node, deep)


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def read_document(path: Path) -> dict[str, Any]:
    text = read_text(path)
    kind = "JSON" if path.suffix.lower() == ".json" else "YAML"
    try:
        document = json.loads(text, object_pairs_hook=_unique) if kind == "JSON" else yaml.load(text, _Loader)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _malformed(path, kind, f"{error.msg} at {where}", "Look for a stray comma or quote there.") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        where = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        fix = 'Indent with spaces, and put text that holds "{" or ": " in double quotes.'
        raise _malformed(path, kind, f"{error.problem}{where}", fix) from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise _malformed(path, kind, str(error).splitlines()[0], "Remove it.") from None
    if not isinstance(document, dict) or not all(isinstance(name, str) for name in document):
        raise InvalidInput("malformed_file", f"{path} holds no named fields.", "Write each as name: value.")
    return document


def _unique(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise InvalidInput("duplicate_field", "it is given twice.", "Keep the one that you mean.", field=name)
        fields[name] = value
    return fields


def _malformed(path: Path, kind: str, reason: str, fix: str) -> InvalidInput:
    return InvalidInput("malformed_file", f"{path} is not valid {kind}: {reason}.", fix)
