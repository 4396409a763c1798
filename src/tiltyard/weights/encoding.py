"""Turns rows of numbers into the bytes of a GGUF tensor."""

from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from tiltyard.weights.families.decoder import Floats
from tiltyard.weights.recipes import Kind

_BLOCK = np.dtype([("scale", "<f2"), ("values", "V32")])
_SIGN = np.uint32(1 << 31)
# Adding a whole half would round 0.49999997 up.
_ALMOST_HALF = np.nextafter(np.float32(0.5), np.float32(0)).view(np.uint32)


def encode(rows: Floats, kind: Kind) -> NDArray[Any]:
    if kind == Kind.Q8_0:
        return _q8_0(rows)
    if kind == Kind.BF16:
        import ml_dtypes  # It takes a second to load.

        return rows.astype(ml_dtypes.bfloat16).view(np.uint16)
    return np.ascontiguousarray(gguf.quantize(rows, kind))


def _q8_0(rows: Floats) -> NDArray[np.uint8]:
    """The same bytes as `gguf.quantize`, in fewer and cheaper passes."""
    blocks = rows.reshape(-1, 32)
    # Floats without their signs are ordered as their bits are, and integers compare faster.
    work = blocks.view(np.uint32) & ~_SIGN
    largest = np.maximum.reduceat(work.reshape(-1), np.arange(0, work.size, 32))
    scales = largest.view(np.float32) / np.float32(127)
    with np.errstate(over="ignore", invalid="ignore"):
        inverses = np.divide(1, scales, out=np.zeros_like(scales), where=scales != 0)
        scaled = blocks * inverses[:, None]
        # Half a step away from zero, then the cast's truncation, is rounding as the engine does it.
        np.bitwise_and(scaled.view(np.uint32), _SIGN, out=work)
        work |= _ALMOST_HALF
        scaled += work.view(np.float32)
        encoded = np.empty(len(blocks), _BLOCK)
        encoded["scale"] = scales
        encoded["values"] = scaled.astype(np.int8).view("V32")[:, 0]
    return encoded.view(np.uint8)
