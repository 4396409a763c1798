"""Times `tiltyard demo` on a new home up to its first reply, and watches its server's memory.

Run it twice if the models are not yet downloaded. The peak is the kernel's own high-water mark, so it needs Linux.
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tiltyard.client import Client

# One chat message, then three battles on ready-made scenes.
TYPED = "Hello! What did you bake today?\n/quit\n" + "\na\n" * 3 + "/quit\n"
MILESTONES = {"You: Annie:": "first reply", "All three are deployed": "all deployed", "4. An audition": "leaderboard"}
MILESTONES["Still serving"] = "audition"


def peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        command = [sys.executable, "-u", "-m", "tiltyard", "demo", "--home", home, "--port", "0"]
        env = os.environ | {"TILTYARD_SAFETY_SAMPLES": "20"}
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, env=env) as demo:
            assert demo.stdin
            assert demo.stdout
            demo.stdin.write(TYPED)
            demo.stdin.close()
            waiting = dict(MILESTONES)
            for line in demo.stdout:
                for text in [text for text in waiting if text in line]:
                    print(f"{waiting.pop(text)}: {time.perf_counter() - started:.0f} s", flush=True)
                if not waiting:
                    break
            else:
                sys.exit(f"The demo ended before: {', '.join(waiting.values())}")
            try:
                report_memory(psutil.Process(demo.pid).children()[0], Client(home=home))
            finally:
                demo.send_signal(signal.SIGINT)


def report_memory(server: psutil.Process, client: Client) -> None:
    """After one variant's profile and safety run, so that every stage is in the peak."""
    kept, *others = client.submissions()
    for record in others:
        client.deactivate(record.submission_id)
    for _ in client.logs(kept.submission_id, follow=True):
        pass
    print("stages:", ", ".join(f"{each.name} {each.state}" for each in client.show(kept.submission_id).stages))
    print(f"server peak: {peak_megabytes(server):.0f} MB")
    print(f"engine peak: {peak_megabytes(server.children()[0]):.0f} MB")


if __name__ == "__main__":
    main()
