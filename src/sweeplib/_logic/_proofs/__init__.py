"""Proofs that a player can follow: finding short ones, and writing them as data and in words."""
