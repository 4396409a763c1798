"""What a voter is shown, and what a voter says."""

from typing import Literal

from pydantic import BaseModel, Field

Winner = Literal["a", "b", "tie", "both_bad"]


class Battle(BaseModel, frozen=True):
    battle_id: str
    a: str
    b: str


class Vote(BaseModel, frozen=True, extra="forbid"):
    winner: Winner = Field(description="Give a, b, tie or both_bad.")
    voter_id: str | None = Field(
        None, min_length=1, max_length=200, description="Give your app's id for its user, as text, or leave it out."
    )


class Reveal(BaseModel, frozen=True):
    """`counted` is false when this voter had already voted on the battle."""

    model_a: str
    model_b: str
    counted: bool
