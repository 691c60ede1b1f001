import hashlib
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import orjson
import pytest

from service.core.budget import Budget
from tests.support import PATIENT, call, generated, read, refusal, solve

RECORDED = Path(__file__).with_name("generated")
DIFFICULTIES = ["easy", "medium", "hard"]


def fingerprint(kind):
    """The generator's version, and a hash of what it gives for a spread of requests."""
    requests = [{"difficulty": difficulty} for difficulty in DIFFICULTIES]
    requests += [{"exposes": mistake.code} for mistake in kind.mistakes]
    puzzles = [generated(kind, seed, **request) for request in requests for seed in (1, "Zoë")]
    return f"generator {kind.generator.version}: {hashlib.sha256(orjson.dumps(puzzles)).hexdigest()}\n"


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_neighbouring_seeds_give_different_puzzles_within_the_band(kind, difficulty):
    answers = [call(kind, "generate", {"seed": seed, "difficulty": difficulty}) for seed in range(8)]
    assert len({orjson.dumps(answer["puzzle"]) for answer in answers}) == len(answers)
    measure = kind.generator.measure or kind.main_value
    for answer in answers:
        assert answer.keys() == {"puzzle", "seed", "generator", "difficulty"}
        assert answer["difficulty"] == difficulty
        assert measure(read(kind, answer["puzzle"]), Budget(PATIENT)) in kind.generator.bands[difficulty]


def test_an_exact_cost_is_met(move_kind):
    bands = move_kind.generator.bands
    for cost in (1, bands["easy"].highest, bands["medium"].lowest, bands["hard"].lowest):
        assert solve(move_kind, generated(move_kind, cost, cost=cost))["cost"] == cost


def test_the_smallest_sizes_give_a_puzzle(kind):
    smallest = {
        name: field.shape.get("minimum") or field.shape["enum"][0] for name, field in kind.generator.sizes.items()
    }
    assert solve(kind, generated(kind, 1, **smallest)).get("solvable", True)


def test_a_chosen_seed_is_returned_and_repeats(kind):
    answer = call(kind, "generate", {})
    assert generated(kind, answer["seed"]) == answer["puzzle"]


def test_another_generator_is_refused(kind):
    problem = refusal(kind, "generate", {"generator": kind.generator.version + 1})
    assert problem["errors"][0]["pointer"] == "/generator"


def test_seeds_give_the_recorded_puzzles(kind):
    """A new kind or a new version of a generator is recorded on its first run; commit that file."""
    record, found = RECORDED / f"{kind.name}.txt", fingerprint(kind)
    if not record.exists() or not record.read_text().startswith(f"generator {kind.generator.version}:"):
        record.write_text(found)
        pytest.fail(f"{record.name} was out of date and has been written")
    assert found == record.read_text(), "seeds give other puzzles now: raise the generator's version"


def test_another_process_with_another_hash_seed_agrees(request):
    packages = request.config.getoption("package")
    program = (
        "from service.puzzles.catalogue import Catalogue, PACKAGES\n"
        "from tests.every_kind.test_generate import RECORDED, fingerprint\n"
        f"for kind in Catalogue({packages} or PACKAGES):\n"
        "    assert fingerprint(kind) == (RECORDED / f'{kind.name}.txt').read_text(), kind.name\n"
    )
    environment = os.environ | {"PYTHONHASHSEED": "4242"}
    ran = subprocess.run([sys.executable, "-c", program], env=environment, cwd=request.config.rootpath)
    assert ran.returncode == 0


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("maze", {"rows": 5, "cols": 5, "cost": 8}),
        ("maze", {"rows": 7, "cols": 7, "difficulty": "medium"}),
        ("maze", {"rows": 10, "cols": 10, "cost": 40}),
        ("maze_turns", {"rows": 6, "cols": 6, "difficulty": "medium"}),
        ("maze_turns", {"exposes": "forgets-heading", "difficulty": "hard"}),
        ("islands", {"exposes": "forgets-diagonals", "difficulty": "hard"}),
    ],
)
def test_tight_orders_are_filled(name, order):
    kind = import_module(f"service.puzzles.{name}").KIND
    assert all(solve(kind, generated(kind, seed, **order)).get("solvable", True) for seed in range(6))
