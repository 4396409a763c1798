"""The KServe deployer, on a real API server with the real CRD, and a real bucket. No pod ever starts."""

import asyncio
import dataclasses
import json
import secrets
import sys

import pytest

from tests.support.kserve import CANNED, Controller
from tests.support.kubernetes import CRD, kubernetes
from tests.support.models import BARE, VLLM
from tests.support.programs import free_ports
from tests.support.servers import Server, eventually, run
from tiltyard.client import Conversation
from tiltyard.errors import Outage, TiltyardError
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
from tiltyard.serving.pools.base import Service
from tiltyard.serving.pools.choice import choose_deployer
from tiltyard.serving.pools.kserve import deployer as kserve_deployer
from tiltyard.serving.pools.kserve import pool as kserve_pool
from tiltyard.serving.pools.kserve.cluster import Cluster
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import ArtifactStore, weight_bytes
from tiltyard.weights.store.bucket import Bucket

API_KEY = secrets.token_hex(32)
HELLO = Conversation().then("user", "4")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with kubernetes(tmp_path_factory.mktemp("kubernetes")) as running:
        yield running


class Site:
    """A namespace and a bucket, in which each pool stands for one process."""

    def __init__(self, cluster, seaweed, folder, run):
        self.cluster, self.folder, self.run, self.namespace = cluster, folder, run, f"n{secrets.token_hex(4)}"
        cluster.kubectl("create", "namespace", self.namespace)
        self.kubectl("create", "secret", "generic", "tiltyard", f"--from-literal=TILTYARD_KSERVE_API_KEY={API_KEY}")
        self.settings = seaweed.settings() | {"deployer": "kserve", "kubeconfig": cluster.kubeconfig}
        self.settings |= {"kserve_namespace": self.namespace, "kserve_api_key": API_KEY}
        self.settings |= {"kserve_gpu_type": "NVIDIA-L40S", "kserve_gpu_memory_gb": 48}
        self.bucket = Bucket(Settings(home=folder, **self.settings))
        self.store, self.database = ArtifactStore(folder / "store", self.bucket), Database(folder)

    def kubectl(self, *arguments, **options):
        return self.cluster.kubectl("--namespace", self.namespace, *arguments, **options)

    def controller(self, program=CANNED):
        return Controller(self.cluster, self.namespace, self.folder / "pods", self.bucket, program)

    def deployer(self, installation="ours", **changes):
        machine = self.run(Machine.inspect(Settings(home=self.folder, **self.settings | changes)))
        return choose_deployer(machine, self.store, installation)

    def pool(self, installation="ours", **changes):
        return self.deployer(installation, **changes).pool(self.database, Locks(self.database, "unused"))

    def publish(self, repo):
        plan = inspect(Origin(repo=str(repo), engine="vllm"))
        with self.store.staging() as staged:
            convert(plan, staged, lambda done: None)
            manifest = plan.manifest(weight_bytes(staged))
            self.run(self.store.publish(plan.artifact_key, staged, manifest))
        return Service(plan.artifact_key, self.store.folder(plan.artifact_key), manifest, 4096)

    def failure(self, work):
        with pytest.raises(TiltyardError) as caught:
            self.run(work)
        return caught.value.problem


@pytest.fixture
def site(cluster, seaweed, tmp_path, monkeypatch):
    monkeypatch.setattr(kserve_deployer, "_POLL_SECONDS", 0.2)
    with asyncio.Runner() as runner:
        yield (made := Site(cluster, seaweed, tmp_path, runner.run))
    made.database.close()


@pytest.fixture
def controller(site):
    with site.controller() as running:
        yield running


@pytest.fixture
def service(site, scripted):
    return site.publish(scripted)


async def chat(pool, service):
    async with pool.lease(service) as engine:
        await engine.read([1, 2, 3])
        return engine


async def together(*work):
    return await asyncio.gather(*work)


def test_the_service_asks_for_its_gpus_and_replicas_and_holds_no_key(site, controller, service):
    pool = site.pool(kserve_gpu_count=2, kserve_max_replicas=3, kserve_service_account="models")
    assert site.run(chat(pool, service)).platform.gpu_counts == {"NVIDIA L40S": 2}
    [made] = controller.services()
    predictor = made["spec"]["predictor"]
    [container] = predictor["containers"]
    assert {"name": "STORAGE_URI", "value": site.store.uri(service.artifact_key)} in container["env"]
    # The tiny model has one head, so the cards take whole layers.
    assert {"--pipeline-parallel-size=2", "--quantization=fp8_per_tensor"} < {*container["args"]}
    assert container["resources"]["limits"]["nvidia.com/gpu"] == "2"
    assert predictor["nodeSelector"] == {"nvidia.com/gpu.product": "NVIDIA-L40S"}
    assert [predictor[name] for name in ("minReplicas", "maxReplicas", "serviceAccountName")] == [1, 3, "models"]
    assert API_KEY not in json.dumps(made)

    # New settings reach the running service.
    site.run(chat(site.pool(kserve_max_replicas=5, kserve_prometheus_url="http://127.0.0.1:9090"), service))
    [changed] = controller.services()
    [metric] = changed["spec"]["predictor"]["autoScaling"]["metrics"]
    assert service.artifact_key in metric["external"]["metric"]["query"]
    assert "scaleMetric" not in changed["spec"]["predictor"]
    assert changed["metadata"]["annotations"]["serving.kserve.io/autoscalerClass"] == "keda"
    assert len(controller.seen) == 1


def test_processes_with_different_contexts_share_one_service_and_none_removes_it(site, controller, service):
    pools = [site.pool() for _ in range(3)]
    wishes = [dataclasses.replace(service, context_tokens=size) for size in (4096, 32_768, 8192)]
    site.run(together(*map(chat, pools, wishes)))
    for pool in pools:
        for _ in range(3):
            site.run(pool.unload_idle(0))
        site.run(pool.close())
    [made] = controller.services()
    assert (len(controller.seen), made["metadata"]["generation"]) == (1, 1)


def test_each_service_must_fit_its_gpus_and_there_is_no_total(site, controller, service):
    def weighing(key, size):
        manifest = service.manifest.model_copy(update={"loaded_bytes": size})
        return Service(key, service.folder, manifest, 4096)

    pool = site.pool()
    site.run(together(*(pool.wait_for(weighing(key, 35 * 10**9)) for key in "abc")))
    assert site.failure(pool.wait_for(weighing("d", 45 * 10**9))).code == "not_enough_memory"
    assert len(controller.pods) == 3


def test_only_our_own_orphans_are_removed(site, controller, service):
    ours, theirs = site.pool(), site.pool("theirs")
    site.run(together(theirs.wait_for(service), site.pool().wait_for(service)))
    [orphan] = [each for each in controller.services() if "ours" in each["metadata"]["labels"].values()]
    copy = {name: orphan[name] for name in ("apiVersion", "kind", "spec")}
    copy["metadata"] = {"name": "somebodys-copy", "labels": orphan["metadata"]["labels"]}
    site.kubectl("create", "--filename=-", typed=json.dumps(copy))

    # The first keys were read before its submission came.
    for keys in ([], [service.artifact_key], []):
        site.run(ours.keep_only(keys))
    assert not any(each["metadata"].get("deletionTimestamp") for each in controller.services())
    assert len(controller.services()) == 3
    for _ in range(4):
        site.run(ours.keep_only([]))
    eventually(lambda: len(controller.services()) == 2, 60)
    assert not any(each["metadata"].get("deletionTimestamp") for each in controller.services())
    assert orphan["metadata"]["name"] not in [each["metadata"]["name"] for each in controller.services()]


def test_teardown_while_it_starts_removes_it_for_good(site, controller, service, monkeypatch):
    monkeypatch.setattr(kserve_pool, "_LEASE_TIMEOUT", 1)
    pool, controller.fates = site.pool(), ["stuck"]
    assert site.failure(chat(pool, service)).code == "model_starting"
    while not controller.seen or controller.services():
        site.run(pool.keep_only([]) if controller.seen else asyncio.sleep(0.1))
    site.run(asyncio.sleep(1))
    assert (controller.services(), len(controller.seen)) == ([], 1)


def test_one_that_fails_is_replaced_once_whoever_is_waiting(site, controller, service):
    controller.fates = ["crashes"]
    site.run(together(*(chat(site_pool, service) for site_pool in (site.pool(), site.pool()))))
    assert len(controller.seen) == 2


@pytest.mark.parametrize(("fate", "reason"), [("stuck", "no node has a free GPU"), ("crashes", "CUDA out of memory")])
def test_one_that_never_gets_ready_fails_with_the_reason_and_chats_do_not_restart_it(
    site, controller, service, fate, reason
):
    pool, controller.fates = site.pool(kserve_ready_seconds=5), [fate, fate]
    for attempt in (pool.wait_for(service), chat(pool, service), chat(pool, service)):
        problem = site.failure(attempt)
        assert (problem.code, reason in problem.message) == ("service_never_ready", True)
    eventually(lambda: not controller.services(), 60)
    assert len(controller.seen) == 2
    site.run(pool.wait_for(service))
    site.run(chat(pool, service))


def test_a_ready_service_that_this_process_cannot_use_is_left_to_the_others(site, controller, service):
    site.run(chat(site.pool(), service))
    assert site.failure(chat(site.pool(kserve_api_key="x" * 32), service)).field == "kserve_api_key"
    controller.fates = ["deaf"]
    unreached = site.pool(kserve_ready_seconds=4).wait_for(dataclasses.replace(service, artifact_key="other"))
    assert site.failure(unreached).code == "service_unreachable"
    assert len(controller.services()) == len(controller.seen) == 2


def test_a_service_that_somebody_deletes_comes_back(site, controller, service):
    pool = site.pool()
    site.run(chat(pool, service))
    site.kubectl("delete", "inferenceservices", "--all")
    assert site.failure(chat(pool, service)).code == "engine_error"
    site.run(chat(pool, service))
    assert len(controller.seen) == 2


def test_chats_cost_no_api_call_and_go_on_while_the_api_server_is_down(site, controller, service, monkeypatch):
    regular, newcomer = site.pool(), site.pool()
    site.run(chat(regular, service))
    site.run(newcomer.keep_only([service.artifact_key]))
    with monkeypatch.context() as patch:
        patch.delattr(Cluster, "_send")
        site.run(chat(regular, service))
    site.cluster.stop_api_server()
    try:
        site.run(together(chat(regular, service), chat(newcomer, service)))
        for work in (regular.keep_only([]), regular.wait_for(dataclasses.replace(service, artifact_key="new"))):
            with pytest.raises(Outage, match="Kubernetes API"):
                site.run(work)
    finally:
        site.cluster.start_api_server()
    site.run(regular.wait_for(dataclasses.replace(service, artifact_key="new")))


def test_a_misspelt_field_is_refused_and_not_dropped(site):
    document = {"apiVersion": "serving.kserve.io/v1beta1", "kind": "InferenceService", "metadata": {"name": "a"}}
    applying = Cluster(Settings(home="unused", **site.settings)).apply(
        "a", document | {"spec": {"predictor": {"minReplica": 1}}}
    )
    problem = site.failure(applying)
    assert (problem.code, "minReplica" in problem.message) == ("kserve_rejected", True)


def test_a_submission_is_deployed_chats_through_a_restart_and_is_torn_down(site, home, scripted):
    settings = site.settings | {"latency_limit": 600, "quiet_seconds": 0}
    with site.controller([VLLM] if VLLM else CANNED) as controller:
        with Server(home, **settings) as server:
            first = server.deploy(scripted, formatter=BARE)
            wider = server.deploy(scripted, formatter=BARE, max_input_tokens=6000)
            eventually(lambda: server.stage(first, "safety").state == "done")
            record = server.client.show(first)
            assert (record.gpu_counts, record.artifact.recipe) == ({"NVIDIA L40S": 1}, "vllm/fp8_per_tensor/1")
            assert record.engine.startswith("vLLM")
            assert not server.children()
            assert not list(home.rglob("*.safetensors"))
        with Server(home, **settings) as server:
            assert [server.client.chat(each, HELLO).model_output for each in (first, wider)] == ["One", "One"]
            assert len(controller.seen) == 1
            for each in (first, wider):
                server.client.teardown(each)
            eventually(lambda: not controller.services() and not site.bucket.folders("artifacts"), 120)


def test_check_names_what_is_wrong(site, tmp_path, monkeypatch):
    def found(**changes):
        return site.failure(site.deployer(**changes).check())

    site.run(site.deployer().check())
    assert not site.kubectl("get", "inferenceservices", "--output=name")
    assert found(kubeconfig=site.cluster.kubeconfig_with("wrong")).code == "kubernetes_refused"
    assert found(kserve_namespace="absent").code == "kubernetes_no_namespace"

    site.kubectl("create", "serviceaccount", "reader")
    site.kubectl("create", "role", "reader", "--verb=get,list", f"--resource={CRD}")
    site.kubectl("create", "rolebinding", "reader", "--role=reader", f"--serviceaccount={site.namespace}:reader")
    reader = site.cluster.kubeconfig_for(site.namespace, "reader")
    assert "may not create, patch, delete InferenceServices" in found(kubeconfig=reader).message

    elsewhere = tmp_path / "kubeconfig"
    closed = f"https://127.0.0.1:{free_ports(1)[0]}"
    elsewhere.write_text(site.cluster.kubeconfig.read_text().replace(site.cluster.url, closed))
    assert f"{closed} doesn't answer" in found(kubeconfig=elsewhere).message

    elsewhere.write_text("users: [")
    for changes, field in (({"kubeconfig": elsewhere}, "kubeconfig"), ({"s3_url": None}, "s3_url")):
        with pytest.raises(TiltyardError, match=f"^{field}: "):
            site.pool(**changes)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "lightkube", None)
        with pytest.raises(TiltyardError, match=r"pip install '\.\[kserve\]'"):
            site.pool()


def test_a_missing_crd_is_named(site, tmp_path):
    with kubernetes(tmp_path / "bare", crd=False) as bare:
        checking = site.deployer(kubeconfig=bare.kubeconfig, kserve_namespace="default").check()
        assert CRD in site.failure(checking).message
        settings = site.settings | {"kubeconfig": bare.kubeconfig, "kserve_namespace": "default"}
        for command in (["doctor"], ["serve", "--port", 0]):
            done = run(tmp_path / "home", *command, **settings)
            assert (done.returncode, CRD in done.stderr) == (1, True)
