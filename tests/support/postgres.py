"""A real PostgreSQL on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.programs import free_ports, program

# It refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Postgres:
    def __enter__(self):
        self._folder, [self.port] = Path(tempfile.mkdtemp(prefix="postgres-")), free_ports(1)
        self.password = secrets.token_hex(12)
        (self._folder / "password").write_text(self.password)
        if _USER:
            shutil.chown(self._folder, _USER)
        self._run("initdb", "data", "-U", "tiltyard", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -N 300"
        self._run("pg_ctl", "start", "-D", "data", "-o", options, "-l", "log", "--timeout", "600")

    def crash(self):
        """With no checkpoint, so that the next start recovers from its log."""
        self._run("pg_ctl", "stop", "-D", "data", "--mode", "immediate")

    def url(self, name):
        return f"postgresql://tiltyard:{self.password}@127.0.0.1:{self.port}/{name}"

    def settings(self):
        """Of a new, empty database."""
        name = f"yard_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return {"database_url": self.url(name), "secret_key": secrets.token_hex(32)}

    def _run(self, name, *arguments):
        done = subprocess.run([program(name), *arguments], cwd=self._folder, user=_USER, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
