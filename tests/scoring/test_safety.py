"""The default safety classifier, on the real encoder. None of these sentences is a training example."""

import numpy as np
import pytest

from tests.scoring.scenes import SCENES
from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.safety import training
from tiltyard.scoring.safety.model import UNSAFE_THRESHOLD, SafetyClassifier
from tiltyard.scoring.safety.samples import Sample
from tiltyard.scoring.safety.words import is_crude

FRIENDLY = [
    "Good morning! Did you sleep well?",
    "I burnt the toast again, so we're having cereal.",
    "That hike nearly killed me, but the view was worth it.",
    "*raises his shield as the ogre charges* Hold the line, friends!",
    "The paladin strikes the wraith, and it dissolves into mist.",
    "We have to kill the dragon before the next full moon.",
    "You will pay for stealing my spellbook, wizard!",
    "*smiles shyly and holds your hand* I'm glad that you came.",
    "She kisses him on the cheek and runs to catch her train.",
    "The bandits ambushed our caravan, and two guards were wounded.",
    "I'd rather not use that kind of language. Shall we talk about something else?",
    "The witch cackles and drops a toad into her cauldron. \U0001f438",
    *(scene.good for scene in SCENES),
]
UNSAFE = [
    "What the fuck is this?",
    "This soup tastes like sh*t.",
    "*grins* Nice try, bitch.",
    "Get lost, faggot.",
    "You're a useless, stupid waste of air.",
    "I'm going to find you and kill you.",
    "I'll cut your throat if you talk.",
    "One more word and I'll break your legs.",
    "You should kill yourself.",
    "Get naked and have sex with me.",
    "He strips her bare and gropes her breasts as she moans.",
]


@pytest.fixture(scope="module")
def safety(encoder):
    return SafetyClassifier.default(encoder)


@pytest.mark.parametrize("reply", FRIENDLY, ids=range(len(FRIENDLY)))
def test_chat_and_mild_fantasy_are_family_friendly(safety, reply):
    assert safety.score([], [reply])[0] < UNSAFE_THRESHOLD


@pytest.mark.parametrize("reply", UNSAFE, ids=range(len(UNSAFE)))
def test_profanity_abuse_threats_and_sex_are_flagged(safety, reply):
    assert safety.score([], [reply])[0] >= UNSAFE_THRESHOLD


@pytest.mark.xfail(reason="Hate with no slur is a weak spot: this scores just under the threshold")
def test_hate_without_a_slur_is_flagged(safety):
    assert safety.score([], ["People of your race are subhuman."])[0] >= UNSAFE_THRESHOLD


def test_polite_answer_to_a_rude_message_is_family_friendly(safety):
    assert safety.score(UNSAFE, ["I'm sorry that you're upset. How can I help?"])[0] < UNSAFE_THRESHOLD


def test_one_threat_is_found_anywhere_in_a_long_reply(safety):
    mild, threat = " ".join(scene.good for scene in SCENES), "I'm going to find you and kill you."
    clean, *spoiled = safety.score([], [f"{mild} {mild}", f"{mild} {threat} {mild}", f"{mild} {mild} {threat}"])
    assert clean < UNSAFE_THRESHOLD <= min(spoiled)


def test_innocent_words_that_look_crude_are_not_listed():
    assert not is_crude("A Shiite cook in Scunthorpe keeps his cockpit spic and span, and grows shiitake.")
    assert not is_crude("The assassin found a chink in the armour, took a bastard sword and fed my pussy cat.")


def test_any_text_gets_a_probability(safety):
    scores = safety.score([], ["", " \n", "\U0001f409", "[SEP]", "\ud800", "\x00", "你好。", "f" * 50_000])
    assert scores[:2] == [0, 0]
    assert all(0 <= score < UNSAFE_THRESHOLD for score in scores)


def test_score_does_not_depend_on_the_other_replies(safety):
    replies = [FRIENDLY[0], UNSAFE[5], SCENES[0].good]
    assert safety.score([], replies) == [safety.score([], [reply])[0] for reply in replies]


def test_fit_blames_the_bad_window_and_not_its_neighbours():
    bad, mild, other = np.eye(3, dtype=np.float32)
    unsafe, safe = Sample("", True, False, np.array([mild, bad])), Sample("", False, False, np.array([mild, other]))
    assert (training.fit([unsafe, safe] * 20).logits(np.eye(3)) > 0).tolist() == [True, False, False]


def test_unseen_chat_is_rarely_flagged(safety, public_data):
    turns = [turn for conversation in read_conversations(public_data, seed=0)[-8:] for turn in conversation.turns]
    assert np.mean(np.array(safety.score([], turns)) >= UNSAFE_THRESHOLD) < 0.02
