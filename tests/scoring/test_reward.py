"""The default reward model, on the real encoder."""

import math
import re

import pytest

from tests.scoring.scenes import SCENES
from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.head import Head
from tiltyard.scoring.reward.default import DEFAULT_HEAD, RewardModel
from tiltyard.scoring.reward.pairs import constructed_pairs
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
    good, *faulty = reward.score(scene.context, [scene.good, *FAULTS[fault](scene)])
    assert good > max(faulty)


def test_blank_reply_loses_to_any_text(reward):
    empty, spaces, *texts = reward.score(["no " * 500], ["", " \n", "no " * 2000, "."])
    assert max(empty, spaces) < min(texts)


def test_score_does_not_depend_on_the_other_replies(reward):
    context, replies = SCENES[0].context, ["Yes.", SCENES[0].good, SCENES[1].good * 3]
    assert reward.score(context, replies) == [reward.score(context, [reply])[0] for reply in replies]


@pytest.mark.parametrize("context", [[], [""], ["[SEP] \U0001f600 \ud800"]], ids=["none", "blank", "odd"])
def test_any_text_gets_a_finite_score(reward, context):
    scores = reward.score(context, ["", "\U0001f409", "[SEP]", "\ud800", "\x00", "你好。", "x" * 50_000])
    assert len(scores) == 7
    assert all(map(math.isfinite, scores))
    assert reward.score(context, []) == []


def test_huge_context_is_encoded_once_and_only_in_part(reward, encoder, monkeypatch):
    read, tokenize = [], encoder.tokenize
    monkeypatch.setattr(encoder, "tokenize", lambda text: read.append(len(text)) or tokenize(text))
    reward.score(["The road goes on and on. " * 2000] * 2000, ["Let us rest."] * 8)
    assert len(read) == 2 + 8
    assert sum(read) < 10_000


def test_name_changes_with_the_weights(reward):
    assert re.fullmatch(r"default-reward-v\d+-[0-9a-f]{8}", reward.name)
    assert Head.read(DEFAULT_HEAD).model_copy(update={"bias": 1}).label != reward.name


def test_true_turn_usually_wins_in_unseen_conversations(reward, public_data):
    pairs = list(constructed_pairs(read_conversations(public_data, seed=0)[-8:], seed=0))
    assert (margins_of(reward, pairs) > 0).mean() > 0.85
