"""Members for blind routes, whose every reply is unlike the others, and a player who sends what front ends send."""

import itertools
import json
import random

_WORDS = [a + b + c for a in "bdfgklmnprst" for b in "aeiou" for c in ("ck", "ll", "mp", "nd", "st")]
_numbers = itertools.count()


def prose():
    return " ".join(random.Random(next(_numbers)).choices(_WORDS, k=24)).capitalize() + "."


def member(server, mock, name, **fields):
    draft = {"submission_type": "function", "endpoint": {"url": mock.url, "model": name}, "model_name": name}
    params = {"best_of": 1, "temperature": 0.5, "max_input_tokens": 4096}
    record = server.wait(server.client.submit(draft | {"generation_params": params} | fields).submission_id)
    assert record.status == "deployed", record.failure
    return record.submission_id


def outcomes(client):
    """Oldest first."""
    return [each.outcome for each in reversed(client.tally().latest)]


def streamed(response):
    lines = (line.removeprefix("data: ") for line in response.iter_lines() if line.startswith("data: {"))
    for chunk in map(json.loads, lines):
        for choice in chunk.get("choices", ()):
            if text := choice.get("text") or choice.get("delta", {}).get("content"):
                yield text
