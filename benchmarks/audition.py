"""Times an audition's turns against the same requests on the stock server: one at a time, and in bare batches.

All three use one engine, which TILTYARD_LLAMA_SERVER may name, and the eight scenes that start shortest. The stock
server is sent the audition's own prompts, and writes exactly as many tokens as the audition's replies had. The
audition's time includes its checks and its records.
"""

import argparse
import asyncio
import secrets
import tempfile
import time
from pathlib import Path

import httpx2

from tiltyard.characters.scripts import shipped_count, shipped_scenes
from tiltyard.cli.own_server import own_server
from tiltyard.client import Client, Conversation, Record
from tiltyard.serving.engines.launch import Launch
from tiltyard.serving.engines.process import start_engine
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings, load_settings
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import MODEL_FILE

SCENES, TURNS = 8, 4
Requests = list[list[tuple[list[int], int]]]  # Each scene's prompts, with the number of tokens to write.


def audition(client: Client, home: Path, model: str, changes: dict[str, object]) -> tuple[float, Record, Requests]:
    openings = [each.opening for each in shipped_scenes(0, shipped_count(), TURNS) if not each.earlier]
    openings = sorted(openings, key=lambda each: len(" ".join(each.texts())))[:SCENES]
    started = client.audition([model], characters=openings, turns=TURNS, changes=changes)
    while "playing" not in (client.job(started.job.job_id).activity or ""):
        time.sleep(0.1)
    began = time.time()
    report = client.wait_for_audition(started.audition_id)
    seconds, record = report.job.ended_at.timestamp() - began, client.show(report.models[0].submission_id)
    builder = read_language(Folder(home / "artifacts" / record.artifact.key)).prompt_builder(
        record, record.max_input_tokens
    )
    requests: Requests = []
    transcripts = client.show_audition(report.audition_id, transcripts=True).transcripts
    for opening, transcript in zip(openings, transcripts, strict=True):
        chat: Conversation = opening
        requests.append([])
        for turn in transcript.turns:
            requests[-1].append((builder.build(chat := chat.then("user", turn.user)).token_ids, turn.tokens_written))
            chat = chat.then("bot", turn.reply)
    read = sum(turn.tokens_read for each in transcripts for turn in each.turns)
    print(f"the audition read {read:,} prompt tokens; its last prompts hold {sum(len(x[-1][0]) for x in requests):,}")
    return seconds, record, requests


async def stock(settings: Settings, model: Path, requests: Requests, *, together: bool) -> float:
    room = max(len(prompt) + tokens for scene in requests for prompt, tokens in scene) + 256
    threads, key = (await Machine.inspect(settings)).threads, secrets.token_hex(24)
    launch = Launch(model=model, context_tokens=SCENES * room, threads=threads, api_key=key, tuning=None)
    child, url = await start_engine(settings, launch, 600)
    limits, headers = httpx2.Limits(max_keepalive_connections=0), {"Authorization": f"Bearer {key}"}
    try:
        async with httpx2.AsyncClient(
            base_url=url, headers=headers, timeout=None, trust_env=False, limits=limits
        ) as http:

            async def play(scene: list[tuple[list[int], int]]) -> None:
                for prompt, tokens in scene:
                    body = {"prompt": prompt, "n_predict": tokens, "ignore_eos": True}
                    (await http.post("/completion", json=body)).raise_for_status()

            started = time.perf_counter()
            for batch in [requests] if together else [[scene] for scene in requests]:
                await asyncio.gather(*map(play, batch))
            return time.perf_counter() - started
    finally:
        await child.kill()


def main(home: Path, model: str, changes: dict[str, object]) -> None:
    settings = load_settings(home, port=0, quiet_seconds=1e9)
    with own_server(settings) as client:
        ours, record, requests = audition(client, home, model, changes)
    print(f"the audition took {ours:.0f} s", flush=True)
    file = home / "artifacts" / record.artifact.key / MODEL_FILE
    alone, batched = (asyncio.run(stock(settings, file, requests, together=each)) for each in (False, True))
    print(f"{record.engine}; {sum(tokens for scene in requests for _, tokens in scene):,} tokens written")
    print(f"one at a time {alone:.0f} s, bare batching {batched:.0f} s, the audition {ours:.0f} s")
    print(f"it gains {alone / ours:.2f} times, which is {batched / ours:.0%} of bare batching's {alone / batched:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    parser.add_argument("--max-output-tokens", type=int, default=350)
    parser.add_argument("--quantization", default="auto")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        params = {"max_output_tokens": arguments.max_output_tokens}
        main(Path(scratch), arguments.model, {"quantization": arguments.quantization, "generation_params": params})
