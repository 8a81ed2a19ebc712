"""A board in one line of text, to paste to a friend."""
