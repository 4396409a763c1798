"""The process's log, on standard error: warnings as text, or every request and stage as a line of JSON."""

import logging

from pythonjsonlogger.json import JsonFormatter

from tiltyard.settings import Settings


def set_up_logs(settings: Settings) -> None:
    handler = logging.StreamHandler()
    if settings.log_format == "json":
        names = {"levelname": "level", "name": "logger"}
        handler.setFormatter(JsonFormatter(["levelname", "name", "message"], rename_fields=names, timestamp=True))
        logging.getLogger("tiltyard").setLevel(logging.INFO)
    else:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    # These two have handlers of their own, and DBOS adds one unless it finds one.
    for name in ("dbos", "huggingface_hub"):
        logging.getLogger(name).handlers, logging.getLogger(name).propagate = [handler], False
