"""Real models' shapes against real cards' sizes. No card is here: the engine's own use is in benchmarks/at_size.py."""

from types import SimpleNamespace

import gguf
import pytest

from tests.support.application import Application
from tests.weights import tiny
from tiltyard.jobs.admission import Admission
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.engines.launch import Capabilities, Gpu
from tiltyard.serving.engines.vllm_program import serve_arguments
from tiltyard.serving.pools.base import Service, cache_for
from tiltyard.serving.pools.local import _llama_launch
from tiltyard.serving.pools.machine import Machine
from tiltyard.serving.pools.memory import Budget, Cache
from tiltyard.submission.fields import GenerationParams
from tiltyard.weights.convert.ready_gguf import read_ready
from tiltyard.weights.shape import Shape
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import Manifest

ROLEPLAY = GenerationParams(max_input_tokens=8192, max_output_tokens=350, best_of=1)
NEMO = Shape(layers=40, heads=32, kv_heads=8, width=5120, inner=14_336, vocabulary=131_072, tied=False)
# The sizes of Mistral-Nemo's published files.
NEMO_GB = {"int8": 13.02, "q6_k": 10.06, "q5_k_m": 8.73, "q4_k_m": 7.48, "iq4_xs": 6.74, "int4": 7.4}


def nemo(gigabytes, recipe="llama.cpp/gguf-q4_k_m/2", **more):
    sizes = {"size_bytes": int(gigabytes * 1e9), "cache_bytes_per_token": 163_840, "eight_bit_keys": False}
    return Manifest(recipe=recipe, shape=NEMO, **sizes | more)


def gaming_pc(gib, ram=12.8e9, **more):
    return Budget(int(ram), int(0.95 * gib * 2**30), 1, **more)


def place(budget, manifest):
    return budget.place(manifest, cache_for(manifest, ROLEPLAY))


@pytest.mark.parametrize(("gib", "chosen"), [(24, "int8"), (12, "q6_k"), (10, "q4_k_m"), (9, "iq4_xs"), (8, "q4_k_m")])
def test_auto_takes_the_best_format_that_fits_the_card_with_its_context(settings, monkeypatch, tmp_path, gib, chosen):
    (tmp_path / "llama-quantize").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    plan = SimpleNamespace(is_ready=False, quantized=lambda x, _: SimpleNamespace(manifest=lambda: nemo(NEMO_GB[x])))
    admission = Admission(settings, None, None, SimpleNamespace(budget=gaming_pc(gib)), None)
    assert admission._quantization("auto", plan, ROLEPLAY) == chosen


@pytest.mark.parametrize(
    ("gigabytes", "gib", "on_cpu"), [(14.33, 16, (0, 2)), (16.76, 16, (4, 8)), (7.07, 8, (2, 6)), (7.48, 12, (0, 0))]
)
def test_what_the_card_cannot_hold_runs_in_ram(gigabytes, gib, on_cpu):
    placed = place(gaming_pc(gib), nemo(gigabytes))
    assert placed.fits
    assert placed.gpu <= gaming_pc(gib).gpu
    assert on_cpu[0] <= placed.layers_on_cpu <= on_cpu[1]
    assert not place(gaming_pc(gib), nemo(42.5)).fits


def test_gpu_layers_decides_the_split():
    placed = place(gaming_pc(8, gpu_layers=20), nemo(13.02))
    assert (placed.fits, placed.layers_on_cpu, round(placed.slowdown, 1)) == (True, 21, 4.6)


def test_two_full_chats_are_saved_in_ram_and_cost_the_card_nothing():
    roomy, tight = (place(gaming_pc(12, ram), nemo(7.48)) for ram in (12.8e9, 1e9))
    assert roomy.spare_cache >= 2 * 8542 * 163_840 > tight.spare_cache
    assert (tight.fits, tight.gpu) == (True, roomy.gpu)


def test_the_budget_leaves_out_the_desktop_and_follows_metal(settings):
    def budget(card, **more):
        found = Capabilities(engine="", processor="", instruction_sets=[], gpus=[card], **more)
        return Machine(settings, found).budget

    cards = [Gpu(name="", memory_bytes=12e9, free_bytes=free, discrete=True) for free in (11.9e9, 11e9, 2e9)]
    assert [budget(card).gpu for card in cards] == [11.4e9, 11e9, 10.5e9]
    assert budget(Gpu(name="Apple M2", memory_bytes=11e9, discrete=False), shared_gpu_memory=11e9) == Budget(11e9, 0, 1)


def test_the_embedded_engine_is_told_how_many_layers_fit(settings, tmp_path):
    card = Gpu(name="8 GB", memory_bytes=2**33, discrete=True)
    machine = Machine(settings, Capabilities(engine="", processor="", instruction_sets=[], gpus=[card]))
    split, whole = (_llama_launch(machine, Service("key", tmp_path, nemo(x), 9216)).tuning for x in (7.48, 3))
    assert 30 < split.layers_that_fit < 41
    assert whole.layers_that_fit is None


def test_a_sliding_window_is_sized_for_the_slots_that_are_used(tmp_path):
    writer = gguf.GGUFWriter(tmp_path / "model.gguf", "gemma4")
    slides = [(n + 1) % 6 > 0 for n in range(30)]
    writer.add_array("gemma4.attention.sliding_window_pattern", slides)
    writer.add_array("gemma4.attention.head_count_kv", [8 if each else 2 for each in slides])
    sizes = {"head_count": 16, "sliding_window": 1024, "key_length": 512, "value_length": 512}
    for name, size in (sizes | {"key_length_swa": 256, "value_length_swa": 256}).items():
        writer.add_uint32(f"gemma4.attention.{name}", size)
    writer.add_block_count(30), writer.add_context_length(32_768), writer.add_embedding_length(2816)
    writer.add_token_list(["a"])
    writer.write_header_to_file(), writer.write_kv_data_to_file(), writer.close()
    ready = read_ready(Folder(tmp_path), "model.gguf")
    whole, sliding = 5 * 2 * 1024 * 2, 25 * 8 * 512 * 2
    assert (ready.cache_bytes_per_token, ready.shape.sliding_bytes_per_token) == (whole + sliding, sliding)

    manifest = nemo(0).model_copy(update={"shape": ready.shape, "cache_bytes_per_token": whole + sliding})
    assert [cache_for(each, ROLEPLAY).slots for each in (manifest, nemo(7))] == [1, 8]
    one, eight = (gaming_pc(24).place(manifest, Cache(9216, slots)).gpu for slots in (1, 8))
    assert eight - one == 7 * 1024 * sliding


def test_a_model_with_one_slot_still_gives_several_candidates(home, tmp_path):
    # Most of this model's tokens are stray bytes, so a reply of only a few is often blank.
    repo, limit = tiny.tiny_model(tmp_path / "model", "gemma2"), 32
    with Application(home) as server:
        model = server.deploy(repo, best_of=1, max_output_tokens=limit, stopping_words=[])
        body = {"model": model, "messages": [{"role": "user", "content": "Hi"}], "best_of": 6, "n": 2, "seed": 1}
        answer = server.http.post(f"{server.url}/v1/chat/completions", json=body).raise_for_status().json()
    assert len(answer["choices"]) == 2
    assert 2 * limit < answer["usage"]["completion_tokens"] <= 6 * limit


@pytest.mark.parametrize("gib", [12, 16])
def test_vllm_serves_nemo_at_four_bits_on_a_gaming_card(gib):
    manifest = nemo(24.5, "vllm/nvfp4_weight_only/1", loaded_bytes=8_820_000_000)
    placed = place(gaming_pc(gib), manifest)
    assert placed.fits
    assert 11e9 < placed.gpu <= gaming_pc(gib).gpu
    assert not place(gaming_pc(8), manifest).fits


@pytest.mark.parametrize(
    ("gpus", "split"),
    [(1, {}), (2, {"tensor": 2}), (3, {"pipeline": 3}), (6, {"tensor": 2, "pipeline": 3}), (16, {"tensor": 16})],
)
def test_vllm_is_split_in_a_way_that_divides_the_heads(gpus, split):
    flags = [each for each in serve_arguments("folder", "key", None, NEMO, gpus, 0.9) if "parallel" in each]
    assert flags == [f"--{kind}-parallel-size={size}" for kind, size in split.items()]


def test_a_swipe_and_two_people_taking_turns_read_little_of_a_long_chat(home, tmp_path):
    sizes = {"max_position_embeddings": 16_384, "num_hidden_layers": 1}
    repo, card = tiny.tiny_model(tmp_path / "model", "llama-biased", **sizes), "Odile runs a ferry. " * 50

    def chat(who):
        return Conversation(memory=card).then("user", "".join(f"{who} says {n:04}. " for n in range(420)))

    with Application(home) as server:
        model = server.deploy(repo, max_input_tokens=8192, best_of=1, stopping_words=[])

        def share_read(conversation):
            usage = server.client.chat(model, conversation, seed=1).usage
            assert usage.prompt_tokens > 7000
            return 1 - usage.cached_tokens / usage.prompt_tokens

        chats = [chat("Ann"), chat("Bob")]
        assert min(map(share_read, chats)) > 0.8
        assert share_read(chats[1]) < 0.01
        for _ in range(2):
            chats = [each.then("bot", "Mind the step.").then("user", "And then?") for each in chats]
            assert max(map(share_read, chats)) < 0.05
