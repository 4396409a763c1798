"""A variant: a submission with other settings, tried on the same weights."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, Field

from tiltyard.errors import Integer, InvalidInput
from tiltyard.prompt.conversation import Conversation

_VARIABLE = ("generation_params", "formatter", "defaults", "reward_model")


class TrialRequest(BaseModel, frozen=True, extra="forbid"):
    changes: dict[str, Any] = Field(description="Give the fields to change, as for resubmit.")
    conversation: Conversation = Field(description="Give the conversation's fields.")
    seed: Integer | None = Field(None, description="Give a whole number, or leave it out.")
    scorer: str | None = Field(None, max_length=300, description="Give a reward model to score the reply, or none.")


class Trial(BaseModel, frozen=True):
    model_output: str
    score: float | None


def require_variable(changes: Mapping[str, object]) -> None:
    for field in changes:
        if field not in _VARIABLE:
            fix = "Vary samplers, the formatter or the reward model. Compare the rest in the arena."
            raise InvalidInput("invalid_field", "this can't vary on one loaded model.", fix, field=field)
