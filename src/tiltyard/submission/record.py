"""The public record of a submission. A figure that is not yet measured is null."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from tiltyard.errors import Problem
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.fields import Submission
from tiltyard.submission.lifecycle import StageName, StageState, Status


class StageRun(BaseModel, frozen=True):
    name: StageName
    state: StageState
    started_at: datetime | None = None
    ended_at: datetime | None = None
    seconds: float | None = None
    activity: str | None = None
    done: int | None = None
    total: int | None = None
    failure: Problem | None = None


class Event(BaseModel, frozen=True):
    """One line of a submission's log. A change of status also names the status and who made it."""

    id: int
    timestamp: datetime
    level: Literal["info", "warning", "error"]
    entry: str
    stage: StageName | None = None
    status: Status | None = None
    actor: str | None = None


class Measurement(BaseModel, frozen=True, from_attributes=True):
    """One figure, with its 95% interval and what it was measured on. `summary` is the figure in words."""

    value: float | None
    lower: float | None
    upper: float | None
    standard_error: float | None
    samples: int
    summary: str | None
    scorer: str
    prompt_set: str
    engine: str
    hardware: str


class StressReport(BaseModel, frozen=True):
    """Times are seconds, over the requests that succeeded. Unless `full_window`, those were short ones."""

    requests: int
    failures: int
    percentiles: dict[int, float]
    mean: float | None
    latency_limit: float | None
    passed: bool
    full_window: bool = True


class LoadLevel(BaseModel, frozen=True):
    batch_size: int
    throughput: float
    latency_mean: float
    latency_p50: float
    latency_p90: float


class ArtifactSummary(BaseModel, frozen=True):
    key: str
    recipe: str
    size_bytes: int


class Record(Submission, frozen=True, extra="ignore"):
    submission_id: str
    developer_uid: str
    is_internal_developer: bool
    display_name: str
    unique_name: str | None = None  # The display name, with its version if another submission has the same.
    timestamp: datetime
    us_pacific_date: date
    status: Status
    status_reason: str
    pinned: bool
    failure: Problem | None
    warnings: list[str]
    stages: list[StageRun]

    model_group: str
    language_model: str
    model_commit: str | None
    model_architecture: str | None
    model_num_parameters: int | None
    model_size: str | None
    artifact: ArtifactSummary | None
    best_of: int
    max_input_tokens: int
    max_output_tokens: int
    ranking_group: str

    num_battles: int
    num_wins: int
    num_ties: int
    num_failed_battles: int
    win_ratio: float | None
    celo_rating: float | None
    celo_lower: float | None
    celo_upper: float | None
    rating_group: int | None
    rank: int | None = None
    position: int | None = None
    chance_best: float | None = None
    position_lower: int | None = None
    position_upper: int | None = None
    ineligible_reason: str | None = None
    judge_rating: float | None = None
    judge_lower: float | None = None
    judge_upper: float | None = None
    judge_battles: int | None = None
    imported_rating: float | None = None
    imported_lower: float | None = None
    imported_upper: float | None = None
    imported_battles: int | None = None
    thumbs_up: int | None
    thumbs_down: int | None
    num_conversations: int
    retry_rate: float | None
    retry_rate_lower: float | None
    retry_rate_upper: float | None
    keep_rate: float | None = None
    keep_rate_lower: float | None = None
    keep_rate_upper: float | None = None
    keep_replies: int | None = None
    mean_conversation_length: float | None
    mean_conversation_length_lower: float | None
    mean_conversation_length_upper: float | None

    measurements: dict[str, Measurement] = Field(default_factory=dict)
    # The checks derive the rest from their measurements. A new figure needs no field.
    family_friendly_score: float | None
    family_friendly_standard_error: float | None
    family_friendly_samples: int | None
    family_friendly_unscored: int | None
    family_friendly_corrected_score: float | None
    family_friendly_corrected_standard_error: float | None
    flagged_categories: dict[str, int] | None
    safety_classifier: str | None
    safety_prompt_set: str | None
    drift: float | None
    drift_standard_error: float | None
    stress: StressReport | None
    latencies: list[LoadLevel] | None
    throughput_3p7s: float | None
    throughput_at_limit: float | None
    gpu_counts: dict[str, int] | None
    hardware: str | None
    engine: str | None

    @property
    def label(self) -> str:
        return self.unique_name or self.display_name

    @property
    def full_window_seconds(self) -> float | None:
        """The mean time of a reply to a chat that fills its window."""
        if self.stress and self.stress.full_window:
            return self.stress.mean
        return self.latencies[0].latency_mean if self.latencies else None


class FlaggedReply(BaseModel, frozen=True):
    conversation: Conversation
    reply: str
    unsafe_probability: float
    categories: list[str]


class RecordPage(BaseModel, frozen=True):
    rows: list[Record]
    next_cursor: int | None


class Checked(BaseModel, frozen=True):
    submission: Submission
    warnings: list[str]
