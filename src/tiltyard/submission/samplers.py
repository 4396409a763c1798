"""The samplers, listed once. Submissions, sweeps, the submit page and /v1 all take them from here."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import BaseModel, Field

from tiltyard.errors import Integer, InvalidInput, Number

Penalty = Annotated[Number, Field(ge=-2, le=2, description="Give a number from -2 to 2.")]


class Samplers(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """A new one takes llama.cpp's name, and a default that turns it off, so that stored submissions don't change."""

    temperature: Number = Field(1.0, ge=0, le=2, description="Give a number from 0 (greedy) to 2.")
    top_p: Number = Field(1.0, gt=0, le=1, description="Give a number above 0, up to 1 (off).")
    min_p: Number = Field(0.0, ge=0, le=1, description="Give a number from 0 (off) to 1.")
    top_k: Integer = Field(40, ge=-1, lt=2**31, description="Give a whole number; 0 or -1 is off.")
    presence_penalty: Penalty = 0.0
    frequency_penalty: Penalty = 0.0
    repetition_penalty: Number = Field(1.0, gt=0, le=2, description="Give a number above 0, up to 2; 1 is off.")

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Samplers.model_fields} | {"top_k": max(0, self.top_k)}

    def turned_on(self) -> dict[str, Any]:
        off = Samplers(top_k=0).values()
        return {name: value for name, value in self.values().items() if value != off[name]}

    def values_for(self, engine: str, supported: Collection[str]) -> dict[str, Any]:
        """The engine's share. One that it lacks is refused by name, unless it is off."""
        for name in self.turned_on():
            if name not in supported:
                fix = "Leave it out, or serve the model with llama.cpp."
                field = f"generation_params.{name}"
                raise InvalidInput("unsupported_sampler", f"{engine} has no such sampler.", fix, field=field)
        return {name: value for name, value in self.values().items() if name in supported}
