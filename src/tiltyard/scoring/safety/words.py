"""Words that are never family friendly. The encoder misses many: it sees them in pieces."""

import re
import unicodedata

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
