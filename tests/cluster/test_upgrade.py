"""Version 0.1.0's stored home, moved into PostgreSQL in its own format, and then opened."""

import json
import shutil
from pathlib import Path

import alembic.command
import alembic.config
from sqlalchemy import MetaData, create_engine, func, select

from tests.promises.stored import assert_within, everything_shown
from tests.support.application import Application
from tiltyard.records.postgres import parse_url

RELEASE = Path(__file__).parents[1] / "promises" / "homes" / "0.1.0"


def copy_in_the_first_format(file, url):
    config, old, new = alembic.config.Config(), MetaData(), MetaData()
    config.set_main_option("script_location", "tiltyard.records:migrations")
    engines = (
        create_engine(f"sqlite:///{file}"),
        create_engine(parse_url(url), connect_args={"options": "-c timezone=UTC"}),
    )
    with engines[0].connect() as source, engines[1].begin() as target:
        config.attributes["connection"] = target
        alembic.command.upgrade(config, "0001")
        old.reflect(source)
        new.reflect(target)
        for table in new.sorted_tables:
            if table.name != "alembic_version":
                for row in source.execute(select(old.tables[table.name])).mappings():
                    target.execute(table.insert(), {name: value for name, value in row.items() if value is not None})
            if (serial := table.autoincrement_column) is not None:
                target.execute(
                    select(func.setval(func.pg_get_serial_sequence(table.name, serial.name), func.max(serial)))
                )
    for engine in engines:
        engine.dispose()


def test_records_in_postgres_are_migrated_whole(home, postgres):
    shutil.copytree(RELEASE / "home", home)
    settings, expected = postgres.settings(), json.loads((RELEASE / "expected.json").read_text("utf-8"))
    copy_in_the_first_format(home / "records.db", settings["database_url"])
    with Application(home, **settings) as server:
        assert_within(expected["shown"], everything_shown(server))
        assert server.client.evaluate(expected["with_api_key"]).stages[-1].ended_at is None
