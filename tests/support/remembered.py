"""Real work that every application would repeat with the same result, done once for the whole test process."""

import contextlib
import functools

import pytest

from tiltyard.scoring.encoder import Encoder
from tiltyard.serving import artifacts
from tiltyard.serving.pools import machine

_SMALL = 2_000_000  # Bytes. A real model is converted every time.
_embed, _describe_engine, _run_conversion = Encoder.embed, machine.describe_engine, artifacts.run_conversion
_load = functools.cache(Encoder.load)
_embeddings, _engines, _artifacts = {}, {}, {}


def _embed_once(encoder, tokens):
    if (key := tuple(tokens)) not in _embeddings:
        _embeddings[key] = _embed(encoder, tokens)
    return _embeddings[key].copy()


async def _describe_once(settings):
    if settings.llama_server or settings.engine != "llama.cpp":
        return await _describe_engine(settings)
    if settings.gpu_layers not in _engines:
        _engines[settings.gpu_layers] = await _describe_engine(settings)
    return _engines[settings.gpu_layers]


async def _convert_once(conversion, progress):
    """An artifact's key is a hash of its source's contents and its recipe."""
    folder, key = conversion.convert_into, conversion.artifact_key
    if folder and key in _artifacts:
        for name, data in _artifacts[key].items():
            (folder / name).write_bytes(data)
        return
    await _run_conversion(conversion, progress)
    if folder and sum(file.stat().st_size for file in folder.iterdir()) < _SMALL:
        _artifacts[key] = {file.name: file.read_bytes() for file in folder.iterdir()}


@contextlib.contextmanager
def remembering():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Encoder, "embed", _embed_once)
        patch.setattr(Encoder, "load", _load)
        patch.setattr(machine, "describe_engine", _describe_once)
        patch.setattr(artifacts, "run_conversion", _convert_once)
        yield
