"""Trains the default reward and safety heads, writes them into the package and prints their figures."""

import argparse
import os
from pathlib import Path

from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward import model as reward_model
from tiltyard.scoring.reward import training as reward_training
from tiltyard.scoring.safety import model as safety_model
from tiltyard.scoring.safety import training as safety_training


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data",
        nargs="?",
        type=Path,
        default=os.environ.get("TILTYARD_TEST_DATA") or None,
        help="the folder of public data that docs/scoring.md describes (default: TILTYARD_TEST_DATA)",
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.data is None:
        parser.error("name the data folder, or set TILTYARD_TEST_DATA")
    for folder in ("votes", "conversations", "safety"):
        if not (arguments.data / folder).is_dir():
            parser.error(f"{arguments.data} has no {folder}/ folder; docs/scoring.md lists the files it needs")

    encoder = Encoder.load(arguments.threads)
    for train, path in (
        (reward_training.train, reward_model.DEFAULT_HEAD),
        (safety_training.train, safety_model.DEFAULT_HEAD),
    ):
        head, report = train(encoder, arguments.data, arguments.seed)
        head.write(path)
        print(head.label, "", *report, "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
