"""Converts a repo, and compares the real engine's next-token probabilities with those of transformers."""

from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file

from tests.support.engines import running_artifact
from tests.weights.tiny import PROMPTS, ROWS
from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.convert.recipes import Recipe
from tiltyard.weights.sources.origin import Origin

REFERENCE = load_file(Path(__file__).with_name("reference_logits.safetensors"))
UNQUANTIZED = Recipe(format="16bit")


def planned(repo, **origin):
    return inspect(Origin(repo=str(repo), **origin))


def converted(repo, out, recipe=UNQUANTIZED, **origin):
    out.mkdir()
    convert(planned(repo, **origin).at(recipe), out, lambda done: None)
    return out


def divergence(artifact, case, reference=REFERENCE):
    """The worst prompt's KL divergence, in nats, over every token that the engine can give."""
    with running_artifact(artifact) as model:
        size = model.language.tokenizer.size
        answers = [model.run(model.engine.next_token(ids, ROWS)) for ids in PROMPTS]
    worst = 0
    for answer, logits in zip(answers, reference[case], strict=True):
        assert sorted(answer) == list(range(size))
        expected = logits[:size].astype(float) - np.logaddexp.reduce(logits[:size].astype(float))
        served = np.array([answer[token] for token in range(size)])
        worst = max(worst, np.exp(expected) @ (expected - served + np.logaddexp.reduce(served)))
    print(f"{case}: KL {worst:.2g}")
    return worst


def refused(repo, **origin):
    with pytest.raises(InvalidInput) as caught:
        planned(repo, **origin)
    return caught.value.problem
