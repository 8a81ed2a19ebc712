"""Choosing where the mines go."""
