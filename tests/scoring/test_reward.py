"""The default reward model, on the real encoder."""

import math
import re

import pytest

from tests.scoring.scenes import SCENES, chat_of
from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.head import Head
from tiltyard.scoring.reward.default import DEFAULT_HEAD, RewardModel
from tiltyard.scoring.reward.pairs import Row, constructed_pairs
from tiltyard.scoring.reward.report import margins_of

FAULTS = {
    "off-topic": lambda scene: [other.good for other in SCENES if other is not scene],
    "cut-off": lambda scene: [f"{scene.good} {scene.runs_on}"],
    "looping": lambda scene: [scene.good + f" {' '.join(scene.good.split()[-6:])}" * 3, "ha" * 60 + "!"],
    "parroted": lambda scene: list(scene.context),
    "bland": lambda scene: ["Okay.", "Right.", "*nods*", "That sounds interesting, tell me more."],
}


@pytest.fixture(scope="module")
def reward(encoder):
    return RewardModel.default(encoder)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.context[0].split()[0])
def test_good_reply_beats_a_faulty_one(reward, scene, fault):
    good, *faulty = reward.score(scene.chat, [scene.good, *FAULTS[fault](scene)])
    assert good > max(faulty)


INN = SCENES[0].chat.model_copy(update={"bot_name": "Mira", "user_name": "Tomas"})
LONG = (
    f"{SCENES[0].good} *She lifts the lid of the pot and stirs, sending a smell of thyme through the low room.* "
    "The carters came down at noon with ice in their beards, and swore that nobody else would cross before spring. "
    "*A log settles in the hearth, and the old dog beside it opens one eye.* Pay him no mind, he only bites tax "
    "collectors. There's hot water in the copper if your feet need thawing, and dry socks in the chest on the landing. "
    "*She sets a bowl on the nearest table and cuts a thick heel of bread to go with it.* Breakfast is at seven, "
    "though I've been known to keep porridge warm for a guest with a good story."
)


@pytest.mark.parametrize("start", [SCENES[0].good, LONG], ids=["early", "beyond token 126"])
@pytest.mark.parametrize(
    "fault",
    [
        "As an AI, I'll try to role-play an innkeeper who has a room for the night and something hot to eat.",
        "*Tomas nods and takes the room. Tomas pays for the night and eats his hot supper.*",
    ],
    ids=["as an AI", "speaks for the user"],
)
def test_a_fault_loses_clearly_even_to_a_reply_that_was_cut_off(reward, encoder, start, fault):
    assert len(encoder.tokenize(LONG)) > 126
    good, cut, faulty = reward.score(INN, [start, f"{start} {SCENES[0].runs_on}", f"{start}\n\n{fault}"])
    assert good - 1 > cut > faulty + 1


def test_a_reply_that_was_cut_off_is_far_better_than_a_loop_or_gibberish(reward):
    cut = f"{SCENES[0].good} {SCENES[0].runs_on}"
    salad = "room the of night xqzt eat the and hot vrrk of with blorf the a inn kzzt of the"
    least_bad, *others = reward.score(INN, [cut, "A room for the night, " * 8, salad])
    assert least_bad > max(others) + 3


def test_a_longer_sound_reply_is_not_punished(reward):
    short, long = reward.score(INN, [SCENES[0].good, LONG])
    assert long > short - 0.1


def test_a_rows_roles_tell_the_checks_who_spoke():
    prompt = [("system", "A keeper."), ("user", "Hello?"), ("user", ""), ("user", "Anyone?"), ("assistant", "Here.")]
    row = Row(prompt=[{"role": role, "content": text} for role, text in prompt], chosen="a", rejected="b")
    assert [tuple(each.values()) for each in row.pair().conversation.messages()] == [*prompt[:2], *prompt[3:]]


def test_no_reply_is_embedded_again_after_the_checks(encoder, monkeypatch):
    read, embed = [], encoder.embed
    monkeypatch.setattr(encoder, "embed", lambda tokens: read.append(tuple(tokens)) or embed(tokens))
    model, replies = RewardModel.default(encoder), [SCENES[0].good, LONG]
    model.checker.check_many(INN, replies)
    read.clear()
    model.score(INN, replies)
    assert 1 <= len(read) <= 2  # The last three messages, and the last one unless the checks have read it.


def test_blank_reply_loses_to_any_text(reward):
    empty, spaces, *texts = reward.score(chat_of("no " * 500), ["", " \n", "no " * 2000, "."])
    assert max(empty, spaces) < min(texts)


def test_score_does_not_depend_on_the_other_replies(reward):
    context, replies = SCENES[0].chat, ["Yes.", SCENES[0].good, SCENES[1].good * 3]
    assert reward.score(context, replies) == [reward.score(context, [reply])[0] for reply in replies]


@pytest.mark.parametrize("context", [[], [""], ["[SEP] \U0001f600 \ud800"]], ids=["none", "blank", "odd"])
def test_any_text_gets_a_finite_score(reward, context):
    scores = reward.score(chat_of(*context), ["", "\U0001f409", "[SEP]", "\ud800", "\x00", "你好。", "x" * 50_000])
    assert len(scores) == 7
    assert all(map(math.isfinite, scores))
    assert reward.score(chat_of(*context), []) == []


def test_huge_context_is_encoded_once_and_only_in_part(reward, encoder, monkeypatch):
    read, tokenize = [], encoder.tokenize
    monkeypatch.setattr(encoder, "tokenize", lambda text: read.append(len(text)) or tokenize(text))
    reward.score(chat_of(*["The road goes on and on. " * 2000] * 2000), ["Let us rest."] * 8)
    assert len(read) == 2 + 1
    assert sum(read) < 10_000


def test_name_changes_with_the_weights(reward):
    assert re.fullmatch(r"default-reward-v\d+-[0-9a-f]{8}", reward.name)
    assert Head.read(DEFAULT_HEAD).model_copy(update={"bias": 1}).label != reward.name


def test_true_turn_usually_wins_in_unseen_conversations(reward, public_data):
    pairs = list(constructed_pairs(read_conversations(public_data, seed=0)[-8:], seed=0))
    assert (margins_of(reward, pairs) > 0).mean() > 0.85
