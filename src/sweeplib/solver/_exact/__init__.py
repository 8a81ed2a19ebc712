"""Counting the layouts that fit a position, exactly."""
