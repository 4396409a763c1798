"""What scorers share, and the safety classifier that the settings ask for, each loaded on first use."""

import functools
import threading
from collections.abc import Callable

from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.faults import FaultChecker
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.scoring.safety.calibration import ErrorRates, error_rates
from tiltyard.scoring.safety.classifier import Classifier
from tiltyard.scoring.safety.guard import GuardClassifier
from tiltyard.scoring.safety.hub import HubClassifier
from tiltyard.scoring.safety.model import SafetyClassifier
from tiltyard.settings import Settings
from tiltyard.settings.safety import SafetySettings
from tiltyard.weights.store.bucket import Bucket


class Scorers:
    def __init__(self, threads: int, settings: Settings, bucket: Bucket | None) -> None:
        self._home, self._bucket = settings.home, bucket
        # Two locks, so that a chat never waits for a hub classifier's download.
        self._loading, self._loading_safety = threading.Lock(), threading.Lock()
        self._encoder = functools.cache(lambda: Encoder.load(threads))
        self._reward = functools.cache(lambda: RewardModel.default(self._encoder()))
        self._safety = functools.cache(lambda: load_classifier(settings, self.encoder, threads))

    def encoder(self) -> Encoder:
        with self._loading:
            return self._encoder()

    def default_reward(self) -> RewardModel:
        with self._loading:
            return self._reward()

    def faults(self) -> FaultChecker:
        return self.default_reward().checker

    def safety(self) -> Classifier:
        with self._loading_safety:
            return self._safety()

    def safety_error_rates(self) -> ErrorRates | None:
        return error_rates(self._home, self.safety().name, self._bucket)


def load_classifier(settings: SafetySettings, encoder: Callable[[], Encoder], threads: int) -> Classifier:
    """`encoder` is called only for the default, so a swapped-in classifier doesn't download it."""
    if settings.safety_url:
        url = str(settings.safety_url)
        return GuardClassifier(url, settings.safety_model, settings.safety_api_key, settings.safety_time_limit)
    if settings.safety_model != "default":
        return HubClassifier(settings, threads)
    return SafetyClassifier.default(encoder())
