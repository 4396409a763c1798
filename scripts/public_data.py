"""Where the training scripts find the public data."""

import argparse
import os
from pathlib import Path


def data_folder(description: str | None, page: str, *needed: str) -> Path:
    parser = argparse.ArgumentParser(description=description)
    about = f"the folder of public data that {page} describes (default: TILTYARD_TEST_DATA)"
    parser.add_argument("data", nargs="?", type=Path, default=os.environ.get("TILTYARD_TEST_DATA") or None, help=about)
    data = parser.parse_args().data
    if data is None or not all((data / folder).is_dir() for folder in needed):
        parser.error(f"name a folder with {', '.join(needed)} in it; {page} lists the files")
    return data
