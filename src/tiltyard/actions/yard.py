"""A running tiltyard, as the actions see it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from tiltyard.pipeline.reconciler import Reconciler
from tiltyard.pipeline.resources import Resources
from tiltyard.records.database import Database
from tiltyard.serving.speakers import Speakers
from tiltyard.settings import Settings


@dataclass(frozen=True)
class Yard:
    settings: Settings
    database: Database
    speakers: Speakers
    reconciler: Reconciler


@contextlib.asynccontextmanager
async def open_yard(settings: Settings) -> AsyncIterator[Yard]:
    resources = Resources(settings)
    with contextlib.closing(resources.database):
        async with Reconciler.running(resources) as reconciler:
            yield Yard(settings, resources.database, resources.speakers, reconciler)
