"""Makes the artifacts that submissions need, within the disk quota, and deletes those that none does."""

import asyncio
import contextlib
import dataclasses
import functools
import time
from collections.abc import AsyncIterator, Collection

from tiltyard.errors import Conflict
from tiltyard.records import artifacts, submissions, workers
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.records.locks import Locks
from tiltyard.serving.pools.base import ModelPool, cache_for
from tiltyard.serving.pools.machine import Machine
from tiltyard.serving.pools.traffic import Traffic
from tiltyard.serving.spec import ServingSpec
from tiltyard.submission.downloads import Downloads
from tiltyard.submission.lifecycle import KEEPS_ARTIFACT, KEEPS_SERVICE, Status
from tiltyard.system.scratch import clear_unfinished
from tiltyard.weights.convert.plan import Plan, inspect
from tiltyard.weights.convert.process import Conversion, run_conversion
from tiltyard.weights.disk import check_disk
from tiltyard.weights.downloads import DownloadLedger
from tiltyard.weights.sources.base import refusal
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import ArtifactStore, Manifest
from tiltyard.weights.store.bookmark import Bookmark

_PERIOD_OF_LISTING, _LOOK_AGAIN = 600.0, 1.0  # Seconds.


class Artifacts:
    """The lock that is named by an artifact's key is taken to make or delete it."""

    def __init__(
        self,
        machine: Machine,
        database: Database,
        cipher: TokenCipher,
        store: ArtifactStore,
        locks: Locks,
        pool: ModelPool,
        traffic: Traffic,
    ) -> None:
        self._settings, self._threads = machine.settings, machine.threads
        self._database, self._cipher, self._store, self._locks = database, cipher, store, locks
        self._pool, self._traffic = pool, traffic
        self._needed: set[str] = set()
        self._list_at = 0.0
        self._ledger = DownloadLedger(self._settings.home)
        self._making: dict[str, Plan] = {}
        self._reserving = asyncio.Lock()

    async def plan(self, spec: ServingSpec, quantization: str | None = None) -> Plan:
        """A ready GGUF file has no other quantization, and refuses any."""
        plan = await asyncio.to_thread(inspect, self._origin(spec))
        if spec.model_commit not in (None, plan.commit):
            raise refusal("source_changed", f"the files of {plan.parts.repo.name} have changed.", "Resubmit it.")
        return plan.quantized(quantization, self._settings.quantizer) if quantization else plan

    async def manifest(self, key: str | None) -> Manifest | None:
        return await self._store.manifest(key) if key else None

    async def ensure(self, job: RunningJob, spec: ServingSpec, quantization: str) -> None:
        """Downloads and converts the spec's artifact, unless another submission already has."""
        key = str(spec.artifact_key)
        if key in await self._database.read(workers.held):
            await job.progress("waiting for the same conversion")
        async with self._locks.hold(key):
            existing = await self._store.manifest(key)
            if not (manifest := existing):
                plan = await self.plan(spec, quantization)
                async with self._disk_for(job, plan):
                    manifest = await self._make(job, spec, plan)
        await self._database.write(artifacts.add, key, manifest.recipe, manifest.size_bytes)
        verb = "Reused" if existing else "Made"
        await job.log(f"{verb} artifact {key}: {manifest.recipe}, {manifest.size_bytes / 1e6:,.0f} MB.")

    def fits(self, plan: Plan, spec: ServingSpec) -> bool:
        return self._pool.budget.place(plan.manifest(), cache_for(plan.manifest(), spec.params)).fits

    @contextlib.asynccontextmanager
    async def borrow(
        self, job: RunningJob, spec: ServingSpec, quantization: str
    ) -> AsyncIterator[tuple[ServingSpec, str]]:
        """The model at another quantization, and its recipe. It is deleted afterwards unless a submission needs it."""
        plan = await self.plan(spec, quantization)
        self._pool.check_fits(plan.manifest(), cache_for(plan.manifest(), spec.params))
        other = dataclasses.replace(spec, artifact_key=plan.artifact_key)
        async with self._locks.borrow(plan.artifact_key, spec.submission_id):
            await self.ensure(job, other, quantization)
            yield other, plan.recipe.name

    async def make_room(self, plan: Plan) -> None:
        await asyncio.to_thread(self._ledger.expect, plan)
        if self._settings.disk_gb:
            await self._keep_within(self._settings.disk_gb * 1e9, plan)
        deletable = (await self.downloads(plan.artifact_key)).converted_bytes
        await asyncio.to_thread(check_disk, [plan], self._store.root, deletable)

    async def downloads(self, *also_waiting: str) -> Downloads:
        return await asyncio.to_thread(self._ledger.listed, await self._waiting(*also_waiting))

    async def delete_downloads(self, *also_waiting: str) -> None:
        await asyncio.to_thread(self._ledger.delete, await self._waiting(*also_waiting))

    async def release_local(self) -> None:
        """Stops the services, and deletes this process's copies, that no live submission needs."""
        await asyncio.to_thread(self._store.clear_staging)
        await asyncio.to_thread(clear_unfinished, self._settings.home)
        copies, live = self._store.copies(), await self._keys_of(KEEPS_SERVICE)
        for key in await self._without_strangers(copies - live):
            await self._store.delete_copy(key)
        await self._pool.keep_only(live)

    async def delete_unneeded(self) -> None:
        await self._database.read(Bookmark(self._store).check)
        needed = await self._keys_of(KEEPS_ARTIFACT)
        # Listing a bucket costs money, so it waits until something has been let go, or for a while.
        if self._settings.s3_url and needed >= self._needed and time.monotonic() < self._list_at:
            self._needed = needed
            return
        unneeded = await self._without_strangers(await self._store.artifact_keys() - needed)
        self._needed, self._list_at = needed | unneeded, time.monotonic() + _PERIOD_OF_LISTING
        for key in unneeded:
            await self._delete(key, KEEPS_ARTIFACT)

    @contextlib.asynccontextmanager
    async def _disk_for(self, job: RunningJob, plan: Plan) -> AsyncIterator[None]:
        """Each of ten models may fit the disk alone, so they take turns unless they fit together."""
        async with self._reserving:
            while self._making:
                with contextlib.suppress(Conflict):
                    await asyncio.to_thread(check_disk, [plan, *self._making.values()], self._store.root)
                    break
                await job.progress("waiting for room on the disk")
                await asyncio.sleep(_LOOK_AGAIN)
            await self.make_room(plan)
            self._making[plan.artifact_key] = plan
        try:
            await asyncio.to_thread(self._ledger.note_fetching, plan)
            yield
            tidy = self._ledger.tidy if self._settings.keep_downloads else self._ledger.delete
            await asyncio.to_thread(tidy, await self._waiting())
        finally:
            del self._making[plan.artifact_key]

    async def _waiting(self, *also: str) -> set[str]:
        """The artifacts that live submissions need, and that aren't made yet."""
        keys = await self._keys_of([Status.PENDING]) | {*also, *self._making}
        return {key for key in keys if not await self._store.manifest(key)}

    async def _make(self, job: RunningJob, spec: ServingSpec, plan: Plan) -> Manifest:
        if plan.artifact_key != spec.artifact_key:
            message = "its base, its tokenizer or the converter has changed since it was validated."
            raise refusal("source_changed", message, "Resubmit it.")
        conversion = Conversion(
            origin=self._origin(spec), recipe=plan.recipe, artifact_key=plan.artifact_key, threads=self._threads
        )
        if await asyncio.to_thread(lambda: plan.missing_files):
            await job.progress("downloading")
            await run_conversion(conversion, functools.partial(job.progress, "downloading"))
        await job.progress("waiting its turn")
        async with self._traffic.chore():
            await self.make_room(plan)
            await job.progress("quantizing")
            with self._store.staging() as folder:
                conversion = conversion.model_copy(update={"convert_into": folder})
                await run_conversion(conversion, functools.partial(job.progress, "quantizing"))
                manifest = await asyncio.to_thread(plan.manifest_of, folder)
                await self._store.publish(plan.artifact_key, folder, manifest)
        return manifest

    async def _keep_within(self, quota: float, plan: Plan) -> None:
        """Deletes downloads, then artifacts that only inactive submissions use, and none unless that makes room."""
        size_bytes = plan.artifact_bytes
        sizes = await self._database.read(artifacts.sizes, await self._store.artifact_keys())
        live = await self._keys_of(KEEPS_SERVICE)
        used = sum(size for key, size in sizes.items() if key in live)
        if used + size_bytes > quota:
            needs, held, allowed = (f"{size / 1e9:.3g}" for size in (size_bytes, used, quota))
            raise Conflict(
                "over_disk_quota",
                f"it needs {needs} GB; live models hold {held} of the {allowed} allowed.",
                "Deactivate a submission and resubmit this one, or have the operator raise TILTYARD_DISK_GB.",
            )
        downloaded = sum(each.size_bytes for each in (await self.downloads(plan.artifact_key)).items)
        if sum(sizes.values()) + size_bytes + downloaded + plan.download_bytes > quota:
            await self.delete_downloads(plan.artifact_key)
        for key in [key for key in sizes if key not in live]:
            if sum(sizes.values()) + size_bytes > quota and await self._delete(key, KEEPS_SERVICE):
                del sizes[key]

    async def _delete(self, key: str, unless_kept_by: Collection[Status]) -> bool:
        # One that is locked is being reused or deleted already.
        async with self._locks.if_free(key) as held:
            # Asked again under the lock: a new submission may just have decided to reuse it.
            if unwanted := held and key not in await self._keys_of(unless_kept_by):
                await self._store.delete(key)
            return unwanted

    async def _without_strangers(self, keys: set[str]) -> set[str]:
        """A whole model that the records never knew isn't theirs to delete."""
        unknown = keys and keys - await self._database.read(artifacts.known)
        whole = self._store.whole_in_folder() if unknown else set()
        return keys - {key for key in unknown if key in whole or await self._store.manifest(key)}

    async def _keys_of(self, statuses: Collection[Status]) -> set[str]:
        return await self._database.read(submissions.artifact_keys, statuses) | await self._locks.borrowed()

    def _origin(self, spec: ServingSpec) -> Origin:
        token = self._cipher.decrypt(spec.encrypted_hf_token)
        return Origin.of(spec.submission, self._settings, by_admin=spec.by_admin, commit=spec.model_commit, token=token)
