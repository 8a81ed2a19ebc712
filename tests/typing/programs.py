"""The programs that must pass both type checkers.

The tests run mypy on those that need no extra. `python -m tests.typing.programs` does the slow
rest: mypy on the one that does, and pyright, which needs Node, on all.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.boards import ROOT

USER_PROGRAM = Path(__file__).with_name("user_program.py")
EXTRAS_PROGRAM = Path(__file__).with_name("extras_program.py")


def programs_in(folder):
    """Save the manual's topologies as a program, and list every program that needs no extra."""
    page = (ROOT / "docs" / "topologies.md").read_text(encoding="utf-8")
    blocks = "".join(re.findall(r"(?s)```python\n(.*?)```", page))
    assert "class Ring(Topology)" in blocks
    blocks = f"# mypy: disable-error-code=import-untyped\n{blocks}"  # Shapely has no types
    (manual := Path(folder, "manual.py")).write_text(blocks, encoding="utf-8")
    return [manual, USER_PROGRAM, ROOT / "examples" / "plugin" / "src" / "sweeplib_extras"]


def run_pyright():
    offline = os.environ | {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}  # no search for a newer release
    command = [sys.executable, "-m", "pyright", "--warnings", "--pythonpath", sys.executable]
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            [*command, *programs_in(folder), EXTRAS_PROGRAM], env=offline
        ).returncode


def run_mypy():
    return subprocess.run([sys.executable, "-m", "mypy", "--strict", EXTRAS_PROGRAM]).returncode


if __name__ == "__main__":
    sys.exit(run_pyright() or run_mypy())
