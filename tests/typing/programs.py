"""The programs that must pass both type checkers.

The tests run mypy on those that need no extra. `python -m tests.typing.programs` does the slow
rest: mypy on the one that does and on pages of the manual, and pyright, which needs Node, on all.
"""

import doctest
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.boards import ROOT

USER_PROGRAM = Path(__file__).with_name("user_program.py")
EXTRAS_PROGRAM = Path(__file__).with_name("extras_program.py")
PAGES = [page for page in sorted(ROOT.glob("docs/*.md")) if "```py" in page.read_text("utf-8")]
AS_A_SESSION = """\
# mypy: allow-untyped-defs, allow-untyped-calls
# mypy: disable-error-code="import-not-found,import-untyped"
# pyright: reportUnusedExpression=false, reportMissingImports=false
"""


def programs_in(folder):
    """Save the manual's topologies as a program, and list every program that needs no extra."""
    page = (ROOT / "docs" / "topologies.md").read_text(encoding="utf-8")
    blocks = "".join(re.findall(r"(?s)```python\n(.*?)```", page))
    assert "class Ring(Topology)" in blocks
    blocks = f"# mypy: disable-error-code=import-untyped\n{blocks}"  # Shapely has no types
    (manual := Path(folder, "manual.py")).write_text(blocks, encoding="utf-8")
    return [manual, USER_PROGRAM, ROOT / "examples" / "plugin" / "src" / "sweeplib_extras"]


def pages_in(folder):
    """Save the examples of each page as a program. Their functions need no annotations."""
    for path in PAGES:
        page, code = path.read_text(encoding="utf-8"), ""
        for block in re.findall(r"(?s)```py(?:thon|con)\n(.*?)```", page):
            if "from distributed import" in block:
                continue  # Dask is optional, and its annotations refuse a documented None
            code += "".join(e.source for e in doctest.DocTestParser().get_examples(block)) or block
        program = Path(folder, f"page_{path.stem.replace('-', '_')}.py")
        program.write_text(AS_A_SESSION + code, encoding="utf-8")
        yield program


def run_pyright():
    offline = os.environ | {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}  # no search for a newer release
    command = [sys.executable, "-m", "pyright", "--warnings", "--pythonpath", sys.executable]
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            [*command, *programs_in(folder), *pages_in(folder), EXTRAS_PROGRAM], env=offline
        ).returncode


def run_mypy():
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "mypy", "--strict", *pages_in(folder), EXTRAS_PROGRAM]
        return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(run_pyright() or run_mypy())
