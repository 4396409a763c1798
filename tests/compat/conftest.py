"""The same server for each protocol."""

import openai
import pytest

from tests.support.application import Application
from tests.support.endpoints import MockEndpoint
from tests.support.models import BARE, scripted_model


@pytest.fixture(scope="module")
def plain_model(tmp_path_factory):
    """The scripted model without its <think> token, so that it streams live."""
    folder = scripted_model(tmp_path_factory.mktemp("private-folder") / "plain")
    file = folder / "tokenizer.json"
    file.write_text(file.read_text().replace('"<think>"', '"<|muse|>"'))
    return folder


@pytest.fixture(scope="module")
def mock():
    with MockEndpoint() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, plain_model):
    settings = {"chaiverse_api": True, "allowed_folders": plain_model.parent, "max_output_tokens": 30_000}
    with Application(tmp_path_factory.mktemp("home"), max_best_of=16, **settings) as running:
        yield running


@pytest.fixture(scope="module")
def key(server):
    return server.new_key("app")


@pytest.fixture(scope="module")
def client(server, key):
    http = openai.DefaultHttpxClient(trust_env=False)
    with openai.OpenAI(base_url=f"{server.client.url}/v1", api_key=key, max_retries=0, http_client=http) as opened:
        yield opened


@pytest.fixture(scope="module")
def single(server, plain_model):
    return server.deploy(plain_model, formatter=BARE, best_of=1, max_output_tokens=12)


@pytest.fixture(scope="module")
def picky(server, plain_model):
    return server.deploy(plain_model, formatter=BARE, best_of=4)


@pytest.fixture(scope="module")
def function(server, mock):
    draft = {"endpoint": {"url": mock.url, "model": "hidden-model"}, "generation_params": {"best_of": 1}}
    record = server.wait(server.client.submit({"submission_type": "function", **draft}).submission_id)
    assert record.status == "deployed", record.failure
    return record.submission_id
