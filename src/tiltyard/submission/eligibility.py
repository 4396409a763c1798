"""The board's rules. Each is written as the condition that breaks it, which is also the reason shown."""

import operator
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiltyard.errors import InvalidInput

_NAMED = {"chaiverse": "max_output_tokens!=64,num_battles<5000"}
_TESTS = {"!=": operator.ne, "<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}
_FIELDS = (
    "best_of",
    "max_input_tokens",
    "max_output_tokens",
    "model_num_parameters",
    "num_battles",
    "family_friendly_score",
)
_RULE = re.compile(rf"({'|'.join(_FIELDS)})({'|'.join(_TESTS)})(\d+(?:\.\d+)?)")


class Rule(NamedTuple):
    field: str
    test: str
    number: str


def parse_rules(setting: str) -> list[Rule]:
    rules = []
    for text in filter(None, "".join(_NAMED.get(setting.strip().lower(), setting).split()).split(",")):
        match = _RULE.fullmatch(text)
        if match is None:
            raise InvalidInput(
                "invalid_settings",
                f"{text!r} is not a rule.",
                f'Give "chaiverse", or conditions that make a model ineligible, such as "best_of>8, num_battles<100", '
                f"on {', '.join(_FIELDS)}.",
                field="board_rules",
            )
        rules.append(Rule(*match.groups()))
    return rules


def ineligible_reason(rules: Sequence[Rule], figures: Mapping[str, object]) -> str | None:
    """The first rule that is broken. A figure that is not yet measured breaks none."""
    for rule in rules:
        value = figures.get(rule.field)
        if isinstance(value, int | float) and _TESTS[rule.test](value, float(rule.number)):
            return "".join(rule)
    return None
