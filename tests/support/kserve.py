"""A stand-in for KServe's controller and its pods, on a real API server.

It copies a service's artifact from the bucket, runs its container's command on loopback, and writes its status.
The command is run by the real vllm where there is one. Otherwise tests/support/canned_vllm.py answers for it.
"""

import base64
import contextlib
import json
import os
import shutil
import signal
import ssl
import subprocess
import sys
import threading
from pathlib import Path

import httpx2

from tests.support.programs import free_ports

CANNED = [sys.executable, str(Path(__file__).with_name("canned_vllm.py"))]
FINALIZER = "inferenceservice.finalizers"
# A pod's memory share and GPUs mean something else to a CPU build.
_GPU_FLAGS = (
    "--gpu-memory-utilization",
    "--tensor-parallel-size",
    "--pipeline-parallel-size",
    "--quantization",
    "--port",
)
_CPU_FLAGS = ["--enforce-eager", "--kv-cache-memory-bytes=50000000", "--gpu-memory-utilization=0.1"]
_CPU_FLAGS += ["--max-num-batched-tokens=16384"]  # It crashes on a seeded prompt that is read in chunks.


class Controller:
    """`fates` holds what becomes of the next services: "stuck", "crashes" or "deaf". Others start."""

    def __init__(self, cluster, namespace, folder, bucket, program=CANNED):
        token = json.loads(cluster.kubeconfig.read_text())["users"][0]["user"]["token"]
        self._api = httpx2.Client(
            base_url=cluster.url,
            verify=ssl.create_default_context(cafile=cluster.folder / "apiserver.crt"),
            headers={"Authorization": f"Bearer {token}", "Content-Type": "application/merge-patch+json"},
            trust_env=False,
            timeout=60,
        )
        self._path = f"/apis/serving.kserve.io/v1beta1/namespaces/{namespace}/inferenceservices"
        self._namespace, self._folder, self._bucket, self._program = namespace, folder, bucket, program
        self.fates, self.seen, self.pods, self._starting = [], [], {}, {}
        self._stopping, self._thread = threading.Event(), threading.Thread(target=self._run)

    def services(self):
        return self._api.get(self._path).raise_for_status().json()["items"]

    def _run(self):
        while not self._stopping.wait(0.3):
            with contextlib.suppress(httpx2.HTTPError):
                for service in self.services():
                    self._reconcile(service, service["metadata"]["uid"])

    def _reconcile(self, service, uid):
        if service["metadata"].get("deletionTimestamp"):
            self._end(uid)
            self._patch(service, "", metadata={"finalizers": []})
        elif uid not in self.seen:
            self._patch(service, "", metadata={"finalizers": [FINALIZER]})
            self.seen.append(uid)
            fate = self.fates.pop(0) if self.fates else None
            if fate == "stuck":
                self._report(service, "False", reason="ProgressDeadlineExceeded", message="no node has a free GPU")
            elif fate == "crashes":
                self._report(service, "False", failure="torch.OutOfMemoryError: CUDA out of memory")
            elif fate == "deaf":
                self._report(service, "True", url=f"http://127.0.0.1:{free_ports(1)[0]}")
            else:
                self._start(service, uid)
        elif url := self._starting.get(uid):
            if self.pods[uid].poll() is not None:
                self._report(service, "False", failure=(self._folder / f"{uid}.log").read_text()[-2000:])
            elif httpx2.get(f"{url}/health", trust_env=False).is_success:
                self._report(service, "True", url=url)
                del self._starting[uid]

    def _start(self, service, uid):
        [container], [port] = service["spec"]["predictor"]["containers"], free_ports(1)
        env = {each["name"]: each.get("value") or self._secret(**each["valueFrom"]) for each in container["env"]}
        models, stored = self._folder / uid, env["STORAGE_URI"].removeprefix(self._bucket.url).strip("/")
        models.mkdir(parents=True)
        for name in self._bucket.files(stored):
            self._bucket.download(f"{stored}/{name}", models / name)
        flags = [each.replace("/mnt/models", str(models)) for each in container["args"]]
        flags = [each for each in flags if not each.startswith(_GPU_FLAGS)]
        command = [*self._program, *flags, *_CPU_FLAGS, "--host=127.0.0.1", f"--port={port}"]
        env |= {"VLLM_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo"}
        env |= {"OMP_NUM_THREADS": "1", "VLLM_CPU_OMP_THREADS_BIND": "nobind"}
        with (self._folder / f"{uid}.log").open("w") as log:
            options = {"env": os.environ | env, "stdout": log, "stderr": log, "start_new_session": True}
            self.pods[uid] = subprocess.Popen(command, **options)
        self._starting[uid] = f"http://127.0.0.1:{port}"

    def _secret(self, secretKeyRef):
        secret = self._api.get(f"/api/v1/namespaces/{self._namespace}/secrets/{secretKeyRef['name']}").json()
        return base64.b64decode(secret["data"][secretKeyRef["key"]]).decode()

    def _report(self, service, ready, url=None, failure=None, **why):
        model = {"transitionStatus": "BlockedByFailedLoad" if failure else "InProgress"}
        model |= {"lastFailureInfo": {"reason": "ModelLoadFailed", "message": failure}} if failure else {}
        status = {"conditions": [{"type": "Ready", "status": ready, **why}], "modelStatus": model}
        self._patch(service, "/status", status=status | ({"address": {"url": url}} if url else {}))

    def _patch(self, service, part, **changes):
        url = f"{self._path}/{service['metadata']['name']}{part}?fieldValidation=Strict"
        self._api.patch(url, content=json.dumps(changes)).raise_for_status()

    def _end(self, uid):
        self._starting.pop(uid, None)
        if pod := self.pods.pop(uid, None):
            with contextlib.suppress(ProcessLookupError):
                os.killpg(pod.pid, signal.SIGTERM)
            pod.wait()
            shutil.rmtree(self._folder / uid)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.join()
        for uid in list(self.pods):
            self._end(uid)
        self._api.close()
