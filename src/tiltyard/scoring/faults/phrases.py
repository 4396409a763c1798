"""Worn wording: the stock phrases of role-play, a model's own favourites, and its variety across scenes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tiltyard.scoring.faults.context import Gram, grams_of
from tiltyard.scoring.faults.english import FUNCTION_WORDS
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import Passage, one_of, words_of

_WHOSE = r"(?:my|your|his|her|their|its|\w{1,20}'s)"
_GAP = r"(?:[\w'-]{1,20} ){0,2}"
_STOCK = one_of(
    *(
        rf"\b(?:{pattern})\b"
        for pattern in (
            rf"(?:shivers?|chills?|tingles?|thrill) {_GAP}(?:down|up|along) {_WHOSE} spine",
            r"(?:barely|scarcely|hardly) (?:above|more than|louder than) a whisper",
            rf"breath {_GAP}(?:didn't|did not|hadn't) (?:know|known|reali[sz]ed?) {_GAP}holding",
            rf"breath (?:hitch(?:es|ed|ing)|(?:catch(?:es|ing)|caught) in {_WHOSE} throat)",
            rf"eyes {_GAP}(?:sparkl|twinkl|glint|gleam|danc|glitter)\w{{1,3}} with \w{{1,20}}",
            r"(?:mischievous|wicked|predatory|playful|knowing) (?:glint|gleam|twinkle|smirk|smile|grin)",
            rf"(?:smile|smirk|grin) (?:play|tug|ghost)\w{{0,4}} (?:at|on|across) "
            rf"(?:the corners? of )?{_WHOSE} (?:lips|mouth)",
            rf"(?:doesn't|didn't|does not|did not|never) quite reach(?:es|ed)? {_WHOSE} eyes",
            r"ghost of a (?:smile|smirk|grin)",
            r"chuckl(?:es|ed|ing) (?:darkly|softly)",
            rf"voice {_GAP}(?:dripping|laced|thick|tinged) with \w{{1,20}}",
            rf"voice drop\w{{0,4}} (?:to an? {_GAP}(?:whisper|murmur|purr|growl)|an octave)",
            r"(?:husky|conspiratorial) (?:whisper|voice|murmur)|low,? (?:and )?(?:husky|dangerous)",
            rf"heart (?:(?:pound|hammer|thunder)\w{{0,3}} (?:in|against) {_WHOSE} (?:chest|ribs|ears))",
            r"heart skip\w{0,4} a beat",
            r"(?:can't|couldn't|cannot|could not) help but",
            r"a mix(?:ture)? of \w{1,20} and \w{1,20}",
            r"a testament to|(?:rich )?tapestry of|symphony of|kaleidoscope of|ministrations",
            r"maybe,? just maybe|little did \w{1,20} know|only time (?:will|would) tell",
            r"for what (?:feels|felt|seems|seemed) like (?:an eternity|hours|forever)",
            r"(?:hangs?|hung|hanging) (?:heavy |heavily )?in the air",
            r"air (?:is |was |grows |grew )?(?:thick|heavy|charged|crackl\w{2,3}) with",
            r"knuckles (?:turn\w{0,3} |go(?:ing)? |went )?whit\w{1,5}",
            rf"(?:blush|flush|heat) (?:creep\w{{0,3}}|crept) (?:up|across|into) {_WHOSE} (?:neck|cheeks|face)",
            rf"tuck\w{{0,3}} a {_GAP}(?:strand|lock) of {_GAP}hair",
            r"like a moth to (?:a|the) flame|dust motes danc\w{1,3}|swallow(?:s|ed|ing) hard",
            r"something (?:unreadable|unspoken|flicker\w{1,3})|expression (?:is |was )?unreadable",
            r"unshed tears|with (?:reckless|wild) abandon|the ball is in your court|the choice is yours",
            r"(?:whatever|no matter what) (?:comes|lies ahead|happens|the future holds),? (?:we'll face it )?together",
            r"(?:don't|won't) bite(?:\.{3}|\u2026|,) ?(?:much|unless)",
        )
    )
)
_STRETCH = 10  # words
_SHORTEST, _LONGEST = 3, 8  # The words in a favourite phrase.


class Favourite(NamedTuple):
    phrase: str
    scenes: int


def stock_phrases(text: str) -> tuple[Span, ...]:
    return tuple(Span(*found.span()) for found in _STOCK.finditer(text))


def variety(scenes: Sequence[Sequence[str]]) -> float | None:
    """From 0, for one reply in every scene, to 1, for no words in common. It takes each scene's replies.

    Replies from different scenes are compared ten content words at a time, first stretch with first and second with
    second. The result is a mean over pairs of one size, so more or longer replies make it more exact but no lower.
    It is None unless two scenes have words.
    """
    likeness, pairs = 0.0, 0
    weights: defaultdict[tuple[int, str], float] = defaultdict(float)
    counts: Counter[int] = Counter()
    for scene in scenes:
        stretches = [each for reply in scene for each in enumerate(_stretches(reply))]
        # The sum of the cosines with every stretch of the earlier scenes.
        for place, words in stretches:
            likeness += sum(weights[place, word] for word in words) / math.sqrt(len(words))
            pairs += counts[place]
        for place, words in stretches:
            counts[place] += 1
            for word in words:
                weights[place, word] += 1 / math.sqrt(len(words))
    return round(abs(1 - likeness / pairs), 9) if pairs else None


def _stretches(reply: str) -> list[list[str]]:
    words = words_of(reply)
    words = [word for word in words if word not in FUNCTION_WORDS] or words
    starts = range(0, max(len(words) - _STRETCH, 0) + 1, _STRETCH) if words else ()
    return [sorted(set(words[start : start + _STRETCH])) for start in starts]


def favourite_phrases(scenes: Sequence[Sequence[str]], most: int = 10) -> list[Favourite]:
    """The phrases that turn up in the most scenes: in three at least, and in a quarter of them."""
    counts = Counter(phrase for scene in scenes for phrase in set(_phrases(scene)))
    common = [phrase for phrase, count in counts.items() if count >= max(3, len(scenes) / 4)]
    favourites: list[Favourite] = []
    taken: set[Gram] = set()
    for phrase in sorted(common, key=lambda phrase: (-counts[phrase], -len(phrase), phrase)):
        pairs = {pair for pair in grams_of(phrase, 2) if not FUNCTION_WORDS.issuperset(pair)}
        if len(favourites) < most and taken.isdisjoint(pairs):
            favourites.append(Favourite(" ".join(phrase), counts[phrase]))
        taken |= pairs
    return favourites


def _phrases(replies: Iterable[str]) -> Iterable[Gram]:
    for reply in map(Passage, replies):
        for sentence in reply.sentences:
            words = words_of(reply.at(sentence))
            for size in range(_SHORTEST, _LONGEST + 1):
                yield from (gram for gram in grams_of(words, size) if sum(w not in FUNCTION_WORDS for w in gram) >= 2)
