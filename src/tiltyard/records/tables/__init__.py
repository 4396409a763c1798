"""The tables. Any change here needs a migration, and a test fails until it has one."""

from tiltyard.records.tables.battles import AnswerRow, BattleRow, SceneRow, VoteRow
from tiltyard.records.tables.chats import AssignmentRow, ChatRow, EngagementRow, FeedbackRow, ReplyRow, RouteRow
from tiltyard.records.tables.cluster import InstallationRow, LockRow, WorkerRow
from tiltyard.records.tables.columns import Table, now
from tiltyard.records.tables.imports import CharacterRow, ImportedVotesRow, ImportRow
from tiltyard.records.tables.people import DeveloperRow, KeyRow, SpentTicketRow, VoterRow
from tiltyard.records.tables.submissions import (
    ArtifactRow,
    DeploymentRow,
    EventRow,
    MeasurementRow,
    StageRunRow,
    SubmissionRow,
)

__all__ = [
    "AnswerRow",
    "ArtifactRow",
    "AssignmentRow",
    "BattleRow",
    "CharacterRow",
    "ChatRow",
    "DeploymentRow",
    "DeveloperRow",
    "EngagementRow",
    "EventRow",
    "FeedbackRow",
    "ImportRow",
    "ImportedVotesRow",
    "InstallationRow",
    "KeyRow",
    "LockRow",
    "MeasurementRow",
    "ReplyRow",
    "RouteRow",
    "SceneRow",
    "SpentTicketRow",
    "StageRunRow",
    "SubmissionRow",
    "Table",
    "VoteRow",
    "VoterRow",
    "WorkerRow",
    "now",
]
