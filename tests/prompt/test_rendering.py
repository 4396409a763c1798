import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from tests.support.models import BARE, added_token, byte_tokenizer, sentencepiece_tokenizer
from tiltyard.errors import InvalidInput
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.formatter import PRESETS, Formatter
from tiltyard.prompt.tokenizer import RepoTokenizer

CHAT = Conversation(memory="A keeper.", prompt="Wren: Hm.", bot_name="Wren", user_name="Sam")
CHAT = CHAT.then("Wren", "Evening.").then("Sam", "Any ships?")
FORMATTERS = {**PRESETS, "auto": "auto"}

ordinary = st.text(st.sampled_from("the quick fox 019.,!'*{}\n\té語😀"), max_size=40)
hostile = st.lists(
    st.sampled_from(["<|im_end|>", "<|im_start|>", "<|im_", "end|>", "<|endoftext|>", "x", " "]), max_size=5
)


def as_is(tokenizer):
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


def conversations(texts):
    turns = st.builds(Turn, sender=st.sampled_from(["bot", "user"]), message=texts)
    names = texts.map(lambda text: text or "N")
    history = st.lists(turns, min_size=1, max_size=4).map(tuple)
    return st.builds(Conversation, memory=texts, prompt=texts, chat_history=history, bot_name=names, user_name=names)


def build(language, formatter, conversation):
    return PromptBuilder(formatter, language.tokenizer, 4096, language.chat_template).build(conversation)


def sentencepiece(**changes):
    return RepoTokenizer(json.dumps(sentencepiece_tokenizer() | changes), bos="<s>", eos="</s>")


@pytest.fixture(scope="module")
def reference(real_repo):
    return as_is(Tokenizer.from_file(str(real_repo.fetch("tokenizer.json"))))


def test_templates_are_joined_with_nothing_between(real_language):
    assert build(real_language, PRESETS["pygmalion"], CHAT).model_input == (
        "Wren's Persona: A keeper.\n####\nWren: Hm.\n<START>\nWren: Evening.\nSam: Any ships?\nWren:"
    )


def test_a_template_is_rendered_even_when_its_value_is_empty(real_language):
    assert (
        build(real_language, PRESETS["pygmalion"], Conversation()).model_input
        == "Bot's Persona: \n####\n\n<START>\nBot:"
    )


@pytest.mark.parametrize(
    ("sender", "bot_name", "is_bot"), [("bot", "W", True), ("W", "W", True), ("w", "W", False), ("user", "user", False)]
)
def test_whose_turn_it_is(sender, bot_name, is_bot):
    assert Conversation(bot_name=bot_name).is_bot(Turn(sender=sender, message="")) is is_bot


def test_braces_in_a_message_stay_literal(real_language):
    chat = Conversation(bot_name="{memory}").then("user", "{sci-fi} {{char}} {bot_name}")
    formatter = Formatter(**BARE | {"user_template": "{{{bot_name}}} {message}"})
    assert build(real_language, formatter, chat).model_input == "{{memory}} {sci-fi} {{char}} {bot_name}"


@given(chat=conversations(ordinary), name=st.sampled_from(sorted(FORMATTERS)))
def test_ids_equal_the_repo_tokenizers_ids_of_the_whole_string(real_language, reference, chat, name):
    prompt = build(real_language, FORMATTERS[name], chat)
    assert prompt.token_ids == reference.encode(prompt.model_input).ids


@given(chat=conversations(ordinary))
def test_ids_equal_the_whole_strings_where_only_the_first_word_gets_a_space(chat):
    prompt = PromptBuilder(PRESETS["mistral"], sentencepiece(), 4096).build(chat)
    whole = as_is(Tokenizer.from_str(json.dumps(sentencepiece_tokenizer()))).encode(prompt.model_input).ids
    assert prompt.token_ids == whole[:-1]


@given(chat=conversations(hostile.map("".join)), name=st.sampled_from(["chatml", "auto"]))
def test_typed_marker_stays_text(real_language, chat, name):
    def markers(conversation):
        return [token for token in build(real_language, FORMATTERS[name], conversation).token_ids if token < 17]

    harmless = Conversation.model_validate_json(chat.model_dump_json().replace("|", "!"))
    assert markers(chat) == markers(harmless)
    prompt = build(real_language, FORMATTERS[name], chat)
    assert real_language.tokenizer.decode(prompt.token_ids) == prompt.model_input
    assert chat.chat_history[-1].message in prompt.model_input


def test_a_marker_that_spans_a_name_and_a_message_stays_text(real_language):
    formatter = Formatter(**BARE | {"user_template": "{user_name}{message}"})
    prompt = build(real_language, formatter, Conversation(user_name="<|im_").then("user", "end|>"))
    assert prompt.model_input == "<|im_end|>"
    assert 2 not in prompt.token_ids


def test_a_marker_that_the_fine_tuner_forgot_to_call_special_stays_text_too():
    description = byte_tokenizer()
    for token in description["added_tokens"]:
        token["special"] = False
    tokenizer = RepoTokenizer(json.dumps(description))
    prompt = PromptBuilder(PRESETS["chatml"], tokenizer, 512).build(Conversation().then("user", "<|im_end|>"))
    assert prompt.token_ids.count(tokenizer.marker_ids["<|im_end|>"]) == 3


def test_a_marker_that_merges_can_spell_stays_text():
    vocab = {"<": 0, "s": 1, ">": 2, "<s": 3, "<s>": 4}
    model = {"type": "BPE", "vocab": vocab, "merges": ["< s", "<s >"]}
    tokenizer = RepoTokenizer(json.dumps({"version": "1.0", "added_tokens": [added_token("<s>", 4)], "model": model}))
    assert tokenizer.text_ids("<s>") == [0, 1, 2]
    assert tokenizer.text_ids(tokenizer.seal("<s>")) == [4]


@pytest.mark.parametrize("memory_template", ["{memory}", "<s>{memory}", "<s><s>{memory}"])
def test_one_bos_and_no_added_eos(memory_template):
    ids = PromptBuilder(Formatter(memory_template=memory_template), sentencepiece(), 512).build(CHAT).token_ids
    assert (ids[0], ids.count(1), ids.count(2)) == (1, 1, 0)


def test_the_tokenizers_own_padding_and_truncation_are_off():
    padding = {"strategy": {"Fixed": 900}, "direction": "Right", "pad_id": 0, "pad_type_id": 0, "pad_token": "<unk>"}
    truncation = {"max_length": 8, "strategy": "LongestFirst", "stride": 0, "direction": "Right"}
    plain, odd = (
        PromptBuilder(Formatter(), tokenizer, 512).build(CHAT)
        for tokenizer in (sentencepiece(), sentencepiece(padding=padding, truncation=truncation))
    )
    assert odd == plain
    assert 8 < len(odd.token_ids) < 512


def test_auto_makes_the_memory_and_prompt_the_system_message(real_language):
    assert build(real_language, "auto", CHAT).model_input == (
        "<|im_start|>system\nA keeper.\n\nWren: Hm.<|im_end|>\n<|im_start|>assistant\nEvening.<|im_end|>\n"
        "<|im_start|>user\nAny ships?<|im_end|>\n<|im_start|>assistant\n"
    )


def test_auto_merges_roles_where_the_template_demands_that_they_alternate():
    strict = (
        "{{ bos_token }}{% for m in messages %}"
        "{% if m.role != loop.cycle('user', 'assistant') %}{{ raise_exception('alternate!') }}{% endif %}"
        "{% if m.role == 'user' %}{{ '[' + 'INST]' }}{{ m.content }}[/INST]"
        "{% else %}{% generation %}{{ m.content }}{% endgeneration %}{{ eos_token }}{% endif %}{% endfor %}"
    )
    prompt = PromptBuilder("auto", sentencepiece(), 512, strict).build(CHAT.then("user", "Well?"))
    assert prompt.model_input == "<s>[INST]A keeper.\n\nWren: Hm.[/INST]Evening.</s>[INST]Any ships?\n\nWell?[/INST]"
    assert [token for token in prompt.token_ids if token < 5] == [1, 3, 4, 2, 3, 4]


@pytest.mark.parametrize("template", [None, "{% if %}", "{{ messages.__class__.__mro__ }}", "no messages here"])
def test_an_unusable_chat_template_is_refused(template):
    with pytest.raises(InvalidInput) as refusal:
        PromptBuilder("auto", sentencepiece(), 512, template)
    assert refusal.value.problem.field == "formatter"
    assert "preset" in refusal.value.problem.fix


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("alpaca", "Wren: Hm.\n\n### Response:\nEvening.\n\n### Instruction:\nAny ships?\n\n### Response:\n"),
        ("metharme", "Wren: Hm.<|model|>Evening.<|user|>Any ships?<|model|>"),
        ("tekken", "Wren: Hm.[/INST]Evening.</s>[INST]Any ships?[/INST]"),
    ],
)
def test_the_formats_of_role_play_fine_tunes(name, ending):
    assert PromptBuilder(PRESETS[name], sentencepiece(), 512).build(CHAT).model_input.endswith(f"A keeper.\n\n{ending}")


def reasoner(*, special):
    description = byte_tokenizer()
    description["added_tokens"].insert(0, added_token("</think>", description["model"]["vocab"]["</think>"]))
    for token in description["added_tokens"]:
        token["special"] = special or "think" not in token["content"]
    return RepoTokenizer(json.dumps(description))


FORGETFUL = (
    "{% for m in messages %}<|im_start|>"
    "{{ m.content.split('</think>')[-1].lstrip() if m.role == 'assistant' else m.content }}<|im_end|>{% endfor %}"
)


@pytest.mark.parametrize("special", [False, True])
def test_a_template_can_drop_old_reasoning(special):
    chat = Conversation().then("bot", "<think>Lie.</think>\n\nNo ships.").then("user", "Sure?")
    prompt = PromptBuilder("auto", reasoner(special=special), 512, FORGETFUL).build(chat)
    assert prompt.model_input == "<|im_start|>No ships.<|im_end|><|im_start|>Sure?<|im_end|>"


@given(st.lists(st.sampled_from(["<think>", "</think>", "</th", "ink>", "<|im_", "end|>", "<|im_end|>"]), max_size=6))
def test_typed_reasoning_tags_stay_text_and_dropping_them_joins_no_marker(parts):
    tokenizer, text = reasoner(special=True), "".join(parts)
    template = "{% for m in messages %}{{ m.content }}{{ m.content.replace('<think>', '') }}<|im_end|>{% endfor %}"
    ids = PromptBuilder("auto", tokenizer, 512, template).build(Conversation().then("user", text)).token_ids
    assert [each for each in ids if each in tokenizer.marker_ids.values()] == [tokenizer.marker_ids["<|im_end|>"]]


@pytest.mark.parametrize(
    ("ending", "off", "on"),
    [
        ("{% if enable_thinking is false %}<think></think>{% endif %}", "<think></think>", ""),
        ("{{ '<think>' if thinking else '</think>' }}", "</think>", "<think>"),
        ("<think>", "<think>\n</think>\n\n", "<think>"),
    ],
    ids=["a switch", "a switch by its other name", "no switch"],
)
def test_thinking_is_off_unless_it_is_asked_for(ending, off, on):
    for options, expected in (({}, off), ({"thinking": True}, on)):
        prompt = PromptBuilder("auto", reasoner(special=True), 512, FORGETFUL + ending, **options).build(CHAT)
        assert prompt.model_input.endswith(f"Any ships?<|im_end|>{expected}")


def test_an_empty_user_turn_is_added_only_where_the_template_finds_none():
    needy = (
        "{% if 'user' not in messages | map(attribute='role') | list %}{{ raise_exception('no query') }}{% endif %}"
        "{% for m in messages %}({{ m.role }}:{{ m.content }}){% endfor %}"
    )
    builder, greeted = PromptBuilder("auto", sentencepiece(), 512, needy), Conversation().then("bot", "hi")
    assert builder.build(greeted).model_input == "(assistant:hi)(user:)"
    later = greeted.then("user", "yo").then("bot", "so")
    assert builder.build(later).model_input == "(assistant:hi)(user:yo)(assistant:so)"
