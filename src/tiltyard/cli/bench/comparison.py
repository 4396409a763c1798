"""Runs the workload on both servers in turn, on one engine and one model file."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from tiltyard.cli.bench import workload
from tiltyard.cli.bench.peer import stock_server
from tiltyard.cli.own_server import own_server
from tiltyard.cli.progress import watch
from tiltyard.cli.terminal import err
from tiltyard.client import Client, Conversation, Record, Reply
from tiltyard.errors import InvalidInput, TiltyardError
from tiltyard.serving.fleet.machine import Machine
from tiltyard.settings import Settings
from tiltyard.submission.lifecycle import Stage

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
