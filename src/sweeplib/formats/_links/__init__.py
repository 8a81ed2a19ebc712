"""Boards in the links of other programs. A link is only ever read as text, never fetched."""
