"""A trained linear head, and the file that holds it."""

import hashlib
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel


class Head(BaseModel, frozen=True):
    """`version` is raised by hand when the features change; `label` also follows the weights."""

    name: str
    version: int
    bias: float
    weights: tuple[float, ...]

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate_json(path.read_bytes())

    def write(self, path: Path) -> None:
        path.write_bytes(self.model_dump_json(indent=1).encode() + b"\n")

    @property
    def label(self) -> str:
        digest = hashlib.sha256(np.array([self.bias, *self.weights], "<f8").tobytes()).hexdigest()
        return f"{self.name}-v{self.version}-{digest[:8]}"

    def logits(self, rows: NDArray[np.floating]) -> NDArray[np.float64]:
        # Not a matrix product: BLAS would start threads of its own, and round by the batch's shape.
        sums: NDArray[np.float64] = (rows * np.array(self.weights)).sum(axis=-1)
        return sums + self.bias
