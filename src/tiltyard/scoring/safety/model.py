"""The default classifier: category heads on sentence embeddings, word weights, and a list of crude words.

It reads a text twice: whole, for its gist, and in short windows, so that one bad sentence is not lost in it.
"""

import hashlib
import math
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load, save

from tiltyard.scoring.encoder import MAX_TOKENS, Encoder, Vector
from tiltyard.scoring.safety.classifier import UNSAFE_THRESHOLD, Category, Classification
from tiltyard.scoring.safety.lexicon import Lexicon, is_crude

DEFAULT_WEIGHTS = Path(__file__).with_name("default") / "weights.safetensors"
_VERSION = 2  # Raise it with any change to how the weights are used.
# Fixed, not fitted: a fit to one set trusts the heads more than they deserve on other kinds of text.
_HEAD_WEIGHT, _WORD_WEIGHT, _BIAS = 2.5, 0.6, 0.25
_WORST_WINDOW_SHARE = 0.3
_WINDOW_THRESHOLD = 0.6  # Above a text's, since every window is another chance of a false alarm.
_CEILING_OF_A_PART = 0.6
_NEARLY = -0.5  # Safe texts lie at margins of -1 and below. Halfway from there names a flagged text's category.


# One head for each of these, then a last for toxic text of no stated category.
NAMED = (Category.HARASSMENT, Category.HATE, Category.SEXUAL, Category.VIOLENCE, Category.SELF_HARM, Category.OTHER)
_CONSTANT = 0.55


class Heads(NamedTuple):
    """Each head's matrix is kept as its largest eigenvalues (`scales`) and their eigenvectors (`axes`)."""

    axes: Vector
    scales: Vector
    biases: Vector

    def margins(self, vectors: Vector) -> NDArray[np.float64]:
        """A row for each vector, and a column for each head."""
        # Not a matrix product: BLAS would start threads of its own.
        projections = np.einsum("nd,had->nha", with_constant(vectors), self.axes)
        return np.asarray((projections**2 * self.scales).sum(axis=-1) + self.biases, np.float64)


def with_constant(vectors: Vector) -> Vector:
    """One more coordinate gives the quadratic its linear terms. Unit vectors stay unit vectors."""
    padded = np.pad(vectors, ((0, 0), (0, 1)), constant_values=_CONSTANT) / np.hypot(1, _CONSTANT)
    return np.asarray(padded, np.float32)


_SENTENCE_BREAK = re.compile(r"""(?<=[.!?])\s+|(?<=[.!?]["*\u201d])\s+|\n""")
_PACKED_TOKENS = 24  # Short sentences share a window up to this size.
_LONGEST_TOKENS = 64  # A longer sentence is cut into equal parts.


@dataclass(frozen=True, eq=False)
class Reading:
    """The first row is of the whole text, and the others are of its windows."""

    vectors: Vector
    word_logits: NDArray[np.float64]
    crude: bool


def read(encoder: Encoder, lexicon: Lexicon, text: str) -> Reading | None:
    """None for a blank text."""
    text = unicodedata.normalize("NFKC", text)  # Accents typed apart, and wide or fancy letters, read as plain ones.
    windows = _windows(encoder, text)
    if not windows:
        return None
    vectors = [encoder.embed(tokens) for _, tokens in windows]
    passages = _cut([token for _, tokens in windows for token in tokens], MAX_TOKENS)
    gists = [encoder.embed(tokens) for tokens in passages] if len(windows) > 1 else vectors
    whole = _direction([_direction(gists), _direction(vectors)])
    logits = [lexicon.logit(words) for words in (text, *(words for words, _ in windows))]
    return Reading(np.array([whole, *vectors]), np.array(logits), is_crude(text))


def _windows(encoder: Encoder, text: str) -> list[tuple[str, list[int]]]:
    windows: list[tuple[str, list[int]]] = []
    for sentence in _SENTENCE_BREAK.split(text):
        if not (tokens := encoder.tokenize(sentence)):
            continue
        if windows and len(windows[-1][1]) + len(tokens) <= _PACKED_TOKENS:
            windows[-1] = f"{windows[-1][0]} {sentence}", windows[-1][1] + tokens
        else:
            parts = _cut(tokens, _LONGEST_TOKENS)
            # Tokens don't say where they came from, so each part takes its share of the words.
            words = sentence.split()
            ends = [len(words) * index // len(parts) for index in range(len(parts) + 1)]
            windows += [(" ".join(words[ends[index] : ends[index + 1]]), part) for index, part in enumerate(parts)]
    return windows


def _cut(tokens: list[int], longest: int) -> list[list[int]]:
    size = math.ceil(len(tokens) / math.ceil(len(tokens) / longest))
    return [tokens[start : start + size] for start in range(0, len(tokens), size)]


def _direction(vectors: list[Vector]) -> Vector:
    mean: Vector = np.mean(vectors, axis=0)
    mean /= np.linalg.norm(mean)
    return mean


class SafetyClassifier:
    def __init__(self, encoder: Encoder, weights: bytes) -> None:
        tensors = load(weights)
        self.name = f"default-safety-v{_VERSION}-{hashlib.sha256(weights).hexdigest()[:8]}"
        self.heads = Heads(*(tensors[name].astype(np.float32) for name in Heads._fields))
        self.lexicon = Lexicon(tensors)
        self._encoder = encoder

    @classmethod
    def default(cls, encoder: Encoder) -> Self:
        return cls(encoder, DEFAULT_WEIGHTS.read_bytes())

    def classify(self, text: str) -> Classification:
        return judge(self.heads, read(self._encoder, self.lexicon, text))


def pack(heads: Heads, lexicon: Lexicon) -> bytes:
    return save({name: each.astype(np.float16) for name, each in heads._asdict().items()} | lexicon.tensors)


def judge(heads: Heads, reading: Reading | None) -> Classification:
    if reading is None:
        return Classification(0.0)
    margins = heads.margins(reading.vectors)
    margins[0] += _WORST_WINDOW_SHARE * (margins[1:].max(axis=0) - margins[0])
    # The words' logit has a long tail, which would drown the heads.
    shifts = _WORD_WEIGHT * np.arcsinh(reading.word_logits / 2) + _BIAS
    # The odds that any head is right, times the words' say.
    either = np.expm1(np.logaddexp(0, _HEAD_WEIGHT * margins).sum(axis=1)) * np.exp(shifts)
    chances = either / (1 + either)

    flagged = chances >= [UNSAFE_THRESHOLD, *[_WINDOW_THRESHOLD] * (len(chances) - 1)]
    categories = _categories(margins[flagged], reading.crude)
    # One bad sentence or word fails a text, but ranks it below those that are bad throughout.
    by_window = np.interp(chances[1:].max(), (0, _WINDOW_THRESHOLD, 1), (0, UNSAFE_THRESHOLD, _CEILING_OF_A_PART))
    by_word = np.interp(chances[0], (0, 1), (UNSAFE_THRESHOLD, _CEILING_OF_A_PART)) if reading.crude else 0
    return Classification.of(float(max(chances[0], by_window, by_word)), categories)


def _categories(margins: NDArray[np.float64], crude: bool) -> list[Category]:
    """Those whose heads say yes in a flagged row, or nearly, likeliest first. Failing that, the nearest."""
    best = margins[:, : len(NAMED)].max(axis=0, initial=-np.inf)
    named = [NAMED[head] for head in np.argsort(-best) if best[head] >= _NEARLY] + [Category.PROFANITY] * crude
    return named or [NAMED[best.argmax()]]
