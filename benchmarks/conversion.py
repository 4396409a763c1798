"""Times the conversion of random bfloat16 Llamas to Q8_0, and measures its peak memory.

Each run is a whole process, from start-up and hashing to the last byte. llama.cpp's converter runs too where
TILTYARD_PEER_CONVERTER names its convert_hf_to_gguf.py and TILTYARD_PEER_PYTHON a Python that has its dependencies.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# The peer accepts only tokenizers that it knows.
TOKENIZER_REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
_FIELDS = ("hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads", "num_key_value_heads")
SIZES = {"tiny": (64, 128, 2, 2, 1), "135M": (576, 1536, 30, 9, 3), "1.4B": (2048, 5632, 29, 16, 4)}
_OURS = """
import pathlib, sys
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.sources.origin import Origin
convert(inspect(Origin(repo=sys.argv[1])), pathlib.Path(sys.argv[2]), lambda done: None)
"""


def write_model(folder: Path, size: str) -> dict[str, float]:
    import ml_dtypes
    import numpy as np
    from safetensors.numpy import save_file

    from tiltyard.weights.convert.families.catalogue import read_family
    from tiltyard.weights.sources.folder import Folder
    from tiltyard.weights.sources.origin import Origin

    folder.mkdir()
    source = Origin(repo=TOKENIZER_REPO).open()
    for file in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copyfile(source.fetch(file), folder / file)
    config = json.loads(source.fetch("config.json").read_bytes()) | dict(zip(_FIELDS, SIZES[size], strict=True))
    (folder / "config.json").write_text(json.dumps(config))
    shapes, random, index = read_family(Folder(folder)).shapes(), np.random.default_rng(0), {}
    names = list(shapes)
    starts = range(0, len(names), 40)
    for number, start in enumerate(starts, 1):
        shard = f"model-{number:05}-of-{len(starts):05}.safetensors"
        tensors = {
            name: (0.02 * random.standard_normal(shapes[name], np.float32)).astype(ml_dtypes.bfloat16)
            for name in names[start : start + 40]
        }
        save_file(tensors, folder / shard, {"format": "pt"})
        index |= dict.fromkeys(tensors, shard)
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": index}))
    counts = [int(np.prod(shape)) for shape in shapes.values()]
    return {"parameters": sum(counts), "largest_tensor_mb": round(2 * max(counts) / 1e6)}


def measure(command: list[str], out: Path) -> tuple[float, float]:
    out.mkdir()
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            log.seek(0)
            raise SystemExit(f"{command[0]} failed:\n{log.read().decode(errors='replace')[-2000:]}")
    shutil.rmtree(out)
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["135M", "1.4B"])
    parser.add_argument("--runs", type=int, default=3, help="alternating runs of each converter; the median is given")
    options = parser.parse_args()
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            repo, out = Path(scratch, "model"), Path(scratch, "out")
            # Written by another process: a child's peak memory starts from that of its parent.
            with ProcessPoolExecutor(1) as pool:
                result: dict[str, object] = {"size": size, **pool.submit(write_model, repo, size).result()}
            commands = {"tiltyard": [sys.executable, "-c", _OURS, str(repo), str(out)]}
            if peer := os.environ.get("TILTYARD_PEER_CONVERTER"):
                python = os.environ.get("TILTYARD_PEER_PYTHON", sys.executable)
                commands["peer"] = [python, peer, str(repo), "--outtype", "q8_0", "--outfile", str(out / "model.gguf")]
            runs = [{name: measure(command, out) for name, command in commands.items()} for _ in range(options.runs)]
        for name in commands:
            seconds, peaks = zip(*(run[name] for run in runs), strict=True)
            result[name] = {"seconds": round(statistics.median(seconds), 2), "peak_mb": round(max(peaks))}
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    main()
