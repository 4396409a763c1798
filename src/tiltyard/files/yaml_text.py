"""YAML, read as text with bounded aliases, and written with each template on one line."""

import re
from collections.abc import Hashable, Iterable
from typing import Any

import yaml

from tiltyard.errors import InvalidInput
from tiltyard.submission.json_limits import DEEPEST

MOST_ALIASED = 1_000_000  # characters
_JSON_SCALAR = re.compile(
    r"(?P<bool>true|false)|(?P<int>-?(?:0|[1-9]\d*))|(?P<float>-?(?:\d*\.\d+|\d+(?=e))(?:e[-+]?\d+)?)", re.I | re.ASCII
)


class _Loader(yaml.SafeLoader):
    """Leaves scalars as text, for the field's own type to read: YAML would make `007` a number and `No` false."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._depth = self._aliased = 0
        self._sizes: dict[str, int] = {}

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        """Counts what the aliases stand for before anything is built from them."""
        event, before = self.peek_event(), self._aliased  # type: ignore[no-untyped-call]
        if self._depth > DEEPEST:
            raise RecursionError
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if isinstance(event, yaml.AliasEvent):
            # An anchor that has no size yet holds its own alias, and so never ends.
            self._aliased += self._sizes.get(str(event.anchor), MOST_ALIASED + 1)
            if self._aliased > MOST_ALIASED:
                message = f"the aliases expand beyond the limit of {MOST_ALIASED:,} characters."
                raise InvalidInput("over_limit", message, f"Write *{event.anchor} out, or remove it.")
        elif event.anchor:
            self._sizes[event.anchor] = node.end_mark.index - node.start_mark.index + self._aliased - before
        return node

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        unique((key.value, None) for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        for key, value in node.value:
            if key.value == "extra_body":
                _type_as_json(value)
        return super().construct_mapping(node, deep)


def _type_as_json(node: yaml.Node) -> None:
    """Another server's fields have no types here, so an unquoted number or boolean is taken as one."""
    if not isinstance(node, yaml.ScalarNode):
        for item in node.value:
            _type_as_json(item[1] if isinstance(node, yaml.MappingNode) else item)
    elif node.style is None and (found := _JSON_SCALAR.fullmatch(node.value)):
        node.tag = f"tag:yaml.org,2002:{found.lastgroup}"


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


class _Dumper(yaml.SafeDumper):
    """Keeps a template on one line, with its line breaks spelt out."""


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if "\n" in text else None)
)


def load_yaml(text: str) -> object:
    return yaml.load(text, _Loader)


def as_yaml(document: dict[str, Any]) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def unique(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise InvalidInput("duplicate_field", "it is given twice.", "Keep the one that you mean.", field=name)
        fields[name] = value
    return fields
