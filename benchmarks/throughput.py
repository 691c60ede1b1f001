"""Small solves a second under wrk, beside a bare Flask route."""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile

from benchmarks.measuring import print_table
from tests.servers import Process, Server, free_port

_SCRIPT = """wrk.method = "POST"\nwrk.body = '{"values": [5, 8, 1, 3, 7, 2, 6, 4]}'\n"""
_ROUNDS = 11


def run(server: Server) -> None:
    if not shutil.which("wrk"):
        print("\nThroughput was left out: it needs wrk.")
        return
    port = free_port()
    with Process([sys.executable, "-m", "benchmarks.bare_flask", str(port)], port):
        rounds = [(_rate(server.port), _rate(port)) for _ in range(_ROUNDS)]
    ours, bare = map(statistics.median, zip(*rounds, strict=True))
    row = ["sortgame, 8 values", f"{ours:,.0f}", f"{bare:,.0f}", f"{ours / bare:.2f}", "at least 0.7"]
    print_table("Requests a second", ["work", "service", "bare Flask", "ratio", "target"], [row])


def _rate(port: int) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(_SCRIPT)
        script.flush()
        arguments = ["wrk", "-t1", "-c16", "-d2s", "-s", script.name, f"http://127.0.0.1:{port}/v1/sortgame/solve"]
        report = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in report, report
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", report)[0])
