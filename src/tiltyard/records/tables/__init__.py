"""The tables. Any change here needs a migration, and a test fails until it has one."""

from tiltyard.records.tables.auditions import AuditionRow, AuditionTurnRow
from tiltyard.records.tables.battles import AnswerRow, AttentionCheckRow, BattleRow, SceneRow, VoteRow, WelcomeRow
from tiltyard.records.tables.chats import (
    AssignmentRow,
    ChatRow,
    EngagementRow,
    FeedbackRow,
    ReplyRow,
    RouteRow,
    ScoreRow,
)
from tiltyard.records.tables.cluster import InstallationRow, LockRow, WorkerRow
from tiltyard.records.tables.columns import Table, now
from tiltyard.records.tables.imports import CharacterRow, ImportedVotesRow, ImportRow
from tiltyard.records.tables.jobs import FindingRow, JobRow
from tiltyard.records.tables.people import DeveloperRow, KeyRow, SpentTicketRow, VoterRow
from tiltyard.records.tables.plays import KeepTallyRow, PlayMarkRow, PlayRow, PlayTurnRow
from tiltyard.records.tables.submissions import (
    ArtifactRow,
    DeploymentRow,
    EventRow,
    MeasurementRow,
    SubmissionRow,
)

__all__ = [
    "AnswerRow",
    "ArtifactRow",
    "AssignmentRow",
    "AttentionCheckRow",
    "AuditionRow",
    "AuditionTurnRow",
    "BattleRow",
    "CharacterRow",
    "ChatRow",
    "DeploymentRow",
    "DeveloperRow",
    "EngagementRow",
    "EventRow",
    "FeedbackRow",
    "FindingRow",
    "ImportRow",
    "ImportedVotesRow",
    "InstallationRow",
    "JobRow",
    "KeepTallyRow",
    "KeyRow",
    "LockRow",
    "MeasurementRow",
    "PlayMarkRow",
    "PlayRow",
    "PlayTurnRow",
    "ReplyRow",
    "RouteRow",
    "SceneRow",
    "ScoreRow",
    "SpentTicketRow",
    "SubmissionRow",
    "Table",
    "VoteRow",
    "VoterRow",
    "WelcomeRow",
    "WorkerRow",
    "now",
]
