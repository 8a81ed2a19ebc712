import runpy
import subprocess
import sys

import pytest

from tests.typing.programs import USER_PROGRAM, programs_in


def test_a_users_program_runs():
    assert runpy.run_path(str(USER_PROGRAM))["game"].flags_left == 9


def test_the_programs_pass_strict_mypy_and_misuse_is_flagged(tmp_path):
    pytest.importorskip("mypy", reason="needs the dev extra")
    command = [sys.executable, "-m", "mypy", "--strict", *programs_in(tmp_path)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
