import asyncio
import contextlib
import sys
import tracemalloc
from pathlib import Path

import gguf
import ml_dtypes
import numpy as np
import psutil
import pytest
from safetensors.numpy import load_file, save_file

from tests.support.servers import eventually, has_ended
from tests.weights import tiny
from tests.weights.served import converted, divergence, planned
from tiltyard.errors import InvalidInput
from tiltyard.weights.convert import conversion
from tiltyard.weights.convert.conversion import encode
from tiltyard.weights.convert.process import Conversion, run_conversion
from tiltyard.weights.convert.recipes import INT8, Kind, Recipe, recipe_for
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import MODEL_FILE


def test_q8_0_has_the_bytes_that_gguf_gives():
    rows = tiny.noise("rows", (200, 96), 1) * np.logspace(-12, 4, 200, dtype=np.float32)[:, None]
    rows[0] = 0
    # With a scale of one, these lie on a rounding boundary and on either side of it.
    halves = np.arange(-15, 16, dtype=np.float32) + 0.5
    for n, edge in enumerate((halves, np.nextafter(halves, np.float32(0)), np.nextafter(halves, 2 * halves)), 1):
        rows[n, :32] = [127, *edge]
    assert encode(rows, Kind.Q8_0).tobytes() == gguf.quantize(rows, Kind.Q8_0).tobytes()


@pytest.mark.parametrize("case", ["llama-biased", "gemma3"])
def test_the_size_of_a_chunk_changes_nothing(tmp_path, monkeypatch, case):
    repo = tiny.build(tmp_path, case)
    whole = converted(repo, tmp_path / "whole", INT8) / MODEL_FILE
    monkeypatch.setattr(conversion, "_CHUNK", 200)
    assert (converted(repo, tmp_path / "chunks", INT8) / MODEL_FILE).read_bytes() == whole.read_bytes()


def test_memory_stays_under_the_size_of_one_tensor(tmp_path, monkeypatch):
    plan = planned(tiny.build(tmp_path, "qwen3", intermediate_size=32_768, num_hidden_layers=1))
    monkeypatch.setattr(conversion, "_CHUNK", 32_768)
    tracemalloc.start()
    conversion.convert(plan, tmp_path, lambda done: None, threads=2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4 * 32_768 * tiny.HIDDEN / 2


def test_bfloat16_is_kept_exactly(tmp_path):
    file = tiny.build(tmp_path, "qwen3") / "model.safetensors"
    tensors = {name: tensor.astype(ml_dtypes.bfloat16) for name, tensor in load_file(file).items()}
    save_file(tensors, file)
    made = {each.name: each for each in gguf.GGUFReader(converted(file.parent, tmp_path / "out") / MODEL_FILE).tensors}
    assert made["blk.1.ffn_up.weight"].data.tobytes() == tensors["model.layers.1.mlp.up_proj.weight"].tobytes()


@pytest.mark.parametrize(
    ("form", "limit"),
    [("q8_0", 0.01), ("q6_k", 0.03), ("q5_k_m", 0.2), ("q4_k_m", 0.3), ("iq4_xs", 0.6), ("q4_0", 0.6)],
)
def test_a_quantized_model_stays_near_transformers_and_its_predicted_size(tmp_path, request, form, limit):
    if form.endswith("_0"):
        recipe = Recipe(format=form)
    else:
        recipe = recipe_for(form, Path(request.getfixturevalue("llama_server")).with_name("llama-quantize"))
    repo = tiny.build(tmp_path, "llama-tied-llama3")
    out = converted(repo, tmp_path / "out", recipe)
    assert divergence(out, "llama-tied-llama3") < limit
    [file] = out.glob("*.gguf")
    made = gguf.GGUFReader(file)
    assert made.fields["general.file_type"].contents() == gguf.LlamaFileType[f"MOSTLY_{form.upper()}"]
    assert sum(each.n_bytes for each in made.tensors) == pytest.approx(planned(repo).at(recipe).artifact_bytes, rel=0.1)


def stalling_quantizer(folder):
    program = folder / "llama-quantize"
    script = f"import os, time\nopen({str(folder / 'pid')!r}, 'w').write(str(os.getpid()))\ntime.sleep(200)"
    program.write_text(f"#!{sys.executable}\n{script}")
    program.chmod(0o755)
    return program


def test_int4_uses_a_quantizer_if_there_is_one_and_the_key_says_so(tmp_path):
    plan = planned(tiny.build(tmp_path, "qwen3"))
    plain, better = plan.quantized("int4", None), plan.quantized("int4", tmp_path / "llama-quantize")
    assert plan.quantized("q4_k_m", tmp_path / "llama-quantize").artifact_key == better.artifact_key
    assert plan.quantized("q8_0", None).artifact_key == plan.artifact_key
    with pytest.raises(InvalidInput, match="tiltyard engine install"):
        plan.quantized("q5_k_m", None)
    assert ("q4_0" in plain.recipe.name, "q4_k_m" in better.recipe.name) == (True, True)
    assert len({each.artifact_key for each in (plan, plain, better, plan.quantized("none", None))}) == 4


def test_the_quantizer_dies_with_its_job(tmp_path):
    repo, pid = tiny.build(tmp_path, "qwen3"), tmp_path / "pid"
    plan = planned(repo).at(Recipe(format="q4_k_m", quantizer=stalling_quantizer(tmp_path)))
    job = Conversion(
        origin=Origin(repo=str(repo)), recipe=plan.recipe, artifact_key=plan.artifact_key, convert_into=tmp_path
    )

    async def cancel_it_midway():
        task = asyncio.create_task(run_conversion(job, lambda done, total: asyncio.sleep(0)))
        process = psutil.Process(int(await asyncio.to_thread(eventually, lambda: pid.exists() and pid.read_text())))
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task
        return process

    process = asyncio.run(cancel_it_midway())
    eventually(lambda: has_ended(process), 60)
