"""Installing and running llama.cpp's converter, where either goes wrong. test_upstream.py has the real one."""

import functools
import io
import json
import sys
import tarfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import filelock
import pytest

from tests.weights import tiny
from tests.weights.served import planned, refused
from tests.weights.test_for_vllm import GRANITE, edit
from tiltyard.errors import Conflict, Unavailable
from tiltyard.weights.convert.upstream import install, install_converter, source
from tiltyard.weights.convert.upstream.environment import COMMIT, Environment

FILES = {"conversion/__init__.py": b"pass", "gguf-py/gguf/__init__.py": b""}


def archive(path, files):
    with tarfile.open(path, "w:gz") as packed:
        for name, content in files.items():
            member = tarfile.TarInfo(f"llama.cpp-{COMMIT}/{name}")
            member.size = len(content)
            packed.addfile(member, io.BytesIO(content))
    return path


@pytest.fixture
def pinned(monkeypatch):
    monkeypatch.setattr(source, "DIGEST", source.digest(FILES))


@pytest.mark.usefixtures("pinned")
def test_only_the_pinned_files_are_unpacked(tmp_path):
    source.unpack(archive(tmp_path / "a", FILES | {"conversion/../../x.py": b"", "setup.py": b""}), tmp_path / "out")
    assert {file.relative_to(tmp_path / "out").as_posix() for file in tmp_path.rglob("*.py")} == FILES.keys()
    assert source.is_intact(tmp_path / "out")
    (tmp_path / "out/conversion/__init__.py").write_text("changed")
    assert not source.is_intact(tmp_path / "out")


@pytest.mark.usefixtures("pinned")
@pytest.mark.parametrize("change", [{"conversion/__init__.py": b"other"}, {"conversion/more.py": b""}, None])
def test_a_changed_or_cut_off_archive_is_refused(tmp_path, change):
    file = archive(tmp_path / "a", FILES | (change or {}))
    file.write_bytes(file.read_bytes()[: None if change else 60])
    with pytest.raises(Unavailable, match="doesn't hold the converter"):
        source.unpack(file, tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.usefixtures("pinned")
def test_a_failed_install_leaves_nothing_and_clears_what_a_killed_one_left(tmp_path, home, monkeypatch):
    archive(tmp_path / f"llama.cpp-{COMMIT}.tar.gz", FILES)
    (home / "converter" / "partial-killed").mkdir(parents=True)
    said, run = [], install._run
    # No environment is made, so its pip can't start.
    monkeypatch.setattr(install, "_run", lambda step, *command: "venv" in command or run(step, *command))
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as mirror:
        threading.Thread(target=mirror.serve_forever, args=[0.01], daemon=True).start()
        with pytest.raises(Unavailable, match="pip install failed"):
            install_converter(home, said.append, f"http://127.0.0.1:{mirror.server_port}")
        mirror.shutdown()
    assert not [each for each in (home / "converter").iterdir() if each.is_dir()]
    with filelock.FileLock(home / "converter" / "lock"), pytest.raises(Conflict, match="being installed already"):
        install_converter(home, said.append, "http://127.0.0.1:9")


@pytest.fixture
def repo(tmp_path):
    repo = edit(tiny.build(tmp_path, "llama-linear"), **GRANITE, auto_map={"AutoConfig": "mine.Mine"})
    (repo / "mine.py").touch()
    (repo / "tokenizer_config.json").write_text('{"auto_map": {"AutoTokenizer": ["mine.Mine", null]}}')
    return repo


def stand_in(home, script):
    """Its last argument is the job's folder, which is also its working one."""
    python = Environment.of(home).python
    python.parent.mkdir(parents=True)
    python.write_text(f"#!{sys.executable} -S\nimport json, os, pathlib, sys\n{script}")
    python.chmod(0o755)


def test_without_the_converter_the_refusal_says_how_to_install_it(repo, home):
    problem = refused(repo, home=home)
    assert (problem.code, "is a granite model" in problem.message) == ("needs_the_converter", True)
    assert "tiltyard engine install" in problem.fix


def test_the_converter_gets_no_code_and_no_secret_and_its_refusal_is_passed_on(repo, home, tmp_path, monkeypatch):
    for name in ("HF_TOKEN", "AWS_SECRET_ACCESS_KEY", "SOME_OTHER_KEY"):
        monkeypatch.setenv(name, "hunter2")
    seen = "[dict(os.environ), {each.name: each.read_text() for each in pathlib.Path('model').iterdir()}]"
    note = f"pathlib.Path({str(tmp_path / 'seen')!r}).write_text(json.dumps({seen}))"
    stand_in(home, f"{note}\npathlib.Path('reason.txt').write_text('no such family')\nsys.exit(1)")
    assert refused(repo, home=home).message.endswith("no such family")
    variables, files = json.loads((tmp_path / "seen").read_text())
    assert ("hunter2" in variables.values(), variables["HF_HUB_OFFLINE"]) == (False, "1")
    assert files.keys() == {"config.json", "tokenizer.json", "model.safetensors"}
    assert "mine" not in files["config.json"]


def test_a_broken_converter_is_not_blamed_on_the_model(repo, home):
    stand_in(home, "sys.exit('No module named torch')")
    with pytest.raises(Unavailable, match=r"(?s)No module named torch.*tiltyard engine install"):
        planned(repo, home=home)
