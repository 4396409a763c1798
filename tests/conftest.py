import gc
import os
from pathlib import Path

# Before NumPy loads, here and in child processes: its threads spin while they wait, and the cores are all in use.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import hypothesis
import pytest

from tests.support.models import REAL_MODEL, VLLM, scripted_model
from tests.support.postgres import Postgres
from tests.support.records import postgres_servers
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.settings import load_settings
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.hub import HubRepo

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")
gc.set_threshold(20_000)

LONGEST = (
    *("test_failover", "test_kserve", "test_first_release", "test_jobs", "test_auditions"),
    *("test_restarts", "test_end_to_end", "test_kills"),
    *("test_closing_the_loop", "test_pool", "test_prepared", "test_workflow_store", "test_lifecycle", "test_routes"),
    *("test_failures", "test_functions_and_blends", "test_commands", "test_strangers", "test_battles", "test_evaluate"),
    *("test_full_disk", "test_stored_homes", "test_hub", "test_hub_away", "test_machine", "test_real_model"),
)


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Keep every home's records in a real PostgreSQL.")


def pytest_collection_modifyitems(items):
    """The longest files start first, so that no worker is left running one alone at the end."""
    items.sort(key=lambda item: LONGEST.index(item.path.stem) if item.path.stem in LONGEST else len(LONGEST))


def pytest_collection_finish():
    gc.freeze()  # Every full collection would otherwise walk all that the imports made.


@pytest.fixture(scope="session", autouse=True)
def _records_server(request):
    if request.config.option.postgres:
        postgres_servers.append(request.getfixturevalue("postgres"))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own home, and none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith("TILTYARD_") and not name.startswith("TILTYARD_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def settings(home):
    return load_settings(home)


@pytest.fixture(scope="session")
def real_repo():
    return HubRepo(REAL_MODEL, "main", use_login=False)


@pytest.fixture(scope="session")
def real_language(real_repo):
    return read_language(real_repo)


@pytest.fixture(scope="session")
def scripted(tmp_path_factory):
    return scripted_model(tmp_path_factory.mktemp("models") / "scripted")


@pytest.fixture(scope="session")
def default_reward():
    return RewardModel.default(Encoder.load(threads=1))


@pytest.fixture
def public_data() -> Path:
    folder = os.environ.get("TILTYARD_TEST_DATA")
    if not folder:
        pytest.skip("TILTYARD_TEST_DATA does not name the folder of public data")
    return Path(folder)


@pytest.fixture(scope="session")
def llama_server():
    program = os.environ.get("TILTYARD_TEST_LLAMA_SERVER")
    if not program:
        pytest.skip("TILTYARD_TEST_LLAMA_SERVER does not name a llama-server")
    return program


@pytest.fixture(scope="session", params=["embedded", "external", *(["vllm"] if VLLM else [])])
def either_engine(request):
    """The settings that choose each engine."""
    if request.param == "vllm":
        return {"engine": "vllm", "vllm_program": VLLM}
    return {"llama_server": request.getfixturevalue("llama_server")} if request.param == "external" else {}
