"""Positions, topologies, and the flat-index form of a board that the library computes on."""
