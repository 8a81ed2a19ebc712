"""`Game`, and its parts: the rules, the history, the stopwatch and the listeners."""
