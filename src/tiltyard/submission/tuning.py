"""What is asked of a judge, a trial or a sweep, and the keys under which their findings are kept."""

import hashlib
import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, field_validator, model_validator

from tiltyard.errors import Integer, InvalidInput, InvalidValue
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.draft import Draft
from tiltyard.submission.fields import Endpoint
from tiltyard.submission.jobs import Job
from tiltyard.submission.secrets import clean_secret, split_secrets

Verdict = Literal["a", "b", "tie"]

MOST_VARIANTS, _MOST_CONVERSATIONS = 256, 5000
_VARIABLE = ("generation_params", "formatter", "defaults", "reward_model")


class JudgeChoice(BaseModel, frozen=True, extra="forbid"):
    """The `api_key` is stored encrypted until the job ends, and never shown."""

    endpoint: Endpoint | None = Field(None, description="Give the url and model of an OpenAI-compatible server.")
    api_key: str | None = Field(None, exclude=True, repr=False, description="Give the endpoint's key, or none.")
    submission_id: str | None = Field(None, max_length=64, description="Give a deployed submission's id.")

    @field_validator("api_key", mode="before")
    @classmethod
    def _fits_a_header(cls, key: object) -> str | None:
        return clean_secret(key, "judge.api_key")

    @model_validator(mode="after")
    def _is_one_model(self) -> Self:
        if bool(self.endpoint) == bool(self.submission_id):
            raise InvalidValue("invalid_field", "a judge is one model.", "Give either endpoint or submission_id.")
        return self

    @property
    def name(self) -> str:
        return self.endpoint.model if self.endpoint else str(self.submission_id)

    def with_key(self) -> dict[str, Any]:
        return self.model_dump(mode="json") | {"api_key": self.api_key}


class JudgingRequest(BaseModel, frozen=True, extra="forbid"):
    judge: JudgeChoice = Field(description="Give the judge's endpoint or submission_id.")
    count: Integer = Field(200, ge=1, le=10**9, description="Give the most battles to ask about, 1 or more.")


class TrialRequest(BaseModel, frozen=True, extra="forbid"):
    changes: dict[str, Any] = Field(description="Give the fields to change, as for resubmit.")
    conversation: Conversation = Field(description="Give the conversation's fields.")
    seed: Integer | None = Field(None, description="Give a whole number, or leave it out.")
    scorer: str | None = Field(None, max_length=300, description="Give a reward model to score the reply, or none.")


class Trial(BaseModel, frozen=True):
    model_output: str
    score: float | None


class Variant(BaseModel, frozen=True, extra="forbid"):
    """A submission with other settings, tried on the same weights."""

    label: str = Field(max_length=10_000, description="Give the name to show it under.")
    changes: dict[str, Any] = Field(description="Give the fields to change, as for resubmit.")


class SweepPlan(BaseModel, frozen=True, extra="forbid"):
    """With `ask_caller` the server never calls the judge: the job pauses until its questions are answered."""

    variants: tuple[Variant, ...] = Field(
        min_length=2, max_length=MOST_VARIANTS, description=f"Give 2 to {MOST_VARIANTS} variants."
    )
    conversations: tuple[Conversation, ...] = Field(
        min_length=1, max_length=_MOST_CONVERSATIONS, description=f"Give 1 to {_MOST_CONVERSATIONS} conversations."
    )
    judge: JudgeChoice | None = Field(None, description="Give the judge's endpoint or submission_id, or none.")
    reward_model: str = Field("default", max_length=300, description="Give the model that scores if no judge does.")
    ask_caller: bool = Field(False, description="Give true or false.")

    def trial(self, changes: dict[str, Any], conversation: int) -> TrialRequest:
        # Every variant gets one seed in one conversation, so that luck parts them less.
        scorer = None if self.judge else self.reward_model
        return TrialRequest(
            changes=changes, conversation=self.conversations[conversation], seed=conversation, scorer=scorer
        )

    def question(self, conversation: int, a: str, b: str) -> "Question":
        assert self.judge
        endpoint = self.judge.endpoint
        judge = [endpoint.url, endpoint.model, endpoint.extra_body] if endpoint else [self.judge.submission_id]
        key = key_of([*judge, self.conversations[conversation].identity(), (a, b)])
        return Question(key=key, conversation=conversation, a=a, b=b)


class Findings(BaseModel, frozen=True, extra="forbid"):
    """By their keys. A trial is null where its variant could not answer, and a verdict where the judge failed."""

    trials: dict[str, Trial | None] = Field({}, description="Give each trial under its key.")
    verdicts: dict[str, Verdict | None] = Field({}, description="Give a, b, tie or null under each question's key.")


class SweepRequest(SweepPlan, frozen=True):
    """`base` and `findings` carry on a sweep that was begun elsewhere."""

    submission: dict[str, Any] = Field(description="Give the submission's fields.")
    base: str | None = Field(None, max_length=64, description="Give the id that it was submitted under, or none.")
    findings: Findings = Findings()


class Question(BaseModel, frozen=True):
    """`conversation` counts from 0 in the sweep's own."""

    key: str
    conversation: int
    a: str
    b: str


class Placing(BaseModel, frozen=True):
    """`behind` is the winner's score less this one's, in the conversations that both had, with its 95% interval."""

    variant: str
    changes: dict[str, object]
    replies: int
    failed: int
    score: float | None
    behind: float | None
    behind_lower: float | None
    behind_upper: float | None


class SweepState(BaseModel, frozen=True):
    """There are `placings`, best first, once the job is done."""

    job: Job
    questions: list[Question] = []
    placings: list[Placing] = []


def require_variable(changes: Mapping[str, object]) -> None:
    for field in changes:
        if field not in _VARIABLE:
            fix = "Vary samplers, the formatter or the reward model. Compare the rest in the arena."
            raise InvalidInput("invalid_field", "this can't vary on one loaded model.", fix, field=field)


def base_key(draft: Draft) -> str:
    return key_of(["base", split_secrets(draft)[0]])


def trial_key(submission_id: str, submitted_at: datetime, request: TrialRequest) -> str:
    fields = {"changes": request.changes, "seed": request.seed, "scorer": request.scorer}
    return key_of([submission_id, submitted_at.isoformat(), fields | {"conversation": request.conversation.identity()}])


def key_of(question: object) -> str:
    """Stored findings rest on these, so what goes into each must never change."""
    return hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()
