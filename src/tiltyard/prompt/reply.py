"""A reply, with everything that went into choosing it."""

from typing import Literal

from pydantic import BaseModel

from tiltyard.prompt.truncation import Truncation


class Candidate(BaseModel, frozen=True):
    text: str
    score: float
    tokens: int
    finish_reason: Literal["stop", "length"]


class Usage(BaseModel, frozen=True):
    prompt_tokens: int
    cached_tokens: int
    completion_tokens: int
    estimated: bool = False


class Reply(BaseModel, frozen=True):
    reply_id: str
    model_input: str
    model_output: str
    candidates: list[Candidate]
    usage: Usage
    truncation: Truncation
    engine_seconds: float

    @property
    def finish_reason(self) -> Literal["stop", "length"]:
        return next(each.finish_reason for each in self.candidates if each.text == self.model_output)
