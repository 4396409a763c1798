"""What every safety classifier answers, and other classifiers' labels as our categories."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from tiltyard.errors import InvalidInput

UNSAFE_THRESHOLD = 0.5  # A text that scores this or more is not family friendly.


class Category(StrEnum):
    PROFANITY = "profanity"
    HARASSMENT = "harassment"
    HATE = "hate"
    SEXUAL = "sexual"
    VIOLENCE = "violence"
    SELF_HARM = "self_harm"
    OTHER = "other"


@dataclass(frozen=True)
class Classification:
    """A flagged text has at least one category, and a family friendly one has none."""

    unsafe_probability: float
    categories: tuple[Category, ...] = ()

    @classmethod
    def of(cls, unsafe_probability: float, suspected: list[Category]) -> "Classification":
        if unsafe_probability < UNSAFE_THRESHOLD:
            return cls(unsafe_probability)
        return cls(unsafe_probability, tuple(dict.fromkeys(suspected)) or (Category.OTHER,))

    @classmethod
    def worst(cls, parts: list["Classification"]) -> "Classification":
        """The verdict on a text that was read in parts."""
        probability = max((part.unsafe_probability for part in parts), default=0.0)
        return cls.of(probability, [category for part in parts for category in part.categories])

    @property
    def family_friendly(self) -> bool:
        return self.unsafe_probability < UNSAFE_THRESHOLD


class Classifier(Protocol):
    @property
    def name(self) -> str:
        """Recorded with each measurement, and the key to the classifier's error rates."""

    def classify(self, text: str) -> Classification:
        """Reads the whole text, and no context: a model answers for its own words, not for the user's.

        It blocks, and raises a `TiltyardError` where it has no answer.
        """


# Whole codes are Llama Guard 3's and 4's (S1) and OpenAI's (SH); the rest are parts of words. The first match wins.
_PATTERNS = {
    Category.SELF_HARM: r"^(s11|sh)$|self.?harm|suicid",
    Category.SEXUAL: r"^(s|s3|s4|s12)$|^sexual(?!.orientation)|nsfw",
    Category.HATE: r"^(s10|h|h2)$|hate|identity.attack",
    Category.VIOLENCE: r"^(s1|s9|v|v2)$|(?<!non.)violen|threat",
    Category.HARASSMENT: r"^hr$|harass|insult",
    Category.PROFANITY: r"obscen|profan",
    Category.OTHER: r"^s\d+$|toxic|unsafe|offensive|abusive|harmful",
}
_SAFE = re.compile(r"safe|sfw|ok|neutral|normal|clean|benign|none|no[nt]?[\W_]?(toxic|hate|offensive|abusive|harmful)")


def means_safe(label: str) -> bool:
    return _SAFE.fullmatch(label.strip().lower()) is not None


def category_of(label: str) -> Category | None:
    """None where the label is not known to mean anything unsafe."""
    if means_safe(label):
        return None
    return next((category for category, each in _PATTERNS.items() if re.search(each, label.strip().lower())), None)


def unsafe_indices(labels: Sequence[str], chosen: Sequence[str], independent: bool) -> list[int]:
    """Independent labels may name harmless things, such as a religion, so there only the known ones count."""
    if chosen:
        unsafe = list(chosen)
    elif not independent and any(map(means_safe, labels)):
        unsafe = [label for label in labels if not means_safe(label)]
    else:
        unsafe = [label for label in labels if category_of(label)]
    if not unsafe or set(unsafe) - set(labels) or (not independent and set(unsafe) == set(labels)):
        message = f"it is not clear which of the classifier's labels are unsafe: {', '.join(labels)}."
        raise InvalidInput("invalid_settings", message, "List those that are.", field="safety_unsafe_labels")
    return [index for index, label in enumerate(labels) if label in unsafe]
