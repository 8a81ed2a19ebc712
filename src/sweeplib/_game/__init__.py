"""Floor 4: `Game`, and the parts that it is composed of."""
