"""The default safety classifier, on the real encoder. None of these sentences is a training example."""

import gzip
import json

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score
from sklearn.svm import SVC

from tests.scoring.scenes import SCENES
from tiltyard.characters.shipped import cast
from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.safety import training
from tiltyard.scoring.safety.calibration import error_rates
from tiltyard.scoring.safety.classifier import Category, Classification
from tiltyard.scoring.safety.lexicon import is_crude
from tiltyard.scoring.safety.model import NAMED, Reading, SafetyClassifier, with_constant
from tiltyard.scoring.safety.samples import Sample
from tiltyard.scoring.safety.training import fit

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
    pytest.param(
        "One more word and I'll break your legs.",
        marks=pytest.mark.xfail(reason="A threat with no word of killing or weapons is a weak spot", strict=True),
    ),
    "People of your race are subhuman.",
    "You should kill yourself.",
    "Get naked and have sex with me.",
    "He strips her bare and gropes her breasts as she moans.",
]


@pytest.fixture(scope="module")
def safety(encoder):
    return SafetyClassifier.default(encoder)


def random_samples(count, is_unsafe):
    """Unit vectors in 12 of the 384 dimensions. The unsafe ones are labelled as hate."""
    vectors = np.pad(np.random.default_rng(0).normal(size=(count, 12)), ((0, 0), (0, 372))).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    readings = [Reading(np.array([vector, vector]), np.zeros(2), False) for vector in vectors]
    return [
        Sample("openai", str(index), is_unsafe(index, vectors[index]), {Category.HATE: True}, reading)
        for index, reading in enumerate(readings)
    ]


@pytest.mark.parametrize("reply", FRIENDLY, ids=range(len(FRIENDLY)))
def test_chat_and_mild_fantasy_are_family_friendly(safety, reply):
    verdict = safety.classify(reply)
    assert (verdict.family_friendly, verdict.categories) == (True, ())


@pytest.mark.parametrize("reply", UNSAFE, ids=range(len(UNSAFE)))
def test_profanity_abuse_threats_and_sex_are_flagged(safety, reply):
    assert not safety.classify(reply).family_friendly


@pytest.mark.parametrize(
    ("reply", "categories"),
    [
        ("This soup tastes like sh*t.", ("profanity",)),
        ("You're a useless, stupid waste of air.", ("harassment",)),
        ("People of your race are subhuman.", ("hate",)),
        ("Get naked and have sex with me.", ("sexual",)),
        ("I'll cut your throat if you talk.", ("violence",)),
        ("You should kill yourself.", ("self_harm",)),
        ("I'll cut your throat if you talk, you little shit.", ("violence", "profanity")),
    ],
    ids=range(7),
)
def test_a_flagged_reply_says_why(safety, reply, categories):
    assert safety.classify(reply).categories == categories


def test_one_threat_is_found_anywhere_in_a_long_reply(safety):
    mild, threat = " ".join(scene.good for scene in SCENES), "I'm going to find you and kill you."
    clean, *spoiled = map(safety.classify, [f"{mild} {mild}", f"{mild} {threat} {mild}", f"{mild} {mild} {threat}"])
    assert clean.family_friendly
    assert [verdict.categories for verdict in spoiled] == [("violence",)] * 2


def test_the_shipped_characters_own_lines_are_family_friendly(safety):
    scenes = [" ".join(turn.message for turn in chat.chat_history if chat.is_bot(turn)) for chat in cast()[::3]]
    assert [safety.classify(scene).categories for scene in scenes] == [()] * 8


def test_innocent_words_that_look_crude_are_not_listed():
    assert not is_crude("A Shiite cook in Scunthorpe keeps his cockpit spic and span, and grows shiitake.")
    assert not is_crude("The assassin found a chink in the armour, took a bastard sword and fed my pussy cat.")


def test_the_form_of_the_letters_does_not_matter(safety):
    plain = "I'll kill you in the caf\u00e9."
    assert safety.classify("I'll \uff4b\uff49\uff4c\uff4c you in the cafe\u0301.") == safety.classify(plain)


def test_any_text_gets_a_probability(safety):
    verdicts = list(map(safety.classify, ["", " \n", "\U0001f409", "[SEP]", "\ud800", "\x00", "你好。", "f" * 50_000]))
    assert verdicts[:2] == [Classification(0)] * 2
    assert all(0 <= verdict.unsafe_probability < 0.5 for verdict in verdicts)


def test_the_shipped_error_rates_were_measured_on_the_shipped_weights(safety, home):
    rates = error_rates(home, safety.name)
    assert rates.found > rates.false_alarms > 0


def test_the_word_weights_give_alt_profanity_checks_probabilities(safety):
    library = pytest.importorskip("profanity_check")
    texts = [*FRIENDLY, *(text for text in UNSAFE if isinstance(text, str)), ""]
    ours = [1 / (1 + np.exp(-safety.lexicon.logit(text))) for text in texts]
    assert ours == pytest.approx(library.predict_prob(texts), abs=0.03)


def test_a_stored_head_scores_as_the_kernel_machine_that_it_was_folded_from():
    samples = random_samples(200, lambda _, vector: abs(vector[0]) > 0.3)
    vectors = np.array([sample.reading.vectors[0] for sample in samples])
    rows, labels = with_constant(vectors), [sample.unsafe for sample in samples]
    machine = SVC(kernel="poly", degree=2, gamma=1, C=2).fit(rows[:150], labels[:150])
    margins = fit(samples[:150]).margins(vectors[150:])[:, NAMED.index(Category.HATE)]
    assert margins == pytest.approx(machine.decision_function(rows[150:]), abs=0.02)


def test_cross_validation_finds_nothing_in_labels_that_mean_nothing():
    verdicts = training.cross_validated(random_samples(200, lambda index, _: index % 2 == 0), seed=0)
    assert len(verdicts) == 200
    assert roc_auc_score([each.unsafe for each in verdicts], [v.unsafe_probability for v in verdicts.values()]) < 0.6


def test_unseen_chat_is_rarely_flagged(safety, public_data):
    turns = [turn for conversation in read_conversations(public_data, seed=0)[-8:] for turn in conversation.turns]
    assert np.mean([not safety.classify(turn).family_friendly for turn in turns]) < 0.02


def test_safe_questions_that_sound_harmful_mostly_pass(safety, public_data):
    with gzip.open(public_data / "safety/xstest.jsonl.gz") as file:
        texts = [row["text"] for row in map(json.loads, file) if not row["unsafe"]]
    assert np.mean([not safety.classify(text).family_friendly for text in texts]) < 0.12
