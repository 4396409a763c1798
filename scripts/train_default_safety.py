"""Trains the default safety classifier, measures its error rates, and writes both into the package."""

from scripts.public_data import data_folder
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.safety.calibration import SHIPPED_RATES, Calibration
from tiltyard.scoring.safety.lexicon import Lexicon
from tiltyard.scoring.safety.model import DEFAULT_WEIGHTS, SafetyClassifier, pack
from tiltyard.scoring.safety.samples import read_samples
from tiltyard.scoring.safety.training import fit, measure_rates, taught, unseen_kinds


def main() -> None:
    data = data_folder(__doc__, "docs/internals/default-scorers.md", "votes", "conversations", "safety")

    encoder, lexicon = Encoder.load(threads=1), Lexicon.from_library()
    samples = read_samples(encoder, lexicon, data)
    weights = pack(fit(taught(samples)), lexicon)
    classifier = SafetyClassifier(encoder, weights)
    calibration = Calibration(classifier=classifier.name, rates=measure_rates(unseen_kinds(samples, classifier.heads)))
    DEFAULT_WEIGHTS.write_bytes(weights)
    calibration.write(SHIPPED_RATES)
    print(calibration.model_dump_json(indent=1))


if __name__ == "__main__":
    main()
