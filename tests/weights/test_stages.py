"""The validate and convert stages, on a real database and store."""

import asyncio
import contextlib

import pytest
from safetensors.numpy import load_file, save_file

from tests.support.engines import machine
from tests.weights import tiny
from tests.weights.served import converted
from tiltyard.errors import TiltyardError
from tiltyard.pipeline.context import StageContext
from tiltyard.pipeline.resources import Resources
from tiltyard.pipeline.stages import validate as validation
from tiltyard.pipeline.stages.convert import convert, ensure_artifact
from tiltyard.pipeline.storage import Storage
from tiltyard.records import keys, submissions, workers
from tiltyard.serving.pools.machine import Machine
from tiltyard.submission.draft import check_draft
from tiltyard.submission.lifecycle import Stage
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import MODEL_FILE


class Pipeline:
    def __init__(self, runner, resources):
        self.run, self.resources = runner.run, resources
        self.run(resources.database.write(keys.create, "me", is_admin=True))

    def context(self, submission_id):
        row = self.run(self.resources.database.read(submissions.get, submission_id))
        return StageContext(self.resources, row, Stage.CONVERT)

    def validated(self, repo, **fields):
        draft = {"model_repo": str(repo), **fields}
        submission = check_draft(draft, self.resources.settings)
        add = self.resources.database.write(lambda db: submissions.add(db, draft, submission, "me", by_admin=True))
        submission_id = self.run(add)
        self.run(validation.validate(self.context(submission_id)))
        return self.context(submission_id)


@pytest.fixture
def pipeline(settings):
    quick = Machine(settings.model_copy(update={"quiet_seconds": 0}), machine().capabilities)
    resources = Resources(quick, asyncio.run(Storage.open(settings)))
    asyncio.run(resources.database.write(workers.add, resources.worker_id))
    with contextlib.closing(resources.database), asyncio.Runner() as runner:
        yield Pipeline(runner, resources)


@contextlib.contextmanager
def failure(code):
    with pytest.raises(TiltyardError) as caught:
        yield
    assert caught.value.problem.code == code


def test_auto_falls_back_on_int4_and_any_other_quantization_can_be_made(pipeline, tmp_path):
    repo, resources = tiny.build(tmp_path, "qwen3"), pipeline.resources
    roomy = pipeline.validated(repo)
    resources.fleet.memory_budget = validation._memory(pipeline.run(roomy.plan()), 4096) - 1
    tight = pipeline.validated(repo)
    assert (roomy.row.quantization, tight.row.quantization) == ("int8", "int4")
    with failure("not_enough_memory"):
        pipeline.validated(repo, quantization="int8")
    key = pipeline.run(ensure_artifact(tight, "none"))
    assert key not in (roomy.row.artifact_key, tight.row.artifact_key)
    assert "16bit" in pipeline.run(resources.store.manifest(key)).recipe
    assert read_language(Folder(resources.store.folder(key))).window == 8192


def test_a_ready_file_is_stored_as_it_is_and_has_no_other_quantization(pipeline, tmp_path):
    repo = converted(tiny.build(tmp_path, "gemma2"), tmp_path / "ready")
    context, store = pipeline.validated(repo), pipeline.resources.store
    pipeline.run(convert(context))
    assert (store.folder(context.row.artifact_key) / MODEL_FILE).read_bytes() == (repo / MODEL_FILE).read_bytes()
    assert pipeline.run(store.manifest(context.row.artifact_key)).cache_bytes_per_token == 2 * 2 * 2 * 2 * 32
    with failure("already_quantized"):
        pipeline.run(ensure_artifact(context, "none"))


def test_a_folder_that_changes_is_not_converted_under_its_old_key(pipeline, tmp_path):
    file = tiny.build(tmp_path, "qwen3") / "model.safetensors"
    context = pipeline.validated(file.parent)
    save_file({name: 2 * tensor for name, tensor in load_file(file).items()}, file)
    with failure("source_changed"):
        pipeline.run(convert(context))
    assert pipeline.validated(file.parent).row.artifact_key != context.row.artifact_key


def test_a_model_over_the_disk_quota_is_refused_by_validate(pipeline, scripted):
    pipeline.resources.settings = pipeline.resources.settings.model_copy(update={"disk_gb": 1e-5})
    with failure("over_disk_quota"):
        pipeline.validated(scripted)


def test_a_crash_or_a_full_disk_leaves_nothing_and_the_retry_succeeds(pipeline, scripted, tmp_path, monkeypatch):
    context, store = pipeline.validated(scripted), pipeline.resources.store
    # The job's process may write only part of the model. Python reports that, unless the signal is left to kill it.
    limit = "import resource, signal\nresource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))\n"
    fatal = "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\nsignal.signal(signal.SIGXFSZ, signal.SIG_DFL)\n"
    for code, start_up in (("disk_full", limit), ("conversion_crashed", limit + fatal)):
        (tmp_path / "sitecustomize.py").write_text(start_up)
        with monkeypatch.context() as patch, failure(code):
            patch.setenv("PYTHONPATH", str(tmp_path))
            patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
            pipeline.run(convert(context))
        assert not [path for path in store.root.rglob("*") if path.is_file()]
    pipeline.run(convert(context))
    assert pipeline.run(store.manifest(context.row.artifact_key)).size_bytes > 100_000
