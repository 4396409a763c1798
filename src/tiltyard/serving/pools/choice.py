"""The deployer that the settings ask for."""

import importlib.util

from tiltyard.errors import InvalidInput
from tiltyard.serving.pools.base import Deployer
from tiltyard.serving.pools.local import LocalDeployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.weights.store.artifacts import ArtifactStore


def choose_deployer(machine: Machine, store: ArtifactStore, installation_id: str) -> Deployer:
    if machine.settings.deployer == "local":
        return LocalDeployer(machine, store)
    if not machine.settings.s3_url:
        message, fix = "KServe's pods load their models from a bucket.", "Give it as s3://bucket/folder."
        raise InvalidInput("invalid_settings", message, fix, field="s3_url")
    if importlib.util.find_spec("lightkube") is None:
        fix = "Install the kserve extra. In tiltyard's folder: pip install '.[kserve]'"
        raise InvalidInput("missing_extra", "the kserve deployer needs lightkube.", fix, field="deployer")
    from tiltyard.serving.pools.kserve.deployer import KServeDeployer

    return KServeDeployer(machine, store, installation_id)
