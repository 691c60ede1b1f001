"""A large grid is read without a string for each row. The oracle is the usual reader, with that shortcut shut."""

import json
import pickle
import random
import string

import numpy as np
import pytest

from service import Puzzle
from service.grids.reading.coding import Coding
from service.model.errors import Refusal
from service.notation.encoding import from_json
from service.notation.packed_rows import PackedRows
from service.operations.operation import Context
from service.operations.registry import OPERATIONS
from service.operations.requests import decoded
from service.puzzles.catalogue import Catalogue
from tests.support import solve

MAZE = ["S.", *[".#", "..", "#.", ".."] * 5, ".E"]
GRIDS = [
    ("maze", MAZE),
    ("maze", list("A" + "." * 20 + "B")),
    ("maze", [row.replace(".", " ") for row in MAZE]),
    *(("maze", [*MAZE[:9], *rows, *MAZE[9:]]) for rows in (["S."], ["?."], [".", "..."], ['."'], [".]"], [".é"], [""])),
    ("maze", ["22", *MAZE]),
    ("terrain", list("S" + "1234" * 5 + "E")),
    ("islands", list("#..##" * 5)),
    ("quest", list("S" + ".*" * 9 + "E")),
    *(("maze", ["S" + "." * 39, middle * 40, "." * 39 + "E"]) for middle in '.# ?,"\\]\t\x7fé'),
    ("maze", ["A title that is as long as a row of cells", "S" + "." * 40, "." * 40 + "E"]),
    ("maze", ["S" + "." * 40, "." * 39, "." * 42 + "E"]),
    ("maze", ["S" + "." * 99 + "E"]),
    ("islands", ["0" * 39 + "2", "10" * 20, "01" * 20]),
    ("terrain", ["S" + "123" * 13, "9" * 40, "456" * 13 + "E"]),
]


def outcome(name, operation, body):
    kind, operation = Catalogue().kind(name), OPERATIONS[operation]
    try:
        return operation.encoded(kind, decoded(kind, body, operation.decode), Context(budget=300))
    except Refusal as refusal:
        return refusal.problem()


@pytest.mark.parametrize(("name", "rows"), GRIDS)
def test_every_form_reads_as_it_would_row_by_row(name, rows, monkeypatch):
    layouts = {}, {"indent": 2}, {"separators": ",:"}
    requests = [("solve", json.dumps({"grid": rows}, **layout)) for layout in layouts]
    requests += [("solve", ending.join(rows) + ending) for ending in ("\n", "\r\n")]
    requests += [("convert", json.dumps({"puzzle": {"grid": rows}})), ("solve", json.dumps({"grid": rows}) + "}")]
    requests += [("check", json.dumps({"puzzle": {"grid": rows}, "answer": 3}))]
    requests += [("solve", json.dumps({"legend": {"grid": rows}, "grid": rows}))]
    expected = [outcome(name, operation, body.encode()) for operation, body in requests]
    monkeypatch.setattr("service.notation.packed_rows._FEWEST_ROWS", 10)
    monkeypatch.setattr("service.notation.packed_rows._FEWEST_CELLS", 100)
    assert [outcome(name, operation, body.encode()) for operation, body in requests] == expected


@pytest.mark.parametrize("rows", [["."] * 10_000, ["." * 50_000] * 2], ids=["tall", "wide"])
def test_only_a_grid_field_is_given_packed_rows(rows):
    body = json.dumps({"grid": rows}).encode()
    assert isinstance(decoded(Catalogue().kind("maze"), body, from_json)["grid"], PackedRows)
    assert decoded(Catalogue().kind("sudoku"), body, from_json) == json.loads(body)


@pytest.mark.parametrize("stray", [b"\n", b"\x00", b"\xff", b'"'])
def test_rows_that_are_not_json_are_refused_though_they_are_regular(stray):
    body = json.dumps({"grid": ["." * 500] * 500}).encode()
    assert outcome("islands", "solve", body[:70_000] + stray + body[70_001:])["code"] == "malformed_json"


@pytest.mark.parametrize("space", [b"\x0b", b"\x0c"])
def test_only_the_white_space_of_json_may_part_rows(space):
    body = b'{"grid":[%b]}' % (b"," + space).join([b'"%b"' % (b"#" * 400)] * 400)
    assert outcome("islands", "solve", body)["code"] == "malformed_json"


@pytest.mark.parametrize("count", [0, 1, 4, 5, 16, 17])
def test_symbols_are_coded_alike_however_many_there_are(count):
    rng = random.Random(count)
    code_of = {symbol: rng.randrange(9) for symbol in rng.sample(string.ascii_letters, count)} | {"é": 9}
    for cells in 30, 60_000:
        for symbols in string.ascii_letters, string.ascii_letters + "é🧱":
            text = "".join(rng.choices(symbols, k=cells))
            assert list(Coding(code_of, 200)(text)) == [code_of.get(symbol, 200) for symbol in text]


def test_a_tall_drawing_is_written_as_a_list_of_rows():
    answer = solve(Catalogue().kind("maze"), {"grid": ["S#", *[".#"] * 10_000, "E#"]}, include=["drawing"])
    assert answer["drawing"] == ["S#", *["*#"] * 10_000, "E#"]


@pytest.mark.parametrize("form", [list, lambda rows: np.array(rows)[:, None]], ids=["list", "array"])
def test_a_tall_puzzle_in_python_gives_back_its_rows(form):
    rows = list("S" + "." * 10_000 + "E")
    puzzle = pickle.loads(pickle.dumps(Puzzle("maze", grid=form(rows))))
    assert (puzzle.solve().cost, puzzle.to_json(), puzzle.to_text().split()) == (10_001, {"grid": rows}, rows)
