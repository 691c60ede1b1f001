"""word-ladder: from one word to another, a letter at a time, through a list of words.

Words that differ in one letter share a pattern, such as C_LD. With the words grouped by pattern, a breadth-first
search empties each group once, so plain Python is quick enough. A state and a move are each a word as it is listed.
"""

from service.kinds.kind import Kind, Notation, Picture
from service.kinds.least_cost import LeastCost
from service.kinds.on_paper import FEWEST_MOVES, OnPaper
from service.model.messages import Message
from service.notation.fields import String
from service.puzzles.word_ladder.faulty_methods import FAULTY_METHODS
from service.puzzles.word_ladder.generator import GENERATOR
from service.puzzles.word_ladder.hints import TERMS, reason
from service.puzzles.word_ladder.picture import draw
from service.puzzles.word_ladder.questions import subject
from service.puzzles.word_ladder.rules import (
    MAX_LETTERS,
    MAX_WORDS,
    TEXT,
    Ladder,
    LadderRules,
    LadderSchema,
    WordField,
    read_ladder,
    without_start,
)
from service.puzzles.word_ladder.solver import search

KIND: Kind[Ladder, str, str] = Kind(
    name="word-ladder",
    title="Word ladder",
    description="Turn the start into the goal in the fewest moves. A move changes one letter, to make a listed word.",
    example={
        "words": ["BOLD", "CARD", "CART", "COLD", "CORD", "CORK", "GOLD", "WARD", "WARM", "WOOD", "WORD", "WORK"],
        "start": "COLD",
        "goal": "WARM",
    },
    notation=Notation(
        schema=LadderSchema,
        read=read_ladder,
        limits=lambda limits: {"words": MAX_WORDS, "letters": MAX_LETTERS},
        cells=lambda ladder: len(ladder.lexicon.words),
        text=TEXT,
    ),
    task=LeastCost(
        rules=LadderRules,
        move=WordField("The next word."),
        state=String("The last word."),
        most_moves=100_000,
        canonical_moves=without_start,
        solver=search,
        reason=reason,
        terms=TERMS,
        subject=subject,
        algorithms=("bfs", "dfs", "bidirectional", "astar", "greedy", "iterative-deepening"),
    ),
    generator=GENERATOR,
    picture=Picture(draw),
    on_paper=OnPaper(
        how=lambda puzzle: [Message("paper-words", "For each move, write the word that it makes.")],
        blanks=[FEWEST_MOVES],
    ),
    faulty_methods=FAULTY_METHODS,
)
