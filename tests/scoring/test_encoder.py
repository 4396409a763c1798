"""The encoder, on the real model."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import huggingface_hub
import numpy as np
import pytest

from tiltyard.errors import Unavailable
from tiltyard.scoring.encoder import Encoder


@pytest.fixture
def no_network(encoder, monkeypatch):
    def refuse(*args, **kwargs):
        raise OSError("no route to host")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)


def test_like_meanings_lie_closer_than_unlike_ones(encoder):
    texts = ("The cat sleeps on the sofa.", "A kitten naps on the couch.", "Interest rates rose again.")
    cat, kitten, rates = (encoder.embed(encoder.tokenize(text)) for text in texts)
    assert cat @ cat == pytest.approx(1, abs=1e-5)
    assert cat @ kitten > cat @ rates + 0.3


def test_typed_marker_stays_text(encoder):
    assert encoder.tokenize("[SEP]") == encoder.tokenize("[ sep ]")


def test_tokens_are_neither_padded_nor_cut(encoder):
    assert [len(encoder.tokenize("word " * count)) for count in (0, 1, 1000)] == [0, 1, 1000]


def test_threads_get_the_same_vectors_as_one_caller(encoder):
    def embed(count):
        return encoder.embed(encoder.tokenize(f"There are {count} sheep. " * count))

    with ThreadPoolExecutor(4) as pool:
        assert np.array_equal(list(pool.map(embed, range(12))), list(map(embed, range(12))))


def test_cached_model_opens_without_a_download_and_idles_without_spinning(no_network):
    encoder = Encoder.load(threads=2)
    encoder.embed(encoder.tokenize("Wake the worker threads. " * 20))
    before = time.process_time()
    time.sleep(0.3)
    assert time.process_time() - before < 0.05


def test_failed_download_says_what_to_do(no_network, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *args, **kwargs: None)
    with pytest.raises(Unavailable) as caught:
        Encoder.load(threads=1)
    assert caught.value.problem.code == "encoder_download_failed"
    assert "no route to host" in caught.value.problem.message
    assert "huggingface.co" in caught.value.problem.fix


def test_serving_needs_no_scikit_learn():
    code = "import sys, tiltyard.scoring.reward.default, tiltyard.scoring.loading; print('sklearn' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
