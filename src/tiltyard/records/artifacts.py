"""Artifacts that have been made, and the services that have run them."""

from collections.abc import Collection

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from tiltyard.records.tables import ArtifactRow, DeploymentRow, SubmissionRow, now


def add(session: Session, key: str, recipe: str, size_bytes: int) -> None:
    session.merge(ArtifactRow(key=key, recipe=recipe, size_bytes=size_bytes))


def known(session: Session) -> set[str]:
    """The keys of those that were ever made or planned."""
    return {key for key in session.scalars(select(ArtifactRow.key).union(select(SubmissionRow.artifact_key))) if key}


def sizes(session: Session, keys: Collection[str]) -> dict[str, int]:
    """Oldest first."""
    query = select(ArtifactRow).where(ArtifactRow.key.in_(keys)).order_by(ArtifactRow.created_at)
    return {row.key: row.size_bytes for row in session.scalars(query)}


def add_deployment(session: Session, key: str, context_tokens: int) -> None:
    session.add(DeploymentRow(artifact_key=key, context_tokens=context_tokens))


def share_deployment(session: Session, key: str, context_tokens: int) -> None:
    """Of a service that another process may have started."""
    if not session.scalar(select(DeploymentRow.id).filter_by(artifact_key=key, removed_at=None).limit(1)):
        add_deployment(session, key, context_tokens)


def end_deployments(session: Session, key: str | None = None) -> None:
    """Of one artifact, or of all."""
    query = update(DeploymentRow).where(DeploymentRow.removed_at.is_(None)).values(removed_at=now())
    session.execute(query.filter_by(artifact_key=key) if key else query)
