import pytest

from tiltyard.errors import InvalidInput, parse
from tiltyard.serving.engines import vllm
from tiltyard.serving.overrides import Overrides
from tiltyard.serving.pools.base import context_tokens
from tiltyard.submission.fields import GenerationParams, Submission


def test_an_engine_takes_its_share_and_refuses_by_name_a_sampler_that_it_lacks():
    share = vllm.SAMPLERS - {"min_p"}
    assert GenerationParams(top_k=-1).values_for("it", share) == {
        name: 0 if name == "top_k" else GenerationParams.model_fields[name].default for name in share
    }
    with pytest.raises(InvalidInput, match=r"generation_params\.min_p: it has no such sampler"):
        GenerationParams(min_p=0.1).values_for("it", share)


@pytest.mark.parametrize(
    "params",
    [
        {"dry_multiplier": 0.8},
        {"xtc_probability": 0.5},
        {"top_n_sigma": 1},
        {"typical_p": 0.9},
        {"temperature": 2.5},
        {"repeat_last_n": 256, "presence_penalty": 1},
        {"samplers": ["min_p", "temperature"], "min_p": 0.1, "temperature": 1.2},
    ],
)
def test_vllm_refuses_by_name_what_it_lacks(params):
    with pytest.raises(InvalidInput) as refusal:
        vllm.sampler_values(GenerationParams(**params))
    assert refusal.value.problem.field == f"generation_params.{next(iter(params))}"


def test_vllm_takes_settings_that_change_nothing_and_its_own_order():
    on = {"temperature": 1.2, "min_p": 0.1, "top_p": 0.9}
    idle = {"dry_base": 3, "xtc_threshold": 0.3, "repeat_last_n": 64, "top_n_sigma": -1, "banned_strings": ["a"]}
    params = GenerationParams(**on, **idle, samplers="xtc;temperature;min_p;top_k;top_p;dry")
    assert vllm.sampler_values(params) == vllm.sampler_values(GenerationParams(**on))


def test_an_order_takes_other_spellings_and_gains_the_steps_that_it_leaves_out():
    params = GenerationParams(samplers=["Min-P", "tfs_z", "typical_p", "temp"], dry_multiplier=1, min_p=0.1)
    assert params.samplers == ("min_p", "typ_p", "temperature")
    assert params.steps_on() == ["dry", "top_k", "min_p"]
    with pytest.raises(InvalidInput, match="samplers: there is no sampler 'mirostat'"):
        parse(GenerationParams, {"samplers": "top_k, mirostat"})


def test_a_submission_without_the_later_fields_dumps_as_it_did_in_the_first_release():
    assert GenerationParams(dry_base=1.75, thinking=False).model_dump_json() == (
        '{"temperature":1.0,"top_p":1.0,"min_p":0.0,"top_k":40,"presence_penalty":0.0,"frequency_penalty":0.0,'
        '"repetition_penalty":1.0,"stopping_words":["\\n"],"max_input_tokens":1024,"max_output_tokens":64,"best_of":8}'
    )
    used = GenerationParams(dry_sequence_breakers=[], thinking=True, banned_strings="a b")
    assert GenerationParams.model_validate(used.model_dump(mode="json")) == used


def test_a_request_alters_a_submission_only_where_it_makes_a_difference():
    own = Submission(model_repo="a/b", generation_params=GenerationParams(dry_multiplier=1, banned_strings=["a"]))
    same = {"xtc_threshold": 0.2, "top_n_sigma": -1, "banned_strings": [], "thinking": False, "samplers": ["dry"]}
    assert not Overrides(GenerationParams(**same)).alters(own)
    for change in ({"dry_multiplier": 0}, {"dry_base": 2}, {"thinking": True}, {"banned_strings": ["b"]}):
        assert Overrides(GenerationParams(**change)).alters(own), change


def test_a_thought_counts_towards_the_window_only_when_thinking_is_on():
    off, on = (GenerationParams(thinking=each, max_thinking_tokens=1000) for each in (False, True))
    assert (context_tokens(off), context_tokens(on)) == (4096, 10240)
    assert Overrides(on).fitted(GenerationParams(), 1500).max_input_tokens == 1500 - 1000 - 64
