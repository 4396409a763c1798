"""What a sweep has found so far, kept in the home so that running it again resumes it."""

import contextlib
import hashlib
import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from tiltyard.system.home import make_home

Result = TypeVar("Result")


class Journal:
    def __init__(self, home: Path) -> None:
        make_home(home)
        self._file = home / "sweeps.db"
        self._run("CREATE TABLE IF NOT EXISTS findings (question TEXT PRIMARY KEY, answer TEXT NOT NULL)")

    def recall(self, question: object, find_out: Callable[[], Result]) -> Result:
        """Both are JSON. Nothing is kept if `find_out` raises."""
        if row := self._run("SELECT answer FROM findings WHERE question = ?", _key(question)):
            known: Result = json.loads(row[0])
            return known
        answer = find_out()
        self._run("INSERT OR REPLACE INTO findings VALUES (?, ?)", _key(question), json.dumps(answer))
        return answer

    def forget(self, question: object) -> None:
        self._run("DELETE FROM findings WHERE question = ?", _key(question))

    def _run(self, statement: str, *values: str) -> Any:
        with contextlib.closing(sqlite3.connect(self._file, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchone()


def _key(question: object) -> str:
    return hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()
