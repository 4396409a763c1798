"""The long-lived parts of a running server, wired together."""

import asyncio
import collections

import psutil

from tiltyard.records.database import Database
from tiltyard.scoring.defaults import DefaultScorers
from tiltyard.serving.fleet.fleet import Fleet
from tiltyard.serving.fleet.local import LocalDeployer
from tiltyard.serving.fleet.traffic import Traffic
from tiltyard.serving.speakers import Speakers
from tiltyard.settings import Settings
from tiltyard.weights.store import ArtifactStore

_MEMORY_SHARE = 0.8


class Resources:
    def __init__(self, settings: Settings) -> None:
        threads = settings.threads or _usable_cores()
        budget = settings.memory_gb * 1e9 if settings.memory_gb else _MEMORY_SHARE * psutil.virtual_memory().total
        self.settings = settings
        self.database = Database(settings.home)
        self.store = ArtifactStore(settings.home / "artifacts")
        self.scorers = DefaultScorers(threads)
        self.fleet = Fleet(LocalDeployer(threads), self.database, Traffic(settings.quiet_seconds), int(budget))
        self.speakers = Speakers(settings, self.store, self.fleet, self.scorers)
        # Held by whoever makes or deletes the artifact with that key.
        self.artifact_locks: dict[str, asyncio.Lock] = collections.defaultdict(asyncio.Lock)


def _usable_cores() -> int:
    """Physical cores, since generation gains nothing from their second threads."""
    physical = psutil.cpu_count(logical=False) or 1
    process = psutil.Process()
    return min(physical, len(process.cpu_affinity())) if hasattr(process, "cpu_affinity") else physical
