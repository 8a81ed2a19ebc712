"""What the console and the window share."""
