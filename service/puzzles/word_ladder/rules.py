"""A list of words and its two ends, as they are read and as they are played."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError

from service.model.budget import Limits
from service.model.errors import InvalidRequest, clip, quote
from service.model.messages import Message
from service.model.rules import Control, Gesture, IllegalMove, StrictRules
from service.model.values import Json
from service.notation.fields import ListOf, String
from service.notation.normal_form import normalised
from service.notation.schema import Schema
from service.notation.sharing import once
from service.notation.text_form import Text, TextForm
from service.notation.typed import plainly, without_numbering
from service.puzzles.word_ladder.lexicon import Lexicon, caseless

MAX_WORDS = 500_000
MAX_LETTERS = 60

_WORD = re.compile(r"[^\s,;\[\]\"→>]+")
_PLAIN_WORD = rf"[A-Za-z0-9'-]{{1,{MAX_LETTERS}}}+"
_PLAIN_WORDS = re.compile(f"{_PLAIN_WORD}(?: {_PLAIN_WORD})*+")


class WordField(String):
    example, list_example = "CORD", "CORD CARD WARD"

    def __init__(self, about: str = "") -> None:
        super().__init__(about, limit=MAX_LETTERS)

    def parse(self, value: Any) -> str:
        word = super().parse(value).strip()
        if not _WORD.fullmatch(word) or not word.isprintable():
            raise ValidationError(f"Expected one word, not {quote(value)}.")
        return word if word.isascii() else normalised(word)

    def parse_many(self, values: list[Any]) -> list[Any]:
        text = " ".join(values) if set(map(type, values)) == {str} else ""
        return values if text.count(" ") < len(values) and _PLAIN_WORDS.fullmatch(text) else super().parse_many(values)

    def list_from_text(self, text: str) -> list[Any]:
        return _WORD.findall(re.sub(r"[-=]+>| - |'(?!\w)|(?<!\w)'", " ", without_numbering(plainly(text))))


class LadderSchema(Schema):
    words = ListOf(WordField(), "The words that may be used. Case is ignored.", limit=MAX_WORDS)
    start = WordField("It need not be listed.")
    goal = WordField("There is no ladder unless it is listed.")


def differences(one: str, other: str) -> list[int]:
    return [place for place, (a, b) in enumerate(zip(caseless(one), caseless(other), strict=False)) if a != b]


@dataclass(frozen=True)
class Ladder:
    lexicon: Lexicon
    start: str
    goal: str


def read_ladder(fields: Json, limits: Limits) -> Ladder:
    words, start, goal = fields["words"], fields["start"], fields["goal"]
    if len(start) != len(goal):
        raise InvalidRequest("/goal", f"{quote(goal)} is not as long as {quote(start)}, and a move keeps the length.")
    lexicon = once(words, ("lexicon", len(start)), lambda: Lexicon(words, len(start)))
    start = lexicon.listed(start) or start
    return Ladder(lexicon, start, start if caseless(goal) == caseless(start) else lexicon.listed(goal) or goal)


def _read_text(text: Text) -> Json:
    return {
        "words": once(text.body, "words", lambda: _WORD.findall(re.sub(r"(?m)^[ \t]*(?:#|//|\*).*", "", text.body)))
    }


TEXT: TextForm[Ladder] = TextForm(
    Message("text-form", "The words, with spaces, commas or line breaks between, and lines for `start` and `goal`."),
    ("words",),
    _read_text,
    lambda plain: ", ".join(f'"{word}"' if re.match(r"[#/*{]|.*[:=：]", word) else word for word in plain["words"]),
)


def spot_of(word: str) -> str:
    """In hexadecimal, since a word may be any text at all."""
    return f"word-{word.encode().hex()}"


class LadderRules(StrictRules[str, str]):
    def __init__(self, ladder: Ladder) -> None:
        self.ladder, self.start = ladder, ladder.start

    def legal(self, state: str) -> list[str]:
        return sorted(self.ladder.lexicon.beside(state), key=caseless)

    def apply(self, state: str, move: str) -> str:
        words = {"word": clip(move), "last": state}
        if len(move) != len(state):
            raise IllegalMove(Message("wrong-length", "{word} and {last} differ in length.", **words))
        if (count := len(differences(state, move))) != 1:
            template = "{word} differs from {last} in {count} letters, and a move changes exactly one."
            raise IllegalMove(Message("not-one-letter", template, **words, count=count))
        if not (listed := self.ladder.lexicon.listed(move)):
            raise IllegalMove(Message("not-listed", "{word} is not in the list of words.", word=move))
        return listed

    def is_goal(self, state: str) -> bool:
        return state == self.ladder.goal

    def estimate(self, state: str) -> int:
        return len(differences(state, self.ladder.goal))

    def goals(self) -> Sequence[str]:
        return [self.ladder.goal] if self.ladder.lexicon.listed(self.ladder.goal) else []

    def control(self, state: str, move: str) -> Control:
        return Control(Message("word", "{word}", word=move), (spot_of(move),))

    def meant(self, state: str, gesture: Gesture) -> str | None:
        return next((word for word in self.ladder.lexicon.words if spot_of(word) in gesture.spots), None)

    def spot(self, state: str) -> str:
        return spot_of(state)


def without_start(ladder: Ladder, moves: Sequence[str]) -> Sequence[str]:
    """A ladder is usually written out from its first word."""
    return moves[1:] if len(moves) > 1 and caseless(moves[0]) == caseless(ladder.start) else moves
