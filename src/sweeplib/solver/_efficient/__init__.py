"""A player that saves clicks without seeing the mines."""
