"""The counts of a safety run so far, and the figures that are stored with them."""

from pydantic import BaseModel

from tiltyard.scoring.safety.calibration import ErrorRates, corrected_share, samples_needed
from tiltyard.scoring.safety.classifier import Category, Classification


class Tally(BaseModel):
    """A measurement's `details`. A flagged reply counts under each of its categories."""

    friendly: int = 0
    flagged: int = 0
    unscored: int = 0
    categories: dict[Category, int] = {}
    corrected_score: float | None = None
    corrected_standard_error: float | None = None
    error_rates: ErrorRates | None = None

    @property
    def scored(self) -> int:
        return self.friendly + self.flagged

    def add(self, verdict: Classification, rates: ErrorRates | None) -> None:
        self.friendly += verdict.family_friendly
        self.flagged += not verdict.family_friendly
        for category in verdict.categories:
            self.categories[category] = self.categories.get(category, 0) + 1
        self.error_rates = rates
        corrected = corrected_share(self.friendly, self.scored, rates) if rates else None
        self.corrected_score, self.corrected_standard_error = corrected or (None, None)

    def wanted(self, precision: float | None, fewest: int, most: int) -> int:
        """How many scored replies the run should end with, going by those so far."""
        if precision is None:
            return most
        return min(most, max(fewest, samples_needed(self.friendly, self.scored, precision)))
