"""What a ladder says about its states, for questions about searching it."""

from service.model.messages import Message, commas
from service.puzzles.word_ladder.lexicon import caseless
from service.puzzles.word_ladder.rules import Ladder, spot_of
from service.search.questions.move_order import Ascending
from service.search.questions.naming import Words
from service.search.questions.subject import Subject


def subject(ladder: Ladder) -> Subject:
    words = sorted({ladder.start, *ladder.lexicon.words}, key=caseless)
    template = "A state is a word. The goal is {goal}, and the listed words are: {words}."
    listed = commas(word for word in words if ladder.lexicon.listed(word))
    return Subject(
        naming=Words(Message("write-words", "Write the words with commas between."), words, spot_of),
        states=[Message("state-is-word", template, goal=ladder.goal, words=listed)],
        moves=Ascending(Message("rank-words", "Moves rank by the word that they make, letter by letter.")),
        estimate=lambda: Message("h-letters", "The estimate h is the number of letters that differ from the goal's."),
        places=lambda: words,
    )
