"""The package's public Python surface: the names in `__all__`."""

from tiltyard.arena.schemas import (
    BattleInContext,
    Import,
    Preparation,
    Reveal,
    Voter,
)
from tiltyard.characters.imported import Character
from tiltyard.chat.schemas import Battle, FeedbackEntry
from tiltyard.chat.schemas import ServedReply as Reply
from tiltyard.client.api import Client
from tiltyard.errors import TiltyardError
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.submission.auditions import Audition
from tiltyard.submission.board import Board, Comparison
from tiltyard.submission.downloads import Downloads
from tiltyard.submission.jobs import Job
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.play import Tally
from tiltyard.submission.record import Event, FlaggedReply, Record
from tiltyard.submission.route import Route

__all__ = [
    "Audition",
    "Battle",
    "BattleInContext",
    "Board",
    "Character",
    "Client",
    "Comparison",
    "Conversation",
    "Downloads",
    "Event",
    "FeedbackEntry",
    "FlaggedReply",
    "Import",
    "Job",
    "Preparation",
    "Record",
    "Reply",
    "Reveal",
    "Route",
    "Status",
    "Tally",
    "TiltyardError",
    "Turn",
    "Voter",
]
