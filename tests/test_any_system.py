"""What Windows and macOS need, as far as any system can show it."""

import os
import subprocess
import sys

_CHILD = """
import os, pydantic, time
from tiltyard.system.children import read_arguments
print(read_arguments(pydantic.RootModel[str]).root, os.path.samestat(os.fstat(0), os.stat(os.devnull)), flush=True)
time.sleep(600)
"""
CODE_PAGE = {"PYTHONIOENCODING": "cp1252"}


def test_a_child_writes_utf8_leaves_standard_input_free_and_still_ends_with_its_parent():
    pipe, command = subprocess.PIPE, [sys.executable, "-c", _CHILD]
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, env=os.environ | CODE_PAGE, start_new_session=True
    ) as child:
        child.stdin.write('"家"\n'.encode())
        child.stdin.flush()
        assert child.stdout.readline().decode().split() == ["家", "True"]
        child.stdin.close()
        assert child.wait(300) != 0


def test_a_command_writes_utf8_to_a_pipe_whatever_the_code_page(tmp_path):
    command = [sys.executable, "-m", "tiltyard", "check", tmp_path / "家🍰.yaml"]
    done = subprocess.run(command, env=os.environ | CODE_PAGE, capture_output=True, timeout=300)
    assert done.returncode == 2
    assert "家🍰.yaml" in done.stderr.decode()
