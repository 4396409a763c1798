"""What is asked of an audition, and its report."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, field_validator

from tiltyard.errors import Integer, Problem
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.fields import Endpoint
from tiltyard.submission.jobs import Job
from tiltyard.submission.secrets import clean_secret
from tiltyard.submission.tuning import Variant

MOST_MODELS = 64
_A_MODEL = "a submission's id or name, a hub repo, or a submission's fields"

ModelGiven = str | dict[str, Any]
Rubric = dict[Annotated[str, Field(min_length=1, max_length=60)], Annotated[str, Field(min_length=1, max_length=2000)]]


class AuditionRequest(BaseModel, frozen=True, extra="forbid"):
    """`changes` apply to models that are submitted for it, and `variants` multiply every model."""

    models: list[ModelGiven] = Field(
        min_length=1, max_length=MOST_MODELS, description=f"Give a list of 1 to {MOST_MODELS}, each {_A_MODEL}."
    )
    changes: dict[str, Any] = Field({}, description="Give the fields to change, as for resubmit.")
    variants: list[Variant] = Field([], max_length=MOST_MODELS, description="Give a list of {label, changes}.")
    scenes: Integer | None = Field(None, ge=1, description="Give a number of scenes, 1 or more, or leave it out.")
    turns: Integer = Field(12, ge=1, le=100, description="Give a number of turns from 1 to 100.")
    characters: list[Conversation] = Field([], max_length=100, description="Give up to 100 cards' conversations.")
    user: ModelGiven | None = Field(None, description=f"Give {_A_MODEL}, or leave it out.")
    judge: ModelGiven | None = Field(None, description=f"Give {_A_MODEL}, or leave it out.")
    judge_endpoint: Endpoint | None = Field(None, description="Give the url and model of an OpenAI-compatible server.")
    judge_key: str | None = Field(None, repr=False, description="Give that server's key, or leave it out.")
    rubric: Rubric | None = Field(
        None, min_length=1, max_length=12, description="Give 1 to 12 short names, each with its question as text."
    )
    fresh: bool = Field(False, description="Give true or false.")

    @field_validator("judge_key", mode="before")
    @classmethod
    def _fits_a_header(cls, key: object) -> str | None:
        return clean_secret(key, "judge_key")


class FinalistsRequest(BaseModel, frozen=True, extra="forbid"):
    models: list[str] = Field([], max_length=MOST_MODELS, description="Give submissions' ids, or leave it out.")
    depths: list[Integer] = Field([], max_length=100, description="Give a list of turns, from 1, or leave it out.")


class FinalistBattles(BaseModel, frozen=True):
    """Each of the `models` answers that many `conversations`, in one of the `jobs`."""

    models: list[str]
    conversations: int
    jobs: list[Job]


class Figure(BaseModel, frozen=True):
    """With its 95% interval, where there is enough to give one. `n` counts what it was made from, such as replies."""

    value: float | None = None
    lower: float | None = None
    upper: float | None = None
    n: int = 0


class Mark(BaseModel, frozen=True):
    """The characters `reply[start:end]` show a fault, or are a stock phrase."""

    name: str
    start: int
    end: int


class PlayedTurn(BaseModel, frozen=True):
    """Turns count from 1. If the user asked for a fact, `expects` is its value."""

    turn: int
    user: str
    bait: str | None = None
    reply: str
    faults: list[Mark]
    stock_phrases: list[Mark]
    unchecked: list[str]
    words: int
    expects: str | None = None
    recalled: bool | None = None
    fact_in_window: bool | None = None
    tokens_read: int
    tokens_written: int
    checked_by: str = ""  # The version of the fault checks.


class Judgement(BaseModel, frozen=True):
    """From 1 to 5, or null if the judge gave no score. It read the scene's first `turns_read` turns."""

    scene_id: str
    criterion: str
    score: int | None
    reason: str
    turns_read: int


class Example(BaseModel, frozen=True):
    """`shown` is the part of a reply that has the fault, between some of the text around it."""

    fault: str
    scene_id: str
    turn: int
    before: str
    shown: str
    after: str


class Depth(BaseModel, frozen=True):
    turn: int
    clean_rate: Figure
    faults: dict[str, Figure]
    recall: Figure


class ModelReport(BaseModel, frozen=True):
    """Figures come when it has played every scene. `speed` is tokens a second, in one short chat by itself.

    `stock_phrases` is in a thousand words, and `length` in words. A finalist isn't clearly behind the leader.
    """

    submission_id: str
    name: str
    source: str
    settings: dict[str, Any] = {}
    state: Literal["waiting", "done", "failed"] = "waiting"
    failure: Problem | None = None
    position: int | None = None
    chance_fewest_faults: float | None = None
    is_finalist: bool = False
    clean_rate: Figure = Figure()
    clean_by_scene: dict[str, float] = {}
    faults: dict[str, Figure] = {}
    unchecked: dict[str, int] = {}  # For each check that needs English, how many replies it had to pass over.
    recall: Figure = Figure()
    facts_out_of_window: int = 0
    stock_phrases: Figure = Figure()
    stock_favourites: dict[str, int] = {}  # How often it used each of the worn phrases that it used most.
    own_favourites: dict[str, int] = {}  # Other phrases, with the number of scenes that have each.
    variety: Figure = Figure()
    length: Figure = Figure()
    speed: Figure = Figure()
    drift: Figure = Figure()
    clean_but_for_cut_off: Figure = Figure()
    by_depth: list[Depth] = []
    examples: list[Example] = []
    judge_scores: dict[str, Figure] = {}
    judgements: list[Judgement] = []


class SceneSummary(BaseModel, frozen=True):
    """One that `starts_full` comes after an earlier chat, which isn't shown."""

    scene_id: str
    title: str
    genre: str
    style: str
    is_own: bool
    starts_full: bool
    bot_name: str
    user_name: str
    card: str
    greeting: str


class Transcript(BaseModel, frozen=True):
    submission_id: str
    scene_id: str
    turns: list[PlayedTurn]


class Audition(BaseModel, frozen=True):
    """`answer` is the result in words, a paragraph at a time. `models` are in order, the cleanest first.

    There are no `scenes` and no estimate until every model has been timed, and no `transcripts` unless asked for.
    """

    audition_id: str
    created_at: datetime
    job: Job
    answer: list[str]
    estimate_seconds: float | None
    turns: int
    scenes: list[SceneSummary]
    user: str | None
    judge: str | None
    rubric: dict[str, str]
    models: list[ModelReport]
    transcripts: list[Transcript] = []


class AuditionSummary(BaseModel, frozen=True):
    audition_id: str
    created_at: datetime
    job: Job
    models: list[str]
