"""A kind from outside the service gets everything from its folder and one catalogue line."""

import subprocess
import sys

import yaml

from tests.servers import ROOT, Server

PACKAGE = "examples.water_jugs"
PUZZLE = {"jugs": [3, 5], "target": 4}


def test_it_gets_routes_a_spec_grading_hints_and_traces():
    with Server(packages=[PACKAGE]) as server:

        def ask(operation, **request):
            return server.http.post(f"/v1/water-jugs/{operation}", json={"puzzle": PUZZLE, **request}).json()

        solved = server.http.post("/v1/water-jugs/solve", json=PUZZLE).json()
        assert solved["cost"] == 6
        assert ask("check", moves=solved["moves"])["correct"]
        assert ask("check", answer=7)["diagnosis"][0]["code"] == "counts-states"
        assert ask("hint")["move"] == [-1, 1]
        assert ask("trace")["stats"]["cost"] == 6
        assert "/v1/water-jugs/hint/batch" in yaml.safe_load(server.http.get("/openapi.yaml").text)["paths"]


def test_it_passes_the_shared_suite():
    ran = subprocess.run([sys.executable, "-m", "pytest", "-q", "tests/every_kind", "--package", PACKAGE], cwd=ROOT)
    assert ran.returncode == 0
