"""Classic errors in finding a ladder."""

from collections.abc import Sequence

from service.kinds.faulty_method import FaultyMethod
from service.model.outcomes import counting_states
from service.puzzles.word_ladder.lexicon import caseless
from service.puzzles.word_ladder.rules import Ladder, LadderRules, differences
from service.puzzles.word_ladder.solver import search
from service.search.run import cost_found


def _repeats_no_word(ladder: Ladder, moves: Sequence[str]) -> bool:
    return len(set(map(caseless, [ladder.start, *moves]))) > len(moves)


FAULTY_METHODS: list[FaultyMethod[Ladder]] = [
    FaultyMethod(
        "counts-words",
        "Counting words instead of moves",
        "A ladder of n words has n - 1 moves.",
        lambda ladder, budget: counting_states(search(ladder, ladder.start, budget)),
    ),
    FaultyMethod(
        "counts-differences",
        "Counting the letters in which the start and the goal differ",
        "Every word on the way must be listed, which may take more moves.",
        lambda ladder, budget: [len(differences(ladder.start, ladder.goal))],
    ),
    FaultyMethod(
        "depth-first-ladder",
        "Taking the first ladder that a depth-first search finds",
        "Search breadth first for the shortest.",
        lambda ladder, budget: cost_found("dfs", LadderRules(ladder), len(ladder.lexicon.words), budget),
        shows_in=_repeats_no_word,
    ),
    FaultyMethod(
        "greedy-ladder",
        "Always going on from the word that is most like the goal",
        "A shortest ladder may first move away from it, so search breadth first.",
        lambda ladder, budget: cost_found("greedy", LadderRules(ladder), len(ladder.lexicon.words), budget),
        shows_in=_repeats_no_word,
    ),
]
