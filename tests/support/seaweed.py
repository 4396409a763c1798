"""A real S3 server on loopback."""

import contextlib
import json
import secrets
import subprocess

import httpx2

from tests.support.programs import free_ports, program
from tests.support.servers import eventually
from tiltyard.errors import TiltyardError
from tiltyard.settings import Settings
from tiltyard.weights.store.bucket import Bucket


class Seaweed:
    def __init__(self, folder):
        self._folder, self._ports = folder, free_ports(8)
        self._secret = secrets.token_hex(16)
        keys = [{"accessKey": "tiltyard", "secretKey": self._secret}]
        identity = {"name": "tiltyard", "credentials": keys, "actions": ["Admin", "Read", "Write", "List"]}
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))

    def settings(self):
        """Of a new, empty folder in the bucket."""
        return {
            "s3_url": f"s3://models/{secrets.token_hex(4)}",
            "s3_endpoint": f"http://127.0.0.1:{self._ports[6]}",
            "s3_access_key_id": "tiltyard",
            "s3_secret_access_key": self._secret,
        }

    def start(self):
        names = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]
        flags = dict(zip(names, self._ports, strict=True)) | {
            "dir": self._folder,
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "master.telemetry": "false",
            "master.electionTimeout": "1s",
            "master.volumeSizeLimitMB": 1024,
            "volume.max": 100,
            "volume.minFreeSpace": "100MiB",
            "s3": "true",
            "s3.config": self._folder / "s3.json",
            "s3.ip.bind": "127.0.0.1",
            "s3.port.iceberg": 0,
        }
        command = [program("weed"), "server", *(f"-{name}={value}" for name, value in flags.items())]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
        eventually(self._takes_files)

    def stop(self):
        self._process.kill()
        self._process.wait()

    def _takes_files(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()[-2000:]
        with contextlib.suppress(httpx2.TransportError, TiltyardError):
            # A folder under the filer's /buckets is a bucket.
            httpx2.post(f"http://127.0.0.1:{self._ports[4]}/buckets/models/", trust_env=False)
            Bucket(Settings(home="unused", **self.settings())).write("ready", secrets.token_bytes(4096))
            return True
        return False

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
