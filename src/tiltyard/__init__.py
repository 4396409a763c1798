"""A self-hosted proving ground for chat models. The public Python surface is `tiltyard.client`."""

import os

# Dependencies read these when they are first imported, here and in child processes.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
