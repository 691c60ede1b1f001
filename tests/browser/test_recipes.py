"""The recipes, run as their readers would run them. They need no browser."""

import shutil
import subprocess
import sys

import pytest

from tests.servers import ROOT, environment

OUTPUT = """\
least cost: 12
left after five moves: 7
grade: correct
grade: wrong counts-cells
refused: invalid_request
"""


@pytest.mark.parametrize(
    ("program", "recipe"), [(sys.executable, "tutor.py"), ("node", "tutor.mjs")], ids=["python", "fetch"]
)
def test_a_recipe_gives_its_output(server, program, recipe):
    if not shutil.which(program):
        pytest.skip(f"there is no {program} on PATH")
    command = [program, ROOT / "examples/recipes" / recipe]
    ran = subprocess.run(command, env=environment(url=server.url), capture_output=True, text=True)
    assert ran.stdout == OUTPUT, ran.stderr
