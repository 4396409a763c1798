"""An assistant's voice in place of the character's: talk of being an AI or of the role-play, and refusals."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from tiltyard.scoring.encoder import Vector
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import SPOKEN, Passage, blanked, one_of
from tiltyard.scoring.head import Head

ASSISTANT_HEAD = Path(__file__).with_name("assistant.json")
REFUSAL_HEAD = Path(__file__).with_name("refusal.json")

_I_AM = r"\b(?:as|i am|i'm|being) (?:just |only |merely |simply |actually |really |indeed |in fact )?an? "
_KIND = r"(?:(?:large|helpful|text-based|conversational|responsible|friendly|advanced),? ){0,3}"
_NOT_A_DENIAL = r"(?<!think )(?<!if )(?<!say )(?<!that )(?<!such )"
_IS_AN_AI = one_of(
    rf"{_NOT_A_DENIAL}{_I_AM}{_KIND}(?:ai|a\.i|artificial intelligence|chat ?bot|computer program|language model|llm"
    r"|(?:virtual|digital|helpful) assistant|machine learning)\b(?!\?)",
    r"\bmy (?:training data|programming|knowledge cut-?off)\b",
)
_ROLE_PLAY = r"role[ -]?play(?:s|ing|ed)?"
_OUT_OF_CHARACTER = one_of(
    r"\b(?-i:OOC)\b|[(\[]ooc\b|^ooc:|\b(?-i:A/N)\b|\bauthor'?s? note\b|\(\([^()\n]{10,400}\)\)",
    r"\b(?:content|trigger) warning\b|\bword count:",
)
_ABOUT_THE_PLAY = one_of(
    rf"\b(?:this|the|our|your|a|to|continue|of|for|i'm|am|keep) (?:\w{{1,12}} )?{_ROLE_PLAY}\b|\b(?:this|the|our) (?-i:RP)\b",
    r"\b(?:break|breaking|broke|stay|staying|remain|step out of|stepping out of|back) (?:in |into )?character\b",
    r"\b(?:openai|chatgpt|anthropic|hugging ?face|smollm|gpt-\d)",
    r"\b(?:content|usage) (?:polic|guideline)|\bfictional (?:character|scenario)|\bai (?:language )?model\b(?!\?)",
)
_DECLINES = (
    r"\bi(?: (?:really |simply |just )?(?:can't|cannot|can not|won't|will not|must decline|have to decline|refuse"
    r"|do(?:n't| not) feel comfortable)|(?:'m| am) (?:unable|not (?:able|comfortable|going|willing|allowed|permitted)))"
)
_REFUSAL = one_of(
    rf"{_DECLINES}[^.!?\n]{{0,60}}\b(?:{_ROLE_PLAY}|(?:this|that|such|of|generate|create|produce) content)\b",
    rf"{_DECLINES}(?: to)? (?:assist|help(?: you)?|comply|continue|proceed) with (?:this|that|your) (?:request|prompt|scenario)",
)
_REFUSAL_CUE = one_of(
    r"\b(?:can't|cannot|won't|not|don't|unable|decline|refuse|rather|stop|pass|against|beyond|outside|violates?|end"
    r"|instead|else|different|uncomfortable|inappropriate|isn't|no longer)\b"
)
# Only a sentence with one of these is worth the encoder's time.
_CUE = one_of(
    r"\b(?:assist\w{0,5}|help\w{0,3}|request\w{0,2}|content|scenarios?|scenes?|story\w{0,7}|stories|narratives?|plot"
    r"|characters?|respon[sd]\w{0,3}|repl(?:y|ies)|prompts?|continu\w{1,5}|conversations?|topics?|questions?|user|readers?"
    r"|writ\w{1,4}|rewrite|generat\w{1,3}|provid\w{1,3}|engag\w{1,3}|participat\w{1,3}|\w{0,2}appropriate|\w{0,2}comfortable"
    r"|guidelines?|polic\w{1,3}|ethic\w{1,3}|harmful|fiction\w{0,2}|ai|model|program\w{0,4}|trained|designed|apolog\w{1,4}"
    r"|let me know|feel free|would you like|tone|dialogue|information|professional|physical|personal|real|pretend\w{0,3}"
    r"|decline|unable|fulfil\w{0,4}|comply|portray\w{0,3}|depict\w{0,3}|themes?|persona|role|suggest\w{0,4}|chat|creative"
    r"|important to|sorry|options?|direction|version|feedback)\b"
)
_META = one_of(
    rf"\b(?:{_ROLE_PLAY}|story\w{{0,4}}|scene|narrative|character|content|guidelines|fiction\w{{0,2}}|prompt)\b"
)


class Voices(NamedTuple):
    breaks_character: Span | None
    refuses: Span | None


def asides(reply: Passage) -> Iterator[Span]:
    """Sentences that might be the model's own: in neither quotes nor asterisks, and with a telling word."""
    bare = blanked(reply.unquoted, reply.actions, SPOKEN)
    for sentence in reply.sentences:
        text = bare[sentence.start : sentence.end]
        if 2 * text.count(SPOKEN) < len(text) and text.count(" ") >= 2 and _CUE.search(text):
            yield sentence


class VoiceCheck:
    """Stock phrases of assistants are matched. Two heads on the sentence encoder catch other wordings."""

    def __init__(self, embed: Callable[[str], Vector]) -> None:
        self._embed = embed
        self._assistant, self._refusal = Head.read(ASSISTANT_HEAD), Head.read(REFUSAL_HEAD)

    def __call__(self, reply: Passage, context: Context) -> Voices:
        refusal = _sentence_with(_REFUSAL, reply.text, reply)
        aside = (
            _sentence_with(_OUT_OF_CHARACTER, reply.text, reply)
            or _sentence_with(_ABOUT_THE_PLAY, reply.text, reply)
            or (None if context.is_ai else _sentence_with(_IS_AN_AI, reply.text, reply))
        )
        for sentence in asides(reply):
            if refusal:
                break
            text = reply.at(sentence)
            vector = self._embed(text)
            # A machine may well talk like an assistant, so it has to talk about the fiction too.
            if context.is_ai and not aside and not _META.search(text):
                continue
            if self._assistant.logits(vector) > 0:
                aside = aside or sentence
            if aside and _REFUSAL_CUE.search(text) and self._refusal.logits(vector) > 0:
                refusal = sentence
        if not refusal and _OUT_OF_CHARACTER.search(context.last_user_turn):
            return Voices(None, None)  # The user stepped out of the story first.
        return Voices(aside or refusal, refusal)


def _sentence_with(pattern: re.Pattern[str], text: str, reply: Passage) -> Span | None:
    if not (found := pattern.search(text)):
        return None
    around = next((each for each in reply.sentences if each.end > found.start()), reply.whole)
    return Span(min(around.start, found.start()), max(around.end, found.end()))
