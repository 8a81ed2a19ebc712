"""The parts of tkinter_app.py."""
