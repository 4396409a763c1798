"""Each home's records. With `--postgres`, every home gets a PostgreSQL database of its own."""

import contextlib
import functools

from sqlalchemy import select, text

from tiltyard.records.database import Database
from tiltyard.records.tables import Table

postgres_servers = []


@functools.cache
def database_settings(home):
    return postgres_servers[0].settings() if postgres_servers else {}


def open_records(home):
    return contextlib.closing(Database(home, database_settings(home).get("database_url")))


def sql(home, statement, **values):
    with open_records(home) as records, records.engine.execution_options(writes=True).begin() as connection:
        result = connection.execute(text(statement), values)
        return result.all() if result.returns_rows else None


def every_row(home):
    """By table. As tuples, since a row's own repr cuts long values short."""
    with open_records(home) as records, records.engine.connect() as connection:
        tables = Table.metadata.tables.items()
        return {name: sorted(repr(tuple(row)) for row in connection.execute(select(table))) for name, table in tables}
