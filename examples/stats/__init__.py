"""The parts of replay_stats.py."""
