"""Battles that would tell a voter nothing, or too much."""

import hashlib
import re
from collections.abc import Mapping

from sqlalchemy.orm import Session

from tiltyard.prompt.conversation import Conversation
from tiltyard.records import submissions
from tiltyard.records.tables import AnswerRow

_INTRODUCTION = r"\b(?:i am|i['\u2019]m|named|called|my name is)\W+"


def wording(reply: str) -> str:
    """Equal for replies that differ only in case or spacing."""
    return hashlib.sha256(" ".join(reply.casefold().split()).encode()).hexdigest()[:32]


def fair_pairs(one: Mapping[str, AnswerRow], other: Mapping[str, AnswerRow]) -> list[tuple[str, str]]:
    """Of two models' answers by scene, the ids of the replies that can meet."""
    both = ((answer, other[scene]) for scene, answer in one.items() if scene in other)
    return [(x.reply_id, y.reply_id) for x, y in both if x.reply_id and y.reply_id and x.wording != y.wording]


def gives_away(session: Session, submission_id: str, reply: str, conversation: Conversation) -> bool:
    """A blend is given away by a member's name too."""
    named = ((row.id, submissions.fields_of(row)) for row in submissions.with_members(session, submission_id))
    return any(names_its_model(reply, conversation, model, each.source, each.model_name) for model, each in named)


def names_its_model(
    reply: str, conversation: Conversation, submission_id: str, model_repo: str, model_name: str | None
) -> bool:
    """A name that could be an ordinary word, such as "test" or "Mistral", counts only in an introduction."""
    repo_name = re.split(r"[/\\]", model_repo)[-1]
    family = re.split(r"[\W\d_]", repo_name)[0]
    names, added = (conversation.bot_name, conversation.user_name), str(conversation.additions() or "")
    said = " ".join([*names, conversation.prompt, added, *conversation.texts()])
    for name in filter(None, (submission_id, repo_name, model_name, family)):
        word = rf"(?<!\w){re.escape(name)}(?![^\W\d])"
        pattern = _INTRODUCTION + word if name.replace(" ", "").isalpha() or len(name) < 5 else word
        if re.search(pattern, reply, re.IGNORECASE) and not re.search(word, said, re.IGNORECASE):
            return True
    return False
