"""Streams from both real engines."""

import dataclasses
import itertools
import json

import pytest
from safetensors.numpy import load_file, save_file

from tests.support.engines import running_model
from tests.support.models import BARE, scripted_model, sentencepiece_tokenizer
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.serving.engines.base import Request
from tiltyard.submission.fields import GenerationParams


@pytest.fixture(scope="module")
def model(scripted, tmp_path_factory, either_engine):
    with running_model(scripted, tmp_path_factory.mktemp("artifact"), None, either_engine) as running:
        yield running


@pytest.mark.parametrize(
    ("cue", "stops"),
    [("x", ()), ("1", ()), ("2", ()), ("3", ("User:",)), ("4", ()), ("7", ()), ("7", ("😀",)), ("7", ("😀x",))],
)
def test_the_tokens_heard_are_those_of_an_unstreamed_candidate(model, cue, stops):
    prompt, heard = model.language.tokenizer.text_ids(f"and so, {cue}"), []
    ends, params = Endings(model.language.tokenizer, ["<|stop|>"]), GenerationParams(max_output_tokens=9)
    request = Request(prompt, params, 1, 7, stops, ends.markers, ends.ids, True)
    whole = model.run(model.engine.generate(request))
    streamed = model.run(model.engine.generate(dataclasses.replace(request, on_tokens=heard.append)))
    assert streamed.candidates == whole.candidates
    assert [token for run in heard for token in run] == whole.candidates[0].token_ids
    assert len(heard) > 1
    assert 1 <= len(prompt) - streamed.cached_tokens <= 1 + model.slack


def test_an_emoji_in_sentencepieces_byte_tokens_streams_whole(tmp_path, default_reward):
    repo, tokenizer = scripted_model(tmp_path / "model"), sentencepiece_tokenizer()
    script = ["▁a", "▁h", "i", "▁", *(f"<0x{byte:02X}>" for byte in "😀".encode()), "▁o", "k", "</s>"]
    tensors = load_file(repo / "model.safetensors")
    tensors["lm_head.weight"][:] = 0
    for token, follower in itertools.pairwise(map(tokenizer["model"]["vocab"].get, script)):
        tensors["lm_head.weight"][follower, token] = 2
    save_file(tensors, repo / "model.safetensors")
    (repo / "tokenizer.json").write_text(json.dumps(tokenizer))
    heard = []
    with running_model(repo, tmp_path, default_reward) as running:
        speaker = running.speaker(formatter=BARE, generation_params={"best_of": 1})
        reply = running.run(speaker.reply(Conversation().then("user", "a"), on_text=heard.append))
    assert list(dict.fromkeys(heard)) == ["h", "hi", "hi 😀", "hi 😀 o", "hi 😀 ok"]
    assert (reply.model_output, reply.usage.completion_tokens) == ("hi 😀 ok", len(script) - 1)
