"""The cluster's programs, which `make test-cluster` installs."""

import contextlib
import os
import socket
from pathlib import Path


def program(name):
    folder = os.environ.get("TILTYARD_TEST_CLUSTER_BIN")
    assert folder, "TILTYARD_TEST_CLUSTER_BIN does not name the folder of the cluster's programs"
    return str(Path(folder, name))


def free_ports(count):
    with contextlib.ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]
