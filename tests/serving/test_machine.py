import asyncio
import json
import sys

import pytest

from tests.support.application import Application, invoke
from tests.support.models import BARE
from tests.support.servers import run
from tiltyard.serving.pools.machine import Machine

# No GPU is at hand, so this stands in for a CUDA build: it claims a card, notes its flags, and runs the real program.
CLAIMS_A_GPU = """#!{python}
import os, sys
if "--list-devices" in sys.argv:
    print("Available devices:\\n  CUDA0: NVIDIA L40S (45000 MiB, 44000 MiB free)")
    sys.exit()
open({flags!r}, "w").write(" ".join(sys.argv))
os.execv({real!r}, [{real!r}, *sys.argv[1:]])
"""


@pytest.fixture
def gpu_server(tmp_path, llama_server):
    program = tmp_path / "llama-server"
    program.write_text(CLAIMS_A_GPU.format(python=sys.executable, flags=str(tmp_path / "flags"), real=llama_server))
    program.chmod(0o755)
    return program


def test_doctor_reports_the_engine_and_what_fits(home, either_engine):
    found = json.loads(invoke(home, "doctor", "--json", memory_gb=16, gpu_layers=0, **either_engine).stdout)
    if either_engine.get("engine"):
        assert found["engine"].startswith("vLLM 0.")
        assert "llama" not in str(found["advice"])
        return
    assert ("llama-server" if either_engine else "xllamacpp") in found["engine"]
    assert found["instruction_sets"]
    assert 12e9 < found["largest_model_parameters"]["int8"] < 15e9
    assert found["advice"] == ["gpu_layers is 0, so no GPU is used."]


@pytest.mark.parametrize("program", ["/no/such/program", sys.executable])
def test_a_wrong_llama_server_is_named_at_start(home, program):
    result = run(home, "serve", "--port", "0", llama_server=program)
    assert result.returncode == 2
    assert result.stderr.startswith(f"llama_server: {program} can't be run")


def test_a_gpu_changes_the_defaults_but_not_what_the_operator_set(settings, gpu_server):
    def inspect(**given):
        return asyncio.run(Machine.inspect(settings.model_copy(update={"llama_server": gpu_server, **given})))

    machine = inspect(safety_samples=7)
    assert (machine.settings.latency_limit, machine.settings.safety_samples) == (None, 7)
    assert 40e9 < machine.memory_budget < 45000 * 2**20
    assert inspect().settings.safety_samples == 5000
    assert inspect(gpu_layers=0).settings.safety_samples == 100


def test_layers_go_to_the_gpu_and_the_record_names_it(home, scripted, gpu_server):
    with Application(home, llama_server=gpu_server, latency_limit=600) as server:
        record = server.client.show(server.deploy(scripted, formatter=BARE))
    assert record.gpu_counts == {"NVIDIA L40S": 1}
    flags = (gpu_server.parent / "flags").read_text()
    assert ("--flash-attn on" in flags, "--gpu-layers auto" in flags) == (True, True)


def test_a_model_that_overflows_the_card_is_served_and_says_what_that_costs(home, scripted, gpu_server):
    with Application(home, llama_server=gpu_server, gpu_layers=1) as server:
        record = server.client.show(server.deploy(scripted, formatter=BARE))
    assert any("layers run on the processor" in each and "times as slowly" in each for each in record.warnings)
