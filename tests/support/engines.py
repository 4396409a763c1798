"""A converted model on a real engine, without a server round it."""

import asyncio
import contextlib
import functools

from tiltyard.prompt.endings import Endings
from tiltyard.serving.fleet.deployer import Service
from tiltyard.serving.fleet.local import LocalDeployer
from tiltyard.serving.fleet.machine import Machine
from tiltyard.serving.speaker import Speaker
from tiltyard.settings import Settings
from tiltyard.submission.draft import check_draft
from tiltyard.weights.conversion import convert
from tiltyard.weights.folder import Folder
from tiltyard.weights.inspection import inspect
from tiltyard.weights.language import read_language
from tiltyard.weights.origin import Origin
from tiltyard.weights.store import ArtifactStore


class RunningModel:
    def __init__(self, runner, engine, folder, reward_model):
        self.run, self.engine, self._reward_model = runner.run, engine, reward_model
        self._settings = Settings(home=folder)
        self.language = read_language(Folder(folder))

    def speaker(self, **draft):
        submission = check_draft({"model_repo": "some/repo", **draft}, self._settings)
        params = submission.generation_params
        builder = self.language.prompt_builder(submission, params.max_input_tokens)
        endings = Endings(self.language.tokenizer, params.stopping_words)
        return Speaker(self.engine, builder, endings, params, self._reward_model, self._settings)


@functools.cache
def machine(llama_server=None):
    return asyncio.run(Machine.inspect(Settings(home="unused", threads=1, llama_server=llama_server)))


@contextlib.contextmanager
def running_model(repo, folder, reward_model, llama_server=None):
    convert(inspect(Origin(repo=str(repo))), folder, lambda done: None)
    with running_artifact(folder, reward_model, llama_server) as model:
        yield model


@contextlib.contextmanager
def running_artifact(folder, reward_model=None, llama_server=None):
    deployer = LocalDeployer(machine(llama_server), ArtifactStore(folder.parent))
    with asyncio.Runner() as runner:
        engine = runner.run(deployer.ensure(Service("test", folder, 4096, 0, saved_chats_bytes=2**27)))
        try:
            yield RunningModel(runner, engine, folder, reward_model)
        finally:
            runner.run(deployer.remove("test"))
