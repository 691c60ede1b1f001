"""Breadth-first search over the words."""

from service.model.budget import Budget
from service.model.messages import Message
from service.model.outcomes import Outcome, Solution, Unsolvable
from service.puzzles.word_ladder.rules import Ladder


def way_to(place: int, reached: list[str], parents: list[int]) -> list[str]:
    way = []
    while place:
        way.append(reached[place])
        place = parents[place]
    return way[::-1]


def search(ladder: Ladder, word: str, budget: Budget) -> Outcome[str]:
    if word != ladder.goal and not ladder.lexicon.listed(ladder.goal):
        template = "The goal {goal} is not in the list of words, so no move leads to it."
        return Unsolvable(Message("goal-not-listed", template, goal=ladder.goal))
    reached, parents = ladder.lexicon.search_tree(word, budget, ladder.goal)
    if ladder.goal not in reached:
        return Unsolvable(Message("no-ladder", "No chain of listed words joins the start to the goal."))
    way = way_to(reached.index(ladder.goal), reached, parents)
    return Solution(len(way), way)
