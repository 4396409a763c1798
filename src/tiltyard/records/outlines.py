"""Just enough of every submission on the board to filter, sort and rank it."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from tiltyard.records import measurements, plays
from tiltyard.records.tables import SubmissionRow


class Outline(NamedTuple):
    submission_id: str
    name: str
    developer_uid: str
    status: str
    submission_type: str
    timestamp: datetime
    best_of: int
    max_input_tokens: int
    max_output_tokens: int
    model_num_parameters: int | None
    measured: Mapping[str, float | None]


def every(session: Session) -> dict[str, Outline]:
    row, params = SubmissionRow, SubmissionRow.fields["generation_params"]
    query = select(
        row.id,
        func.coalesce(row.fields["model_name"].as_string(), row.id),
        row.developer_uid,
        row.status,
        row.fields["submission_type"].as_string(),
        row.created_at,
        params["best_of"].as_integer(),
        func.coalesce(row.input_window, params["max_input_tokens"].as_integer()),
        params["max_output_tokens"].as_integer(),
        row.num_parameters,
    ).where(row.first_deployed_at.is_not(None))
    values = dict(measurements.latest_values(session))
    for model, rate in plays.keep_rates(session).items():
        values[model] = {**values.get(model, {}), "keep_rate": rate}
    rows = session.execute(query.order_by(row.number.desc()))
    return {found[0]: Outline._make([*found, values.get(found[0], {})]) for found in rows}
