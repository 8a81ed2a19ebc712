"""Floor 3: choosing where the mines go."""
