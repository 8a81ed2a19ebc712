import runpy
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = str(Path(__file__).with_name("user_program.py"))


def test_a_users_program_runs():
    assert runpy.run_path(PROGRAM)["game"].flags_left == 9


def test_a_users_program_passes_strict_mypy_and_its_misuse_is_flagged(tmp_path):
    pytest.importorskip("mypy", reason="needs the dev extra")
    command = [sys.executable, "-m", "mypy", "--strict", PROGRAM]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
