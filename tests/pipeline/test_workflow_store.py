"""DBOS's own file, beside the records."""

import contextlib
import sqlite3

from tests.support.application import Application
from tests.support.servers import eventually, run

_FULL = "BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END"


def query(home, *statements):
    with contextlib.closing(sqlite3.connect(home / "workflows.db", timeout=60)) as connection, connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def test_a_workflow_that_could_not_be_stored_goes_on_once_there_is_room_and_is_then_forgotten(tmp_path, scripted):
    home = tmp_path / "Zoë's 100% #1 家"
    with Application(home) as server:
        query(home, f"CREATE TRIGGER no_steps BEFORE INSERT ON operation_outputs {_FULL}")
        query(home, f"CREATE TRIGGER no_ends BEFORE UPDATE ON workflow_status {_FULL}")
        submission_id = server.deploy(scripted, best_of=1)
        [profile] = eventually(lambda: [job for job in server.client.jobs() if job.state == "running"])
        # Its workflow ends, which DBOS can't record.
        server.client.pause_job(profile.job_id)
        eventually(lambda: not query(home, "SELECT 1 FROM workflow_status"))
        query(home, "DROP TRIGGER no_steps", "DROP TRIGGER no_ends")
        server.client.resume_job(profile.job_id)
        eventually(lambda: server.stage(submission_id, "profile").state == "running")
        server.client.deactivate(submission_id)
        eventually(lambda: query(home, "SELECT 1 FROM workflow_status WHERE status = 'SUCCESS'"))
    with Application(home):
        eventually(lambda: not query(home, "SELECT 1 FROM workflow_status"))


def test_a_damaged_file_is_named_with_its_fix(home):
    home.mkdir()
    (home / "workflows.db").write_bytes(b"Not a database. " * 100)
    done = run(home, "serve", "--port", 0)
    assert done.returncode == 1
    assert "workflows.db can't be used: file is not a database" in done.stderr
