"""Counting the layouts that fit a grid, exactly."""
