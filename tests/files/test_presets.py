"""SillyTavern's presets, in and out. `make test-sillytavern` compares the prompts with SillyTavern's own."""

import json

import pytest

from tests.support.application import invoke
from tests.support.models import CHATML, byte_tokenizer, sentencepiece_tokenizer
from tiltyard.errors import InvalidInput
from tiltyard.files.presets import read_presets
from tiltyard.prompt.chat_template import ChatTemplateRenderer
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.formatter import PRESETS, Formatter
from tiltyard.prompt.rendering import EstimatingTokenizer, TemplateRenderer
from tiltyard.prompt.tokenizer import RepoTokenizer
from tiltyard.submission.fields import GenerationParams
from tiltyard.submission.presets import as_presets

CHAT = (
    Conversation(memory="Card.", bot_name="Wren", user_name="Sam")
    .then("user", "Hi")
    .then("bot", "Yo")
    .then("user", "So?")
)
INSTRUCT = {"name": "Mine", "input_sequence": "<ask>", "output_sequence": "<say {{name}}>", "output_suffix": "{end}\n"}
INSTRUCT |= {
    "wrap": True,
    "names_behavior": "force",
    "story_string_prefix": "<top>",
    "first_output_sequence": "<first>",
}
STORY = "{{#if system}}{{system}}\n{{/if}}{{#if description}}About {{char}}: {{description}}{{/if}}"
CONTEXT = {
    "name": "Mine",
    "story_string": STORY + "{{#if scenario}}Where: {{scenario}}{{/if}}\n{{trim}}",
    "chat_start": "***",
}
SAMPLERS = {
    "temp": 1.5,
    "top_k": 0,
    "top_p": 1,
    "rep_pen": 1.1,
    "rep_pen_range": 512,
    "nsigma": 0,
    "top_a": 0.2,
    "tfs": "1",
}
SAMPLERS |= {
    "min_p": 0.1,
    "temperature_last": True,
    "banned_tokens": '"a wink"\n[1, 2]',
    "genamt": "300",
    "max_length": 4096,
}


def text(formatter):
    return TemplateRenderer(Formatter.model_validate(formatter), EstimatingTokenizer()).render(CHAT)


def test_presets_become_a_formatter_and_samplers_and_the_rest_is_named(home, tmp_path):
    files = {"i": INSTRUCT, "c": CONTEXT, "s": SAMPLERS, "p": {"name": "Mine", "content": "Be {{char}}."}}
    for name, preset in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(preset))
    flags = [each for name in files for each in ("--preset", tmp_path / f"{name}.json")]
    done = invoke(home, "check", "owner/name", *flags, "--set", "top_k=7", "--json")
    found = json.loads(done.stdout)
    assert text(found["formatter"]) == (
        "<top>\nBe Wren.\nAbout Wren: Card.\n\n***\n<ask>\nHi\n<say Wren>\nYo{end}\n<ask>\nSo?\n<say Wren>\n"
    )
    params = GenerationParams.model_validate(found["generation_params"])
    assert (params.temperature, params.top_k, params.repeat_last_n, params.banned_strings) == (1.5, 7, 512, ("a wink",))
    assert (params.steps_on()[-1], params.max_input_tokens, params.best_of, params.stopping_words) == (
        "temperature",
        3796,
        1,
        ("<ask>",),
    )
    for name in ("top_a", "[1, 2]", "first_output_sequence", "{{scenario}}"):
        assert name in done.stderr
    assert "tfs" not in done.stderr
    alone = invoke(home, "check", tmp_path / "s.json", "--set", "model_repo=owner/name", "--json")
    assert json.loads(alone.stdout)["generation_params"]["min_p"] == 0.1


@pytest.mark.parametrize(("written", "window"), [(300.0, 4096.0), ("300.0", "4096")])
def test_lengths_are_read_however_their_numbers_are_written(written, window):
    params = read_presets([("file", SAMPLERS | {"genamt": written, "max_length": window})])[0]["generation_params"]
    assert (params["max_output_tokens"], params["max_input_tokens"]) == (300, 3796)


@pytest.mark.parametrize("name", PRESETS)
def test_a_submission_exports_as_presets_that_bring_it_back(name):
    changed = {"temperature": 1.4, "dry_multiplier": 0.8, "xtc_probability": 0.5, "banned_strings": ["a wink"]}
    params = GenerationParams(**changed, samplers=["min_p", "temperature"], min_p=0.1, best_of=1)
    exported = as_presets("Winner", PRESETS[name], params)
    changes, remarks = read_presets([("file", json.loads(json.dumps(exported.file)))])
    back = GenerationParams.model_validate({x: y for x, y in changes["generation_params"].items() if y is not None})
    assert (back.turned_on(), back.max_input_tokens, remarks, exported.notes) == (params.turned_on(), 1024, [], [])
    original = text(PRESETS[name]).removeprefix("<s>").removeprefix("<|begin_of_text|>")
    assert text(changes["formatter"]).replace("Card.\n", "Card.", 1) == original


MISTRAL = "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no') }}{% elif m.role == 'user' %}"
MISTRAL += "[INST]{{ m.content }}[/INST]{% else %}{{ m.content }}</s>{% endif %}{% endfor %}"


@pytest.mark.parametrize(
    ("template", "vocabulary", "bots"),
    [
        (CHATML, byte_tokenizer, "<|im_start|>assistant\n{message}<|im_end|>\n"),
        (MISTRAL, sentencepiece_tokenizer, "{message}</s>"),
    ],
)
def test_a_chat_template_has_a_formatter_that_is_like_it(template, vocabulary, bots):
    tokenizer = RepoTokenizer(json.dumps(vocabulary()))
    renderer = ChatTemplateRenderer(template, tokenizer)
    assert renderer.as_formatter().bot_template == bots
    assert text(renderer.as_formatter()).replace("Card.\n", "Card.") == tokenizer.unseal(renderer.render(CHAT))


@pytest.mark.parametrize(
    ("presets", "message"),
    [
        ([INSTRUCT, INSTRUCT], "of the same kind"),
        ([{"first_mes": "Hi"}], "is a character card, not a SillyTavern preset"),
        ([SAMPLERS | {"temp": 9}], "file0, temperature"),
    ],
)
def test_a_bad_preset_is_refused_with_its_cause(presets, message):
    with pytest.raises(InvalidInput, match=message):
        read_presets((f"file{n}", each) for n, each in enumerate(presets))
