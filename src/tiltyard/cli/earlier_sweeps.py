"""Version 0.1.0 kept a sweep's findings in a file beside the command. This hands an unfinished one's to the server."""

import contextlib
import json
import sqlite3
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

from tiltyard.client.tuning import TuningClient
from tiltyard.errors import Conflict, NotFound
from tiltyard.submission.draft import Draft
from tiltyard.submission.tuning import Findings, SweepRequest, base_key, trial_key
from tiltyard.system.home import SWEEPS_FILE


class EarlierSweeps:
    def __init__(self, home: Path) -> None:
        self._file = home / SWEEPS_FILE

    def carried_into(self, request: SweepRequest, client: TuningClient) -> SweepRequest:
        for base, timestamp in self._answers([base_key(request.submission)]).values():
            with contextlib.suppress(NotFound):
                # Another server may have a submission with the same id.
                if (submitted_at := client.show(base).timestamp) == datetime.fromisoformat(timestamp):
                    if not request.judge:
                        pinned = client.pinned_reward_model(request.submission, request.reward_model)
                        request = request.model_copy(update={"reward_model": pinned})
                    found = self._findings(request, base, submitted_at)
                    return request.model_copy(update={"base": base, "findings": found})
        return request

    def forget(self, draft: Draft) -> None:
        self._run("DELETE FROM findings WHERE question = ?", [base_key(draft)])

    def _findings(self, request: SweepRequest, base: str, submitted_at: datetime) -> Findings:
        trials, questions = dict[str, Any](), []
        for index in range(len(request.conversations)):
            changes = [{}, *(variant.changes for variant in request.variants)]
            keys = [trial_key(base, submitted_at, request.trial(each, index)) for each in changes]
            trials |= (found := self._answers(keys))
            if request.judge and (usual := found.get(keys[0])):
                pairs = ((each["model_output"], usual["model_output"]) for each in found.values() if each)
                questions += [request.question(index, *pair).key for pair in pairs]
        return Findings(trials=trials, verdicts=self._answers(questions))

    def _answers(self, keys: Iterable[str]) -> dict[str, Any]:
        rows = self._run("SELECT question, answer FROM findings WHERE question = ?", keys)
        return {key: json.loads(answer) for key, answer in rows}

    def _run(self, statement: str, keys: Iterable[str]) -> list[Any]:
        if not self._file.exists():
            return []
        try:
            with contextlib.closing(sqlite3.connect(self._file, timeout=30)) as connection, connection:
                return [row for key in keys for row in connection.execute(statement, [key])]
        except sqlite3.Error as error:
            fix = "Delete it. It holds only what version 0.1.0's sweeps had found."
            raise Conflict("records_unusable", f"{self._file} can't be read: {error}.", fix) from None
