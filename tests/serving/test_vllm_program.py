"""Starting vLLM, with stand-ins for a GPU and for a crash. The real program is in tests/cluster/test_vllm.py."""

import asyncio
import json
import os
import sys

import pytest

from tiltyard.errors import TiltyardError
from tiltyard.serving.pools.base import Service
from tiltyard.serving.pools.local import LocalDeployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import load_settings
from tiltyard.weights.language import Traits, save_language
from tiltyard.weights.store.artifacts import ArtifactStore, Manifest

CRASHES = """
import json, os, sys
if "--version" in sys.argv:
    sys.exit(print("INFO a log line, 1.2.3\\n0.35.0"))
json.dump([sys.argv, dict(os.environ)], open(sys.argv[0] + ".json", "w"))
print("(EngineCore) ValueError: no kernel for this model", *["  a frame"] * 50, "RuntimeError: see above", sep="\\n")
sys.exit(1)
"""
KSERVE = {
    "deployer": "kserve",
    "kserve_api_key": "k" * 32,
    "kserve_gpu_type": "NVIDIA-L40S",
    "kserve_gpu_memory_gb": 48,
}


def failure(call, *arguments, **named):
    with pytest.raises(TiltyardError) as caught:
        asyncio.run(call(*arguments, **named))
    return caught.value.problem


def test_vllm_gets_its_share_of_the_gpus_and_no_secrets_and_a_crash_is_explained(home, tmp_path, monkeypatch):
    for name, text in {"vllm": CRASHES, "nvidia-smi": "print('NVIDIA L40S, 46068\\n' * 2)"}.items():
        (tmp_path / name).write_text(f"#!{sys.executable}\n{text}")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("TILTYARD_SECRET_KEY", "s" * 32)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    machine = asyncio.run(Machine.inspect(load_settings(home, engine="vllm")))
    assert (machine.capabilities.engine, machine.settings.latency_limit) == ("vLLM 0.35.0", None)
    assert machine.capabilities.platform(1).gpu_counts == {"NVIDIA L40S": 2}

    save_language(None, Traits(window=2048, end_ids=[]), tmp_path, files=())
    sizes = {"size_bytes": 24e9, "loaded_bytes": 13e9, "cache_bytes_per_token": 163_840, "eight_bit_keys": False}
    service = Service("key", tmp_path, Manifest(recipe="vllm/fp8_per_tensor/1", **sizes), 4096)
    deployer = LocalDeployer(machine, ArtifactStore(tmp_path))
    assert failure(deployer.ensure, service).message.endswith("no kernel for this model\nRuntimeError: see above")
    flags, env = json.loads((tmp_path / "vllm.json").read_text())
    assert {"--gpu-memory-utilization=0.2111", "--tensor-parallel-size=2", "--quantization=fp8_per_tensor"} < {*flags}
    assert {"--max-model-len=2048", "--host=127.0.0.1"} < {*flags}
    assert env["VLLM_API_KEY"] not in " ".join(flags)
    assert (env["VLLM_NO_USAGE_STATS"], env.get("TILTYARD_SECRET_KEY")) == ("1", None)

    gguf = Service("old", tmp_path, Manifest(recipe="llama.cpp/gguf-q8_0/2", **sizes), 4096)
    assert failure(deployer.ensure, gguf).code == "wrong_engine"


def test_a_missing_program_is_named(home):
    problem = failure(Machine.inspect, load_settings(home, engine="vllm", vllm_program="/no/such/vllm"))
    assert (problem.field, problem.code) == ("vllm_program", "engine_unusable")


def test_kserve_needs_no_engine_here_and_has_a_gpus_defaults(home):
    machine = asyncio.run(Machine.inspect(load_settings(home, **KSERVE, kserve_gpu_count=2, vllm_program="/none")))
    settings = machine.settings
    assert (settings.engine, settings.latency_limit, settings.safety_samples) == ("vllm", None, 5000)
    assert machine.memory_budget == 0.92 * 96e9
    assert machine.capabilities.platform(4).hardware == "2 x NVIDIA L40S, KServe"


@pytest.mark.parametrize(
    "slip",
    [
        {"engine": "llama.cpp"},
        {"kserve_gpu_type": None},
        {"kserve_gpu_type": "NVIDIA L40S"},
        {"kserve_gpu_memory_gb": None},
        {"kserve_api_key": None},
        {"kserve_api_key": "k" * 32 + "\n"},
        {"kserve_max_replicas": 0},
    ],
)
def test_a_wrong_kserve_setting_is_named_and_the_key_is_not_shown(home, slip):
    with pytest.raises(TiltyardError) as caught:
        load_settings(home, **KSERVE | slip)
    assert [problem.field.lstrip("-") for problem in caught.value.problems] == list(slip)
    assert "kkkk" not in str(caught.value)
