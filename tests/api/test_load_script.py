import subprocess
from shutil import which

import pytest

from tests.servers import ROOT, environment


@pytest.mark.skipif(not which("curl"), reason="the load test needs curl")
def test_the_load_test_solves_every_kind(server):
    variables = environment() | {"REQUESTS": "20", "CLIENTS": "4"}
    printed = subprocess.run([ROOT / "benchmarks/load.sh", server.url], env=variables, capture_output=True, text=True)
    rows = [line.split() for line in printed.stdout.splitlines()[1:]]
    kinds = [entry["kind"] for entry in server.http.get("/v1/puzzles").json()["puzzles"]]
    assert {row[0]: row[4:] for row in rows} == {kind: ["200:", "20"] for kind in kinds}
