"""Boards of polygons: reading and measuring them, and finding which ones touch."""
