"""Blind battles, live and prepared."""
