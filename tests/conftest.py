"""Runs each test that takes `kind`, or one of its narrower names, over the whole catalogue."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from service.core.kind import MoveKind, Playable
from service.puzzles.catalogue import PACKAGES, Catalogue
from tests.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SELECTIONS = {
    "kind": lambda kind: True,
    "move_kind": lambda kind: isinstance(kind, MoveKind),
    "playable_kind": lambda kind: isinstance(kind, Playable),
    "searchable_kind": lambda kind: bool(kind.algorithms),
}


def pytest_addoption(parser):
    parser.addoption("--package", action="append", help="test the shared suites with this puzzle package alone")


def pytest_configure(config):
    Server.packages = config.getoption("package") or []


def catalogue():
    return Catalogue(Server.packages or PACKAGES)


def pytest_generate_tests(metafunc):
    for name, selects in SELECTIONS.items():
        if name in metafunc.fixturenames:
            metafunc.parametrize(name, list(filter(selects, catalogue())), ids=lambda kind: kind.name)
    if "problem" in metafunc.fixturenames:
        layouts = catalogue().layouts
        metafunc.parametrize("problem", layouts.values(), ids=layouts.keys())


@pytest.fixture(scope="session")
def cases():
    """The folder of published test data, which is not ours to ship."""
    if "PUZZLE_CASES_DIR" not in os.environ:
        pytest.skip("PUZZLE_CASES_DIR is not set")
    return Path(os.environ["PUZZLE_CASES_DIR"])


@pytest.fixture(scope="session")
def server():
    """Real gunicorn with default settings."""
    with Server() as running:
        yield running
