"""Files that an admin imported, and the characters and votes that each one added."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from tiltyard.records.tables.columns import Created, Json, Name, Serial, Table


class ImportRow(Table):
    __tablename__ = "imports"
    id: Mapped[Name]
    file: Mapped[str]
    kind: Mapped[str]
    added: Mapped[int]
    known: Mapped[int]
    actor: Mapped[str]
    created_at: Mapped[Created]
    # What a later version of a file of votes is recognised by.
    bare_votes: Mapped[bytes] = mapped_column(deferred=True)


class CharacterRow(Table):
    __tablename__ = "characters"
    number: Mapped[Serial]
    id: Mapped[str] = mapped_column(unique=True)
    import_id: Mapped[str] = mapped_column(ForeignKey("imports.id"), index=True)
    character: Mapped[Json]


class ImportedVotesRow(Table):
    """Thousands of votes, packed, since a row for each would keep every other writer waiting for minutes.

    A row with no `models` holds only ids: of votes that are in its file, but that were here already.
    """

    __tablename__ = "imported_votes"
    id: Mapped[Serial]
    import_id: Mapped[str] = mapped_column(ForeignKey("imports.id"), index=True)
    models: Mapped[str]  # A name on each line.
    votes: Mapped[bytes]
