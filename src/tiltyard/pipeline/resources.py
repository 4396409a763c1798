"""The long-lived parts of a running server, wired together."""

import asyncio
import collections

from tiltyard.arena.arena import Arena
from tiltyard.arena.ledger import Ledger
from tiltyard.pipeline.preparer import Preparer
from tiltyard.records.database import Database
from tiltyard.records.tokens import TokenCipher
from tiltyard.records.votes import JUDGE, PERSON
from tiltyard.scoring.defaults import DefaultScorers
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.serving.fleet.choice import choose_deployer
from tiltyard.serving.fleet.fleet import Fleet
from tiltyard.serving.fleet.machine import Machine
from tiltyard.serving.fleet.traffic import Traffic
from tiltyard.serving.speakers import Speakers
from tiltyard.weights.bucket import Bucket
from tiltyard.weights.store import ArtifactStore


class Resources:
    def __init__(self, machine: Machine) -> None:
        self.settings = settings = machine.settings
        self.database = Database(settings.home)
        self.platform = machine.capabilities.platform(machine.threads)
        self.threads = machine.threads
        self.tokens = TokenCipher(settings.home)
        self.store = ArtifactStore(settings.home / "artifacts", Bucket(settings) if settings.s3_url else None)
        self.scorers = DefaultScorers(machine.threads, settings)
        traffic = Traffic(settings.quiet_seconds, on_gpu=bool(machine.capabilities.gpu_memory))
        self.fleet = Fleet(
            choose_deployer(machine, self.store, "tiltyard"), self.database, traffic, machine.memory_budget
        )
        rewards = RewardModels(settings.home, self.scorers.encoder, machine.threads)
        self.speakers = Speakers(settings, self.database, self.store, self.fleet, rewards, self.tokens, self.platform)
        people, judges = Ledger(settings.anchor_model, PERSON), Ledger(settings.anchor_model, JUDGE)
        self.arena = Arena(settings, self.database, self.speakers, people, judges)
        self.preparer = Preparer(self.arena)
        # Artifacts that a running stage needs, though no submission is served from them.
        self.borrowed: set[str] = set()
        # Held by whoever makes or deletes the artifact with that key.
        self.artifact_locks: dict[str, asyncio.Lock] = collections.defaultdict(asyncio.Lock)
