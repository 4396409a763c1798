"""What a check declares, what it is handed, and how the checks are found."""

import enum
import importlib
import pkgutil
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy.orm import Session

from tiltyard import evaluation
from tiltyard.characters.shipped import PROMPT_SET
from tiltyard.records import jobs, measurements, submissions
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.records.measurements import Measured
from tiltyard.records.tables import MeasurementRow
from tiltyard.scoring.loading import Scorers
from tiltyard.serving.artifacts import Artifacts
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.models import Models
from tiltyard.serving.spec import ServingSpec
from tiltyard.settings import Settings


class When(enum.IntEnum):
    GATE = enum.auto()  # The submission is deployed only if it passes.
    BACKGROUND = enum.auto()
    ON_REQUEST = enum.auto()


@dataclass(frozen=True)
class Check:
    """`run` may be stopped and begun again at any point. It fails by raising a `TiltyardError`."""

    name: str
    run: Callable[["CheckContext"], Coroutine[Any, Any, None]]
    measurements: tuple[str, ...]
    when: When = When.BACKGROUND
    needs_weights: bool = False
    # Only for the record's fields that are older than named measurements.
    record_fields: Callable[[Measured, Settings], Mapping[str, object]] = lambda measured, settings: {}


@dataclass(frozen=True)
class Figure:
    """A `summary` is shown on the submission's page and by `show`. `details` are the check's own, to resume from."""

    name: str
    value: float | None
    samples: int
    lower: float | None = None
    upper: float | None = None
    standard_error: float | None = None
    summary: str | None = None
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class CheckContext:
    check: Check
    job: RunningJob
    spec: ServingSpec
    settings: Settings
    database: Database
    models: Models
    artifacts: Artifacts
    scorers: Scorers

    async def evaluation_number(self) -> int:
        """It changes whenever `evaluate` asks for this check, so seeds that hold it give new replies."""
        return await self.database.read(jobs.last_fresh_run, self.spec.submission_id, self.check.name)

    async def arguments(self) -> dict[str, Any]:
        """What `evaluate` was given for this check."""
        return await self.database.read(lambda session: jobs.get(session, self.job.row.id).arguments or {})

    async def earlier(self, name: str) -> MeasurementRow | None:
        """What there is to carry on from, after a restart or a redeployment."""

        def read(session: Session) -> MeasurementRow | None:
            return measurements.latest(submissions.get(session, self.spec.submission_id)).get(name)

        found = await self.database.read(read)
        return found if found and found.run >= await self.evaluation_number() else None

    async def save(
        self,
        *figures: Figure,
        platform: Platform,
        scorer: str,
        prompt_set: str = PROMPT_SET,
        also: Callable[[Session], object] = lambda session: None,
    ) -> None:
        """They replace this run's earlier ones. `also` writes in the same transaction."""
        if unknown := {each.name for each in figures}.difference(self.check.measurements):
            raise ValueError(f"{self.check.name} doesn't declare {', '.join(sorted(unknown))}")
        where = {"submission_id": self.spec.submission_id, "stage": self.check.name, "run": self.job.row.run}
        how = {"scorer": scorer, "prompt_set": prompt_set, **platform.model_dump()}

        def write(session: Session) -> None:
            also(session)
            measurements.save(session, [MeasurementRow(**asdict(each), **where, **how) for each in figures])

        await self.database.write_within(self.spec.submission_id, write)


def find_checks() -> list[Check]:
    """In the order in which they run: by `when`, then by name."""
    names = (f"{evaluation.__name__}.{each.name}" for each in pkgutil.iter_modules(evaluation.__path__))
    checks: list[Check] = [module.CHECK for module in map(importlib.import_module, names) if hasattr(module, "CHECK")]
    measured = [name for check in checks for name in check.measurements]
    if len(set(measured)) < len(measured) or len({check.name for check in checks}) < len(checks):
        raise ValueError("two checks have one name, or declare the same measurement")
    return sorted(checks, key=lambda check: (check.when, check.name))


def record_fields(checks: Sequence[Check], settings: Settings, measured: Measured) -> dict[str, object]:
    return {name: value for check in checks for name, value in check.record_fields(measured, settings).items()}
