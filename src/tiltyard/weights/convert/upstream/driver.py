"""Runs llama.cpp's converter on a job. It is a script for the converter's own Python, and imports none of tiltyard.

It differs from upstream's command in three ways. Tensors are read from the places that the job gives, so an adapter
can be merged and a head left out without copying the model. The vocabulary is the job's, so no tokenizer is loaded:
that is where upstream would run a repo's code, or refuse a pre-tokenizer that it doesn't know. And a job without a
target is a dry run, which needs no weights, and describes the file that would be written.
"""
# mypy: disable-error-code="import-not-found, attr-defined, misc, assignment, return-value"

import contextlib
import json
import logging
import sys
from pathlib import Path
from typing import Any

_FILLER = 0x3F  # As any float's bytes, it is a number near one. A dry run reads it wherever a value is looked at.


class _Tensor:
    """Stands for upstream's `LocalTensor`."""

    def __init__(self, place: dict[str, Any]) -> None:
        self._place, self.shape = place, tuple(place["shape"])
        self.dtype = "F32" if place["update"] else place["dtype"]

    def mmap_bytes(self) -> Any:
        import numpy as np

        place = self._place
        if place["update"]:
            return self._merged(place["update"]).numpy().reshape(-1).view(np.uint8)
        if place["file"] is None:
            return np.full(place["size"], _FILLER, np.uint8)
        return np.memmap(place["file"], mode="c", offset=place["offset"], shape=place["size"])

    def _merged(self, update: dict[str, Any]) -> Any:
        a, b = _floats(update["a"]), _floats(update["b"]) * update["scale"]
        left, right = (a.T, b.T) if update["is_embedding"] else (b, a)
        rows = _floats(self._place).addmm(left[: self.shape[0]], right)
        if update["magnitude"]:
            rows *= (_floats(update["magnitude"])[: self.shape[0]] / rows.norm(dim=1))[:, None]
        return rows


def _floats(place: dict[str, Any]) -> Any:
    import torch

    kind = {"BF16": torch.bfloat16, "F16": torch.float16, "F32": torch.float32}[place["dtype"]]
    stored = _Tensor(place | {"update": None})
    return torch.from_numpy(stored.mmap_bytes()).view(kind).reshape(stored.shape).float()


def _take_over(job: dict[str, Any], folder: Path) -> None:
    import gguf
    from conversion import ModelBase, TextModel

    tensors = {name: _Tensor(place) for name, place in job["tensors"].items()}
    gguf.utility.SafetensorsLocal = lambda file: contextlib.nullcontext(tensors)
    write, kinds = ModelBase.write, gguf.GGMLQuantizationType

    def write_ours(model: Any) -> None:
        writer, forced = model.gguf_writer, model.tensor_force_quant

        def set_vocab() -> None:
            for key, (value, kind) in job["vocabulary"].items():
                writer.add_key_value(key, value, gguf.GGUFValueType(kind))
            if job["format"] == "q4_0":
                writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)

        def four_bits(name: str, new_name: str, layer: int | None, dimensions: int) -> Any:
            kind = forced(name, new_name, layer, dimensions)
            kept = kind is not False or new_name == job["head"]
            return kind if kept or model._tensor_requires_f32(new_name, layer, dimensions) else kinds.Q4_0

        model.set_vocab = set_vocab
        # Qwen 3.5's projections stay apart, since only the newest engines load them fused.
        model._SHARED_INPUT_MERGES = ()
        if job["format"] == "q4_0":
            model.tensor_force_quant = four_bits
        if job["target"]:
            write(model)
        else:
            model.prepare_tensors()
            model.prepare_metadata(vocab_only=False)
            (folder / "outline.json").write_text(json.dumps(_outline(writer), default=lambda each: each.tolist()))

    TextModel.write = write_ours


def _outline(writer: Any) -> dict[str, Any]:
    tensors = {
        name: {"shape": [int(size) for size in each.shape], "kind": each.dtype.name, "size": int(each.nbytes)}
        for name, each in writer.tensors[0].items()
    }
    fields = {key: each.value for key, each in writer.kv_data[0].items() if not isinstance(each.value, bytes)}
    return {"fields": fields, "tensors": tensors}


def _convert(folder: Path) -> None:
    import gguf
    import torch
    from conversion import ModelBase, ModelType, get_model_architecture, get_model_class

    job, staged = json.loads((folder / "job.json").read_bytes()), folder / "model"
    _take_over(job, folder)
    with torch.inference_mode():
        kind = get_model_class(get_model_architecture(ModelBase.load_hparams(staged, False), ModelType.TEXT))
        kind.no_mtp = kind.supports_mtp_export  # Layers that draft tokens would only take memory.
        written = "q8_0" if job["format"] == "q4_0" else job["format"]
        target = Path(job["target"] or folder / "unwritten.gguf")
        kind(staged, gguf.LlamaFileType[f"MOSTLY_{written.upper()}"], target, model_name="model").write()


def _main(source: str, folder: str | None = None) -> None:
    """Without a job's folder, it only shows that the converter loads."""
    sys.path[:0] = [source, str(Path(source, "gguf-py"))]
    logging.basicConfig(level=logging.ERROR)
    import conversion  # noqa: F401

    if folder:
        try:
            _convert(Path(folder))
        except (MemoryError, OSError):
            raise
        except Exception as error:
            Path(folder, "reason.txt").write_text(f"{type(error).__name__}: {error}", encoding="utf-8")
            raise


if __name__ == "__main__":
    _main(*sys.argv[1:])
