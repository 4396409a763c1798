"""Tells English from other languages."""

import functools
import re
import threading
from typing import Any

from tiltyard.scoring.faults.english import FUNCTION_WORDS
from tiltyard.scoring.faults.passage import word_set, words_of

OTHER_SCRIPT = re.compile(r"[\u0370-\u1cff\u3040-\u9fff\uac00-\ud7af]")
NAMES_A_LANGUAGE = re.compile(
    r"\b(?:(?:in|into|speak|speaks|speaking|some|my|practi[sc]e|teach|teaches) (?:me |only |a little )?"
    r"(?:french|spanish|german|italian|portuguese|dutch|russian|polish|ukrainian|czech|swedish|norwegian|danish|finnish"
    r"|greek|latin|turkish|arabic|hebrew|hindi|chinese|mandarin|cantonese|japanese|korean|vietnamese|thai|indonesian"
    r"|tagalog|swahili|irish|gaelic|welsh|elvish|romanian|hungarian)"
    r"|(?:your|own|native|mother|old|another) (?:language|tongue)|translate)\b",
    re.IGNORECASE,
)
# Without those that are common words in other languages too.
_ONLY_ENGLISH = FUNCTION_WORDS - word_set(
    "a an am as at be by do for had her i im in is me my no of on or so to u was we will also all"
)
_ENGLISH_OR_NONE = ("en", "pcm", "zxx")  # Nigerian Pidgin is what dialect reads as, and zxx is "not a language".
_SAMPLE = 2000  # characters
_LOADING = threading.Lock()


def is_foreign(text: str) -> bool:
    """Whether it is clearly in a language other than English. A few words of Latin script are never clear."""
    text = text[:_SAMPLE]
    words = words_of(text)
    if 2 * sum(bool(OTHER_SCRIPT.match(word)) for word in words) > len(words):
        return True
    if len(words) < 4 or sum(word in _ONLY_ENGLISH for word in words) >= 0.12 * len(words):
        return False
    with _LOADING:
        identifier = _identifier()
    ranked = identifier.rank(" ".join(words))
    english: float = sum(chance for language, chance in ranked if language in _ENGLISH_OR_NONE)
    return english < 0.01 and ranked[0][1] > 0.3


@functools.cache
def _identifier() -> Any:
    """It takes half a second and 100 MB, so it is loaded only once a text doesn't look English."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
