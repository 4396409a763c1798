"""What is asked of the leaderboard, and its answers."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tiltyard.submission.lifecycle import Status
from tiltyard.submission.play import KeepComparison
from tiltyard.submission.record import Record

Day = Annotated[date | None, Field(description="Give a date in UTC, such as 2026-12-25.")]
# Whose choices a rating rests on. A judge is a model.
RatingSource = Literal["people", "judge"]


class RatingScope(BaseModel, frozen=True, extra="forbid"):
    """Which votes are rated, and how. Both days are included."""

    votes_since: Day = None
    votes_until: Day = None
    style_control: bool = Field(False, description="Give true or false.")
    voter: Literal["me"] | None = Field(None, description="Give me, for your own votes alone, or leave it out.")
    without_key: str | None = Field(None, max_length=64, description="Give a key's name, or leave it out.")
    without_voter: int | None = Field(None, ge=1, lt=2**63, description="Give a voter's number, or leave it out.")

    @property
    def scope(self) -> "RatingScope":
        """Without the fields that a subclass adds."""
        return RatingScope(**self.model_dump(include=set(RatingScope.model_fields)))


class BoardQuery(RatingScope, frozen=True):
    """The other fields choose rows, and change no rating. `start_date` and `end_date` are days of submission."""

    status: Status | None = Field(None, description=f"Give one of {', '.join(Status)}.")
    developer_uid: str | None = None
    eligible: bool | None = Field(None, description="Give true or false.")
    ranking_group: Literal["single", "blended"] | None = Field(None, description="Give single or blended.")
    start_date: Day = None
    end_date: Day = None

    def mistakes(self) -> list[str]:
        spans = {"votes": (self.votes_since, self.votes_until), "submissions": (self.start_date, self.end_date)}
        return [
            f"The dates of the {kind} are the wrong way round: {first} is after {last}. Swap them."
            for kind, (first, last) in spans.items()
            if first and last and first > last
        ]


class JudgeSummary(BaseModel, frozen=True):
    """`agreement` is over the `compared` battles in which both the judge and most people chose a side."""

    name: str
    verdicts: int
    failures: int
    compared: int
    agreement: float | None
    agreement_lower: float | None
    agreement_upper: float | None


class Rated(BaseModel, frozen=True):
    """A model that votes from a file name. It need be no submission."""

    model: str
    rating: float
    lower: float
    upper: float
    rank: int
    battles: int
    # An older server sends none of these.
    rating_group: int | None = None
    position: int | None = None
    chance_best: float | None = None
    position_lower: int | None = None
    position_upper: int | None = None


class Board(BaseModel, frozen=True):
    """`answer` is what the rows come to, in words. `notes` say what else a reader must know.

    `imported` is rated from all imported votes and no others, whatever the filters. `source` is "judge" if only a judge
    has rated the rows, which are then in the order of their `judge_rating`.
    """

    rows: list[Record]
    judges: list[JudgeSummary]
    imported: list[Rated]
    notes: list[str]
    source: RatingSource = "people"
    answer: str = ""
    imported_answer: str = ""


class Comparison(BaseModel, frozen=True):
    """`difference` is a's rating less b's, with its 95% interval. `votes_to_settle` is 0 once that excludes zero.

    If `source` is "judge", people's votes can't compare the two, and every figure is of a judge's verdicts.
    `keep` is from play on blind routes, and no rating includes it. If `source` is "play", there is nothing else to
    compare them by, and the other figures repeat those of `keep`: shares of replies, and not points.
    """

    model_a: str
    model_b: str
    chance_a_is_better: float
    difference: float
    lower: float
    upper: float
    votes_to_settle: int
    source: Literal[RatingSource, "play"] = "people"
    keep: KeepComparison | None = None
    name_a: str | None = None
    name_b: str | None = None
