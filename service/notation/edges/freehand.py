"""The rows of a graph that is no plain table: chains, lists of neighbours, pairs in brackets, and DOT."""

import re
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
import orjson

from service.model.errors import quote
from service.model.values import MAX_EXACT
from service.notation.edges.rows import MAX_FREEHAND_CHARACTERS, NOT_AN_INTEGER, Rows, too_long_for_freehand
from service.notation.lines import Line, folded, is_rule

LINK = re.compile(r"<[-=]{1,3}>|[↔⇄]|[-=]{1,3}>|[→⇒⟶>]|<[-=]{1,3}|←|-{2,3}|(?<= )-(?= )")
_QUOTED = re.compile(r'(?<!\\)"(?:[^"\\]|\\.)*+"|(?<!\w)\'[^\']*+\'')
_HELD = re.compile("\0([0-9]+)\0")
_DASHED = re.compile(r"[^-]+(?:-[^-]+)+")
_GROUP = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_NUMBER = r"[+-]?[0-9]*\.?[0-9]+"
_WEIGHT = re.compile(rf"(?:[:=,(\[] ?(?:(?:weight|label) ?= ?)?|(?<= ))({_NUMBER}|\0[0-9]+\0)[)\]]?$")
_INTEGER = re.compile(r"(0|-?[1-9][0-9]{0,15})(?:\.0+)?")
_DOT = re.compile(r"\s*(?:strict\s+)?(?:di)?graph\b[^{\n=]{0,80}\{")
_VARIABLE = re.compile(r"\A(\s*)(?:(?:(?:const|let|var) )?\w{1,40} ?= ?(?=\{)|edges ?= ?(?=\[))")


def freehand_rows(text: str, first_line: int, weighted: bool) -> Rows:
    if len(text) > MAX_FREEHAND_CHARACTERS:
        raise too_long_for_freehand(text)
    reader = _Freehand(text, first_line, weighted)
    rows = [(line, row) for line in reader.lines for row in reader.rows_of(line)]
    written = [name for _, row in rows for name in row]
    if spaced := next((name for name in written if " " in name), None):
        for line in (line for line, row in rows if len(row) > 1 and line.text == " ".join(row)):
            raise line.fault(
                f"This may be one name, as {quote(spaced)} is. Write an edge like the others, a name in quotes."
            )
    names = [reader.restored(name).encode() for name in written]
    matches = map(_INTEGER.fullmatch, written)
    return Rows(
        np.frombuffer(bytearray(b"".join(names)), np.uint8),
        np.cumsum([0, *map(len, names)], dtype=np.int64),
        np.array([int(m[1]) if m and abs(int(m[1])) <= MAX_EXACT else NOT_AN_INTEGER for m in matches], np.int64),
        np.array([len(row) for _, row in rows], np.int32),
        np.array([line.number for line, _ in rows], np.int32),
        reader.is_directed(),
        bool(rows) and not re.fullmatch(r"[0-9\s,;]+", rows[0][0].text),
    )


class _Freehand:
    def __init__(self, text: str, first_line: int, weighted: bool) -> None:
        self._weighted = weighted
        self._held: list[str] = []
        self._first_with: dict[bool, Line] = {}
        text = _VARIABLE.sub(r"\1", text)
        self._is_dot = bool(dot := _DOT.match(text))
        if dot:
            text = "\n" * dot[0].count("\n") + text[dot.end() :]
        lines = (Line(number, self._tidied(line)) for number, line in enumerate(text.split("\n"), first_line))
        self.lines = [line for line in lines if line.text and not is_rule(line.text)]
        self._dashes_join = self._do_dashes_join()

    def _tidied(self, line: str) -> str:
        """Quoted names are held aside, so that nothing in them is taken for punctuation."""
        line = line.replace("\0", "")
        if not re.match(r"\s*(?:#|%|//)", line):
            line = _QUOTED.sub(self._hold, re.sub("[\u201c\u201d]", '"', line))
        line = re.sub(r"(?:^|(?<=\s))(?:#|%|//).*", "", folded(line))
        # NetworkX ends an edge with its attributes, but after a colon such braces hold a neighbour.
        line = re.sub(r"\{\}$|(?<!:)(?<!: )\{\0[0-9]+\0: ([0-9.]{1,20})\}$", r"\1", line.strip())
        return re.sub(" +", " ", line).strip(" \t,;|").removesuffix(".")

    def _hold(self, match: re.Match[str]) -> str:
        name = match[0][1:-1]
        with suppress(orjson.JSONDecodeError):
            name = orjson.loads(match[0])
        self._held.append(name)
        return f"\0{len(self._held) - 1}\0"

    def restored(self, text: str) -> str:
        return _HELD.sub(lambda held: self._held[int(held[1])], text) if "\0" in text else text

    def _do_dashes_join(self) -> bool:
        """Whether A-B is an edge, and not one name. It is where no line joins names in another way."""
        items = [re.split(r"[\s,;]+", self._weighed(line.text)[0]) for line in self.lines]
        if not all(len(row) == 1 or all(map(_DASHED.fullmatch, row)) for row in items):
            return False
        if len(items) > 1 and all(len(row) == 2 for row in items):
            raise self.lines[0].fault(
                "This may be two edges, or one edge between names that have dashes. "
                "Put each edge on a line of its own, and quotes round a name that has a dash."
            )
        return True

    def _weighed(self, text: str) -> tuple[str, list[str]]:
        """The text without the weight that ends it, and that weight."""
        match = _WEIGHT.search(text, max(len(text) - 60, 0)) if self._weighted else None
        rest = text[: match.start()].rstrip(" :=,") if match else ""
        if not match or not (LINK.search(rest) or _DASHED.fullmatch(rest)) or rest[-1] in "->→=←↔⇒":
            return text, []
        return rest, [self.restored(match[1])]

    def is_directed(self) -> bool:
        if len(self._first_with) == 2:
            first, second = sorted(self._first_with.values())
            raise second.fault(
                f"One-way and two-way edges are mixed, here and on line {first.number}. "
                "Write every edge with an arrow, and a two-way one twice; or none."
            )
        return True in self._first_with

    def rows_of(self, line: Line) -> Iterator[list[str]]:
        text = line.text
        if self._is_dot:
            text = re.sub(r"\[[^\[\]]*\]|\bsubgraph [^{;]{0,80}\{|[{}]", self._dot_weight, text)
            statements = (part.strip() for part in text.split(";") if "=" not in part)
            parts = [part for part in statements if part not in ("", "node", "edge", "graph")]
        else:
            parts = [part.strip() for part in re.split(r"(?<=[\]}]), (?=[^\s:\[\]]+:)", text)]
            if LINK.search(text) or ":" in text:
                parts = [piece.strip() for part in parts for piece in part.split(";") if piece.strip()]
        for part in parts:
            for row in self._rows_in(part, line):
                for name in row:
                    if not name or re.search(r'[()\[\]{}:;,|<>="\t]', name):
                        raise line.fault(
                            f"{quote(self.restored(name or part))} cannot be read. Write an edge as `A B`, `A - B` or "
                            "`A -> B`, with quotes round a name that has punctuation."
                        )
                yield row

    def _dot_weight(self, match: re.Match[str]) -> str:
        weight = re.search(rf"(?:weight|label) ?= ?({_NUMBER}|\0[0-9]+\0)", match[0]) if self._weighted else None
        return f" {weight[1]}" if weight else ""

    def _rows_in(self, text: str, line: Line) -> Iterator[list[str]]:
        source, colon, rest = text.partition(":")
        if LINK.search(source):
            yield from self._linked(text, LINK, line)
        elif self._dashes_join and "-" in source[1:] and (not colon or self._weighted):
            for edge in [text] if self._weighed(text)[1] else re.split(r"[\s,;]+", text):
                yield from self._linked(edge, re.compile("(?<=.)-"), line)
        elif colon:
            yield from self._neighbours(source.strip(" {"), rest.strip(" \t[]{}"), line)
        elif _GROUP.search(text):
            if stray := _GROUP.sub("", text).strip(" \t,;[]{}"):
                raise line.fault(f"{quote(self.restored(stray))} stands outside the pairs. Write each as (A, B).")
            yield from (self._names(group) for group in _GROUP.findall(text) if group.strip())
        elif text := text.strip("[]{} "):
            items = self._names(text)
            if len(items) > 2 and all(item.count(" ") == items[0].count(" ") > 0 for item in items):
                yield from map(str.split, items)
            elif len(items) == 1 and _DASHED.fullmatch(text):
                raise line.fault(
                    f"{quote(text)} may be an edge or a name. Write it like the other edges, or in quotes."
                )
            else:
                yield items

    def _names(self, text: str) -> list[str]:
        separator = next((sign for sign in "|\t;," if sign in text), None)
        return [name.strip() for name in text.strip().split(separator)]

    def _neighbours(self, source: str, text: str, line: Line) -> Iterator[list[str]]:
        yield [source]
        if self._weighted:
            if re.fullmatch(rf"(?:[^\s,;:=()]+ {_NUMBER}(?: |$))+", text):
                raise line.fault(
                    "Every second item here may be a weight or a neighbour. Put weights in brackets, as in "
                    "`A: B(5) C(2)`, or commas between neighbours."
                )
            text = re.sub(rf"\(([^(),]+), ?({_NUMBER})\)", r"\1(\2)", text)
            text = re.sub(rf" ?[(=:] ?({_NUMBER})\)?", "\x01\\1", text)
        for name in self._names(LINK.sub(",", text)) if text not in ("", "-") else ():
            yield [source, *name.split("\x01")]

    def _linked(self, text: str, link: re.Pattern[str], line: Line) -> Iterator[list[str]]:
        """A chain, several edges with commas between, or one node with a list of those that it leads to."""
        parts = text.split(",")
        if len(parts) == 1 and all(link.search(word[1:-1]) for word in text.split()):
            parts = text.split()
        for part in parts if all(map(link.search, parts)) else [text]:
            chain, weight = self._weighed(part.strip())
            groups = [[name.strip() for name in names.strip(" []{}()").split(",")] for names in link.split(chain)]
            for sign, sources, targets in zip(link.findall(chain), groups, groups[1:], strict=False):
                is_back, is_forth = sign[0] in "<←↔⇄", sign[-1] in ">→⇒⟶↔⇄"
                if not (is_back and is_forth):
                    self._first_with.setdefault(is_back or is_forth, line)
                if min(len(sources), len(targets)) > 1 or (len(groups) > 2 and len(sources) + len(targets) > 2):
                    raise line.fault("It is not clear which nodes are joined here. Put each edge on a line of its own.")
                for source in sources:
                    for target in targets:
                        yield [target, source, *weight] if is_back and not is_forth else [source, target, *weight]
                        if is_back and is_forth:
                            yield [target, source, *weight]
