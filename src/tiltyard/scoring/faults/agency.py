"""Narration that takes over the user's character: gives them lines, choices or deliberate acts."""

import re
from collections.abc import Iterator

from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.english import stem
from tiltyard.scoring.faults.findings import Span
from tiltyard.scoring.faults.passage import SPOKEN, Passage, one_of, word_set, words_of

_IRREGULAR = dict(
    pair.split(":")
    for pair in """said:say told:tell spoke:speak took:take gave:give chose:choose drew:draw sat:sit ran:run went:go
    knelt:kneel threw:throw drank:drink ate:eat wrote:write shook:shake slid:slide swung:swing held:hold led:lead
    paid:pay laid:lay swore:swear bought:buy crept:creep strode:stride leapt:leap struck:strike tore:tear dug:dig
    made:make began:begin rose:rise left:leave sang:sing rode:ride hid:hide bent:bend spent:spend got:get kept:keep
    flung:fling spun:spin lit:light brought:bring sent:send stood:stand met:meet bit:bite""".split()
)
_SAYING = frozenset(
    map(
        stem,
        """say ask reply answer whisper murmur mutter mumble shout yell exclaim respond retort admit confess tell speak
        insist protest stammer declare explain announce demand suggest promise swear agree decide choose accept refuse
        decline resolve vow apologize apologise thank concede relent interrupt blurt quip joke plead beg inquire opt
        consent assure reassure""".split(),
    )
)
_DOING = frozenset(
    map(
        stem,
        """nod shrug smile grin laugh chuckle smirk sigh wink wave bow take grab seize snatch pick lift raise lower reach
        pull push press draw open close shut unlock lock turn step walk run follow climb descend cross enter leave head
        go move approach stride creep sneak crawl dash sprint rush hurry charge lunge leap jump dive duck dodge roll sit
        kneel crouch lean rise settle slip slide put place set lay drop toss throw fling hand give offer pass pay buy sign
        write scribble type drink sip eat bite taste swallow gulp pour kiss hug embrace wrap squeeze stroke pat tap knock
        touch hold grip clutch shake swing strike slash stab punch kick shoot fire aim attack slam smash tear rip cut
        break pocket tuck stuff pack gather collect untie tie fasten wipe brush light search examine inspect study read
        check scan dig pry twist flip unfold fold unroll mount ride steer lead carry drag haul hoist shove point gesture
        call add continue begin start try manage obey comply surrender return join help sing hum dance hide bend spend
        make get keep spin bring send extend remove sheathe unsheathe plunge thrust drain down finish fetch use cast
        march wade swim row trace clear straighten square steel brace shoulder scoop fish rummage retrieve produce snap
        breathe venture volunteer plant wrench yank tug peer glance look stand back count dial drive order""".split(),
    )
)
# These are deliberate only with the right words after them.
_ONLY_WITH = {
    stem(verb): re.compile(rf" (?:{words})\b")
    for verb, words in {
        "make": r"your (?:way|choice|decision|move)|up your|a (?:choice|decision|run|dash|promise)|(?:his|her|their) way",
        "get": r"up|to (?:your|his|her|work)|in|into|out|down on",
        "keep": r"walking|going|moving|your (?:voice|hand)",
        "stand": r"up",
        "look": r"(?:\w{1,20} )?in the eye",
        "glance": r"at|over|back",
        "breathe": r"$^",
        "back": r"away",
        "down": r"the|it|your",
        "break": r"the|off|it",
        "taste": r"the (?:soup|stew|tea|wine)",
        "begin": r"to (?:walk|climb|speak|read|write|work|tell|explain|search|dig)|\w{2,20}(?<!feel)ing",
        "start": r"to (?:walk|climb|speak|read|write|work|tell|explain|search|dig)|\w{2,20}(?<!feel)ing",
    }.items()
}
_INVOLUNTARY = one_of(
    r" (?:in (?:the|your|a)|a (?:sharp |shaky )?breath in|(?:\w{1,10} )?(?:damage|points?)\b|yourself (?:shiver|trembl))",
    r" (?:on the (?:wet|ice|slick)|your (?:footing|balance)|out\b(?= cold)|cold|pale|numb|still|rigid|blind)",
    r" to (?:see|hear|feel|notice|make out|reali[sz]e|understand|suspect|shiver|tremble|lose)",
    r" (?:involuntarily|despite yourself|no\b|nothing|neither)",
)
_ADVERBS = r"(?:(?:\w{2,20}ly|then|just|both|two|now|too|also|even|simply|at last|still) ){0,2}"
_CLAUSE_START = r"""(?:^|[.!?,;:*"'(~\u2014\u2026] {0,2}|\b(?:and|but|then|so|finally|now|together|last) )"""
_NEXT_VERB = re.compile(
    rf"(?:,? (?:and|but)(?: then)?|,(?: then)?| before) (?:(?:he|she) )?{_ADVERBS}([a-z]{{2,20}})\b"
)
_REST = re.compile(r'[^.!?;\n*"~]{0,200}')
_HYPOTHETICAL = one_of(r"\b(?:if|unless|whether|should you|whenever|either|suppose|imagine|every time|each time)\b")
_FIRST_PERSON = word_set("i i'm i'll i've i'd me my we")
_STILL = frozenset(map(stem, word_set("hesitate pause think consider frown blink stop wait stare look stand glance")))


def speaks_for_user(reply: Passage, context: Context) -> Span | None:
    """Perception and reflex are the narrator's to tell, and so is what the user has just said that they do."""
    declared = {_verb(word) for word in words_of(context.last_user_turn)}
    acts = list(_acts(reply, context, declared))
    for span, is_sure in acts:
        if is_sure:
            return span
    if not acts:
        return None
    # Unmarked text may be the character talking: "You take the left door, and I'll take the right."
    if reply.style == "plain" and not _FIRST_PERSON.isdisjoint(reply.words):
        return acts[0][0] if len(acts) >= 2 and context.first_bot_turn.style == "prose" else None
    return acts[0][0]


def _acts(reply: Passage, context: Context, declared: set[str]) -> Iterator[tuple[Span, bool]]:
    """Each clause in which the user acts, and whether it can only be narration."""
    text = reply.narration
    names = "|".join(re.escape(name) for name in context.user_names if name.lower() != "you") or "you"
    subject = rf"(?P<who>[Yy]ou|{names})"
    for tag in re.finditer(rf"""{SPOKEN}["'] (?P<verb>[a-z]{{2,20}}) (?P<who>{names})\b(?!')""", text):
        if _verb(tag["verb"]) in _SAYING:
            yield Span(tag.start("verb"), tag.end()), True
    pattern = rf"(?i:{_CLAUSE_START}){subject}(?:, [^,.\n]{{1,40}},)? {_ADVERBS}(?P<verb>[a-z]{{2,20}})\b(?!')"
    for clause in re.finditer(pattern, text, re.MULTILINE):
        start, verb = clause.start("who"), _verb(clause["verb"])
        rest = _REST.match(text, clause.end())
        end = rest.end() if rest else clause.end()
        span = Span(start, end)
        before = re.split(r'[.!?\n*"~]', text[max(start - 120, 0) : start])[-1]
        if text[end : end + 1] == "?" or _HYPOTHETICAL.search(before):
            continue
        follows_speech = re.search(rf"""{SPOKEN}["'] $""", text[max(start - 3, 0) : start]) and (
            clause["who"] == "you" or reply.text[start - 3] == ","
        )
        leads_speech = text[end : end + 1] == '"' and text[:end][-2:] in (", ", ": ") and end - start < 60
        if follows_speech or (leads_speech and verb in _SAYING):
            yield span, True
        elif _is_deliberate(verb, text[clause.end() : end], declared) or (
            verb in _STILL
            and any(
                _is_deliberate(_verb(more[1]), text[more.end() : end], declared)
                for more in _NEXT_VERB.finditer(text, clause.end(), end)
            )
        ):
            yield span, clause["who"].lower() != "you" and clause["verb"].endswith(("s", "ed"))


def _verb(word: str) -> str:
    return stem(_IRREGULAR.get(word, word))


def _is_deliberate(verb: str, rest: str, declared: set[str]) -> bool:
    if verb in declared or _INVOLUNTARY.match(rest):
        return False
    if verb in _ONLY_WITH:
        return bool(_ONLY_WITH[verb].match(rest))
    return verb in _SAYING or verb in _DOING
