"""Layouts that logic alone clears."""
