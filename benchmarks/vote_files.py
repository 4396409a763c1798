"""Runs `tiltyard rate` on files of simulated votes, and gives its CPU time and peak memory.

Give the cases as FORM:SHAPE:ROWS, such as parquet:apps:1000000.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

MODELS, BATCH = 200, 100_000
USUAL = ("csv:apps:1000000", "csv:apps:3000000", "csv:apps:10000000")
# For each vote's number, its voter and its conversation.
SHAPES = {
    "apps": lambda number: (number // 5 % 10_000, number // 5),
    "fastchat": lambda number: (number * 7919 % 1_000_003, number),
    "judge": lambda number: (number * 0, number % 13),
}


def write(path: Path, shape: str, rows: int) -> None:
    import pyarrow.csv
    import pyarrow.parquet

    random = np.random.default_rng(0)
    strength, names = random.normal(0, 0.6, MODELS), np.array([f"modèle-{each:03}-12b" for each in range(MODELS)])
    schema = pyarrow.schema(dict.fromkeys(("model_a", "model_b", "winner", "judge", "question_id"), pyarrow.string()))
    with (pyarrow.parquet.ParquetWriter if path.suffix == ".parquet" else pyarrow.csv.CSVWriter)(path, schema) as file:
        for start in range(0, rows, BATCH):
            number = np.arange(start, min(start + BATCH, rows))
            a = random.integers(MODELS, size=len(number))
            b = (a + random.integers(1, MODELS, len(number))) % MODELS
            winner = np.where(random.logistic(size=len(number)) < strength[a] - strength[b], "model_a", "model_b")
            voter, conversation = (each.tolist() for each in SHAPES[shape](number))
            ids = [f"arena_user_{each}" for each in voter], [f"{each:032x}" for each in conversation]
            file.write_table(pyarrow.table([names[a], names[b], winner, *ids], schema=schema))


def main() -> None:
    for case in sys.argv[1:] or USUAL:
        form, shape, rows = case.split(":")
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, f"votes.{form}")
            write(path, shape, int(rows))
            process = subprocess.Popen([sys.executable, "-m", "tiltyard", "rate", path], stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0, "tiltyard rate failed"
            seconds, size = usage.ru_utime + usage.ru_stime, path.stat().st_size / 1e6
            print(
                f"{case}: {size:,.0f} MB, {seconds:.1f} s of CPU, peak {usage.ru_maxrss * 1024 / 1e9:.2f} GB",
                flush=True,
            )


if __name__ == "__main__":
    main()
