"""Takes a model of real size from its files to an 8,000-token chat, with `defaults: roleplay`.

`--nemo` first writes a random model of Mistral-Nemo's shape, which needs 46 GB of disk at its whole 40 layers. The
engine's memory is what it has allocated, and the pages of the model's file that it reads while it answers. Linux only.
"""

import argparse
import asyncio
import contextlib
import itertools
import json
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import httpx2
import ml_dtypes
import numpy as np
import psutil
from safetensors.numpy import save_file

from tiltyard.characters.scripts import shipped_count, shipped_scenes
from tiltyard.cli.own_server import own_server
from tiltyard.client import Client, Conversation, Record
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.serving.pools.base import cache_for
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings, load_settings
from tiltyard.system.home import LocalAccess
from tiltyard.weights.convert.families.catalogue import read_family
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import ArtifactStore

SMOL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
NEMO = {
    "model_type": "mistral",
    "architectures": ["MistralForCausalLM"],
    "hidden_size": 5120,
    "intermediate_size": 14_336,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "head_dim": 128,
    "vocab_size": 131_072,
    "max_position_embeddings": 1_024_000,
    "rope_theta": 1e6,
    "sliding_window": None,
    "eos_token_id": 2,
}
_SHARD_BYTES = 4.9e9


def write_nemo(folder: Path, layers: int) -> None:
    """Its tokenizer is SmolLM2's, with made-up words added to reach Nemo's size."""
    folder.mkdir()
    source = Origin(repo=SMOL).open()
    shutil.copyfile(source.fetch("tokenizer_config.json"), folder / "tokenizer_config.json")
    tokenizer = json.loads(source.fetch("tokenizer.json").read_bytes())
    vocab = tokenizer["model"]["vocab"]
    vocab |= {f"Ġword{n}x": n for n in range(len(vocab), NEMO["vocab_size"])}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "config.json").write_text(json.dumps(NEMO | {"num_hidden_layers": layers}))
    # Drawing 12 billion numbers would take longer than all that is measured.
    noise = (0.02 * np.random.default_rng(0).standard_normal(10_000_019, np.float32)).astype(ml_dtypes.bfloat16)
    index, shard = {}, {}
    shapes = read_family(Folder(folder)).shapes()
    for number, (name, shape) in enumerate(shapes.items(), 1):
        shard[name] = np.resize(np.roll(noise, number), shape) if len(shape) > 1 else np.ones(shape, noise.dtype)
        if sum(each.nbytes for each in shard.values()) > _SHARD_BYTES or number == len(shapes):
            save_file(shard, folder / (file := f"model-{number:05}.safetensors"))
            index, shard = index | dict.fromkeys(shard, file), {}
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": index}))


def processes(word: str) -> Iterator[psutil.Process]:
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if word in " ".join(child.cmdline()):
                yield child


def kilobytes(process: psutil.Process, file: str, field: str) -> int:
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process.pid}/{file}").read_text())[1])


def deploy(client: Client, draft: dict[str, object]) -> Record:
    peaks, done = {"convert.process": 0, "llama-quantize": 0}, threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            for word in peaks:
                with contextlib.suppress(OSError, TypeError):
                    peaks[word] = max([peaks[word], *(kilobytes(each, "status", "VmHWM") for each in processes(word))])

    threading.Thread(target=watch, daemon=True).start()
    record = client.wait(client.submit(draft).submission_id)
    done.set()
    if record.failure:
        raise SystemExit(str(record.failure))
    print(f"{record.model_size}, {record.artifact.recipe}, {record.artifact.size_bytes / 1e9:.2f} GB; {record.engine}")
    print(", ".join(f"{each.name} {each.seconds:.0f} s" for each in record.stages if each.seconds is not None))
    print(
        "the converter peaked at {:,.0f} MB, and the quantizer at {:,.0f} MB".format(*(x / 977 for x in peaks.values()))
    )
    return record


def long_chat(builder: PromptBuilder, person: int, tokens: int) -> Conversation:
    """Two people share a card, and have had different chats with it."""
    scenes = shipped_scenes(0, shipped_count(), 12)
    chat, texts = scenes[0].opening, [each.opening.chat_history[-1].message for each in scenes[1 + person :: 2]]
    for turn in itertools.count():
        longer = chat.then("user", f"Go on, {turn}.").then("bot", texts[turn % len(texts)][: 400 + turn % 7 * 40])
        prompt = builder.build(longer)
        if len(prompt.token_ids) > tokens or prompt.truncation.history_tokens or prompt.truncation.prompt_tokens:
            break
        chat = longer
    return chat.then("user", "And then?")


def main(settings: Settings, draft: dict[str, object], tokens: int, people: int) -> None:
    with own_server(settings) as client:
        record = deploy(client, draft)
        folder, access = settings.home / "artifacts" / record.artifact.key, LocalAccess.load(settings.home)
        builder = read_language(Folder(folder)).prompt_builder(record, record.max_input_tokens)
        engine = max(processes("engines.process"), key=lambda each: each.create_time())
        family, taken = [engine, *engine.children()], []
        for each in family:
            Path(f"/proc/{each.pid}/clear_refs").write_text("3")  # Forgets which of the file's pages were read.

        def ask(label: str, chat: Conversation) -> Conversation:
            body = {"model": record.submission_id, "messages": chat.messages(), "max_tokens": 16}
            started, headers = time.perf_counter(), {"Authorization": f"Bearer {access.key}"}
            url = f"{access.url}/v1/chat/completions"
            answer = (
                httpx2.post(url, json=body, headers=headers, timeout=None, trust_env=False).raise_for_status().json()
            )
            whole, reply = answer["usage"]["prompt_tokens"], answer["choices"][0]["message"]["content"]
            read = whole - answer["usage"]["prompt_tokens_details"]["cached_tokens"]
            seconds = time.perf_counter() - started
            print(f"{label}: read {read:,} of {whole:,} tokens ({read / whole:.2%}), {seconds:.0f} s, {reply[:50]!r}")
            taken.append(1024 * sum(kilobytes(each, "smaps_rollup", "Referenced") for each in family))
            return chat.then("bot", reply).then("user", "And then?")

        first = long_chat(builder, 0, tokens)
        ask("a cold chat", first)
        chats = [
            ask("a swipe", first),
            *(ask("another person", long_chat(builder, 1, tokens)) for _ in range(people - 1)),
        ]
        for _ in range(2 * (people - 1)):
            chats = [ask(f"person {number} again", chat) for number, chat in enumerate(chats, 1)]
    manifest = asyncio.run(ArtifactStore(folder.parent).manifest(folder.name))
    params = record.generation_params.model_copy(update={"max_input_tokens": record.max_input_tokens})
    placed = asyncio.run(Machine.inspect(settings)).budget.place(manifest, cache_for(manifest, params))
    print(f"estimated {placed.needed / 1e9:.2f} GB for one chat; the engine took {max(taken[:2]) / 1e9:.2f} GB")
    print(f"with saved chats, at most {(placed.gpu + placed.ram) / 1e9:.2f} GB; it took {max(taken) / 1e9:.2f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=SMOL)
    parser.add_argument("--nemo", type=int, nargs="?", const=40, metavar="LAYERS")
    parser.add_argument("--quantization", default="auto")
    parser.add_argument("--tokens", type=int, default=7750, help="the length of each chat")
    parser.add_argument("--people", type=int, choices=(1, 2), default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        model = str(Path(scratch, "nemo")) if options.nemo else options.model
        if options.nemo:
            write_nemo(Path(model), options.nemo)
        chosen = load_settings(Path(scratch, "home"), port=0, quiet_seconds=1e9, reply_time_limit=3600)
        fields = {"model_repo": model, "defaults": "roleplay", "quantization": options.quantization}
        main(chosen, fields, options.tokens, options.people)
