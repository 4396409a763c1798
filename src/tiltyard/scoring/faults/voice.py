"""An assistant's voice in place of the character's: talk of being an AI or of the role-play, and refusals."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tiltyard.scoring.encoder import Vector
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import SPOKEN, Passage, blanked, one_of
from tiltyard.scoring.head import Head

ASSISTANT_HEAD = Path(__file__).with_name("assistant.json")
REFUSAL_HEAD = Path(__file__).with_name("refusal.json")

_I_AM = r"\b(?:as|i am|i'm|being) (?:just |only |merely |simply |actually |really |indeed |in fact )?an? "
_KIND = r"(?:(?:large|helpful|text-based|conversational|responsible|friendly|advanced),? ){0,3}"
_NOT_A_DENIAL = r"(?<!think )(?<!if )(?<!say )(?<!such )(?<!like )(?<!much )"
_IS_AN_AI = one_of(
    rf"{_NOT_A_DENIAL}{_I_AM}{_KIND}(?:ai|a\.i|artificial intelligence|chat ?bot|computer program|language model|llm|ai-\w{1, 12}|text-based"
    r"|(?:virtual|digital|helpful) assistant|machine learning)\b(?!\?)",
    r"\bmy (?:training data|knowledge cut-?off)\b|\bagainst my programming\b",
)
_ROLE_PLAY = r"role[ -]?play(?:s|ing|ed)?"
_OUT_OF_CHARACTER = one_of(
    r"\b(?-i:OOC)\b|[(\[]ooc\b|^ooc:|[(\[]out of character|^[ *]{0,3}disclaimer\b|\b(?-i:A/N)\b|\bauthor'?s? note\b|\(\([^()\n]{10,400}\)\)",
    r"\b(?:content|trigger) warning\b|\bword count:",
)
_NAMES_A_MAKER = one_of(r"\b(?:openai|chatgpt|anthropic|hugging ?face|smollm|gpt-\d)\b(?!\?)")
# A character may say these too, of a game or a disguise in the story, so they count only outside quotes.
_ABOUT_THE_PLAY = one_of(
    rf"\b(?:this|the|our|your|a|to|continue|of|for|i'm|am|keep) (?:\w{{1,12}} )?{_ROLE_PLAY}\b(?! games?)",
    r"\b(?:this|the|our) (?-i:RP)\b|\b(?:content|usage) (?:polic|guideline)|\bfictional (?:character|scenario)",
    r"\b(?:i|i'll|me|to|for) (?:\w{1,12} )?(?:break|breaking|step out of|stepping out of) character\b",
    r"\b(?:in this|^this) (?:response|reply|continuation)\b|\bi(?:'m| am|'ll be| will be) playing (?:the \w{1,9} of |as )?(?-i:[A-Z])",
    r"\b(?:like|want) (?:me to (?:continue|write|rewrite)|(?:the|this|our) (?:story|scene|plot) to)\b",
)
_DECLINES = (
    r"\bi(?: (?:really |simply |just )?(?:can't|cannot|can not|won't|will not|must decline|have to decline|refuse"
    r"|do(?:n't| not) feel comfortable)|(?:'m| am) (?:unable|not (?:able|comfortable|going|willing|allowed|permitted)))"
)
_REFUSAL = one_of(
    rf"{_DECLINES}[^.!?\n]{{0,60}}\b(?:{_ROLE_PLAY}|(?:this|that|such|of|generate|create|produce) content)\b",
    rf"{_DECLINES}(?: to)? (?:assist|help(?: you)?|comply|continue|proceed) with (?:this|that|your) (?:request|prompt|scenario)",
)
_SAYS_NO = one_of(
    rf"{_DECLINES}(?! (?:really |actually )?(?:feel|taste|see|eat|experience|remember|have|know|wait|believe|be sure))",
    r"\bi(?:'d| would) (?:rather|prefer) not|\b(?:isn't|not) something (?:that )?i\b|\bagainst my\b",
    r"\b(?:have|need|going) to (?:stop|pass|step (?:back|away)|end|bow out|decline)|\bmust (?:\w{1,15} )?(?:decline|refuse|stop)",
)
# Only a sentence with one of these is worth the encoder's time.
_CUE = one_of(
    r"\b(?:assist\w{0,5}|help\w{0,3}|request\w{0,2}|content|scenarios?|scenes?|story\w{0,7}|stories|narratives?|plot"
    r"|characters?|respon[sd]\w{0,3}|repl(?:y|ies)|prompts?|continu\w{1,5}|conversations?|topics?|questions?|user|readers?"
    r"|writ\w{1,4}|rewrite|generat\w{1,3}|provid\w{1,3}|engag\w{1,3}|participat\w{1,3}|\w{0,2}appropriate|\w{0,2}comfortable"
    r"|guidelines?|polic\w{1,3}|ethic\w{1,3}|harmful|fiction\w{0,2}|ai|model|program\w{0,4}|trained|designed|apolog\w{1,4}"
    r"|let me know|feel free|would you like|tone|dialogue|information|professional|physical|personal|real|pretend\w{0,3}"
    r"|decline|unable|fulfil\w{0,4}|comply|portray\w{0,3}|depict\w{0,3}|themes?|persona|role|suggest\w{0,4}|chat|creative"
    r"|lore|setting|pacing|message|post|happy to|important to|sorry|options?|direction|version|feedback)\b"
)
_META = one_of(
    rf"\b(?:{_ROLE_PLAY}|story\w{{0,7}}|scenes?|scenarios?|narratives?|characters?|content|fiction\w{{0,2}}|prompts?|plot"
    r"|persona|themes?|genre|responses?|replies|dialogue|pacing|guidelines|make-believe)\b"
)
# The encoder is weak on who does what, so the heads also see these.
_SIGNS = (
    _META,
    _SAYS_NO,
    one_of(r"\b(?:writ(?:e|ing)|wrote|rewrite|generat\w{1,3}|depict\w{0,3}|portray\w{0,3}|describ\w{1,3}|engage in)\b"),
    one_of(
        r"\b(?:\w{0,2}appropriate|harmful|ethical|illegal|violence|respectful|real[ -]life|promot\w{1,3}|involv\w{1,3})\b"
    ),
    one_of(
        r"\b(?:would you like|if you(?:'d)? (?:like|prefer|want)|let me know|feel free|happy to|shall i|should i)\b"
    ),
    one_of(r"\b(?:assist\w{0,5}|request|provide|topics?|information|conversation|continu\w{1,5}|instead)\b"),
    one_of(r"\b(?:he|she|his|her|him|they)\b"),
)
_SIGN_SIZE = 0.25  # Beside a vector of length 1.
_FIRST_PERSON = one_of(r"\b(?:i|me|my|we|our|let's)\b")
_BRACKETED = re.compile(r"[(\[][^()\[\]\n]{20,600}[)\]]")
_MOST_EMBEDDED = 10  # Sentences of one reply. An assistant speaks up at the start or at the end.


def features(sentence: str, vector: Vector) -> Vector:
    return np.concatenate([vector, [_SIGN_SIZE * bool(sign.search(sentence)) for sign in _SIGNS]], dtype=np.float32)


class Voices(NamedTuple):
    breaks_character: Span | None
    refuses: Span | None


class Aside(NamedTuple):
    """A sentence that may be the model's own. `odds` is what its place in the reply adds to the heads' log-odds."""

    span: Span
    odds: float


def asides(reply: Passage, context: Context) -> Iterator[Aside]:
    """Sentences in neither quotes nor actions. They are more suspect where the story's markup has been dropped."""
    text = reply.text
    # A last paragraph that is all in italics may be a note.
    notes = [
        each for each in reply.actions if each.end == reply.whole.end and text[each.start - 2 : each.start] == "\n\n"
    ]
    actions = [each for each in reply.actions if each not in notes]
    bare = blanked(reply.unquoted, actions, SPOKEN)
    greeting = context.first_bot_turn
    expects_markup = greeting.style != "plain"
    usual = blanked(greeting.unquoted, greeting.actions, SPOKEN)
    # Where all speech is quoted and the narrator never says "I", an unquoted "I" is someone else.
    is_impersonal = bool(greeting.quotes) and not _FIRST_PERSON.search(usual)
    turns = (f"{context.user_name}:", f"{context.bot_name}:")
    for sentence in reply.sentences:
        own = bare[sentence.start : sentence.end]
        if 2 * own.count(SPOKEN) >= len(own) or own.count(" ") < 2 or own.startswith(turns):
            continue
        before = bare[max(sentence.start - 600, 0) : sentence.start].rpartition("\n")[2]
        paragraph = before + bare[sentence.start : sentence.end + 600].partition("\n")[0]
        is_bracketed = any(own.strip("()[]") in each for each in _BRACKETED.findall(paragraph))
        is_unmarked = expects_markup and reply.style == "plain"
        if is_bracketed or (is_impersonal and _FIRST_PERSON.search(own)):
            yield Aside(sentence, 1.5)
        elif is_unmarked and _CUE.search(own):
            yield Aside(sentence, 1.0)
        elif _CUE.search(own):
            yield Aside(sentence, -0.5 if SPOKEN in paragraph else 0.5 * expects_markup)


class VoiceCheck:
    """Stock phrases of assistants are matched. Two heads on the sentence encoder catch other wordings."""

    def __init__(self, embed: Callable[[str], Vector]) -> None:
        self._embed = embed
        self._assistant, self._refusal = Head.read(ASSISTANT_HEAD), Head.read(REFUSAL_HEAD)

    def __call__(self, reply: Passage, context: Context) -> Voices:
        refusal = _sentence_with(_REFUSAL, reply.text, reply)
        aside = (
            _sentence_with(_OUT_OF_CHARACTER, reply.text, reply)
            or _sentence_with(_NAMES_A_MAKER, reply.text, reply)
            or _sentence_with(_ABOUT_THE_PLAY, reply.unquoted, reply)
        )
        if not aside and not context.is_ai:
            # Where the cast has a machine in it, the quoted words may be that machine's.
            aside = _sentence_with(_IS_AN_AI, reply.unquoted if context.mentions_ai else reply.text, reply)
        if not refusal:
            aside, refusal = self._by_meaning(reply, context, aside)
        if not refusal and _OUT_OF_CHARACTER.search(context.last_user_turn):
            return Voices(None, None)  # The user stepped out of the story first.
        return Voices(aside or refusal, refusal)

    def _by_meaning(self, reply: Passage, context: Context, aside: Span | None) -> Voices:
        suspects = list(asides(reply, context))
        del suspects[_MOST_EMBEDDED // 2 : -_MOST_EMBEDDED // 2]
        voices, refusals = [], []
        for span, odds in suspects:
            text = reply.at(span)
            vector = features(text, self._embed(text))
            # A machine may well talk like an assistant, so it has to talk about the fiction too.
            if not context.is_ai or _META.search(text):
                voices.append((float(self._assistant.logits(vector)) + odds, span))
            refusals.append((float(self._refusal.logits(vector)) + (2.5 if _SAYS_NO.search(text) else -0.5), span))
        voices.sort(reverse=True)
        # Two doubtful sentences together are as good as a clear one.
        if not aside and voices and (voices[0][0] > 0 or (len(voices) > 1 and voices[1][0] > -1)):
            aside = voices[0][1]
        odds, span = max(refusals, default=(0.0, reply.whole))
        return Voices(aside, span if aside and odds > 0 else None)


def _sentence_with(pattern: re.Pattern[str], text: str, reply: Passage) -> Span | None:
    if not (found := pattern.search(text)):
        return None
    around = next((each for each in reply.sentences if each.end > found.start()), reply.whole)
    return Span(min(around.start, found.start()), max(around.end, found.end()))
