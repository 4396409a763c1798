"""The stock server, used as a chat front end would use it: default flags, and history cut anew on each turn."""

import contextlib
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx2
from anyio.from_thread import start_blocking_portal

from tiltyard.cli.bench import workload
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.engines.launch import Launch
from tiltyard.serving.engines.process import start_engine
from tiltyard.serving.fleet.machine import Machine
from tiltyard.submission.fields import Submission
from tiltyard.weights.folder import Folder
from tiltyard.weights.language import read_language
from tiltyard.weights.store import MODEL_FILE

# Each of the stock server's slots has a cache of its own.
_CONTEXT = 2 * workload.WINDOW * workload.CANDIDATES


@contextlib.contextmanager
def stock_server(machine: Machine, artifact: Path, submission: Submission) -> Iterator[Callable[[Conversation], int]]:
    """Gives a function that takes one turn and returns the number of tokens generated."""
    builder = read_language(Folder(artifact)).prompt_builder(submission, workload.WINDOW)
    params, key = submission.generation_params, secrets.token_hex(24)
    samplers = params.model_dump(include={"temperature", "top_k", "top_p", "min_p"})
    launch = Launch(
        model=artifact / MODEL_FILE, context_tokens=_CONTEXT, threads=machine.threads, api_key=key, tuning=None
    )

    def take_turn(conversation: Conversation) -> int:
        prompt = builder.build(conversation, stepped=False).token_ids
        body = {"prompt": prompt, "n_cmpl": params.best_of, "n_predict": params.max_output_tokens, **samplers}
        return sum(
            choice["tokens_predicted"] for choice in http.post("/completion", json=body).raise_for_status().json()
        )

    # The loop has a thread of its own, since it must keep reading the server's log while turns are taken.
    with start_blocking_portal() as loop:
        child, url = loop.call(start_engine, machine.settings, launch, machine.settings.stage_time_limit)
        headers = {"Authorization": f"Bearer {key}"}
        try:
            with httpx2.Client(base_url=url, headers=headers, timeout=None, trust_env=False) as http:
                yield take_turn
        finally:
            loop.call(child.kill)
