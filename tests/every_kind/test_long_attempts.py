"""Long attempts are replayed in bulk. The oracle is the rules' own `play`, a move at a time."""

import random
from itertools import product

import pytest

from service.model.budget import Budget
from service.model.errors import LimitExceeded
from service.model.rules import IllegalMove, replay
from service.notation.encoding import from_json
from service.operations.requests import decoded
from service.puzzles.catalogue import Catalogue
from tests.support import PATIENT, call, read, refusal

FIELD = ["S..#..3.", ".#...#..", "..9#....", "#....#.2", "..#....E"]
PLAIN = [row.translate(str.maketrans("239", "...")) for row in FIELD]
ROOMS = ["S.a#..*.", ".#.A.#..", "..B#..b.", "#..*.#..", "..#....E"]
TRIANGLE = [[1, 2, 0.5], [2, 3, 2], [3, 1, 7], [1, 2, 0.25], [3, 4, 1], [4, 2, 3]]
PUZZLES = [
    *(("maze", {"grid": PLAIN, "neighbours": n, "corners": c}) for n, c in product((4, 8), ("clear", "cut"))),
    *(("terrain", {"grid": FIELD, "neighbours": neighbours}) for neighbours in (4, 8, "knight")),
    ("terrain", {"grid": FIELD, "neighbours": 8, "diagonal": 1}),
    ("quest", {"grid": ROOMS, "doors": {"a": "A", "b": "B"}, "breaks": 9}),
    ("quest", {"grid": ["F" + "." * 150 + "S" + "." * 9 + "E"]}),
    ("route", {"edges": TRIANGLE, "start": 1, "goal": 4, "directed": True}),
    ("route", {"edges": [[f"n{one}", f"n{other}", 3] for one, other, _ in TRIANGLE], "start": "n1", "goal": "n4"}),
    *((name, None) for name in ("maze-thin", "maze-turns", "maze-warps", "maze-punches", "hanoi")),
]
STRAYS = {
    "maze-warps": [{"warp": (2**53, -1)}, {"warp": (4, 7)}, {"warp": (0, 3)}],
    "maze-punches": [{"punch": (4, 0)}, {"punch": (-1, 2)}, {"punch": (2, 5)}],
    "hanoi": [(0, 0), (0, 9), (-1, 2)],
    "route": [99, "nobody", "2"],
}


def one_by_one(rules, moves):
    state, cost = rules.start, 0
    for played, move in enumerate(moves):
        try:
            state, cost = rules.play(state, move), cost + rules.cost(state, move)
        except IllegalMove as illegal:
            return rules.show(state), cost, played, str(illegal.message)
    return rules.show(state), cost, len(moves), None


@pytest.mark.parametrize(("name", "puzzle"), PUZZLES)
def test_a_long_replay_agrees_with_playing_each_move(name, puzzle, monkeypatch):
    kind, rng = Catalogue().kind(name), random.Random(1)
    rules = kind.task.rules(read(kind, puzzle or kind.example))
    length = 70
    monkeypatch.setattr("service.puzzles.graph.route.rules._WORTH_SORTING", 0)
    monkeypatch.setattr("service.model.rules._MOVES_AT_ONCE", length)
    for _ in range(6):
        state, moves = rules.start, []
        while len(moves) < 3 * length and (legal := list(rules.legal(state))):
            moves.append(rng.choice(legal if rng.random() < 0.2 else legal[:4]))
            state = rules.apply(state, moves[-1])
        strays = STRAYS.get(name, ["U", "D", "L", "R", *(["UL", "DR"] if name in ("maze", "terrain") else [])])
        attempts = [moves]
        for stray in [*strays, *rng.sample(moves, 3)]:
            at = rng.randrange(len(moves))
            attempts.append([*moves[:at], stray, *moves[at:]])
        for attempt in attempts:
            played = replay(rules, rules.start, attempt, Budget(PATIENT))
            found = rules.show(played.state), played.cost, played.played, played.mistake and str(played.mistake.message)
            assert found == one_by_one(rules, attempt)


def test_many_queens_are_replayed_as_one_at_a_time():
    kind, rng = Catalogue().kind("queens"), random.Random(1)
    placing = [(row, (2 * row + 1) % 101) for row in range(100)]
    for given, blocked in ("Q", (99, 0)), (".", placing[80]), ("QQ", (99, 0)):
        grid = [["*" if (row, col) == blocked else "." for col in range(100)] for row in range(100)]
        grid[0][1 : 1 + len(given)] = given
        rules = kind.task.rules(read(kind, {"grid": grid}))
        for stray in (-1, 3), (3, 100), (0, 1), *((rng.randrange(100), rng.randrange(100)) for _ in range(20)):
            attempt = placing[1:]
            attempt.insert(rng.randrange(100), stray)
            played = replay(rules, rules.start, attempt, Budget(PATIENT))
            found = rules.show(played.state), played.cost, played.played, played.mistake and str(played.mistake.message)
            assert found == one_by_one(rules, attempt)


@pytest.mark.parametrize(
    ("name", "move", "stray"),
    [("maze", "R", "X"), ("maze", "R", ["R"]), ("sortgame", [0, 1], [0, True]), ("sortgame", [0, 1], [0, 2**53 + 2])]
    + [("hanoi", [0, 1], stray) for stray in ([0, True], [0, 1, 2], [[0], 1], [0, 0.5], "0")],
)
def test_a_fault_deep_in_a_long_list_is_pointed_at(name, move, stray):
    kind = Catalogue().kind(name)
    problem = refusal(kind, "check", {"puzzle": kind.example, "moves": [move] * 9000 + [stray] + [move] * 9000})
    assert [fault["pointer"] for fault in problem["errors"]] == ["/moves/9000"]


@pytest.mark.parametrize("form", ["moves", "text", "path"])
def test_too_many_warps_are_refused_in_any_form(form, monkeypatch):
    monkeypatch.setattr("service.puzzles.maze.zero_one.aimed_moves.MOST_AIMED_MOVES", 4)
    kind = Catalogue().kind("maze-warps")

    def request(count):
        cells = [[0, 2], [0, 0]] * count
        forms = {
            "moves": {"moves": [{"warp": cell} for cell in cells]},
            "text": {"moves": "warp 0,2 warp 0,0 " * count},
            "path": {"path": [[0, 0], *cells]},
        }
        return {"puzzle": {"grid": ["S#.E"]}, **forms[form]}

    assert call(kind, "play", request(2))["cost"] == 4
    problem = refusal(kind, "play", request(3))
    assert (problem["code"], problem["limit"], problem["actual"]) == ("limit_exceeded", 4, 6)


@pytest.mark.parametrize("name", ["maze", "maze-turns", "maze-warps", "terrain"])
def test_far_down_a_dead_end_the_hint_names_the_fork(name):
    puzzle = {"grid": ["..S" + "." * 200, "E" + "#" * 202]}
    detour = [{"warp": [0, 4]}, "L", "L"] if name == "maze-warps" else []
    hint = call(Catalogue().kind(name), "hint", {"puzzle": puzzle, "moves": detour + ["R"] * 150})
    assert (hint["code"], hint["params"]) == ("turn-back", {"cell": [0, 152], "fork": [0, 2]})


def test_too_many_warps_are_refused_before_the_body_is_read():
    body = b'{"moves": [%b' % (b'{"warp": [0, 2]},' * 250_001)
    with pytest.raises(LimitExceeded, match="250,001"):
        decoded(Catalogue().kind("maze-warps"), body, from_json)


@pytest.mark.parametrize(("name", "move"), [("sortgame", [0, 1]), ("sliding", 1), ("curling", "R")])
def test_moves_that_are_replayed_one_by_one_have_a_lower_limit(name, move):
    kind = Catalogue().kind(name)
    problem = refusal(kind, "check", {"puzzle": kind.example, "moves": [move] * 200_001})
    assert (problem["code"], problem["limit"]) == ("limit_exceeded", 200_000)
