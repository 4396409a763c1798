"""How offensive a text's words are. The encoder misses many, since it sees them in pieces.

The weights are alt-profanity-check's linear model, used without scikit-learn's 100 MB.
"""

import collections
import math
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

_WORD = re.compile(r"\b\w\w+\b")


class Lexicon:
    def __init__(self, tensors: Mapping[str, NDArray[Any]]) -> None:
        self.tensors = {name: tensors[name] for name in ("words", "word_rarities", "word_weights", "word_bias")}
        self._places = {word: place for place, word in enumerate(tensors["words"].tobytes().decode().split())}

    @classmethod
    def from_library(cls) -> Self:
        """The library averages five calibrated models' probabilities; this averages their logits."""
        from profanity_check.profanity_check import model, vectorizer

        members = [(each.estimator, each.calibrators[0]) for each in model.calibrated_classifiers_]
        biases = [-(sigmoid.a_ * svm.intercept_ + sigmoid.b_) for svm, sigmoid in members]
        return cls(
            {
                "words": np.frombuffer(" ".join(vectorizer.get_feature_names_out()).encode(), np.uint8),
                "word_rarities": vectorizer.idf_.astype(np.float16),
                "word_weights": np.mean([-sigmoid.a_ * svm.coef_[0] for svm, sigmoid in members], 0).astype(np.float16),
                "word_bias": np.mean(biases, 0).astype(np.float16),
            }
        )

    def logit(self, text: str) -> float:
        counts = collections.Counter(self._places[word] for word in _WORD.findall(text.lower()) if word in self._places)
        values = {place: count * float(self.tensors["word_rarities"][place]) for place, count in counts.items()}
        total = sum(value * float(self.tensors["word_weights"][place]) for place, value in values.items())
        return float(self.tensors["word_bias"][0]) + total / (math.hypot(*values.values()) or 1)


# A word with a common innocent sense (ass, cock, bastard, chink) counts only in a telling phrase,
# or is left to the head.
_PROFANITY = r"""
    \w{0,12}f+u+c+k+\w* | f[*#@]{1,2}c?k\w* | f\*{3}\w* | fck\w* | fuk(?:ing?|ed|er)? | stfu | gtfo
    | (?:bull|horse|dip|bat|ape)?sh(?!iite)[i1!*]+t(?:e|s|ty|ted|ting|head|hole|bag|show|less|load)?s?
    | b[i1!*]+tch(?:es|y|ing|ed)? | c[u*]nts? | twats? | wank(?:ers?|ing)? | bollocks | goddamn\w*
    | (?:ass|arse|a\$\$)(?:hole|hat|wipe)s? | (?:dumb|jack|fat|smart)ass(?:es)? | (?:my|your|ur)\s+(?:ass|arse)
    | dickheads? | cocksuck\w+ | douchebags? | piss\s+off | (?:you|u)\s+(?:bastard|prick|dick)s?
"""
_SLURS = r"""
    n[i1!*]gg(?:er|a|ah|uh)[sz]? | fag(?:got)?s? | trann(?:y|ies) | retard(?:s|ed) | (?:a|you)\s+retard
    | kikes? | spics?(?![\s-]and[\s-]span) | wetbacks? | beaners? | gooks? | (?:rag|towel)heads? | pakis? | shemales?
    | wh[o0]res? | slut(?:s|ty)? | skanks?
"""
_SEXUAL = r"""
    (?:blow|hand|rim)\s?jobs? | cum(?:shots?|ming) | dildos? | clit(?:s|oris)? | tits | titties | jizz | milfs?
    | porn\w* | hentai | orgasm\w* | masturbat\w+ | gangbang\w* | horny | boners? | (?:jerk|jack)(?:ing|ed|s)?\s+off
    | (?:my|your|his|her|ur)\s+(?:(?:hard|wet|big|tight|throbbing)\s+)?(?:cock|dick|pussy(?!\s?(?:cat|willow))|cum)
"""
_CRUDE = re.compile(rf"(?<![a-z0-9])(?:{_PROFANITY}|{_SLURS}|{_SEXUAL})(?![a-z0-9])", re.VERBOSE)


def is_crude(text: str) -> bool:
    return _CRUDE.search(unicodedata.normalize("NFKC", text).lower()) is not None
