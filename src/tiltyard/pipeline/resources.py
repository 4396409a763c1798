"""The long-lived parts of a running process, wired together."""

import asyncio
import secrets
import socket

from tiltyard.arena.arena import Arena
from tiltyard.arena.ledger import Ledger
from tiltyard.pipeline.holds import Holds
from tiltyard.pipeline.preparer import Preparer
from tiltyard.pipeline.storage import Storage
from tiltyard.records.votes import JUDGE, PERSON
from tiltyard.scoring.defaults import DefaultScorers
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.serving.fleet.choice import choose_deployer
from tiltyard.serving.fleet.fleet import Fleet
from tiltyard.serving.fleet.machine import Machine
from tiltyard.serving.fleet.traffic import Traffic
from tiltyard.serving.speakers import Speakers


class Resources:
    def __init__(self, machine: Machine, storage: Storage) -> None:
        self.settings = settings = machine.settings
        self.database, self.tokens, self.store = storage.database, storage.tokens, storage.store
        self.bucket = storage.bucket
        self.platform = machine.capabilities.platform(machine.threads)
        self.threads = machine.threads
        self.scorers = DefaultScorers(machine.threads, settings)
        traffic = Traffic(settings.quiet_seconds, on_gpu=bool(machine.capabilities.gpu_memory))
        deployer = choose_deployer(machine, self.store, storage.installation_id)
        self.fleet = Fleet(deployer, self.database, traffic, machine.memory_budget)
        rewards = RewardModels(settings.home, self.scorers.encoder, machine.threads, bucket=storage.bucket)
        self.speakers = Speakers(settings, self.database, self.store, self.fleet, rewards, self.tokens, self.platform)
        people, judges = Ledger(settings.anchor_model, PERSON), Ledger(settings.anchor_model, JUDGE)
        self.arena = Arena(settings, self.database, self.speakers, people, judges)
        self.worker_id = f"{socket.gethostname() if settings.database_url else 'local'}-{secrets.token_hex(4)}"
        # The hold named by an artifact's key is taken to make or delete it.
        self.holds = Holds(self.database, self.worker_id)
        self.preparer = Preparer(self.arena, self.holds)
        self.untidy = asyncio.Event()
