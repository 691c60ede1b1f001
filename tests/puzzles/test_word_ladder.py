import random
from itertools import combinations

import networkx
import pytest

from service.model.budget import Budget
from service.model.outcomes import UNSOLVABLE
from service.puzzles.word_ladder import KIND
from tests.puzzles.weighted import first_way
from tests.support import PATIENT, assert_replays, call, read, refusal, solve

HIT_TO_COG = {"words": ["hot", "dot", "dog", "lot", "log", "cog", "cogs"], "start": "hit", "goal": "cog"}


def apart(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True))


def random_ladders(count):
    rng = random.Random(1)
    for _ in range(count):
        words = sorted({"".join(rng.choices("abcé", k=4)) for _ in range(rng.randint(10, 70))})
        graph = networkx.Graph(pair for pair in combinations(words, 2) if apart(*pair) == 1)
        graph.add_nodes_from(words)
        yield {"words": words, "start": rng.choice(words), "goal": rng.choice(words)}, graph


def test_ladders_are_as_short_as_networkx_finds_and_hints_are_true():
    codes = set()
    for puzzle, graph in random_ladders(120):
        answer, start, goal = solve(KIND, puzzle), puzzle["start"], puzzle["goal"]
        assert answer["cost"] == networkx.single_source_shortest_path_length(graph, start).get(goal)
        if answer["cost"]:
            assert_replays(KIND, puzzle, answer)
            hint = call(KIND, "hint", {"puzzle": puzzle})
            codes.add(hint["code"])
            assert (hint["code"] in ("mend-each-letter", "one-letter-off")) == (answer["cost"] == apart(start, goal))
            facts, to_goal = hint["params"], networkx.single_source_shortest_path_length(graph, goal)
            nearer = [word for word in graph[start] if apart(word, goal) < apart(start, goal)]
            assert (hint["code"] == "stepping-stone") == (not nearer)
            if "later" in facts:
                assert to_goal[facts["later"]] == answer["cost"] - 2
                assert networkx.shortest_path_length(graph, start, facts["later"]) == 2
            if "tempting" in facts:
                assert facts["tempting"] in nearer
                assert to_goal.get(facts["tempting"], answer["cost"]) >= answer["cost"]
    assert len(codes) == 5


def test_the_start_need_not_be_listed_but_the_goal_must():
    results = call(KIND, "compare", {"puzzle": HIT_TO_COG, "algorithms": ["bfs", "bidirectional", "astar"]})["results"]
    assert [solve(KIND, HIT_TO_COG)["cost"], *(stats["cost"] for stats in results)] == [4] * 4
    assert solve(KIND, HIT_TO_COG | {"goal": "cot"})["reason_code"] == "goal-not-listed"


@pytest.mark.parametrize("moves", [["HOT", "lot", "log", "cog"], "hit -> hot -> dot -> dog -> cog", "hot dot dog cog."])
def test_moves_as_people_write_them(moves):
    assert call(KIND, "check", {"puzzle": HIT_TO_COG, "moves": moves})["correct"]


@pytest.mark.parametrize(("move", "code"), [("dot", "not-one-letter"), ("hat", "not-listed"), ("cogs", "wrong-length")])
def test_an_illegal_move_names_its_rule(move, code):
    assert call(KIND, "play", {"puzzle": HIT_TO_COG, "moves": [move]})["mistake"]["code"] == code


def test_a_dictionary_file_is_read_as_saved():
    assert (
        solve(KIND, {"text": "# words\r\nHot\r\ndot\r\ndog's\r\ndog\r\n", "start": "hit", "goal": "DOG"})["cost"] == 3
    )


def ordinary_program(code, graph, start, goal):
    if code == "counts-differences":
        return apart(start, goal)
    if not networkx.has_path(graph, start, goal):
        return UNSOLVABLE
    if code == "counts-words":
        return len(networkx.shortest_path(graph, start, goal))
    if code == "depth-first-ladder":
        return networkx.shortest_path_length(networkx.dfs_tree(graph, start, sort_neighbors=sorted), start, goal)
    steps = {word: [(other, 1) for other in sorted(graph[word])] for word in graph}
    return first_way(steps, start, [goal], lambda word, _: apart(word, goal))


@pytest.mark.parametrize("method", KIND.faulty_methods, ids=lambda method: method.code)
def test_faulty_methods_answer_as_ordinary_programs_do(method):
    for puzzle, graph in random_ladders(25):
        expected = ordinary_program(method.code, graph, puzzle["start"], puzzle["goal"])
        assert (method.answers(read(KIND, puzzle), Budget(PATIENT)) or [UNSOLVABLE]) == [expected]


@pytest.mark.parametrize(("start", "goal"), [("İKİ", "ikü"), ("ΦΩΣ", "πως"), ("Maße", "MAßT")])
def test_case_changes_no_letter_but_its_own(start, goal):
    assert call(KIND, "hint", {"puzzle": {"words": [goal], "start": start, "goal": goal}})["remaining"] == 1


@pytest.mark.parametrize(("alphabet", "length"), [("abcdefg", 5), ("aé字🧱", 6), ("abcdefghijklmnopqrstuvwxyz", 1)])
def test_a_long_list_agrees_with_networkx(alphabet, length):
    rng = random.Random(1)
    words = ["".join(rng.choices(alphabet, k=length)) for _ in range(1500)]
    graph = networkx.Graph()
    for word in words:
        graph.add_edges_from((word, f"{word[:place]}_{word[place + 1 :]}") for place in range(length))
    for _ in range(15):
        start, goal = rng.sample(words, 2)
        cost = networkx.shortest_path_length(graph, start, goal) // 2 if networkx.has_path(graph, start, goal) else None
        assert call(KIND, "solve", {"words": words, "start": start, "goal": goal})["cost"] == cost


@pytest.mark.parametrize("stray", ["two words", "", "a,b", "x" * 61, 7])
def test_a_fault_deep_in_a_long_list_is_pointed_at(stray):
    problem = refusal(KIND, "solve", {"words": [*["cat"] * 50, stray, *["cot"] * 50], "start": "cat", "goal": "cot"})
    assert problem["errors"][0]["pointer"] == "/words/50"
