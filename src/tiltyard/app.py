"""Builds the parts of a running tiltyard once, and hands each only what it needs."""

import contextlib
import functools
from collections.abc import AsyncIterator
from dataclasses import dataclass

from tiltyard.actions.auditions import Auditioning
from tiltyard.actions.battles import Battles
from tiltyard.actions.browse import Browsing
from tiltyard.actions.chats import Chats
from tiltyard.actions.downloads import Downloading
from tiltyard.actions.jobs import Jobs
from tiltyard.actions.presets import PresetExports
from tiltyard.actions.submissions import Submissions
from tiltyard.actions.tuning import Tuning
from tiltyard.arena.battles import live, prepared
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.chat.budgets import Budgets
from tiltyard.chat.play.serving import BlindTurns
from tiltyard.chat.turns import Turns
from tiltyard.evaluation import judging, sweep
from tiltyard.evaluation.audition import running
from tiltyard.evaluation.checks import CheckContext, find_checks, record_fields
from tiltyard.jobs.admission import Admission
from tiltyard.jobs.coordinators import choose_coordinator
from tiltyard.jobs.pipeline import Pipeline
from tiltyard.jobs.runner import JobKind, JobKinds, Queue
from tiltyard.jobs.upkeep import Scheduler, Upkeep
from tiltyard.jobs.worker import Worker
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
from tiltyard.scoring.loading import Scorers
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.serving.artifacts import Artifacts
from tiltyard.serving.models import Models
from tiltyard.serving.pools.choice import choose_deployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.serving.pools.traffic import Traffic
from tiltyard.serving.remote.remotes import Remotes
from tiltyard.settings import Settings
from tiltyard.weights.store.installation import Storage


@dataclass(frozen=True)
class App:
    """What the routes and pages call. Actions that need only the records are functions, which take `database`."""

    settings: Settings
    database: Database
    cipher: TokenCipher
    leaderboard: Leaderboard
    upkeep: Upkeep
    browse: Browsing
    submissions: Submissions
    chats: Chats
    battles: Battles
    tuning: Tuning
    auditions: Auditioning
    jobs: Jobs
    downloads: Downloading
    presets: PresetExports


@contextlib.asynccontextmanager
async def open_app(given: Settings, *, serves_board: bool = True) -> AsyncIterator[App]:
    machine, storage = await Machine.inspect(given), await Storage.open(given)
    settings, database, cipher, store = machine.settings, storage.database, storage.cipher, storage.store
    async with contextlib.AsyncExitStack() as stack:
        stack.callback(database.close)

        # These two choices are all that tells a cluster from a laptop.
        coordinator = choose_coordinator(settings, database)
        deployer = choose_deployer(machine, store, storage.installation_id)
        await deployer.check()

        # Serving and scoring.
        locks = Locks(database, coordinator.worker_id)
        pool = deployer.pool(database, locks)
        stack.push_async_callback(pool.close)
        traffic = Traffic(settings.quiet_seconds, on_gpu=bool(machine.capabilities.gpu_memory))
        scorers = Scorers(machine.threads, settings, storage.bucket)
        rewards = RewardModels(
            settings.home, scorers.encoder, machine.threads, bucket=storage.bucket, default=scorers.default_reward
        )
        platform = machine.capabilities.platform(machine.threads)
        models = Models(settings, store, pool, traffic, Remotes(settings, cipher), rewards.load, platform)
        artifacts = Artifacts(machine, database, cipher, store, locks, pool, traffic)

        # Chats and the arena.
        checks, budgets = find_checks(), Budgets(settings)
        leaderboard = Leaderboard(settings, functools.partial(record_fields, checks, settings))
        turns = Turns(settings, database, models, leaderboard.leaders, live.battle_of_retry)
        live_battles = live.LiveBattles(database, models, leaderboard)
        prepared_battles = prepared.PreparedBattles(database, models, leaderboard, live_battles)

        # Every kind of job.
        scheduler = Scheduler()
        judges = judging.Judges(settings, database, cipher, models)
        trials = sweep.Trials(settings, database, models, rewards)
        pipeline = Pipeline(checks)
        context = functools.partial(
            CheckContext, settings=settings, database=database, models=models, artifacts=artifacts, scorers=scorers
        )
        kinds = JobKinds(pipeline.job_kinds(Admission(settings, database, artifacts, pool, models), context))
        kinds[prepared.JOB] = JobKind(prepared_battles.prepare, Queue.REQUESTED, prepared.give_up)
        kinds[judging.JOB] = JobKind(judging.Judging(database, leaderboard, models, judges).run, Queue.REQUESTED)
        kinds[sweep.JOB] = JobKind(sweep.Sweeps(database, models, trials, judges, budgets).run, Queue.REQUESTED)
        auditions = running.Auditions(database, models, scorers, judges, budgets, scheduler.wake)
        kinds[running.JOB] = JobKind(auditions.run, Queue.REQUESTED, running.release_all)
        kinds[prepared.FINALISTS_JOB] = JobKind(prepared_battles.prepare, Queue.REQUESTED)

        # What runs by itself.
        worker = None
        if settings.run_pipeline:
            measured_at_once = pool.side_by_side(settings.worker_slots)
            worker = Worker(settings, database, coordinator, kinds, measured_at_once, scheduler.wake)
            await stack.enter_async_context(worker.running())
        stack.callback(models.stop_reading_ahead)
        upkeep = Upkeep(settings, database, scheduler, worker, models, pool, artifacts, locks, leaderboard)
        await stack.enter_async_context(upkeep.running(serves_board=serves_board))

        browse = Browsing(database, leaderboard)
        submissions = Submissions(settings, database, cipher, budgets, models, rewards, pipeline, upkeep, browse)
        yield App(
            settings,
            database,
            cipher,
            leaderboard,
            upkeep,
            browse,
            submissions,
            Chats(database, turns, BlindTurns(database, models, turns), budgets, leaderboard),
            Battles(settings, database, budgets, leaderboard, live_battles, prepared_battles, upkeep),
            Tuning(settings, database, cipher, budgets, leaderboard, rewards, judges, trials, submissions, upkeep),
            Auditioning(settings, database, cipher, artifacts, judges, submissions, upkeep),
            Jobs(database, kinds, upkeep),
            Downloading(artifacts),
            PresetExports(database, models),
        )
