"""The teacher's folder, copied elsewhere and run as a teacher would."""

import shutil
import subprocess
import sys

from tests.boards import ROOT
from tests.strategies import IS_QUICK


def test_the_students_game_passes(tmp_path):
    folder = shutil.copytree(ROOT / "examples" / "classroom", tmp_path / "class")
    command = [sys.executable, "-m", "pytest", "-q", *["-k", "laying"] * IS_QUICK]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
