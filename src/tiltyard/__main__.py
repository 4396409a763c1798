"""Lets `python -m tiltyard` stand in for the command."""

from tiltyard.cli.app import main

main()
