"""Turns text into sentence embeddings with a small ONNX model."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tiltyard.errors import Unavailable
from tiltyard.prompt.tokenizer import compiled, plain_ids

REPO = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
DIMENSIONS = 384
MAX_TOKENS = 126  # The model was trained on 128, counting the two markers.
_CLS, _SEP = 101, 102

Vector = NDArray[np.float32]


class Encoder:
    """Safe to share between threads: calls take turns, so it never uses more than `threads` cores."""

    def __init__(self, model: Path, tokenizer: Path, threads: int) -> None:
        # onnxruntime reports usage to Microsoft unless this is set before it starts.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.inter_op_num_threads = 1
        # Spinning threads would starve the engine that shares these cores.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The arena never returns memory, and a pattern is kept for every input length.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._tokenizer = compiled(Tokenizer.from_file(str(tokenizer)))
        # Not a lock: each thread that has ever run the model leaves a megabyte of the heap in fragments.
        self._thread = ThreadPoolExecutor(1, "encoder")

    @classmethod
    def load(cls, threads: int) -> Self:
        """Open the model from the hub's cache, downloading it (24 MB) only if it is not there."""
        return cls(_fetch("onnx/model_quantized.onnx"), _fetch("tokenizer.json"), threads)

    def tokenize(self, text: str) -> list[int]:
        """All of the text's token ids. A typed "[SEP]" stays text."""
        text = text.encode(errors="replace").decode()  # JSON can carry lone surrogates; the tokenizer can't.
        return plain_ids(self._tokenizer, text)

    def embed(self, tokens: Sequence[int]) -> Vector:
        """The unit vector of the first `MAX_TOKENS` tokens, or zeros if there are none.

        There is no batched form: the model picks its int8 scales from the whole input, so in a batch
        each text's vector would depend on its neighbours.
        """
        if not tokens:
            return np.zeros(DIMENSIONS, np.float32)
        ids = np.array([[_CLS, *tokens[:MAX_TOKENS], _SEP]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._thread.submit(self._session.run, ["last_hidden_state"], feed).result()[0]
        mean: Vector = states[0].mean(axis=0)
        mean /= np.linalg.norm(mean)
        return mean


def _fetch(filename: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(REPO, filename, revision=REVISION)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(hf_hub_download(REPO, filename, revision=REVISION, token=False))
    except Exception as error:  # The hub, its HTTP client and its Xet client share no base class.
        raise Unavailable(
            "encoder_download_failed",
            f"Could not download {filename} of the scoring model {REPO}: {error}",
            "Check the connection to huggingface.co (or HF_ENDPOINT) and the free disk space, then try again. "
            "On an offline machine, copy the Hugging Face cache from one that has run tiltyard.",
        ) from error
