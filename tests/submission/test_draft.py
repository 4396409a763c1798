import pytest

from tiltyard.errors import InvalidInput
from tiltyard.prompt.formatter import PRESETS
from tiltyard.submission.draft import check_draft, revised, window_is_open
from tiltyard.submission.mistakes import likely_mistakes, unknown_markers


@pytest.fixture
def check(settings):
    return lambda **fields: check_draft({"model_repo": "owner/name", **fields}, settings)


@pytest.fixture
def refusal(check):
    def refused(**fields):
        with pytest.raises(InvalidInput) as caught:
            check(**fields)
        [problem] = caught.value.problems
        return problem

    return refused


def test_both_sets_of_defaults(check):
    common = {"temperature": 1, "top_p": 1, "presence_penalty": 0, "frequency_penalty": 0, "repetition_penalty": 1}
    names = ("min_p", "top_k", "stopping_words", "max_input_tokens", "max_output_tokens", "best_of")
    for defaults, formatter, values in (
        (None, PRESETS["pygmalion"], (0, 40, ("\n",), 1024, 64, 8)),
        ("roleplay", "auto", (0.05, 0, (), 8192, 350, 1)),
    ):
        submission = check(defaults=defaults)
        assert submission.formatter == formatter
        assert submission.generation_params.model_dump() == common | dict(zip(names, values, strict=True))


def test_auto_has_no_stopping_words_unless_they_are_given(check):
    assert check(formatter="auto").generation_params.stopping_words == ()
    assert check(formatter="auto", generation_params={"stopping_words": "X"}).generation_params.stopping_words == ("X",)


def test_only_roleplays_default_window_may_shrink():
    assert window_is_open({"defaults": "roleplay", "generation_params": None})
    assert not window_is_open({"defaults": "roleplay", "generation_params": {"max_input_tokens": 8192}})
    assert not window_is_open({})


def test_a_revision_fills_the_gaps_afresh_and_can_change_one_template_of_a_preset(check):
    draft = {"formatter": "chatml", "generation_params": {"temperature": 0.5, "best_of": 2}}
    changed = check(**revised(draft, {"formatter": {"response_template": "X"}, "generation_params": {"best_of": None}}))
    assert changed.formatter == PRESETS["chatml"].model_copy(update={"response_template": "X"})
    assert (changed.generation_params.temperature, changed.generation_params.best_of) == (0.5, 8)
    assert check(**revised(draft, {"formatter": "auto"})).generation_params.stopping_words == ()


@pytest.mark.parametrize(
    ("template", "message", "fix"),
    [
        ("{message} hi}", 'a lone "}" at character 13', '"}}"'),
        ("{message} {", 'a lone "{" at character 11', '"{{"'),
        ("{char}: {message}", "{char} at character 1", "Did you mean {bot_name}?"),
        ("{message}{0}", "{0} at character 10", "may use {message}, {bot_name}, {user_name}"),
        ("{message.__class__}", "at character 1", "nothing else inside"),
        ("{message:>999999999}", "at character 1", "nothing else inside"),
        ("{memory}{message}", "{memory} at character 1", "may use {message}"),
        ("{bot_name}: ", "no {message}", "Put {message}"),
    ],
)
def test_a_bad_template_is_refused_with_its_position_and_fix(refusal, template, message, fix):
    problem = refusal(formatter={"bot_template": template})
    assert problem.field == "formatter.bot_template"
    assert message in problem.message
    assert fix in problem.fix


@pytest.mark.parametrize(
    ("name", "value", "fix"),
    [
        ("temprature", 1, "Did you mean generation_params.temperature?"),
        ("top_p", 0, "above 0, up to 1"),
        ("temperature", float("nan"), "0 (greedy) to 5"),
        ("temperature", "0,9", "0 (greedy) to 5"),
        ("best_of", True, "whole number"),
        ("best_of", 2.5, "whole number"),
        ("best_of", 129, "128 or less"),
        ("max_input_tokens", 31, "32 or more"),
        ("max_output_tokens", 2049, "2048 or less"),
        ("presence_penalty", -3, "-2 to 2"),
    ],
)
def test_a_bad_sampler_is_refused_with_the_nearest_field_or_the_range(refusal, name, value, fix):
    problem = refusal(generation_params={name: value})
    assert problem.field == f"generation_params.{name}"
    assert fix in problem.fix


@pytest.mark.parametrize(
    ("field", "value", "fix"),
    [
        ("temperature", 1, "Did you mean generation_params.temperature?"),
        ("formatter", "zephyr", "mistral, gemma, alpaca, metharme, tekken, auto"),
        ("formatter", ["chatml"], "Give the templates"),
        ("generation_params", "hot", "named settings"),
        ("model_repo", None, "owner/name"),
        ("model_repo", "../../etc", "owner/name"),
        ("model_repo", "a b/c", "owner/name"),
        ("tokenizer_repo", "../../etc", "owner/name"),
        ("quantization", "int2", "q4_k_m, iq4_xs, int8, int4 or none"),
        ("model_name", "\x1b[2J", "one line"),
        ("model_name", "\ud83d", "Remove it"),
    ],
)
def test_a_bad_field_is_refused(refusal, field, value, fix):
    problem = refusal(**{field: value})
    assert problem.field == field
    assert fix in problem.fix


def test_a_malformed_token_is_refused_without_being_repeated(refusal):
    problem = refusal(hf_token="hf_secret\nHost: x")
    assert problem.field == "hf_token"
    assert "hf_secret" not in str(problem)


def test_every_fault_is_reported_at_once(check):
    with pytest.raises(InvalidInput) as caught:
        check(generation_params={"top_p": 0, "min_p": 2})
    assert [each.field for each in caught.value.problems] == ["generation_params.top_p", "generation_params.min_p"]


def test_a_repos_web_address_and_chaiverses_quantization_name_are_understood(check):
    assert check(model_repo=" https://huggingface.co/owner/name/", quantization="s0") == check(quantization="int8")
    assert check(tokenizer_repo="https://hf.co/a/b", quantization="q4") == check(
        tokenizer_repo="a/b", quantization="int4"
    )


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"formatter": {"response_template": "'{bot_name}:'"}}, "quotes wrapped round it"),
        ({"formatter": {"bot_template": "{message}\\n"}}, "not a line break"),
        ({"formatter": {"bot_template": "{{char}}: {message}"}}, "stay literal"),
        ({"generation_params": {"stopping_words": ["\\n"]}}, "not a line break"),
        ({"generation_params": {"temperature": 0}}, "every candidate is the same"),
    ],
)
def test_likely_slips_draw_a_warning(check, fields, warning):
    [found] = likely_mistakes(check(**fields))
    assert warning in found


def test_the_presets_draw_no_warning_except_on_another_familys_tokenizer(check):
    assert not [slip for name in PRESETS for slip in likely_mistakes(check(formatter=name))]
    known = ["<|im_start|>", "<|im_end|>"]
    assert not list(unknown_markers(check(formatter="chatml"), known))
    assert "<|eot_id|>" in next(unknown_markers(check(formatter="llama3"), known))


@pytest.mark.parametrize("odd", ["\0", "\ud83d"])
def test_what_a_database_cannot_hold_is_refused_wherever_it_is(settings, odd):
    def function(extra_body):
        endpoint = {"url": "http://127.0.0.1:1", "model": "m", "extra_body": extra_body}
        return {"submission_type": "function", "endpoint": endpoint}

    for draft, field in (
        ({"model_repo": "a/b", "formatter": {"bot_template": f"{{message}}{odd}"}}, "formatter.bot_template"),
        (
            {"model_repo": "a/b", "generation_params": {"stopping_words": ["a", odd]}},
            "generation_params.stopping_words.1",
        ),
        (function({"a": [{"b": odd}]}), "endpoint.extra_body.a.0.b"),
        (function({odd: None}), "endpoint.extra_body"),
        (function({"a": float("nan")}), "endpoint.extra_body.a"),
    ):
        with pytest.raises(InvalidInput) as refusal:
            check_draft(draft, settings)
        assert refusal.value.problem.field == field


@pytest.mark.parametrize(
    ("typed", "name"), [("ChatML", "chatml"), ("Llama-3", "llama3"), ("Mistral V3-Tekken", "tekken")]
)
def test_a_preset_is_known_however_it_is_spelt(check, typed, name):
    assert check(formatter=typed).formatter == PRESETS[name]
    changed = revised({"formatter": typed}, {"formatter": {"response_template": "X"}})
    assert check(**changed).formatter.user_template == PRESETS[name].user_template
    assert check(formatter="Auto") == check(formatter="auto")


def test_a_format_without_an_end_token_stops_at_the_next_turn(check):
    assert "### Instruction:" in check(formatter="alpaca", defaults="roleplay").generation_params.stopping_words
    own = check(formatter="metharme", generation_params={"stopping_words": ["Sam:"]})
    assert own.generation_params.stopping_words[:2] == ("Sam:", "<|user|>")
    assert not list(unknown_markers(own, []))


@pytest.mark.parametrize(
    ("address", "revision", "file"),
    [
        ("https://huggingface.co/ann/fern/tree/main", "main", None),
        ("huggingface.co/ann/fern/tree/6.0bpw/", "6.0bpw", None),
        ("https://hf.co/ann/fern/tree/refs%2Fpr%2F2", "refs/pr/2", None),
        ("https://huggingface.co/ann/fern/blob/main/README.md#usage", "main", None),
        ("https://huggingface.co/ann/fern/blob/v2/fern%20Q6_K.gguf", "v2", "fern Q6_K.gguf"),
        ("https://huggingface.co/ann/fern/resolve/main/q4/fern.gguf?download=true", "main", "q4/fern.gguf"),
        ("https://huggingface.co/ann/fern?show_file_info=fern.gguf", "main", "fern.gguf"),
    ],
)
def test_a_hub_address_gives_the_repo_the_revision_and_the_file(check, address, revision, file):
    submission = check(model_repo=address)
    assert (submission.model_repo, submission.revision, submission.model_file) == ("ann/fern", revision, file)
    assert check(model_repo=address, revision="mine").revision == "mine"


def test_an_address_that_would_serve_something_else_is_refused(refusal):
    assert refusal(model_repo="https://huggingface.co/ann/fern/tree/main/checkpoint-9").field == "model_repo"
    assert refusal(tokenizer_repo="https://huggingface.co/ann/fern/tree/v2").field == "tokenizer_repo"


def test_samplers_and_thinking_that_would_surprise_get_a_warning(check):
    params = {"samplers": ["temperature"], "xtc_probability": 1, "xtc_threshold": 0.6, "max_thinking_tokens": 99}
    warnings = list(likely_mistakes(check(generation_params=params, formatter={"response_template": "<think>\n"})))
    assert "it leaves out top_k, xtc, so the order will be top_k, temperature, xtc" in warnings[0]
    fields = [each.partition(":")[0].partition(".")[2] for each in warnings]
    assert fields == ["samplers", "xtc_threshold", "max_thinking_tokens", "response_template"]
