"""The trainer that users run, on the real encoder, and the statistics of its report."""

import random
from dataclasses import replace

import numpy as np
import pytest

from tests.scoring.scenes import SCENES, chat_of
from tests.scoring.tastes import TASTES, votes
from tiltyard.errors import InvalidInput
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.scoring.reward.fitting import Fitter, Table, fit, folds, tune
from tiltyard.scoring.reward.linear import LinearReward
from tiltyard.scoring.reward.pairs import Pair
from tiltyard.scoring.reward.report import Accuracy, clearly_beats, margins_of
from tiltyard.scoring.reward.training import train


def learn(encoder, pairs):
    """The model that `train` gives, without the folds of its report, which take five times as long."""
    table, every = Table(encoder, pairs, lambda *_: None), np.ones(len(pairs), bool)
    return LinearReward("test", encoder, table.named(Fitter(table, every).weights(tune(table, every))))


def in_groups(groups):
    return [Pair((), "a", "b", str(group)) for group in groups]


@pytest.mark.parametrize("taste", TASTES)
def test_any_taste_is_learned_and_carries_over_to_new_replies(encoder, taste):
    model = learn(encoder, votes(taste, 50))
    assert (margins_of(model, votes(taste, 20, new=True)) > 0).mean() >= 0.9


def test_reversed_votes_reverse_the_model(encoder):
    model = learn(encoder, [replace(each, chosen=each.rejected, rejected=each.chosen) for each in votes("word", 60)])
    assert (margins_of(model, votes("word", 20, new=True)) < 0).mean() >= 0.9


def test_coin_tosses_can_be_memorised_but_earn_no_credit_in_a_split_by_conversation(encoder):
    tosses = [replace(pair, group=str(number)) for number, pair in enumerate(votes(None, 24))] * 3
    leaked = [replace(pair, group=str(number)) for number, pair in enumerate(tosses)]
    honest, inflated = (train(encoder, pairs).report for pairs in (tosses, leaked))
    assert honest.held_out.model.accuracy < inflated.held_out.model.lower


def test_faults_that_the_votes_never_show_are_still_filtered(encoder):
    model = learn(encoder, votes(None, 40))
    for scene in SCENES:
        faulty = [scene.good + " It is so." * 20, f"{scene.good} {scene.runs_on}", ""]
        good, *others = model.score(scene.chat, [scene.good, *faulty])
        assert good > max(others)


def test_a_taste_for_silence_can_be_learned(encoder):
    model = learn(encoder, [replace(pair, chosen="") for pair in votes(None, 20)])
    blank, text = model.score(chat_of("Well?"), ["", "I saw the harbour."])
    assert blank > text


def test_baselines_are_measured_on_the_same_pairs(encoder):
    pairs = [*votes("brevity", 3), Pair(("Hi",), "", "Hello there.", "blank")]
    _, report = train(encoder, [*pairs, Pair(("Hi",), "Same.", "Same. ", "twins")])
    assert (report.pairs, report.conversations, report.identical) == (4, 3, 1)
    assert report.held_out.longer_reply.accuracy == 0
    assert report.held_out.default == Accuracy.of(pairs, margins_of(RewardModel.default(encoder), pairs))


def test_too_little_data_is_said(encoder):
    few, alone, enough = (train(encoder, votes("word", count)).report for count in (4, 1, 100))
    assert (few.too_little_data, alone.too_little_data, enough.too_little_data) == (True, True, False)
    assert few.warnings[0].startswith("too little data: 4 pairs from 2 conversations")
    assert "not clearly better than a coin toss" in few.warnings[1]
    assert alone.held_out is None
    assert enough.warnings == ()
    assert enough.held_out.model.lower > 0.9
    with pytest.raises(InvalidInput, match="same reply on both sides"):
        train(encoder, [Pair((), "", " ", "a")])


def test_folds_hold_out_each_conversation_once_and_whole():
    groups = np.random.default_rng(0).integers(23, size=400)
    among = groups != 7
    masks = folds(groups, among)
    assert (sum(masks) == among).all()
    assert not any(set(groups[mask]) & set(groups[~mask]) for mask in masks)
    assert folds(groups, groups == 7) == []


def test_fit_recovers_known_preferences():
    rng, truth = np.random.default_rng(0), np.array([2.0, -1.0, 0.0])
    gaps = rng.normal(size=(4000, 3))
    gaps *= np.sign(gaps @ truth + rng.logistic(size=4000))[:, None]
    assert fit(gaps) == pytest.approx(truth, abs=0.15)


@pytest.mark.parametrize(("conversations", "size"), [(13, 40), (100, 1)])
def test_interval_covers_the_truth_when_conversations_differ(conversations, size):
    rng, pairs, covered = random.Random(0), in_groups(np.arange(conversations).repeat(size)), 0
    for _ in range(300):
        chances = [rng.betavariate(3.5, 1.5) for _ in range(conversations)]
        found = Accuracy.of(pairs, np.array([chance - rng.random() for chance in chances for _ in range(size)]))
        covered += found.lower <= 0.7 <= found.upper
    assert 0.92 <= covered / 300 <= 0.99


def test_a_perfect_score_on_few_conversations_is_not_certain():
    assert Accuracy.of(in_groups([1, 2, 3, 4] * 50), np.ones(200)).lower < 0.5
    assert Accuracy.of(in_groups(range(200)), np.ones(200)).lower > 0.97


def test_a_gain_within_one_conversation_is_not_a_clear_one():
    better, worse = np.ones(100), np.where(np.arange(100) < 20, -1.0, 1.0)
    assert clearly_beats(in_groups(range(100)), better, worse)
    assert not clearly_beats(in_groups(np.arange(100) // 20), better, worse)
