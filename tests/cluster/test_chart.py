"""The Helm chart, installed on a real API server that starts no pod."""

import asyncio
import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.kubernetes import CRD, kubernetes
from tests.support.programs import program
from tiltyard.errors import TiltyardError
from tiltyard.serving.pools.base import Service
from tiltyard.serving.pools.choice import choose_deployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings, load_settings
from tiltyard.weights.store.artifacts import ArtifactStore, Manifest

CHART = Path(__file__).parents[2] / "deploy" / "helm" / "tiltyard"
REQUIRED = {"s3_url": "s3://models/yard", "kserve_gpu_type": "NVIDIA-L40S", "kserve_gpu_memory_gb": 48}
OPTIONAL = {"daily_vote_cap": 1_000_000, "allowed_hosts": ["a.test", "b.test"], "chaiverse_api": True}


def helm(cluster, *arguments, **values):
    folders = {f"HELM_{kind}_HOME": str(cluster.folder / "helm") for kind in ("CACHE", "CONFIG", "DATA")}
    command = [program("helm"), *arguments, CHART, f"--kubeconfig={cluster.kubeconfig}", "--namespace=yard", "-f-"]
    return subprocess.run(command, input=json.dumps(values), env=os.environ | folders, capture_output=True, text=True)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with kubernetes(tmp_path_factory.mktemp("kubernetes")) as running:
        running.kubectl("create", "namespace", "yard")
        running.kubectl("label", "namespace", "yard", "pod-security.kubernetes.io/enforce=restricted")
        values = {"settings": REQUIRED | OPTIONAL, "models": {"metricsNamespace": "monitoring"}}
        installed = helm(running, "install", "tiltyard", **values)
        assert installed.returncode == 0, installed.stderr
        yield running


def found(cluster, what):
    return json.loads(cluster.kubectl("get", what, "--namespace=yard", "--output=json"))


@pytest.fixture
def pods_settings(cluster, home, monkeypatch):
    """What a pod makes of the ConfigMap. A kubeconfig stands in for the token that the kubelet would mount."""
    for name, value in found(cluster, "configmap/tiltyard")["data"].items():
        assert name.removeprefix("TILTYARD_").lower() in Settings.model_fields
        monkeypatch.setenv(name, value)
    return load_settings(home, kserve_api_key="k" * 32, kubeconfig=cluster.kubeconfig_for("yard", "tiltyard"))


def test_the_api_server_knows_every_field(cluster):
    rendered = helm(cluster, "template", "tiltyard", settings=REQUIRED, imagePullSecrets=[{"name": "pull"}]).stdout
    strictly = ["--server-side", "--force-conflicts", "--validate=strict", "--dry-run=server", "--filename=-"]
    assert len(cluster.kubectl("apply", "--namespace=yard", *strictly, typed=rendered).splitlines()) == 9


@pytest.mark.parametrize(
    ("role", "command", "runs_pipeline"), [("api", "serve", "false"), ("worker", "worker", "true")]
)
def test_a_pod_passes_the_restricted_standard_and_has_its_command(cluster, role, command, runs_pipeline):
    spec = found(cluster, f"deployment/tiltyard-{role}")["spec"]["template"]["spec"]
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": role}, "spec": spec}
    cluster.kubectl("create", "--namespace=yard", "--dry-run=server", "--filename=-", typed=json.dumps(pod))
    [container] = spec["containers"]
    assert container["args"] == [command, "--host", "0.0.0.0", "--port", str(container["ports"][0]["containerPort"])]
    assert {"name": "TILTYARD_RUN_PIPELINE", "value": runs_pipeline} in container["env"]


def test_the_values_become_settings(cluster, pods_settings):
    assert (pods_settings.daily_vote_cap, pods_settings.allowed_hosts) == (1_000_000, ("a.test", "b.test"))
    assert (pods_settings.engine, pods_settings.chaiverse_api) == ("vllm", True)
    account = found(cluster, f"serviceaccount/{pods_settings.kserve_service_account}")
    assert account["secrets"] == [{"name": "tiltyard-models"}]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [({"s3_url": ""}, "settings.s3_url is required"), ({"secret_key": "x"}, "put TILTYARD_SECRET_KEY in the Secret")],
)
def test_a_missing_setting_or_a_secret_among_the_values_is_refused(cluster, settings, complaint):
    assert complaint in helm(cluster, "template", "tiltyard", settings=REQUIRED | settings).stderr


def test_the_role_is_enough_for_the_deployer(cluster, pods_settings, tmp_path):
    async def use_every_call():
        machine = await Machine.inspect(pods_settings.model_copy(update={"kserve_ready_seconds": 0.01}))
        deployer = choose_deployer(machine, ArtifactStore(tmp_path), "ours")
        await deployer.check()
        manifest = Manifest(recipe="vllm/16bit/1", size_bytes=1, cache_bytes_per_token=1, eight_bit_keys=False)
        # With no controller, it is created, watched, replaced and removed.
        with pytest.raises(TiltyardError, match="Is its controller running"):
            await deployer.ensure(Service("key", tmp_path, manifest, 4096))
        return await deployer.running()

    assert asyncio.run(use_every_call()) == set()


def test_the_accounts_may_do_no_more(cluster):
    def rights(account, namespace):
        user = f"--as=system:serviceaccount:yard:{account}"
        listed = cluster.kubectl("auth", "can-i", "--list", user, f"--namespace={namespace}")
        return {" ".join(line.split()) for line in listed.splitlines()}

    anybodys = rights("anybody", "yard")
    assert rights("tiltyard", "yard") - anybodys == {f"{CRD} [] [] [get list create patch delete]"}
    assert rights("tiltyard", "default") == rights("tiltyard-models", "yard") == anybodys
