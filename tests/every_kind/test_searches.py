import random

from service.core.budget import Budget
from service.core.kind import MoveKind
from tests.support import PATIENT, call, generated, read, solve

OPTIMAL = {"bfs", "bidirectional", "iterative-deepening", "astar", "ida-star", "zero-one-bfs"}
OPTIMAL |= {"bfs-late-marking", "rescan"}


def test_optimal_algorithms_agree_with_the_kernel(move_kind):
    algorithms = [name for name in move_kind.algorithms if name in OPTIMAL]
    agreed = set()
    for seed, cost in enumerate([1, 2, 3, move_kind.generator.bands["easy"].highest] * bool(algorithms)):
        puzzle = generated(move_kind, seed, cost=cost)
        for stats in call(move_kind, "compare", {"puzzle": puzzle, "algorithms": algorithms, "max_steps": 10_000})[
            "results"
        ]:
            if stats["finished"]:
                assert stats["cost"] == solve(move_kind, puzzle)["cost"], stats
                agreed.add(stats["algorithm"])
    assert agreed == set(algorithms)


def test_the_estimate_is_never_too_high(move_kind):
    for seed in range(4):
        rng = random.Random(seed)
        puzzle = read(move_kind, generated(move_kind, seed))
        rules = move_kind.rules(puzzle)
        state = rules.start
        for _ in range(25):
            onward = move_kind.search(puzzle, state, Budget(PATIENT))
            assert rules.estimate(state) <= getattr(onward, "cost", float("inf"))
            _, state, _ = rng.choice(list(rules.successors(state)) or [(None, rules.start, 0)])


def test_bidirectional_search_is_offered_only_where_moves_reverse(searchable_kind):
    if "bidirectional" in searchable_kind.algorithms:
        assert isinstance(searchable_kind, MoveKind)
        rules = searchable_kind.rules(read(searchable_kind, generated(searchable_kind, 1)))
        for state in (rules.start, *rules.goals()):
            for _, following, cost in rules.successors(state):
                assert cost == 1
                assert state in [back for _, back, _ in rules.successors(following)]


def test_a_trace_adds_up_to_its_statistics(searchable_kind):
    for algorithm in searchable_kind.algorithms:
        request = {"puzzle": searchable_kind.example, "max_steps": 500}
        trace = call(searchable_kind, "trace", request | {"algorithm": algorithm})
        steps, stats = trace["steps"], trace["stats"]
        assert [stats] == call(searchable_kind, "compare", request | {"algorithms": [algorithm]})["results"]
        assert trace["truncated"] is not stats["finished"]
        assert len(steps) == stats["expanded"]
        assert sum(len(step["added"]) + len(step.get("roots", [])) for step in steps) == stats["enqueued"]
        assert max(step["depth"] for step in steps) == stats["peak_depth"]
        for step in steps:
            assert step["parent"] is None or step["state"] in steps[step["parent"]]["added"]


def test_a_cut_run_says_so(searchable_kind):
    trace = call(searchable_kind, "trace", {"puzzle": searchable_kind.example, "max_steps": 1})
    assert (len(trace["steps"]), trace["truncated"], trace["stats"]["cost"]) == (1, True, None)
