"""Scores a full grid of 16 variants of a real model, then asks what successive halving would have chosen from it.

Each variant draws one candidate, so the default reward model picks nothing and may be the scorer.
"""

import argparse
import random
import tempfile
from pathlib import Path

import numpy as np
from tiltyard.tuning.calls import TuningClient
from tiltyard.tuning.journal import Journal
from tiltyard.tuning.sweep import Sweep
from tiltyard.tuning.variants import variants

from tiltyard.characters.shipped import scenes
from tiltyard.cli.own_server import own_server
from tiltyard.rating.halving import halve, planned_replies, ranked, shortfall
from tiltyard.settings import load_settings

PARAMS = {"best_of": 1, "max_input_tokens": 192, "max_output_tokens": 24}
DRAFT = {"model_repo": "HuggingFaceTB/SmolLM2-135M-Instruct", "generation_params": PARAMS}
VARY = ["formatter=pygmalion,chatml", "temperature=0.4,0.8,1.2,1.6", "repetition_penalty=1,1.15"]
ORDERS = 200


def main(home: Path, conversations: int) -> None:
    settings = load_settings(home, port=0, quiet_seconds=1e9)
    grid = variants(DRAFT, VARY, settings)
    with own_server(settings) as client:
        base = client.wait(client.submit(DRAFT).submission_id)
        sweep = Sweep(TuningClient(home=home), Journal(home), base, grid, scenes()[:conversations], "default")
        chosen = sweep.run()[0].variant
        full = {variant: {} for variant in range(len(grid))}
        for conversation in range(conversations):
            for variant, scores in full.items():
                scores[conversation] = sweep.score(variant, conversation)

    best = ranked(full)[0]
    near = {variant for variant in full if shortfall(full[variant], full[best]).lower <= 0}
    print(f"the grid's winner: {grid[best].label}; {len(near)} of {len(grid)} variants are within its interval")
    within = chosen in {grid[variant].label for variant in near}
    share = planned_replies(len(grid), conversations) / (len(grid) * conversations)
    print(f"the sweep's: {chosen} ({'within' if within else 'outside'} it), from {share:.0%} of the replies")
    winners = []
    for seed in range(ORDERS):
        order = random.Random(seed).sample(range(conversations), conversations)
        winners.append(halve(len(grid), conversations, lambda v, c, order=order: full[v][order[c]])[0].variant)
    same, close = np.mean([each == best for each in winners]), np.mean([each in near for each in winners])
    print(f"over {ORDERS} orders of the conversations: the same winner in {same:.0%}, one within it in {close:.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=64)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args().conversations)
