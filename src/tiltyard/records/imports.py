"""Imported files, and their characters."""

from collections.abc import Iterable, Sequence

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from tiltyard.characters.imported import Character
from tiltyard.errors import NotFound
from tiltyard.records.tables import CharacterRow, ImportedVotesRow, ImportRow


def every(session: Session) -> Sequence[ImportRow]:
    return session.scalars(select(ImportRow).order_by(ImportRow.created_at, ImportRow.id)).all()


def ids(session: Session, kind: str) -> frozenset[str]:
    return frozenset(session.scalars(select(ImportRow.id).filter_by(kind=kind)))


def count_votes(session: Session) -> int:
    return session.scalar(select(func.sum(ImportRow.added)).filter_by(kind="votes")) or 0


def get(session: Session, import_id: str) -> ImportRow:
    if row := session.get(ImportRow, import_id):
        return row
    message = f"there is no import {import_id[:60]!r}."
    raise NotFound("no_such_import", message, "See: tiltyard imports list", field="import_id")


def remove(session: Session, row: ImportRow) -> None:
    session.execute(delete(CharacterRow).filter_by(import_id=row.id))
    session.execute(delete(ImportedVotesRow).filter_by(import_id=row.id))
    session.delete(row)


def characters(session: Session, /, **wanted: str) -> list[Character]:
    """Oldest first. `wanted` may hold an `id` or an `import_id`."""
    query = select(CharacterRow.character).filter_by(**wanted).order_by(CharacterRow.number)
    return list(map(Character.model_validate, session.scalars(query)))


def character_after(session: Session, number: int) -> tuple[int, Character] | None:
    row = session.scalar(
        select(CharacterRow).where(CharacterRow.number > number).order_by(CharacterRow.number).limit(1)
    )
    return (row.number, Character.model_validate(row.character)) if row else None


def character_ids(session: Session) -> set[str]:
    return set(session.scalars(select(CharacterRow.id)))


def character(session: Session, character_id: str) -> Character:
    if found := characters(session, id=character_id):
        return found[0]
    message = f"there is no imported character {character_id[:60]!r}."
    raise NotFound("no_such_character", message, "See: tiltyard characters list", field="character")


def add_characters(session: Session, import_id: str, new: Iterable[Character]) -> None:
    session.add_all(
        CharacterRow(id=each.character_id, import_id=import_id, character=each.model_dump(mode="json")) for each in new
    )


def remove_character(session: Session, character_id: str) -> None:
    session.execute(delete(CharacterRow).filter_by(id=character_id))
