import gc

import pytest


@pytest.fixture
def data_home(monkeypatch, tmp_path):
    """Keep best times out of the real data folder, on every system."""
    for name in "XDG_DATA_HOME", "APPDATA", "HOME":
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


@pytest.fixture
def root():
    """A Tk window, in which no callback may fail."""
    tk = pytest.importorskip("tkinter", reason="this Python has no tkinter")
    try:
        root = tk.Tk()
    except tk.TclError:
        pytest.skip("there is no display")
    # With no window manager, Tk 8.6 takes the focus from the mouse, and keeps a stale pointer to
    # it that crashes a later focus_force. A window that has the focus already never does so.
    root.wait_visibility()
    root.focus_force()
    errors = []
    root.report_callback_exception = lambda *error: errors.append(error)
    yield root
    root.destroy()
    gc.collect()  # Tk objects must be freed in this thread
    assert not errors


@pytest.fixture
def app(root, data_home):
    from game_setup import Setup
    from window.app import App

    app = App(root, Setup(9, 9, 10, seed=1))
    root.update()
    return app
