"""Runs each service as an InferenceService. Any number of processes may do so at once."""

import asyncio
import time

from tiltyard.errors import Conflict, Outage, TiltyardError
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
from tiltyard.serving.engines.base import Engine
from tiltyard.serving.engines.vllm import Vllm
from tiltyard.serving.pools.base import ModelPool, Service
from tiltyard.serving.pools.kserve.cluster import Cluster, ServiceStatus
from tiltyard.serving.pools.kserve.manifest import INSTALLATION, Document, inference_service, service_name
from tiltyard.serving.pools.kserve.pool import ClusterPool
from tiltyard.serving.pools.machine import Machine
from tiltyard.weights.convert.vllm_layout import WEIGHTS_FILE
from tiltyard.weights.store.artifacts import ArtifactStore, Manifest

_TRIES, _POLL_SECONDS = 2, 2.0
_EXAMPLE = Manifest(recipe="vllm/16bit", size_bytes=1, cache_bytes_per_token=1, eight_bit_keys=False)


class KServeDeployer:
    def __init__(self, machine: Machine, store: ArtifactStore, installation_id: str) -> None:
        self._settings, self._store, self._installation_id = machine.settings, store, installation_id
        self._platform = machine.capabilities.platform(machine.threads)
        self._cluster, self._budget = Cluster(machine.settings), machine.budget
        self._engines: dict[str, Vllm] = {}
        # The last listing, whose addresses carry chats through an outage of the API server.
        self._listed: dict[str, ServiceStatus] = {}
        # For each service that is being waited for, its incarnations' uids and when each must be ready.
        self._deadlines: dict[str, dict[str, float]] = {}

    def pool(self, database: Database, locks: Locks) -> ModelPool:
        return ClusterPool(self, database, self._budget, locks)

    async def check(self) -> None:
        example = inference_service(
            self._settings, self._installation_id, "example", str(self._settings.s3_url), _EXAMPLE
        )
        await self._cluster.check(self._name("example"), example)

    async def ensure(self, service: Service) -> Engine:
        service.require_engine("vllm")
        key = service.artifact_key
        # The pods read the bucket, so the copy that converting left here would only fill this disk.
        (service.folder / WEIGHTS_FILE).unlink(missing_ok=True)
        uri = str(self._store.uri(key))
        document = inference_service(self._settings, self._installation_id, key, uri, service.manifest)
        try:
            engine = await self._bring_up(key, document)
        except Outage:
            # The deadlines stand, or outages could give a broken service tries without end.
            last = self._listed.get(key) or self._engines.get(key)
            if not (last and last.url and await (engine := self._engine(key, last.url)).answers()):
                raise
        except TiltyardError:
            self._deadlines.pop(key, None)
            raise
        self._deadlines.pop(key, None)
        return engine

    async def is_ready(self, artifact_key: str) -> bool:
        return artifact_key in self._engines and self._engines[artifact_key].reachable

    async def remove(self, artifact_key: str) -> None:
        self._engines.pop(artifact_key, None)
        self._deadlines.pop(artifact_key, None)
        if seen := self._listed.pop(artifact_key, None) or await self._cluster.get(self._name(artifact_key)):
            await self._cluster.delete(seen)

    async def running(self) -> set[str]:
        labelled = await self._cluster.labelled(INSTALLATION, self._installation_id)
        # Somebody's copy of one of ours has its labels, but not its name.
        ours = [seen for seen in labelled if seen.name == self._name(seen.artifact_key)]
        self._listed = {seen.artifact_key: seen for seen in ours if not seen.deleted_at}
        return set(self._listed)

    async def _bring_up(self, key: str, document: Document) -> Vllm:
        name, deadlines = self._name(key), self._deadlines.setdefault(key, {})
        seen = await self._cluster.apply(name, document)
        while True:
            if seen.ready and seen.url and await (engine := self._engine(key, seen.url)).answers():
                return engine
            # One that is on its way out takes none of the tries.
            turn = "leaving" if seen.deleted_at else seen.uid
            late = time.monotonic() > deadlines.setdefault(turn, time.monotonic() + self._settings.kserve_ready_seconds)
            if late and seen.ready:
                # Other processes may well reach it, so it stays.
                message = f"{name} is ready, but doesn't answer at {seen.url}."
                raise Conflict("service_unreachable", message, "Let tiltyard's pods reach the models' pods.")
            if late or (seen.failed and not seen.deleted_at):
                # A pod can't start while the bucket is down, which is no fault of its model.
                await self._store.manifest(key)
                await self._cluster.delete(seen)
                if seen.deleted_at or len(deadlines.keys() - {"leaving"}) >= _TRIES:
                    raise self._never_ready(seen)
                deadlines.pop("leaving", None)
            await asyncio.sleep(_POLL_SECONDS)
            seen = await self._cluster.get(name) or await self._cluster.apply(name, document)

    def _never_ready(self, seen: ServiceStatus) -> TiltyardError:
        how = "failed to load" if seen.failed else f"wasn't ready within {self._settings.kserve_ready_seconds:g} s"
        fix = "If those lines don't say why, have the operator check for free GPUs, the image and the pods' S3 key."
        return TiltyardError("service_never_ready", f"{seen.name} {how}, though it was replaced.\n{seen.reason}", fix)

    def _engine(self, key: str, url: str) -> Vllm:
        if key not in self._engines or self._engines[key].url != url:
            self._engines[key] = Vllm(url, str(self._settings.kserve_api_key), key, self._platform)
        return self._engines[key]

    def _name(self, key: str) -> str:
        return service_name(self._installation_id, key)
