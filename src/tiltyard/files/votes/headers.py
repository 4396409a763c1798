"""Whether a table's names are those of votes. Every kind of file is asked this, so it imports nothing heavy."""

import re
import unicodedata
from collections.abc import Sequence

_JOINERS = re.compile(r"[\s_()-]+")
# Other tools' ways to give a result, by the columns that mark them.
ONE_HOT, ALPACA_EVAL = ("winnermodela", "winnermodelb"), ("generator1", "generator2", "preference")
OPEN_WEBUI = ("type", "data", "meta", "userid")


def keyword(text: str) -> str:
    """The same for `model_a`, `Model A` and `modelA`."""
    return _JOINERS.sub("", unicodedata.normalize("NFKC", text).casefold())


def is_header(cells: Sequence[str]) -> bool:
    """Two of the names are enough, so that the third can be reported as missing."""
    given = set(map(keyword, cells))
    is_anothers = any(map(given.issuperset, (ONE_HOT, ALPACA_EVAL, OPEN_WEBUI)))
    return is_anothers or len(given & {"modela", "modelb", "left", "right", "winner"}) >= 2
