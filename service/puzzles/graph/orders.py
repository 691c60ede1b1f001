"""Reading an order of visits as a learner writes it. What cannot be read as this graph's ids is refused, not marked."""

import re
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from marshmallow import ValidationError

from service.model.errors import quote
from service.model.messages import Message
from service.model.values import Array
from service.notation.fields import JsonField
from service.notation.lines import folded
from service.notation.normal_form import normalised
from service.notation.schema import cannot_read
from service.notation.typed import plainly, without_numbering
from service.puzzles.graph.kernel import NONE
from service.puzzles.graph.notation import ID_SHAPE, Graph, Id, checked_ids

_PUNCTUATION = re.compile(r"-{1,4}>|={1,4}>|[,;>→⇒⟶➡|/\t\n]| - | then | and ")
_LABEL = re.compile(r"\A(?:(?:bfs|dfs|topological|visit) ?)?(?:order|traversal|answer)? ?[:=](?!>|=)", re.IGNORECASE)
_SEPARATORS = re.compile(r"(?:[-=]{0,4}>|[\s,;→⇒]|(?<=\w)-|-(?!\d))+")
_ENCLOSING = " \t\r\n[](){}."
_INTEGER = re.compile(r"-?[0-9]{1,15}")
# An attempt is read more than once, and a million names take a good part of a second to go through.
_NAMES_IN: "WeakKeyDictionary[Graph, Names]" = WeakKeyDictionary()


class OrderField(JsonField):
    takes_any_word = True
    example = "A, B, C"

    def __init__(self, about: Message) -> None:
        super().__init__(
            {"anyOf": [{"type": "array", "items": ID_SHAPE}, {"type": "string"}]},
            about,
        )

    def parse(self, value: Any) -> list[Any] | str:
        if not isinstance(value, list | str):
            raise ValidationError(f"Expected a list of ids, or a text of them; not {quote(value)}.")
        return value


def read_order(graph: Graph, written: list[Any] | str) -> tuple[list[Id], Array]:
    """The ids meant, and their numbers. NONE stands for a well-formed id that is not in the graph."""
    # One item more than there are nodes is sure to hold a fault; separators may stand between the items.
    most = len(graph) + 1
    if isinstance(written, list):
        checked = checked_ids(written[: 2 * most], lambda index: f"/answer/{index}")
        ids: list[Any] = checked if isinstance(checked, list) else checked.tolist()
    else:
        ids = [normalised(written)]
    if NONE in (nodes := graph.nodes_of(ids)):
        ids = _as_ids(ids, graph, most)
        nodes = graph.nodes_of(ids)
    return ids[:most], nodes[:most].astype(np.int32)


def _as_ids(items: list[Any], graph: Graph, most: int) -> list[Id]:
    known, is_whole_answer = graph.number_of, len(items) == 1 and isinstance(items[0], str)
    names = _NAMES_IN[graph] = _NAMES_IN.get(graph) or Names(known)
    ids = [node for item in items for node in names.split(str(item), most, is_whole_answer)]
    strangers = [node for node in ids if node not in known]
    for node in strangers:
        if not names.could_be_one(node) or (2 * len(strangers) >= len(ids) > 2 and not names.are_integers):
            sample = quote(next(iter(known), 0))
            template = "{text} cannot be read as a node. List names such as {sample}, with commas between."
            raise cannot_read("/answer", Message("not-a-node", template, text=quote(node), sample=sample))
    return ids


class Names:
    """The ways to write a graph's ids: in either case, where that confuses no two, and numbers as text."""

    def __init__(self, known: dict[Id, int]) -> None:
        self.are_integers = not isinstance(next(iter(known), 0), str)
        self._known = known
        names = "" if self.are_integers else " ".join(map(str, known))
        # Typed text is made plain only where that could not change an id.
        self._is_plain, self._are_folded = folded(names) == names, names.casefold() == names
        self._longest = 0 if self.are_integers else max(map(len, map(str, known)))

    @cached_property
    def _folded(self) -> dict[str, Id]:
        by_folded = dict(zip(map(str.casefold, map(str, self._known)), self._known, strict=True))
        return by_folded if len(by_folded) == len(self._known) else {}

    def split(self, text: str, most: int, is_whole_answer: bool) -> list[Id]:
        """A text that is an id stays whole. Any other is cut at punctuation, then at spaces, and then into letters."""
        if (node := self._find(text)) in self._known:
            return [node]
        ids: list[Id] = []
        if self._is_plain:
            text = _LABEL.sub("", without_numbering(plainly(text)))
        if self.are_integers and re.fullmatch("[0-9]{2,}", text) and is_whole_answer:
            if not self._known.keys() <= set(range(10)):
                template = "It is not clear where each number ends. Put spaces or commas between the nodes."
                raise cannot_read("/answer", Message("nodes-run-together", template))
            return list(map(int, text[:most]))
        for part in _PUNCTUATION.split(text.strip(_ENCLOSING), 2 * most):
            for word in [part] if self._find(part) in self._known else _SEPARATORS.split(part, 2 * most):
                letters = self._longest == 1 and all(self._find(letter) in self._known for letter in word[:most])
                ids += map(self._find, word[:most] if letters else [word] * bool(word))
            if len(ids) >= most:
                break
        return ids[:most]

    def could_be_one(self, node: Id) -> bool:
        return isinstance(node, int) if self.are_integers else str(node).isalnum() and len(str(node)) <= self._longest

    def _find(self, word: str) -> Id:
        if word in self._known:
            return word
        word = word.strip(" \t\r'\"")
        if self.are_integers:
            return int(word) if _INTEGER.fullmatch(word) else word
        if self._are_folded:
            return word.casefold() if word.casefold() in self._known else word
        return self._folded.get(word.casefold(), word)
