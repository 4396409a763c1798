"""The long-lived parts of a running process, wired together."""

import asyncio
import secrets
import socket

from tiltyard.arena.battles.prepared import Preparer
from tiltyard.arena.board.rating_cache import RatingCache
from tiltyard.arena.board.standings import Arena
from tiltyard.pipeline.storage import Storage
from tiltyard.records.locks import Locks
from tiltyard.records.votes import JUDGE, PERSON
from tiltyard.scoring.loading import Scorers
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.serving.models import Models
from tiltyard.serving.pools.choice import choose_deployer
from tiltyard.serving.pools.fleet import Fleet
from tiltyard.serving.pools.machine import Machine
from tiltyard.serving.pools.traffic import Traffic


class Resources:
    def __init__(self, machine: Machine, storage: Storage) -> None:
        self.settings = settings = machine.settings
        self.database, self.tokens, self.store = storage.database, storage.tokens, storage.store
        self.bucket = storage.bucket
        self.platform = machine.capabilities.platform(machine.threads)
        self.threads = machine.threads
        self.scorers = Scorers(machine.threads, settings)
        traffic = Traffic(settings.quiet_seconds, on_gpu=bool(machine.capabilities.gpu_memory))
        deployer = choose_deployer(machine, self.store, storage.installation_id)
        self.fleet = Fleet(deployer, self.database, traffic, machine.memory_budget)
        rewards = RewardModels(settings.home, self.scorers.encoder, machine.threads, bucket=storage.bucket)
        self.speakers = Models(settings, self.database, self.store, self.fleet, rewards, self.tokens, self.platform)
        people, judges = RatingCache(settings.anchor_model, PERSON), RatingCache(settings.anchor_model, JUDGE)
        self.arena = Arena(settings, self.database, self.speakers, people, judges)
        self.worker_id = f"{socket.gethostname() if settings.database_url else 'local'}-{secrets.token_hex(4)}"
        # The hold named by an artifact's key is taken to make or delete it.
        self.holds = Locks(self.database, self.worker_id)
        self.preparer = Preparer(self.arena, self.holds)
        self.untidy = asyncio.Event()
