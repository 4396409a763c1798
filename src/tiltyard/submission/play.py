"""What a player is shown of their play on blind routes."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from tiltyard.submission.auditions import MOST_MODELS
from tiltyard.submission.route import Route, RouteName


class KeepComparison(BaseModel, frozen=True):
    """`difference` is a's keep rate less b's, among players who met both on one route, with its 95% interval.

    `replies_to_settle` is 0 once that excludes zero.
    """

    chance_a_is_kept_more: float
    difference: float
    lower: float
    upper: float
    replies: int
    replies_to_settle: int


class ModelTally(BaseModel, frozen=True):
    submission_id: str
    name: str
    kept: int
    replies: int
    keep_rate: float
    keep_rate_lower: float
    keep_rate_upper: float


class PlayedReply(BaseModel, frozen=True):
    """It is `open` until the player's next message shows what was kept. Its author is null until they ask."""

    reply_id: str
    route: str
    text: str
    outcome: Literal["open", "kept", "swiped", "uncounted"]
    timestamp: datetime
    submission_id: str | None
    name: str | None


class Tally(BaseModel, frozen=True):
    """One player's models, the most kept first, and their latest replies, the newest first."""

    player: str
    verdict: str
    models: list[ModelTally]
    latest: list[PlayedReply]


class PlayRequest(BaseModel, frozen=True, extra="forbid"):
    name: RouteName = "finalists"
    models: list[str] = Field([], max_length=MOST_MODELS, description="Give submissions' ids, or leave it out.")


class PlaySetup(BaseModel, frozen=True):
    """What to paste into a front end. The key is the caller's, without an admin's rights, and is shown only now."""

    route: Route
    url: str
    key: str
