"""A route: one name for an app to call, over several submissions."""

import hashlib
import math
from collections.abc import Collection, Iterable
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from tiltyard.errors import InvalidInput, InvalidValue, Number


class RouteRule(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    weights: dict[str, Annotated[Number, Field(gt=0)]] = Field(
        {}, description="Give each submission's id with a number above 0."
    )
    leader: bool = Field(False, description="Give true or false.")
    fallback: str | None = Field(None, description="Give a submission's id, or leave it out.")
    retry_battles: bool = Field(False, description="Give true or false.")

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if bool(self.weights) == self.leader:
            fix = "Give either weighted submissions or the leader."
            raise InvalidValue("invalid_route", "a route needs weights or leader, and can't have both.", fix)
        return self


class Route(RouteRule, frozen=True):
    # A submission's id always has an underscore, so the two can never be confused.
    name: str = Field(
        pattern=r"^[A-Za-z0-9][A-Za-z0-9.-]{0,63}$", description="Give up to 64 letters, digits, dots or dashes."
    )

    def members_for(self, conversation_key: int, live: Collection[str]) -> list[str]:
        """A weighted draw without replacement, which every server makes alike for one conversation."""

        def arrival(model: str) -> float:
            digest = hashlib.sha256(f"{self.name} {conversation_key} {model}".encode()).digest()
            return -math.log((int.from_bytes(digest[:6]) + 1) / 2**48) / self.weights[model]

        return sorted((model for model in self.weights if model in live), key=arrival)


def read_weights(members: Iterable[str]) -> dict[str, str]:
    """From texts such as ID=3. A bare id has a weight of 1."""
    weights: dict[str, str] = {}
    for model, equals, weight in (member.partition("=") for member in members):
        if model in weights:
            raise InvalidInput("duplicate_field", f"{model} is given twice.", "Keep one weight.", field="weights")
        weights[model] = weight if equals else "1"
    return weights
