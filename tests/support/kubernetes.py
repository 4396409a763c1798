"""A real Kubernetes API server and its etcd, on loopback. There are no nodes or controllers, so no pod ever starts."""

import contextlib
import gzip
import json
import os
import secrets
import subprocess
from pathlib import Path

from tests.support.programs import free_ports, program
from tests.support.servers import eventually

CRD = "inferenceservices.serving.kserve.io"


class Kubernetes:
    """`kubeconfig` is an administrator's."""

    def __init__(self, folder):
        self.folder = folder
        self._ports = dict(zip(("api", "etcd", "peer"), free_ports(3), strict=True))
        self._processes = {}
        self.url = f"https://127.0.0.1:{self._ports['api']}"
        token = secrets.token_hex(16)
        (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
        self.kubeconfig = self.kubeconfig_with(token)

    def kubectl(self, *arguments, typed=None, check=True):
        """The standard output."""
        command = [program("kubectl"), f"--kubeconfig={self.kubeconfig}", f"--cache-dir={self.folder / 'cache'}"]
        done = subprocess.run(
            [*command, *map(str, arguments)], input=typed, capture_output=True, text=True, timeout=120
        )
        assert not (check and done.returncode), done.stderr
        return done.stdout

    def kubeconfig_for(self, namespace, service_account):
        """The service account must exist."""
        token = self.kubectl("create", "token", service_account, "--namespace", namespace).strip()
        return self.kubeconfig_with(token, namespace)

    def kubeconfig_with(self, token, namespace="default"):
        cluster = {"server": self.url, "certificate-authority": str(self.folder / "apiserver.crt")}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": namespace}}],
            "current-context": "test",
        }
        path = self.folder / f"kubeconfig-{secrets.token_hex(4)}"
        path.touch(0o600)
        path.write_text(json.dumps(config))
        return path

    def install_crd(self):
        packed = Path(os.environ["TILTYARD_TEST_DATA"]) / "kserve" / "inferenceservices-crd.yaml.gz"
        self.kubectl("create", "--filename=-", typed=gzip.decompress(packed.read_bytes()).decode())
        eventually(lambda: CRD in self.kubectl("api-resources", "--output=name", check=False))

    def start_etcd(self):
        clients, peers = (f"http://127.0.0.1:{self._ports[name]}" for name in ("etcd", "peer"))
        self._start(
            "etcd",
            f"--data-dir={self.folder / 'etcd'}",
            f"--listen-client-urls={clients}",
            f"--advertise-client-urls={clients}",
            f"--listen-peer-urls={peers}",
            f"--initial-advertise-peer-urls={peers}",
            f"--initial-cluster=default={peers}",
        )

    def start_api_server(self):
        server = self._start(
            "kube-apiserver",
            f"--etcd-servers=http://127.0.0.1:{self._ports['etcd']}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            f"--secure-port={self._ports['api']}",
            f"--cert-dir={self.folder}",
            f"--token-auth-file={self.folder / 'tokens.csv'}",
            "--authorization-mode=RBAC",
            "--service-cluster-ip-range=10.0.0.0/24",
            f"--service-account-issuer={self.url}",
            # Its own serving key, which it writes before it reads these, also signs the accounts' tokens.
            f"--service-account-key-file={self.folder / 'apiserver.key'}",
            f"--service-account-signing-key-file={self.folder / 'apiserver.key'}",
        )

        def ready():
            assert server.poll() is None, (self.folder / "kube-apiserver.log").read_text()[-2000:]
            return (self.folder / "apiserver.crt").exists() and self.kubectl("get", "--raw=/readyz", check=False)

        eventually(ready, 300)

    def stop_api_server(self):
        self._stop("kube-apiserver")

    def close(self):
        for name in list(self._processes):
            self._stop(name)

    def _start(self, name, *flags):
        with (self.folder / f"{name}.log").open("ab") as log:
            self._processes[name] = subprocess.Popen([program(name), *flags], stdout=log, stderr=log)
        return self._processes[name]

    def _stop(self, name):
        process = self._processes.pop(name)
        process.kill()
        process.wait()


@contextlib.contextmanager
def kubernetes(folder, *, crd=True):
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.closing(Kubernetes(folder)) as cluster:
        cluster.start_etcd()
        cluster.start_api_server()
        if crd:
            cluster.install_crd()
        yield cluster
