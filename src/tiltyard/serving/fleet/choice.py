"""The deployer that the settings ask for."""

from tiltyard.serving.fleet.deployer import Deployer
from tiltyard.serving.fleet.local import LocalDeployer
from tiltyard.serving.fleet.machine import Machine
from tiltyard.weights.store import ArtifactStore


def choose_deployer(machine: Machine, store: ArtifactStore, installation_id: str) -> Deployer:
    return LocalDeployer(machine, store)
