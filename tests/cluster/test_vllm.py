"""A real vLLM as a child process. tests/serving/test_replies.py runs on it too."""

import asyncio
import dataclasses
import json

import httpx2
import numpy as np
import pytest

from tests.support.engines import running_model
from tests.support.models import BARE, VLLM
from tests.support.servers import Server, eventually, has_ended
from tests.weights import tiny
from tests.weights.served import REFERENCE
from tiltyard.client import Conversation
from tiltyard.serving.engines.base import Request
from tiltyard.submission.fields import GenerationParams

__test__ = bool(VLLM)
ENGINE = {"engine": "vllm", "vllm_program": VLLM}


@pytest.mark.parametrize("case", ["gemma3-vision", "rslora-saved"])
def test_it_agrees_with_transformers(tmp_path, case):
    (tmp_path / "out").mkdir()
    with running_model(tiny.build(tmp_path, case), tmp_path / "out", None, ENGINE) as model:
        size = model.language.tokenizer.size
        answers = [model.run(model.engine.next_token(ids, size)) for ids in tiny.PROMPTS]
    for answer, logits in zip(answers, REFERENCE[case], strict=True):
        expected = logits[:size].astype(float) - np.logaddexp.reduce(logits[:size].astype(float))
        divergence = np.exp(expected) @ (expected - np.array([answer[token] for token in range(size)]))
        print(f"{case}: KL {divergence:.2g}")
        assert abs(divergence) < 0.003


def test_another_family_is_served_and_streams_and_a_cancelled_request_stops(tmp_path):
    def count(name):
        lines = httpx2.get(f"{model.engine.url}/metrics", trust_env=False).text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"vllm:{name}{{"))

    async def hang_up(request):
        heard = asyncio.Event()
        task = asyncio.create_task(model.engine.generate(dataclasses.replace(request, on_tokens=lambda _: heard.set())))
        await heard.wait()
        task.cancel()
        await asyncio.wait([task])

    with running_model("distilbert/distilgpt2", tmp_path, None, ENGINE) as model:
        tokenizer, runs = model.language.tokenizer, []
        params = GenerationParams(temperature=0, max_output_tokens=8)
        request = Request(tokenizer.text_ids("one, two, three, four,"), params, 1, 0, (), (), frozenset(), True)
        [whole] = model.run(model.engine.generate(request)).candidates
        assert tokenizer.decode(whole.token_ids).startswith(" five, six,")
        [streamed] = model.run(model.engine.generate(dataclasses.replace(request, on_tokens=runs.append))).candidates
        assert streamed == whole == ([token for run in runs for token in run], True)
        assert len(runs) > 1
        assert httpx2.post(f"{model.engine.url}/v1/completions", json={}, trust_env=False).status_code == 401

        model.run(hang_up(dataclasses.replace(request, params=params.model_copy(update={"max_output_tokens": 1000}))))
        eventually(lambda: count("generation_tokens_total") > 16 and not count("num_requests_running"))
        assert count("generation_tokens_total") < 500


def test_a_model_passes_every_stage_and_its_engine_dies_with_the_server(home, scripted):
    with Server(home, quiet_seconds=0, safety_samples=2, **ENGINE) as server:
        fields = {"model_repo": str(scripted), "formatter": BARE, "quantization": "int8"}
        assert server.client.wait(server.client.submit(fields).submission_id).failure.code == "needs_a_gpu"

        submission_id = server.deploy(scripted, formatter=BARE)
        assert server.client.chat(submission_id, Conversation().then("user", "4")).model_output == "One"
        server.client.evaluate(submission_id, safety=False, drift=True)
        eventually(lambda: server.stage(submission_id, "drift").state in ("done", "failed"))
        # Unquantized, it is its own reference.
        assert "Drift is 0.00" in server.log(submission_id)
        record = server.client.show(submission_id)
        assert (record.artifact.recipe, record.engine[:5], record.gpu_counts) == ("vllm/16bit/1", "vLLM ", {})
        assert json.loads((home / "artifacts" / record.artifact.key / "config.json").read_text())["dtype"] == "bfloat16"

        family = server.children()
        assert len(family) > 2
        server.process.kill()
        eventually(lambda: all(map(has_ended, family)), 60)
