import csv
import io

import pytest

from tiltyard.files.output import write_rows


@pytest.mark.parametrize("text", ["=cmd()", "+1+1", "-1+1", "@SUM(A1)", "\t=cmd()", "\r=cmd()"])
def test_a_formula_is_text_in_csv_and_a_number_is_a_number(text):
    file = io.StringIO(newline="")
    write_rows(file, [{"name": text, "reply": [text], "markup": '<script>"a",b</script>', "gap": -1.5}], "csv")
    file.seek(0)
    [row] = csv.DictReader(file)
    assert (row["name"], row["reply"][0], row["markup"], row["gap"]) == (
        f"'{text}",
        "[",
        '<script>"a",b</script>',
        "-1.5",
    )
