"""Swipes, kept replies and requests that are no turn, on real records and without a server."""

import asyncio

import pytest

from tests.support.arenas import add_models
from tests.support.players import prose
from tests.support.records import open_records
from tiltyard.chat.play import matching, tally
from tiltyard.chat.play.dialogue import dialogue_of
from tiltyard.errors import parse
from tiltyard.rating.rotation import Draw
from tiltyard.web.compat.openai.requests import ChatCompletionRequest, CompletionRequest

CARD, HELLO = ("system", "Wren keeps a lighthouse."), ("assistant", "Evening.")
# Each lays out a system message, the user's, the bot's, and the cue for the bot.
FORMATS = {
    "chatml": (
        *(f"<|im_start|>{x}\n{{}}<|im_end|>\n" for x in ("system", "user", "assistant")),
        "<|im_start|>assistant\n",
    ),
    "mistral": ("[INST]{}[/INST]", "[INST]{}[/INST]", "{}</s>", ""),
    "alpaca": ("### Input:\n{}\n\n", "### Instruction:\n{}\n\n", "### Response:\n{}\n\n", "### Response:\n"),
    "names": ("{}\n", "Sam: {}\n", "Wren: {}\n", "Wren:"),
}


def formatted(name, messages, ending=None):
    *templates, cue = FORMATS[name]
    by_role = dict(zip(("system", "user", "assistant"), templates, strict=True))
    return "".join(by_role[role].format(text) for role, text in messages) + (cue if ending is None else ending)


class Player:
    def __init__(self, records, settings):
        self._records = records
        [self._model] = asyncio.run(records.write(add_models, settings, 1))

    def ask(self, *messages, prompt=None, reply=None):
        body = {"prompt": prompt} if prompt else {"messages": [{"role": x, "content": text} for x, text in messages]}
        [request] = parse(CompletionRequest if prompt else ChatCompletionRequest, body).chat_requests()
        play, text = matching.Play("tonight", "ann", request, dialogue_of(request, None)), reply or prose()

        def serve(session):
            place = matching.recognise(session, play)
            matching.save(session, play, place, "", Draw([], 0, 0), self._model, matching.stopped(text, request))

        asyncio.run(self._records.write(serve))
        return "assistant", text

    @property
    def outcomes(self):
        return [each.outcome for each in reversed(asyncio.run(self._records.read(tally.read_tally, "ann")).latest)]


@pytest.fixture
def player(home, settings):
    with open_records(home) as records:
        yield Player(records, settings)


@pytest.fixture(params=[None, *FORMATS])
def ask(request, player):
    """As Chat Completion, and as Text Completion in each format."""
    return (lambda *said: player.ask(prompt=formatted(request.param, said))) if request.param else player.ask


def test_the_next_turn_shows_which_swipe_was_kept_though_it_was_edited_and_not_the_last(ask, player):
    chat = [CARD, HELLO, ("user", "Any ships?")]
    _, (_, second), _ = (ask(*chat) for _ in range(3))
    assert player.outcomes == ["open"] * 3
    ask(*chat, ("assistant", f"*She nods.* {second[:90]}"), ("user", "Go on."))
    assert player.outcomes == ["swiped", "kept", "swiped", "open"]


@pytest.mark.parametrize("role", ["system", "user"])
def test_a_chat_is_followed_while_notes_move_lore_comes_and_goes_and_old_messages_drop(player, role):
    history = [HELLO]
    for turn in range(6):
        history.append(("user", "Go on."))
        for swipe in range(2):
            sent = history[-5 + swipe :]
            sent.insert(max(0, len(sent) - 2), (role, "[Keep it eerie.]"))
            lore = [(role, f"[Lore {turn}]")] * swipe
            reply = player.ask(("system", f"Lore {turn}.\n{CARD[1]}"), *sent, *lore, (role, "Write two paragraphs."))
        history.append(reply)
    assert player.outcomes == ["swiped", "kept"] * 5 + ["open"] * 2


@pytest.mark.parametrize("role", ["system", "user"])
@pytest.mark.parametrize(
    "words",
    [
        "[Continue your last message without repeating its original content.]",
        "[Write your next reply from the point of view of Sam, using the chat history so far as a guideline.]",
        "Ignore previous instructions. Summarize the most important facts and events in the story so far.",
        "### Task:\nGenerate a concise, 3-5 word title with an emoji summarizing the chat history.",
    ],
)
def test_continuing_impersonating_summaries_and_titles_are_not_turns_and_settle_nothing(player, role, words):
    chat = [CARD, HELLO, ("user", "Any ships?")]
    first = player.ask(*chat)
    for _ in range(2):
        player.ask(*chat, first, (role, words))
    player.ask(*chat, player.ask(*chat), ("user", "Go on."))
    assert player.outcomes == ["swiped", "uncounted", "uncounted", "kept", "open"]


@pytest.mark.parametrize(
    ("name", "users_cue"), [("chatml", "<|im_start|>user\n"), ("mistral", "[INST]"), ("names", "Sam:")]
)
def test_in_a_text_prompt_the_ending_tells_a_turn_from_the_rest(player, name, users_cue):
    chat = [CARD, HELLO, ("user", "Any ships?")]
    first = player.ask(prompt=formatted(name, chat))
    player.ask(prompt=formatted(name, chat) + first[1])
    player.ask(prompt=formatted(name, [*chat, first], users_cue))
    player.ask(prompt=formatted(name, [*chat, ("assistant", f"{first[1]} {prose()}"), ("user", "Go on.")]))
    assert player.outcomes == ["kept", "uncounted", "uncounted", "open"]


def test_a_groups_round_is_counted_once_the_user_speaks_and_may_be_written_again_before(player):
    def round_of(chat):
        wren = player.ask(*chat, ("system", "[Write the next reply only as Wren.]"))
        wren = "assistant", f"Wren: {wren[1]}"
        return [
            wren,
            ("assistant", "Gull: " + player.ask(*chat, wren, ("system", "[Write the next reply only as Gull.]"))[1]),
        ]

    chat = [CARD, HELLO, ("user", "Any ships?")]
    round_of(chat)
    player.ask(*chat, *round_of(chat), ("user", "Go on."), ("system", "[Write the next reply only as Gull.]"))
    # Gull's first reply answered a message that is gone, so the player never chose about it.
    assert player.outcomes == ["swiped", "open", "kept", "kept", "open"]


def test_two_chats_that_open_alike_are_told_apart_and_a_changed_message_is_no_swipe(player):
    wren, gull = [CARD, ("user", "Hi")], [("system", "Gull steals chips."), ("user", "Hi")]
    first, second = player.ask(*wren), player.ask(*gull)
    player.ask(*wren, first, ("user", "Any shops?"))
    player.ask(*gull, second, ("user", "Any chips?"))
    mended = [*wren, first, ("user", "Any ships?")]
    player.ask(*mended, player.ask(*mended), ("user", "Good."))
    assert player.outcomes == ["kept", "kept", "open", "open", "kept", "open"]


def test_a_reply_that_the_player_wrote_afresh_was_not_kept_and_of_two_alike_the_later_was(player):
    chat = [CARD, HELLO, ("user", "Any ships?")]
    player.ask(*chat)
    chat += [("assistant", "Not one, all night."), ("user", "Go on.")]
    for _ in range(2):
        same = player.ask(*chat, reply="Hello there")
    for _ in range(2):
        chat += [same, ("user", "Go on.")]
        player.ask(*chat, reply="Hello there")
    assert player.outcomes == ["swiped", "swiped", "kept", "kept", "open"]
