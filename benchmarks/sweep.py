"""Scores a full grid of 16 variants of a real model, then asks what successive halving would have chosen from it.

Each variant draws one candidate, so the default reward model picks nothing and may be the scorer.
"""

import argparse
import random
import tempfile
from pathlib import Path

import numpy as np

from tiltyard.characters.shipped import scenes
from tiltyard.cli.own_server import own_server
from tiltyard.cli.sweep import variants
from tiltyard.client.tuning import TuningClient
from tiltyard.errors import ModelFailed
from tiltyard.rating.halving import Halving, Scores, planned_replies, ranked, shortfall
from tiltyard.settings import load_settings
from tiltyard.submission.tuning import SweepPlan

PARAMS = {"best_of": 1, "max_input_tokens": 192, "max_output_tokens": 24}
DRAFT = {"model_repo": "HuggingFaceTB/SmolLM2-135M-Instruct", "generation_params": PARAMS}
VARY = ["formatter=pygmalion,chatml", "temperature=0.4,0.8,1.2,1.6", "repetition_penalty=1,1.15"]
ORDERS = 200


def winner(full: dict[int, Scores], order: list[int]) -> int:
    halving = Halving(len(full), len(order))
    for cells in halving.rounds():
        for variant, conversation in cells:
            halving.scores[variant][conversation] = full[variant][order[conversation]]
    return halving.placings()[0].variant


def main(home: Path, conversations: int) -> None:
    settings = load_settings(home, port=0, quiet_seconds=1e9)
    grid = variants(DRAFT, VARY, settings)
    with own_server(settings) as client:
        base = client.wait(client.submit(DRAFT).submission_id)
        plan, tuning = SweepPlan(variants=grid, conversations=scenes()[:conversations]), TuningClient(home=home)
        full: dict[int, Scores] = {variant: {} for variant in range(len(grid))}
        for conversation in range(conversations):
            for variant, scores in full.items():
                try:
                    request = plan.trial(grid[variant].changes, conversation)
                    scores[conversation] = tuning.trial(base.submission_id, request).score
                except ModelFailed:
                    scores[conversation] = None

    chosen = grid[winner(full, list(range(conversations)))].label
    best = ranked(full)[0]
    near = {variant for variant in full if shortfall(full[variant], full[best]).lower <= 0}
    print(f"the grid's winner: {grid[best].label}; {len(near)} of {len(grid)} variants are within its interval")
    within = chosen in {grid[variant].label for variant in near}
    share = planned_replies(len(grid), conversations) / (len(grid) * conversations)
    print(f"the sweep's: {chosen} ({'within' if within else 'outside'} it), from {share:.0%} of the replies")
    winners = []
    for seed in range(ORDERS):
        order = random.Random(seed).sample(range(conversations), conversations)
        winners.append(winner(full, order))
    same, close = np.mean([each == best for each in winners]), np.mean([each in near for each in winners])
    print(f"over {ORDERS} orders of the conversations: the same winner in {same:.0%}, one within it in {close:.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=64)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args().conversations)
