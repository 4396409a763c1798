"""The validate and convert stages, on a real database and store."""

import asyncio
import contextlib
from types import SimpleNamespace

import pytest
from safetensors.numpy import load_file, save_file

from tests.support.engines import machine
from tests.weights import tiny
from tests.weights.served import converted
from tiltyard.errors import TiltyardError
from tiltyard.jobs.admission import Admission
from tiltyard.records import jobs, keys, submissions, workers
from tiltyard.records.locks import Locks
from tiltyard.serving.artifacts import Artifacts
from tiltyard.serving.pools.local import LocalDeployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.serving.pools.memory import Budget, Cache
from tiltyard.serving.pools.traffic import Traffic
from tiltyard.serving.spec import read_spec
from tiltyard.submission.draft import check_draft
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import MODEL_FILE
from tiltyard.weights.store.bookmark import BOOKMARK_FILE
from tiltyard.weights.store.installation import Storage


class Pipeline:
    def __init__(self, run, settings):
        storage, found = run(Storage.open(settings)), Machine(settings, machine().capabilities)
        self.run, self.settings, self.database, self.store = run, settings, storage.database, storage.store
        locks, traffic = Locks(self.database, "worker"), Traffic(0)
        self.pool = LocalDeployer(found, self.store).pool(self.database, locks)
        self.artifacts = Artifacts(found, self.database, storage.cipher, self.store, locks, self.pool, traffic)
        self.admission = Admission(settings, self.database, self.artifacts, self.pool, models=None)
        run(self.database.write(workers.add, "worker"))
        run(self.database.write(keys.create, "me", is_admin=True))

    def validated(self, repo, **fields):
        def add(session):
            added = submissions.add(session, draft, check_draft(draft, self.settings), "me", by_admin=True)
            return jobs.add(session, "validate", "me", submission_id=added, run=1)

        draft = {"model_repo": str(repo), **fields}
        job = jobs.RunningJob(self.database, self.run(self.database.write(add)))
        self.run(self.admission.validate(job))
        row, spec = (self.run(self.database.read(query, job.submission_id)) for query in (submissions.get, read_spec))
        return SimpleNamespace(job=job, row=row, spec=spec)

    def convert(self, validated):
        self.run(self.admission.convert(validated.job))

    def unquantized(self, validated):
        async def borrow():
            async with self.artifacts.borrow(validated.job, validated.spec, "none") as (spec, _):
                return spec.artifact_key

        return self.run(borrow())


@contextlib.contextmanager
def opened(settings):
    with asyncio.Runner() as runner, contextlib.closing((pipeline := Pipeline(runner.run, settings)).database):
        yield pipeline


@pytest.fixture
def pipeline(settings):
    with opened(settings) as ready:
        yield ready


@contextlib.contextmanager
def failure(code):
    with pytest.raises(TiltyardError) as caught:
        yield
    assert caught.value.problem.code == code


def test_auto_falls_back_on_int4_and_any_other_quantization_can_be_made(pipeline, tmp_path):
    repo = tiny.build(tmp_path, "qwen3")
    roomy = pipeline.validated(repo)
    budget, manifest = pipeline.pool.budget, pipeline.run(pipeline.artifacts.plan(roomy.spec)).manifest()
    pipeline.pool.budget = Budget(budget.place(manifest, Cache(4096)).needed - 1)
    tight = pipeline.validated(repo)
    assert (roomy.row.quantization, tight.row.quantization) == ("int8", "int4")
    with failure("not_enough_memory"):
        pipeline.validated(repo, quantization="int8")
    with failure("not_enough_memory"):
        pipeline.unquantized(tight)
    pipeline.pool.budget = budget
    key = pipeline.unquantized(tight)
    assert key not in (roomy.row.artifact_key, tight.row.artifact_key)
    assert "16bit" in pipeline.run(pipeline.store.manifest(key)).recipe
    assert read_language(Folder(pipeline.store.folder(key))).window == 8192


def test_a_ready_file_is_stored_as_it_is_and_has_no_other_quantization(pipeline, tmp_path):
    repo = converted(tiny.build(tmp_path, "gemma2"), tmp_path / "ready")
    model, store = pipeline.validated(repo), pipeline.store
    pipeline.convert(model)
    assert (store.folder(model.row.artifact_key) / MODEL_FILE).read_bytes() == (repo / MODEL_FILE).read_bytes()
    assert pipeline.run(store.manifest(model.row.artifact_key)).cache_bytes_per_token == 2 * 2 * 2 * 2 * 32
    with failure("already_quantized"):
        pipeline.unquantized(model)


def test_a_folder_that_changes_is_not_converted_under_its_old_key(pipeline, tmp_path):
    file = tiny.build(tmp_path, "qwen3") / "model.safetensors"
    model = pipeline.validated(file.parent)
    save_file({name: 2 * tensor for name, tensor in load_file(file).items()}, file)
    with failure("source_changed"):
        pipeline.convert(model)
    assert pipeline.validated(file.parent).row.artifact_key != model.row.artifact_key


def test_a_model_over_the_disk_quota_is_refused_by_validate(settings, scripted):
    with opened(settings.model_copy(update={"disk_gb": 1e-5})) as pipeline, failure("over_disk_quota"):
        pipeline.validated(scripted)


def test_a_crash_or_a_full_disk_leaves_nothing_and_the_retry_succeeds(pipeline, scripted, tmp_path, monkeypatch):
    model, store = pipeline.validated(scripted), pipeline.store
    # The job's process may write only part of the model. Python reports that, unless the signal is left to kill it.
    limit = "import resource, signal\nresource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))\n"
    fatal = "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\nsignal.signal(signal.SIGXFSZ, signal.SIG_DFL)\n"
    for code, start_up in (("disk_full", limit), ("conversion_crashed", limit + fatal)):
        (tmp_path / "sitecustomize.py").write_text(start_up)
        with monkeypatch.context() as patch, failure(code):
            patch.setenv("PYTHONPATH", str(tmp_path))
            patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
            pipeline.convert(model)
        assert [path.name for path in store.root.rglob("*") if path.is_file()] == [BOOKMARK_FILE]
    pipeline.convert(model)
    assert pipeline.run(store.manifest(model.row.artifact_key)).size_bytes > 100_000
