"""A route: one name for an app to call, over several submissions."""

import hashlib
import math
from collections.abc import Collection, Iterable
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from tiltyard.errors import Integer, InvalidInput, InvalidValue, Number

# A submission's id always has an underscore, so the two can never be confused.
RouteName = Annotated[
    str,
    Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9.-]{0,63}$", description="Give up to 64 letters, digits, dots or dashes."),
]


class RouteRule(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    weights: dict[str, Annotated[Number, Field(gt=0)]] = Field(
        {}, description="Give each submission's id with a number above 0."
    )
    leader: bool = Field(False, description="Give true or false.")
    fallback: str | None = Field(None, description="Give a submission's id, or leave it out.")
    retry_battles: bool = Field(False, description="Give true or false.")
    blind: bool = Field(False, description="Give true or false.")
    change_every: Integer | None = Field(None, ge=1, le=100, description="Give 1 to 100 turns, or leave it out.")

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if bool(self.weights) == self.leader:
            fix = "Give either weighted submissions or the leader."
            raise InvalidValue("invalid_route", "a route needs weights or leader, and can't have both.", fix)
        if self.blind and (len(self.weights) < 2 or self.retry_battles):
            fix = "Name two or more submissions, and leave out leader and retry_battles."
            raise InvalidValue("invalid_route", "a blind route changes among its members by itself.", fix)
        if self.change_every and not self.blind:
            raise InvalidValue(
                "invalid_route", "change_every is for blind routes.", "Make it blind, or leave that out."
            )
        return self


class Route(RouteRule, frozen=True):
    name: RouteName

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
