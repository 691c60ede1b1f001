import random

from service.model.budget import Budget
from service.model.outcomes import Solution
from tests.support import PATIENT, call, read, sample, solve

OPTIMAL = {"bfs", "bidirectional", "iterative-deepening", "astar", "ida-star", "zero-one-bfs"}
OPTIMAL |= {"dijkstra", "bfs-late-marking", "rescan"}


def test_optimal_algorithms_agree_with_the_solver(searchable_move_kind):
    kind = searchable_move_kind
    # Breadth-first search finds the fewest moves, which where moves have weights need not cost least.
    optimal = OPTIMAL if kind.task.has_whole_costs else OPTIMAL - {"bfs"}
    algorithms = [name for name in kind.task.searches if name in optimal]
    agreed = set()
    for seed, cost in enumerate([1, 2, 3, kind.generator.bands["easy"].highest if kind.generator else 4]):
        puzzle = sample(kind, seed, cost=cost)
        request = {"puzzle": puzzle, "algorithms": algorithms, "max_steps": 10_000}
        for stats in call(kind, "compare", request)["results"]:
            if stats["finished"]:
                assert stats["cost"] == solve(kind, puzzle)["cost"], stats
                agreed.add(stats["algorithm"])
    assert agreed == set(algorithms) != set()


def test_the_estimate_is_never_too_high_and_not_always_zero(estimating_kind):
    task, estimates = estimating_kind.task, []
    for seed in range(4):
        rng = random.Random(seed)
        puzzle = read(estimating_kind, sample(estimating_kind, seed) if seed else estimating_kind.example)
        rules = task.rules(puzzle)
        state = rules.start
        for _ in range(25):
            onward = task.search(puzzle, state, Budget(PATIENT))
            if isinstance(onward, Solution):
                assert rules.estimate(state) <= onward.cost
                estimates.append(rules.estimate(state))
            _, state, _ = rng.choice(list(rules.successors(state)) or [(None, rules.start, 0)])
    assert max(estimates) > 0


def test_a_search_sees_just_the_moves_that_a_learner_may_play(searchable_move_kind):
    kind, rng = searchable_move_kind, random.Random(1)
    for seed in range(3):
        rules = kind.task.rules(read(kind, sample(kind, seed) if seed else kind.example))
        state = rules.start
        for _ in range(15):
            played = [(move, rules.play(state, move), rules.cost(state, move)) for move in rules.legal(state)]
            assert list(rules.successors(state)) == played
            _, state, _ = rng.choice(played or [(None, rules.start, 0)])


def test_bidirectional_search_is_offered_only_where_moves_reverse(reversible_kind):
    rules = reversible_kind.task.rules(read(reversible_kind, sample(reversible_kind, 1)))
    steps = [(state, *step) for state in (rules.start, *rules.goals()) for step in rules.successors(state)]
    assert {cost for *_, cost in steps} == {1}
    for state, _, following, _ in steps:
        assert state in [back for _, back, _ in rules.successors(following)]


def test_a_trace_adds_up_to_its_statistics(searchable_kind):
    for algorithm in searchable_kind.task.searches:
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
            assert step["cost"] >= (0 if step["parent"] is None else steps[step["parent"]]["cost"])
            assert step["estimate"] == 0 or algorithm in ("greedy", "astar", "ida-star")


def test_a_cut_run_says_so(searchable_kind):
    trace = call(searchable_kind, "trace", {"puzzle": searchable_kind.example, "max_steps": 1})
    assert (len(trace["steps"]), trace["truncated"], trace["stats"]["cost"]) == (1, True, None)


def test_the_searches_of_a_default_comparison_count_as_they_do_alone(searchable_kind, monkeypatch):
    monkeypatch.setattr("service.operations.compare._RACE_SECONDS", 0.02)
    request = {"puzzle": searchable_kind.example}
    results = call(searchable_kind, "compare", request)["results"]
    assert [stats["algorithm"] for stats in results] == list(searchable_kind.task.searches)
    for stats in results:
        if stats["expanded"]:
            alone = request | {"algorithms": [stats["algorithm"]], "max_steps": stats["expanded"]}
            (expected,) = call(searchable_kind, "compare", alone)["results"]
            # A run may be stopped after its last step, before it has said that it is done.
            assert stats == expected or stats == expected | {"finished": False, "cost": None}
