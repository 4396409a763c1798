import itertools
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiltyard.errors import InvalidInput
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.formatter import PRESETS, Formatter
from tiltyard.prompt.truncation import Truncation

FENCED = {
    "memory_template": "<M>{memory}</M>",
    "prompt_template": "<P>{prompt}</P>",
    "bot_template": "<B>{message}</B>",
    "user_template": "<U>{message}</U>",
    "response_template": "<CUE>",
}
words = st.lists(st.sampled_from(["tide ", "lamp ", "😀", "語", "\n", "1984", "é"]), max_size=90).map("".join)
turns = st.builds(Turn, sender=st.sampled_from(["bot", "user"]), message=words)
chats = st.builds(
    Conversation, memory=words, prompt=words, chat_history=st.lists(turns, min_size=1, max_size=9).map(tuple)
)


def long_chat(count, **fields):
    history = [
        Turn(sender="bot" if n % 2 else "user", message=f"Turn {n} says that the tide is high.") for n in range(count)
    ]
    return Conversation(**fields).with_history(*history)


def between(text, tags):
    return re.findall(f"<([{tags}])>(.*?)</\\1>", text, re.DOTALL)


@given(chat=chats, window=st.integers(48, 400), whole=st.booleans(), stepped=st.booleans())
def test_every_rule_holds_for_any_conversation(real_language, chat, window, whole, stepped):
    tokenizer = real_language.tokenizer
    prompt = PromptBuilder(Formatter(**FENCED, truncate_by_message=whole), tokenizer, window).build(
        chat, stepped=stepped
    )
    pieces = between(prompt.model_input, "MPBU")
    memory, example, *kept = (text for _, text in pieces)
    messages = [turn.message for turn in chat.chat_history]

    assert len(prompt.token_ids) <= window
    assert "".join(f"<{tag}>{text}</{tag}>" for tag, text in pieces) + "<CUE>" == prompt.model_input
    assert chat.memory.startswith(memory)
    assert len(tokenizer.text_ids(memory)) <= window // 2
    assert chat.prompt.endswith(example)
    assert kept[1:] == messages[len(messages) - len(kept) + 1 :]
    assert messages[-len(kept)].endswith(kept[0])
    assert kept[-1] or not messages[-1]
    if kept != messages:
        assert example == ""
    if whole and len(kept) > 1:
        assert kept[0] == messages[-len(kept)]
    assert prompt.truncation.history_messages == len(messages) - len(kept)
    assert (prompt.truncation == Truncation()) == ((memory, example, kept) == (chat.memory, chat.prompt, messages))


@given(chat=chats, name=st.sampled_from([*PRESETS, "auto"]), window=st.integers(200, 400))
def test_every_preset_fits_the_window(real_language, chat, name, window):
    builder = PromptBuilder(PRESETS.get(name, name), real_language.tokenizer, window, real_language.chat_template)
    assert len(builder.build(chat).token_ids) <= window


def test_a_chat_that_fits_exactly_is_not_cut(real_language):
    chat = long_chat(9, prompt="An example.")
    whole = PromptBuilder(Formatter(), real_language.tokenizer, 4096).build(chat)
    assert PromptBuilder(Formatter(), real_language.tokenizer, len(whole.token_ids)).build(chat) == whole


def test_the_example_prompt_loses_its_start_before_any_history_goes(real_language):
    chat = long_chat(5, prompt="first " + "middle " * 100 + "last")
    prompt = PromptBuilder(Formatter(), real_language.tokenizer, 128).build(chat, stepped=False)
    assert "first" not in prompt.model_input
    assert "last\n<START>\nUser: Turn 0" in prompt.model_input
    assert len(prompt.token_ids) == 128
    assert prompt.truncation.prompt_tokens > 0 == prompt.truncation.history_tokens


def test_values_that_no_template_shows_take_no_room_and_are_not_reported(real_language):
    formatter = Formatter(memory_template="", prompt_template="")
    chat = long_chat(3, memory="lore " * 500, prompt="example " * 500)
    assert PromptBuilder(formatter, real_language.tokenizer, 64).build(chat).truncation == Truncation()


@pytest.mark.parametrize("name", ["pygmalion", "chatml", "auto"])
def test_a_growing_chat_is_cut_in_steps_so_that_most_turns_extend_the_last_prompt(real_language, name):
    builder = PromptBuilder(PRESETS.get(name, name), real_language.tokenizer, 1024, real_language.chat_template)
    stepped, exact = (
        [builder.build(long_chat(n), stepped=on).token_ids for n in range(101, 181, 2)] for on in (True, False)
    )

    def moves(prompts):
        return sum(later[:600] != earlier[:600] for earlier, later in itertools.pairwise(prompts))

    assert moves(stepped) <= 7
    assert moves(exact) == 39
    assert min(map(len, stepped)) >= 1024 - 256 - 30


def test_a_huge_newest_message_keeps_its_last_words_and_the_cue(real_language):
    chat = long_chat(3, memory="A keeper.").then("user", "opening " + "word " * 10_000 + "the end")
    prompt = PromptBuilder(Formatter(), real_language.tokenizer, 256).build(chat)
    assert prompt.model_input.startswith("Bot's Persona: A keeper.")
    assert prompt.model_input.endswith("word the end\nBot:")
    assert 250 <= len(prompt.token_ids) <= 256
    assert prompt.truncation.history_messages == 3
    assert prompt.truncation.newest_message_tokens > 9_700


@pytest.mark.parametrize("name", ["pygmalion", "auto"])
@pytest.mark.parametrize(
    "chat", [long_chat(2000), Conversation().then("user", "word " * 10_000)], ids=["turns", "size"]
)
def test_the_work_is_one_pass_over_the_input_and_a_few_windows(real_language, monkeypatch, name, chat):
    tokenizer, read = real_language.tokenizer, []
    encode = tokenizer.text_ids
    monkeypatch.setattr(tokenizer, "text_ids", lambda text: read.append(ids := encode(text)) or list(ids))
    prompt = PromptBuilder(PRESETS.get(name, name), tokenizer, 256, real_language.chat_template).build(chat)
    assert chat.chat_history[-1].message[-30:] in prompt.model_input
    assert sum(map(len, read)) < sum(len(encode(text)) for text in chat.texts()) + 25 * 256


def test_templates_that_leave_no_room_are_refused(real_language):
    with pytest.raises(InvalidInput, match="max_input_tokens: the templates and names leave no room"):
        PromptBuilder(Formatter(response_template="cue " * 40), real_language.tokenizer, 32).build(long_chat(1))
