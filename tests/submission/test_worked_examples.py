"""Our arithmetic, on the raw figures of Chaiverse's own records."""

from datetime import date, datetime

import pytest

from tests.support.chaiverse import PROFILE, STRAY_BRACE, STRESS_CHECKS
from tiltyard.errors import InvalidInput
from tiltyard.evaluation import stress
from tiltyard.submission import figures
from tiltyard.submission.draft import check_draft
from tiltyard.submission.eligibility import ineligible_reason, parse_rules
from tiltyard.submission.lifecycle import submission_id
from tiltyard.submission.record import LoadLevel

LEVELS = [LoadLevel(**dict(zip(LoadLevel.model_fields, level, strict=True))) for level in PROFILE]


@pytest.mark.parametrize("name", STRESS_CHECKS)
def test_percentiles(name):
    seconds, printed = STRESS_CHECKS[name]
    levels = [5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99]
    assert figures.percentiles(seconds) == pytest.approx(dict(zip(levels, printed, strict=True)), abs=1e-9)


def test_our_gate_also_fails_the_slow_function():
    seconds = [each for name, (timings, _) in STRESS_CHECKS.items() if "slow" in name for each in timings]
    verdicts = [stress.passes([each <= 3.7 for each in seconds[:count]]) for count in range(1, 7)]
    assert verdicts == [None] * 5 + [False]


@pytest.mark.parametrize(
    ("wins", "battles", "ratio", "friendly", "error", "output_tokens", "reason"),
    [
        (3469, 6369, 0.5446694928560214, 0.4854, 0.007068052631382989, 128, "max_output_tokens!=64"),
        (4326, 7472, 0.5789614561027837, 0.4356, 0.007012169992234929, 64, None),
        (6856, 12626, 0.5430064945350863, 0.5826, 0.006973911958148023, 64, None),
    ],
)
def test_win_ratio_standard_error_and_eligibility(wins, battles, ratio, friendly, error, output_tokens, reason):
    assert figures.win_ratio(wins, battles) == ratio
    assert figures.standard_error(friendly, 5000) == pytest.approx(error, abs=1e-12)
    record = {"max_output_tokens": output_tokens, "num_battles": battles}
    assert ineligible_reason(parse_rules("chaiverse"), record) == reason
    assert ineligible_reason(parse_rules(""), record) is None


def test_too_few_battles_is_ineligible_under_chaiverses_rules():
    assert (
        ineligible_reason(parse_rules("chaiverse"), {"max_output_tokens": 64, "num_battles": 4999})
        == "num_battles<5000"
    )


def test_a_rule_on_an_unknown_field_is_refused():
    with pytest.raises(InvalidInput, match="board_rules: 'battles<5' is not a rule"):
        parse_rules("best_of>8, battles < 5")


def test_throughput_at_the_limit():
    assert figures.throughput_at(LEVELS, 3.7) == 0.32
    assert figures.throughput_at(LEVELS, 3.0) is None
    assert figures.throughput_at(LEVELS, 7.0) is None


@pytest.mark.parametrize(
    ("repo", "version", "expected"),
    [
        ("mistralai/Mistral-Nemo-Instruct-2407", 320, "mistralai-mistral-nem_93303_v320"),
        ("ChaiML/cai-v1-dpo_basev0-lr5e6b01", 5, "chaiml-cai-v1-dpo-basev_43236_v5"),
        ("ChaiML/mistral31-ssimpos2-exp5-nissft1295-datav4-stage2sft", 2, "chaiml-mistral31-ssimpo_86625_v2"),
        # Chaiverse cut this hash to 4753.
        ("zonemercy/Lexical-Viral-v4ava-22b11e5r128", 1, "zonemercy-lexical-viral_47538_v1"),
    ],
)
def test_ids(repo, version, expected):
    assert submission_id(repo, version) == expected


@pytest.mark.parametrize(
    ("parameters", "size"),
    [(24_096_691_200, "24B"), (22_247_282_688, "22B"), (134_515_008, "135M"), (1_711_376_384, "1.7B")],
)
def test_model_size(parameters, size):
    assert figures.model_size(parameters) == size


def test_the_pacific_date_is_the_timestamps_own():
    # Chaiverse printed 1 November.
    assert figures.us_pacific_date(datetime.fromisoformat("2025-11-05T02:21:22+00:00")) == date(2025, 11, 4)


def test_the_stray_brace_is_pointed_at(settings):
    with pytest.raises(InvalidInput) as refusal:
        check_draft(STRAY_BRACE, settings)
    assert str(refusal.value).splitlines() == [
        'formatter.response_template: a lone "}" at character 115.',
        "  …'truncate_by_message': False}",
        "                               ^",
        'Remove it, or write "}}" for a literal brace.',
    ]
