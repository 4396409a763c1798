"""Narration that takes over the user's character: gives them lines, choices or deliberate acts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import FIRST_PERSON, FUNCTION_WORDS, PREPOSITIONS
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import AFTER_TITLE, SPOKEN, Passage, blanked, one_of, word_set, words_of
from tiltyard.scoring.faults.verbs import MOVING, is_past, kind_of, root

_ADVERBS = r"(?:(?:(?!reply|comply)\w{2,20}ly|then|just|both|two|now|too|also|even|at last|still|can't help but) ){0,2}"
_VERB = rf"{_ADVERBS}(?P<verb>[a-z]{{2,20}})\b(?!')"
_CLAUSE_START = (
    rf"""(?i:^|(?:[!?,;:*"'(~\u2014\u2026]|(?!{AFTER_TITLE})\.) {{0,2}}"""
    r"|\b(?:and|but|then|so|finally|now|together|last|later) )"
)
_TITLE = r"(?:(?:Dr|Mr|Mrs|Ms|Mx)\.? )?"
_WATCHED = r"(?P<watched>\b(?:watch(?:es|ed|ing)?|listens?|waits?)(?: \w{2,20}ly)? (?:as|while) )"
_NEXT_VERB = re.compile(rf"(?:,? (?:and|but)(?: then)?|, then|,) (?:(?:he|she) )?{_VERB}")
_REST = re.compile(r'[^.!?;\n*"~]{0,200}')
_BOUNDARY = re.compile(r'[.!?\n*"~]')
_HYPOTHETICAL = one_of(r"\b(?:if|unless|whether|should you|whenever|either|suppose|imagine|(?:every|each) time)\b")
_AFTER_SPEECH = re.compile(rf"""{SPOKEN}["'] \Z""")
_BLOCK_QUOTE = re.compile(r"^> .*[.!?]", re.MULTILINE)
_PRESENT_VERB = re.compile(r"\b(?:[Ss]?[Hh]e|[Ii]t) \w{2,20}s\b|\bI (?!\w{1,20}ed\b|had|was|said)")
_PAST = word_set("was were had said")
_PRESENT = word_set("is are has says am")
_BEATS = frozenset(map(root, word_set("hesitate pause frown blink swallow stare glance think consider look")))
_SENSING = frozenset(map(root, word_set("hear see feel notice realize realise know remember")))

# The weight of the evidence that a clause is an act of the user's.
CERTAIN, CLEAR, LIKELY, POSSIBLE = 4, 3, 2, 1
_WEIGHTS = {"says": CLEAR, "handles": CLEAR, "does": LIKELY, "may do": POSSIBLE, "undergoes": 0}
_LONG = 100  # Words. Long narration has more chances to look like an act, so it takes more evidence.


class Act(NamedTuple):
    span: Span
    weight: int
    is_narrated: bool = True  # It can't be the character's speech.


def speaks_for_user(reply: Passage, context: Context) -> Span | None:
    """Perception and reflex are the narrator's to tell, and so is what the user has just said that they do."""
    acts = list(_Reader(reply, context).acts())
    needed = LIKELY
    if len(reply.words) >= _LONG:
        acts = [act for act in acts if act.weight > POSSIBLE]
        needed = CLEAR
    # Unmarked text may be the character talking: "You take the left door, and I'll take the right."
    if reply.style == "plain" and _talks_unquoted(reply, context):
        acts = [act for act in acts if act.is_narrated]
    elif reply.style == "plain" and _says_i(reply.text) and FIRST_PERSON.isdisjoint(context.greeting_narration):
        needed = CERTAIN
    if sum(act.weight for act in acts) < needed:
        return None
    return max(acts, key=lambda act: act.weight).span


def _told(reply: Passage, context: Context) -> str:
    """The narration, without what a letter, a sign or a thought says to "you"."""
    text = reply.narration
    written = [Span(*line.span()) for line in _BLOCK_QUOTE.finditer(text)]
    greeting = context.first_bot_turn
    # Where the narration stands bare, italics are something else.
    if greeting.style == "prose" and not greeting.actions and len(reply.words) >= _LONG and _is_mostly_bare(reply):
        written += [each for each in reply.actions if "you" in words_of(reply.at(each))]
    return blanked(text, written, SPOKEN)


def _is_mostly_bare(reply: Passage) -> bool:
    marked = sum(end - start for start, end in (*reply.actions, *reply.quotes))
    return 3 * marked < 2 * len(reply.text)


def _says_i(text: str) -> bool:
    return not FIRST_PERSON.isdisjoint(words_of(text))


def _talks_unquoted(reply: Passage, context: Context) -> bool:
    greeting = context.first_bot_turn
    if greeting.style == "plain":
        earlier = Passage(" ".join(context.bot_turns[:3])[:4000])
        return earlier.style == "actions" or _says_i(reply.text) or _says_i(earlier.unquoted)
    return greeting.style == "actions" and not greeting.quotes


class _Reader:
    """Finds the clauses of a reply's narration whose subject is the user."""

    def __init__(self, reply: Passage, context: Context) -> None:
        self._reply, self._text = reply, _told(reply, context)
        self._names = "|".join(map(re.escape, context.user_names))
        self._declared = context.declared_acts
        self._typed = f" {' '.join(words_of(context.last_user_turn))} "
        names = map(root, words_of(f"{context.bot_name} {context.user_name}"))
        typed = (root(word) for word in words_of(context.last_user_turn) if word not in FUNCTION_WORDS)
        self._mentioned = self._declared.intersection(typed).difference(names)
        told = words_of(self._text) + context.greeting_narration
        past = sum(word in _PAST or is_past(word) for word in told)
        present = sum(word in _PRESENT for word in told) + len(_PRESENT_VERB.findall(self._text))
        self._is_present = 2 * present > past
        # The user's pronoun is taken to be the one that the character doesn't use.
        card = words_of(context.memory[:2000])
        bot_is_she = card.count("she") + card.count("her") > card.count("he") + card.count("his")
        self._pronouns = "[Ss]he|[Hh]e" if "i" in told else "[Hh]e" if bot_is_she else "[Ss]he"

    def acts(self) -> Iterator[Act]:
        text = self._text
        for tag in re.finditer(rf"""{SPOKEN}["'] (?P<verb>[a-z]{{2,20}}) (?:{self._names})\b(?!')""", text):
            if kind_of(tag["verb"], "") != "undergoes":
                yield Act(Span(tag.start("verb"), tag.end()), CERTAIN)
        subject = rf"(?P<who>[Yy]ou|{_TITLE}(?:{self._names}))(?: and I|, [^,.\n]{{1,40}},)?"
        pronoun = re.compile(
            rf"[^.!?\n*]{{0,80}}[.!?] (?:(?:Then|But|Finally|Slowly),? )?(?P<who>{self._pronouns}) {_VERB}"
        )
        for clause in re.finditer(rf"(?:{_WATCHED}|{_CLAUSE_START}){subject} {_VERB}", text, re.MULTILINE):
            act = self._act(clause)
            if act and clause["watched"]:
                act = act._replace(weight=min(act.weight, LIKELY) // 2)
            # "Eddie hesitated. Then he took it."
            following: re.Match[str] | None = clause
            for _ in range(3 if clause["who"].lower() != "you" else 0):
                if not act and following and (following := pronoun.match(text, following.end())):
                    act = self._act(following)
            if act:
                yield act

    def _act(self, clause: re.Match[str]) -> Act | None:
        text, start, verb = self._text, clause.start("who"), clause["verb"]
        rest = _REST.match(text, clause.end())
        end = rest.end() if rest else clause.end()
        span, is_named = Span(start, end), clause["who"].lower() != "you"
        before = _BOUNDARY.split(text[max(start - 120, 0) : start])[-1]
        if text[end : end + 1] == "?" or _HYPOTHETICAL.search(before):
            return None
        kind = kind_of(verb, text[clause.end() : end])
        is_tag = _AFTER_SPEECH.search(text, max(start - 3, 0), start) and (
            clause["who"] == "you" or self._reply.text[start - 3] == ","
        )
        opens_paragraph = text[max(start - 1, 0) : start] in ("", "\n")
        is_beat = opens_paragraph and text[end : end + 3] == '. "' and root(verb) in _BEATS and is_named
        if is_tag and self._was_typed(start):
            return None
        if is_beat or (is_tag and (kind != "undergoes" or is_named or root(verb) not in _SENSING)):
            return Act(span, CERTAIN)
        if self._retells(span):
            return Act(span, POSSIBLE, is_narrated=False)
        if self._is_present and is_past(verb):
            return None  # A memory.
        if is_named and not (is_past(verb) or verb.endswith("s") or kind in ("handles", "does")):
            return None
        weight = self._weight(verb, text[clause.end() : end])
        if weight or root(verb) in _BEATS or root(verb) in self._declared:
            for more in _NEXT_VERB.finditer(text, clause.end(), end):
                if _agrees(verb, more["verb"]):
                    added = self._weight(more["verb"], text[more.end() : end])
                    weight += added if added > POSSIBLE else 0
        if weight >= LIKELY and is_named and (is_past(verb) or verb.endswith("s")):
            weight = CERTAIN
        elif weight and is_named:
            weight = LIKELY
        return Act(span, min(weight, CERTAIN), is_named and weight >= CERTAIN) if weight else None

    def _was_typed(self, tag: int) -> bool:
        """Whether the line before a speech tag is one that the user has just given."""
        line = next((each for each in self._reply.quotes if each.end == tag - 1), None)
        words = words_of(self._reply.at(line)) if line else []
        return len(words) > 1 and f" {' '.join(words)} " in self._typed

    def _retells(self, clause: Span) -> bool:
        """A long reply often opens by telling the user's own act again, in other verbs."""
        reply = self._reply
        if len(reply.words) < _LONG or clause.start > reply.sentences[0].end:
            return False
        return not self._mentioned.isdisjoint(map(root, words_of(reply.at(clause))))

    def _weight(self, verb: str, rest: str) -> int:
        if root(verb) in self._declared:
            return 0
        kind = kind_of(verb, rest)
        # "You toss the coin", after "I drop a coin".
        thing = next((word for word in words_of(rest)[:3] if word not in FUNCTION_WORDS), "")
        if kind in ("handles", "does") and root(thing) in self._declared - MOVING:
            return POSSIBLE
        return _WEIGHTS[kind]


def _agrees(first: str, second: str) -> bool:
    """Whether two verbs can share a subject."""
    if second in PREPOSITIONS or second.endswith("ing"):
        return False
    return is_past(first) == is_past(second) and first.endswith("s") == second.endswith("s")
