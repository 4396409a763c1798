"""Checks a draft without looking at its repo. It needs no server."""

from tiltyard.actions.caller import Caller
from tiltyard.settings import Settings
from tiltyard.submission.draft import Draft, check_draft, reward_folder
from tiltyard.submission.eligibility import ineligible_reason, parse_rules
from tiltyard.submission.mistakes import likely_mistakes
from tiltyard.submission.record import Checked


def check(settings: Settings, caller: Caller, draft: Draft) -> Checked:
    submission = check_draft(draft, settings)
    if submission.model_repo:
        caller.require_allowed_repo(submission.model_repo, settings)
    if submission.endpoint and not caller.is_admin:
        submission.endpoint.require_allowed(settings.allowed_hosts)
    if submission.tokenizer_repo:
        caller.require_allowed_repo(submission.tokenizer_repo, settings, "tokenizer_repo")
    if folder := reward_folder(submission.reward_model):
        caller.require_allowed_repo(folder, settings, "reward_model")
    warnings = list(likely_mistakes(submission))
    if reason := ineligible_reason(parse_rules(settings.board_rules), dict(submission.generation_params)):
        warnings.append(f"It will battle and be rated, but hold no rank on this board: {reason}.")
    return Checked(submission=submission, warnings=warnings)
