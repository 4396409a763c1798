"""The tables' base class, and the kinds of column that they share."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
)
from sqlalchemy.orm import DeclarativeBase, mapped_column

Json = dict[str, Any]

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def now() -> datetime:
    return datetime.now(UTC)


class _UtcTime(TypeDecorator[datetime]):
    """SQLite forgets the zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class _Text(TypeDecorator[str]):
    """PostgreSQL can't hold a NUL, and neither database half a surrogate pair."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)


class Table(DeclarativeBase):
    # Named constraints can be altered by later migrations.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[object, object]] = {
        str: _Text,
        # SQLite's INTEGER has 64 bits, and only a key of that type counts by itself.
        int: BigInteger().with_variant(Integer, "sqlite"),
        datetime: _UtcTime,
        Json: JSON(none_as_null=True),
    }


Serial = Annotated[int, mapped_column(primary_key=True)]
Name = Annotated[str, mapped_column(primary_key=True)]
Created = Annotated[datetime, mapped_column(default=now)]
DeveloperId = Annotated[str, mapped_column(ForeignKey("developers.uid"), index=True)]
SubmissionId = Annotated[str, mapped_column(ForeignKey("submissions.id"), index=True)]


ConversationKey = Annotated[int, mapped_column(BigInteger)]
Total = Annotated[int, mapped_column(BigInteger, default=0)]
