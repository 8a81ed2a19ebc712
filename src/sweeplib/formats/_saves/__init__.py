"""Whole games as JSON."""
