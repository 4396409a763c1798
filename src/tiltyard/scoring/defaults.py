"""The default reward model and safety classifier, loaded on first use over one shared encoder."""

import threading

from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.model import RewardModel
from tiltyard.scoring.safety.model import SafetyClassifier
from tiltyard.scoring.scorer import Scorer


class DefaultScorers:
    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._loading = threading.Lock()
        self._scorers: tuple[Scorer, Scorer] | None = None

    def reward(self) -> Scorer:
        return self._load()[0]

    def safety(self) -> Scorer:
        return self._load()[1]

    def _load(self) -> tuple[Scorer, Scorer]:
        with self._loading:
            if self._scorers is None:
                encoder = Encoder.load(self._threads)
                self._scorers = RewardModel.default(encoder), SafetyClassifier.default(encoder)
            return self._scorers
