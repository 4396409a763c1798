"""Copies all the records at one instant, between the two kinds of database."""

from sqlalchemy import func, insert, select
from sqlalchemy.orm import Session

from tiltyard.records.tables import Table

_BATCH = 2000


def copy_all(source: Session, target: Session) -> None:
    """Both must be up to date, and the target empty."""
    for table in Table.metadata.sorted_tables:
        rows = source.connection().execute(select(table).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.connection().execute(insert(table), [dict(row) for row in batch])
        if target.connection().dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            target.execute(select(func.setval(func.pg_get_serial_sequence(table.name, serial.name), func.max(serial))))
