"""Floor 1: positions, topologies, and the flat-index form that the rest computes on."""
