"""Builds the chat model of a function submission."""

import functools
from urllib.parse import urlsplit

from tiltyard.prompt.builder import renderer_for
from tiltyard.prompt.formatter import Formatter
from tiltyard.prompt.rendering import EstimatingTokenizer, MessageRenderer, Renderer, TemplateRenderer
from tiltyard.prompt.tokenizer import Tokenizer
from tiltyard.records.cipher import TokenCipher
from tiltyard.serving.best_of import Scorer
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.overrides import NO_OVERRIDES, Overrides
from tiltyard.serving.remote.backends import EndpointBackend, call_function, find_function
from tiltyard.serving.remote.model import Backend, RemoteModel
from tiltyard.serving.remote.openai_api import OpenAiServer
from tiltyard.serving.spec import ServingSpec
from tiltyard.settings import Settings
from tiltyard.submission.fields import Submission
from tiltyard.weights.language import Language, Traits, build_language
from tiltyard.weights.sources.origin import Origin


class Remotes:
    def __init__(self, settings: Settings, cipher: TokenCipher) -> None:
        self._settings, self._cipher = settings, cipher
        self._language = functools.lru_cache(maxsize=3)(_read_tokenizer)
        # A backend remembers how many choices its server will give at once.
        self._backends: dict[str, Backend] = {}

    def model(self, spec: ServingSpec, reward_model: Scorer, overrides: Overrides = NO_OVERRIDES) -> RemoteModel:
        submission, language = spec.submission, self.language(spec)
        tokenizer = language.tokenizer if language else EstimatingTokenizer()
        if spec.submission_id not in self._backends:
            self._backends[spec.submission_id] = self._backend(spec)
        if endpoint := submission.endpoint:
            platform = Platform(engine=f"endpoint {urlsplit(endpoint.url).netloc}", hardware="unknown")
        else:
            platform = Platform(engine=f"function {submission.function}", hardware="unknown")
        params = overrides.applied(submission.generation_params)
        sends_prompt = endpoint is not None and endpoint.api == "completions"
        return RemoteModel(
            self._backends[spec.submission_id],
            _renderer(submission, tokenizer, language, params.thinking),
            tokenizer,
            list(language.tokenizer.marker_ids) if language else [],
            params,
            reward_model,
            platform,
            self._settings,
            # Whatever takes only messages is sent a formatted prompt as the user's message.
            verbatim=overrides.verbatim and sends_prompt,
            sends_prompt=sends_prompt,
        )

    def language(self, spec: ServingSpec) -> Language | None:
        if not (repo := spec.submission.tokenizer_repo):
            return None
        return self._language(
            Origin(repo=repo, use_login=spec.by_admin, token=self._cipher.decrypt(spec.encrypted_hf_token))
        )

    def _backend(self, spec: ServingSpec) -> Backend:
        if not (endpoint := spec.submission.endpoint):
            return functools.partial(call_function, find_function(spec.submission.source))
        if not spec.by_admin:
            # The operator may have taken the host off the list since.
            endpoint.require_allowed(self._settings.allowed_hosts)
        key = self._cipher.decrypt(spec.encrypted_api_key)
        return EndpointBackend(
            endpoint, OpenAiServer(endpoint.url, endpoint.model, self._settings.endpoint_time_limit, key)
        )


def _read_tokenizer(origin: Origin) -> Language:
    return origin.read(lambda each: build_language(each.open(), Traits(window=0, end_ids=[])))


def _renderer(submission: Submission, tokenizer: Tokenizer, language: Language | None, thinking: bool) -> Renderer:
    if isinstance(submission.formatter, Formatter):
        return TemplateRenderer(submission.formatter, tokenizer)
    wants_text = submission.endpoint and submission.endpoint.api == "completions"
    if language and (language.chat_template or wants_text):
        return renderer_for("auto", language.tokenizer, language.chat_template, thinking=thinking)
    return MessageRenderer()
