"""Runs the workload on both servers in turn, on one engine and one model file.

The stock server is used as a chat front end would use it: default flags, and history cut anew on each turn.
"""

import asyncio
import contextlib
import secrets
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import httpx2
from anyio.from_thread import start_blocking_portal
from pydantic import BaseModel

from tiltyard.cli.bench import workload
from tiltyard.cli.own_server import own_server
from tiltyard.cli.progress import watch
from tiltyard.cli.terminal import err
from tiltyard.client import Client, Conversation, Record, Reply
from tiltyard.errors import InvalidInput, TiltyardError
from tiltyard.serving.engines.launch import Launch
from tiltyard.serving.engines.process import start_engine
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings
from tiltyard.submission.fields import Submission
from tiltyard.submission.lifecycle import Stage
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import model_file

Answer = TypeVar("Answer")

# No gate to fail, and no background work between the runs.
_UNDISTURBED = {"port": 0, "host": "127.0.0.1", "latency_limit": 1e9, "quiet_seconds": 1e9, "safety_samples": 1}
# Its submissions are throwaways, which must never reach a cluster's records.
_APART = {"database_url": None, "s3_url": None, "run_pipeline": True}


class Run(BaseModel):
    """Means for one turn."""

    stock_seconds: float
    stock_tokens: float
    seconds: float
    tokens: float
    prompt_tokens_read: float
    engine_seconds: float


class Comparison(BaseModel):
    engine: str | None
    hardware: str | None
    chats: int
    runs: list[Run]
    speedup: float
    overhead: float | None  # With several chats, a request's time includes its wait for the others.
    pipeline_seconds: float


def compare(settings: Settings, model_repo: str, *, runs: int, turns: int, chats: int) -> Comparison:
    if settings.engine != "llama.cpp":
        message = "the bench compares tiltyard's flags for llama.cpp with its stock flags."
        raise InvalidInput("wrong_engine", message, "For vLLM, read a submission's profile instead.", field="engine")
    machine = asyncio.run(Machine.inspect(settings))
    with (
        tempfile.TemporaryDirectory() as home,
        own_server(settings.model_copy(update=_UNDISTURBED | _APART | {"home": Path(home)})) as client,
    ):
        [record] = watch(client, [client.submit({"model_repo": model_repo, **workload.SUBMISSION}).submission_id])
        if record.failure:
            raise TiltyardError.of(TiltyardError.http_status, [record.failure])
        assert record.artifact
        results = []
        for run in range(runs):
            numbers = range(run * chats, (run + 1) * chats)
            with stock_server(machine, Path(home, "artifacts", record.artifact.key), record) as take_turn:
                stock_seconds, stock_tokens = _time_turns(take_turn, numbers, turns)
            seconds, replies = _time_turns(lambda chat: client.chat(record.submission_id, chat), numbers, turns)
            results.append(_run(stock_seconds, stock_tokens, seconds, replies))
            err.print(f"Run {run + 1}: stock {stock_seconds:.2f} s a turn, tiltyard {seconds:.2f} s")
        return Comparison(
            engine=record.engine,
            hardware=record.hardware,
            chats=chats,
            runs=results,
            speedup=statistics.median(each.stock_seconds / each.seconds for each in results),
            overhead=statistics.median(each.seconds / each.engine_seconds - 1 for each in results)
            if chats == 1
            else None,
            pipeline_seconds=_pipelines_own_seconds(client, record),
        )


def _time_turns(take_turn: Callable[[Conversation], Answer], chats: range, turns: int) -> tuple[float, list[Answer]]:
    """Seconds for each reply, after one untimed turn. The chats all send at once."""
    with ThreadPoolExecutor(len(chats)) as pool:

        def one_round(turn: int) -> list[Answer]:
            return list(pool.map(take_turn, [workload.conversation(chat, turn) for chat in chats]))

        one_round(0)
        started = time.perf_counter()
        answers = [answer for turn in range(1, turns + 1) for answer in one_round(turn)]
        return (time.perf_counter() - started) / len(answers), answers


def _run(stock_seconds: float, stock_tokens: list[int], seconds: float, replies: list[Reply]) -> Run:
    return Run(
        stock_seconds=stock_seconds,
        stock_tokens=statistics.fmean(stock_tokens),
        seconds=seconds,
        tokens=statistics.fmean(each.usage.completion_tokens for each in replies),
        prompt_tokens_read=statistics.fmean(each.usage.prompt_tokens - each.usage.cached_tokens for each in replies),
        engine_seconds=statistics.fmean(each.engine_seconds for each in replies),
    )


def _pipelines_own_seconds(client: Client, record: Record) -> float:
    """From submit to deployed, less the download, the conversion, the load and the gate's requests."""
    stages = {stage.name: stage for stage in record.stages}
    gate, stress = stages[Stage.STRESS], record.stress
    assert gate.started_at
    assert gate.ended_at
    assert stress
    warmed_up = next(each.timestamp for each in client.logs(record.submission_id) if each.entry == "Warmed up.")
    requests = (warmed_up - gate.started_at).total_seconds() + (stress.mean or 0) * (stress.requests - stress.failures)
    heavy = sum(stages[name].seconds or 0 for name in (Stage.CONVERT, Stage.DEPLOY))
    return (gate.ended_at - record.timestamp).total_seconds() - heavy - requests


# Each of the stock server's slots has a cache of its own.
_CONTEXT = 2 * workload.WINDOW * workload.CANDIDATES


@contextlib.contextmanager
def stock_server(machine: Machine, artifact: Path, submission: Submission) -> Iterator[Callable[[Conversation], int]]:
    """Gives a function that takes one turn and returns the number of tokens generated."""
    builder = read_language(Folder(artifact)).prompt_builder(submission, workload.WINDOW)
    params, key = submission.generation_params, secrets.token_hex(24)
    samplers = params.model_dump(include={"temperature", "top_k", "top_p", "min_p"})
    launch = Launch(
        model=model_file(artifact), context_tokens=_CONTEXT, threads=machine.threads, api_key=key, tuning=None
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
