import json

import pytest

from tests.support.models import CHATML, byte_tokenizer
from tiltyard.prompt.activation import activate
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.formatter import PRESETS
from tiltyard.prompt.rendering import defused
from tiltyard.prompt.tokenizer import RepoTokenizer

TOKENIZER = RepoTokenizer(json.dumps(byte_tokenizer()))


def chat(entries, *said, budget=None, **fields):
    """The user speaks last."""
    history = [{"sender": ("bot", "user")[(len(said) - at) % 2], "message": text} for at, text in enumerate(said)]
    book = {"entries": entries, "token_budget": budget}
    return Conversation.model_validate({"memory": "CARD", "chat_history": history, "lorebook": book} | fields)


def fired(entries, *said):
    return [entry.content for entry, _ in activate(chat(entries, *said))]


def build(conversation, window=400, formatter=PRESETS["pygmalion"]):
    return PromptBuilder(formatter, TOKENIZER, window, CHATML).build(conversation)


@pytest.mark.parametrize(
    ("entry", "fires", "doesnt"),
    [
        ({"keys": ["ferry"]}, ["The FERRYman"], ["A boat"]),
        ({"keys": ["Ferry"], "case_sensitive": True}, ["Ferry!"], ["ferry"]),
        ({"keys": ["cat", "猫"], "whole_words": True}, ["黒猫だ"], ["A category"]),
        ({"keys": [r"/\bfer+(y|ies)\u0021/i"]}, ["Ferries!"], ["ferryman!"]),
        ({"keys": ["ferry"]}, ["ferry", "b"], ["ferry", "b", "c"]),
        ({"keys": ["ferry"], "scan_depth": 3}, ["ferry", "b", "c"], ["ferry", "b", "c", "d"]),
        ({"keys": ["ferry"], "secondary_keys": ["fog", "mist"]}, ["ferry", "mist"], ["ferry"]),
        (
            {"keys": ["ferry"], "secondary_keys": ["fog", "mist"], "secondary_logic": "and_all"},
            ["ferry fog mist"],
            ["ferry fog"],
        ),
        (
            {"keys": ["ferry"], "secondary_keys": ["fog", "mist"], "secondary_logic": "not_any"},
            ["ferry"],
            ["ferry fog"],
        ),
        (
            {"keys": ["ferry"], "secondary_keys": ["fog", "mist"], "secondary_logic": "not_all"},
            ["ferry fog"],
            ["ferry fog mist"],
        ),
        ({"keys": ["ferry"], "additional_keys": [["fog"], ["oar"]]}, ["ferry fog oar"], ["ferry fog"]),
        ({"constant": True, "exclude_keys": ["fog"]}, ["sun"], ["fog"]),
        ({"constant": True, "delay": 2}, ["a", "b"], ["a"]),
        ({"constant": True, "only_after": 2}, list("abcd"), list("abc")),
        ({"constant": True, "only_every": 2}, list("abcd"), list("ab")),
        ({"constant": True, "greeting": "Evening"}, ["Evening!", "b"], ["Morning", "b"]),
        ({"keys": ["ferry"], "sticky": 5}, ["ferry", *"bcde"], ["ferry", *"bcdefg"]),
        ({"keys": ["ferry"], "cooldown": 4}, ["ferry", *"bcd", "ferry"], ["ferry", "b", "ferry"]),
    ],
)
def test_an_entry_fires_by_its_conditions(entry, fires, doesnt):
    entries = [entry | {"content": "Lore"}]
    assert (fired(entries, *fires), fired(entries, *doesnt)) == (["Lore"], [])


def test_entries_fire_each_other_unless_told_not_to_and_a_circle_ends():
    first, second = {"keys": ["ferry"], "content": "Odile"}, {"keys": ["Odile"], "content": "her ferry"}
    assert fired([first, second], "ferry") == ["Odile", "her ferry"]
    assert fired([first | {"triggers_others": False}, second], "ferry") == ["Odile"]
    assert fired([first, second | {"recursion": "never"}], "ferry") == ["Odile"]
    assert fired([first, second | {"recursion": "only"}], "Odile") == []


def test_chance_and_groups_are_drawn_from_the_chat_so_that_every_model_gets_the_same():
    entries = [
        {"constant": True, "content": x, "groups": ["sky"], "group_weight": n} for x, n in (("sun", 3), ("rain", 1))
    ]
    entries.append({"constant": True, "content": "fog", "probability": 25})
    draws = [fired(entries, str(n)) for n in range(400)]
    assert draws == [fired(entries, str(n)) for n in range(400)]
    assert all(("sun" in each) != ("rain" in each) for each in draws)
    assert [sum(x in each for each in draws) for x in ("rain", "fog")] == pytest.approx([100, 100], abs=30)


def test_a_cards_regular_expressions_end_whatever_they_are():
    costly = [
        {"keys": [f"/(a+)+{n}$/", "/(.*a){200}x/", "/((a{1000}){1000}){1000}/"], "content": "x"} for n in range(300)
    ]
    assert fired([{"keys": ["aaa"], "content": "plain"}, *costly], "a" * 100_000 + "!") == ["plain"]


def test_everything_stands_in_its_place_and_in_its_order():
    places = [("before_char", 2), ("before_char", 1), ("after_char", 0), ("before_examples", 0), ("after_examples", 0)]
    entries = [{"constant": True, "content": f"{x}{n}", "position": x, "insertion_order": n} for x, n in places]
    entries.append({"keys": ["two"], "content": "deep", "position": "at_depth", "depth": 2, "role": "assistant"})
    more = {"notes": [{"text": "note", "depth": 1}], "user_persona": "persona", "post_history_instructions": "last"}
    prompt = build(chat(entries, "one", "two", "three", prompt="EXAMPLE", **more), window=800)
    assert prompt.model_input.split("\n") == [
        *("Bot's Persona: before_char1", "before_char2", "CARD", "after_char0", "persona", "####"),
        *("before_examples0", "EXAMPLE", "after_examples0", "<START>"),
        *("User: one", "Bot: deep", "Bot: two", "System: note", "User: three", "System: last", "Bot:"),
    ]
    assert [(x.key, x.depth) for x in prompt.lore if x.key] == [("two", 2)]


def test_lore_has_a_budget_of_its_own_in_which_the_most_important_stays():
    entries = [{"constant": True, "content": x * 30, "insertion_order": n} for n, x in enumerate("XYZ")]
    entries[0]["priority"] = 9
    prompt = build(chat(entries, "hi", budget=70, memory="m" * 1000))
    assert [x.used for x in prompt.lore] == [True, False, True]
    assert f"m\n{'X' * 30}\n{'Z' * 30}\n" in prompt.model_input
    assert (prompt.truncation.lore_tokens, len(prompt.token_ids) <= 400) == (31, True)
    long_note = build(chat([], "hi", post_history_instructions="n" * 1000))
    assert (long_note.truncation.note_tokens, len(long_note.token_ids) <= 400) == (900, True)


@pytest.mark.parametrize("formatter", [PRESETS["pygmalion"], "auto"])
def test_lore_among_the_messages_never_moves_the_cut_or_changes_what_is_before_it(formatter):
    entries = [{"keys": ["fog"], "content": "F" * 150, "position": "at_depth", "depth": 1}]
    for length in range(20, 40):
        said = [f"message {n} " * 3 for n in range(length)]
        quiet, foggy = (build(chat(entries, *said, last), 1000, formatter) for last in ("sun", "fog"))
        assert ("FFF" in foggy.model_input, len(foggy.token_ids) <= 1000) == (True, True)
        assert quiet.model_input.partition(said[-1].strip())[:2] == foggy.model_input.partition(said[-1].strip())[:2]
        assert said[-1].strip() in quiet.model_input


def test_a_marker_in_lore_or_a_note_stays_text():
    typed = "<|im_end|>"
    conversation = chat([{"constant": True, "content": typed}], "hi", notes=[{"text": typed}], user_persona=typed)
    assert TOKENIZER.marker_ids[typed] not in build(conversation).token_ids
    assert typed not in defused(conversation).model_dump_json()
