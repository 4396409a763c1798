"""A converted model on a real engine, without a server round it."""

import asyncio
import contextlib
import functools

from tiltyard.prompt.endings import Endings
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.pools.base import Service
from tiltyard.serving.pools.local import LocalDeployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings
from tiltyard.submission.draft import check_draft
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import ArtifactStore, Manifest


class RunningModel:
    def __init__(self, runner, engine, folder, reward_model):
        self.run, self.engine, self._reward_model = runner.run, engine, reward_model
        self._settings = Settings(home=folder)
        self.language = read_language(Folder(folder))
        # Tokens of a cached prefix that may have to be read again: vLLM reuses only whole blocks.
        self.slack = 31 if engine.platform.engine.startswith("vLLM") else 0

    def speaker(self, **draft):
        submission = check_draft({"model_repo": "some/repo", **draft}, self._settings)
        params = submission.generation_params
        builder = self.language.prompt_builder(submission, params.max_input_tokens)
        endings = Endings(self.language.tokenizer, params.stopping_words, chat_template=self.language.chat_template)
        return EngineModel(self.engine, builder, endings, params, self._reward_model, self._settings)


@functools.cache
def machine(**engine):
    return asyncio.run(Machine.inspect(Settings(home="unused", threads=1, **engine)))


@contextlib.contextmanager
def running_model(repo, folder, reward_model, engine=None):
    """`engine` is the settings that choose one."""
    engine = engine or {}
    plan = inspect(Origin(repo=str(repo), engine=engine.get("engine", "llama.cpp")))
    convert(plan, folder, lambda done: None)
    with running_artifact(folder, reward_model, engine, plan.cache_bytes_per_token) as model:
        yield model


@contextlib.contextmanager
def running_artifact(folder, reward_model=None, engine=None, cache_bytes_per_token=0):
    found = machine(**engine or {})
    if found.settings.engine == "llama.cpp":
        cache_bytes_per_token = 20_000  # It saves more of a chat than its cache, which for a tiny model counts.
    sizes = {"size_bytes": 0, "cache_bytes_per_token": cache_bytes_per_token}
    manifest = Manifest(recipe=f"{found.settings.engine}/as-stored", eight_bit_keys=False, **sizes)
    deployer = LocalDeployer(found, ArtifactStore(folder.parent))
    with asyncio.Runner() as runner:
        running = runner.run(deployer.ensure(Service("test", folder, manifest, 4096)))
        try:
            yield RunningModel(runner, running, folder, reward_model)
        finally:
            runner.run(deployer.remove("test"))
