"""Code from the manual, so that tests run what readers copy."""

import re
from pathlib import Path


def first_python_block(page, heading):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8").partition(f"# {heading}\n")[2]
    return re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]
