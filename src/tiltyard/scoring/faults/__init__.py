"""Finds what is wrong with a role-play reply, with no votes and no judge."""

from tiltyard.scoring.faults.checker import FaultChecker
from tiltyard.scoring.faults.findings import FAULTS, Fault, Inspection, Span
from tiltyard.scoring.faults.phrases import favourite_phrases, variety

__all__ = ["FAULTS", "Fault", "FaultChecker", "Inspection", "Span", "favourite_phrases", "variety"]
