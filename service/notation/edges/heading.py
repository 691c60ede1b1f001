"""What stands above the edges of a graph: comments, titles, the names of columns, or a DIMACS problem line."""

import csv
import re
from typing import NamedTuple

from service.model.errors import LimitExceeded, plural
from service.notation.edges.freehand import LINK
from service.notation.lines import Line, has_long_word, is_rule, words

COLUMNS = {
    "source": re.compile(r"(?:source|src|from|tail|origin|parent)(?:[ _]?(?:node|id|city|vertex))?"),
    "target": re.compile(r"(?:target|dst|dest|destination|to|head|child)(?:[ _]?(?:node|id|city|vertex))?"),
    "weight": re.compile(r"(?:weight|cost|dist|distance|length|value|time|km)\b.*"),
}
FIRST_OF_PAIR = re.compile(r"(node|vertex|id|city|town|station|person|user|name)[ _]?[1a]")
_COUNTS_IN_WORDS = re.compile(r"\s*[0-9]+ (?:vertices|nodes),? (?:and )?[0-9]+ edges\W*", re.IGNORECASE)
_COMMENT = re.compile(r"^[ \t]*[#%].*$", re.MULTILINE)
_TITLE_WORDS = {"graph", "example", "case", "test", "exercise", "problem", "puzzle", "week", "figure", "question"}
NO_VALUE = r"(?i:nan|n/a|null|inf|infinity)"
_LONGEST_HEADING, _LONGEST_HEADER, _LINES_ABOVE_COLUMNS = 10_000, 500, 8
MAX_REARRANGED_CHARACTERS = 4_000_000


class Heading(NamedTuple):
    rest: str
    first_line: int
    counts: list[int]
    """Of nodes and of edges, where a line is known to give them."""


def split_heading(text: str, weighted: bool) -> Heading:
    """Skips comments, titles and the names of columns, and rewrites the DIMACS form as a table."""
    if dimacs := re.search(r"^p +\w+ +([0-9]{1,9}) +([0-9]{1,9}) *$", text[:_LONGEST_HEADING], re.MULTILINE):
        rest = text[dimacs.end() :].replace("\na ", "\n").replace("\ne ", "\n").replace("\nc", "\n#")
        return Heading(rest, text.count("\n", 0, dimacs.end()) + 1, [int(dimacs[1]), int(dimacs[2])])
    top = text[:_LONGEST_HEADING].split("\n")
    for index, line in enumerate(top[:_LINES_ABOVE_COLUMNS]):
        if not LINK.search(line) and (columns := _named_columns(line, "\n".join(top[index + 1 :]))):
            rest = text[sum(len(line) + 1 for line in top[: index + 1]) :]
            return Heading(_only_columns(rest, line, columns[: 2 + weighted], index + 2), index + 2, [])
    skipped = 0
    for index, line in enumerate(top[:-1][:100]):
        is_blank = not line.strip(' \t,;"') or line.lstrip().startswith(("#", "%", "//"))
        if not is_blank and not _is_title(line, "\n".join(top[index + 1 :])):
            break
        skipped = index + 1
    return Heading(text[sum(len(line) + 1 for line in top[:skipped]) :], skipped + 1, [])


def _cells(line: str, like: str) -> list[str]:
    delimiter = next((sign for sign in "|\t;," if sign in like), None)
    if delimiter is None:
        return line.split()
    line = line.strip(" |") if delimiter == "|" else line
    cells = (
        next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        if '"' in line
        else line.split(delimiter)
    )
    return [cell.strip() for cell in cells]


def _named_columns(line: str, below: str) -> list[int]:
    """Where the source, the target and any weight stand, if this line names them."""
    if len(line) > _LONGEST_HEADER or line.lstrip().startswith(("#", "%")):
        return []
    names = _cells(line.lower(), line)
    found = [[place for place, name in enumerate(names) if pattern.fullmatch(name)] for pattern in COLUMNS.values()]
    if not (found[0] and found[1]):
        found[:2] = _numbered_columns(names, below.lower())
    return [places[0] for places in found if places] if found[0] and found[1] else []


def _numbered_columns(names: list[str], below: str) -> list[list[int]]:
    """Where a pair such as `City 1` and `City 2` stands, unless the nodes below are named so too."""
    for place, name in enumerate(names):
        if first := FIRST_OF_PAIR.fullmatch(name):
            second = name[:-1] + {"1": "2", "a": "b"}[name[-1]]
            if second in names and below.strip() and not re.search(rf"\b{first[1]}[ _]?(?:[0-9]+|[a-z])\b", below):
                return [[place], [names.index(second)]]
    return [[], []]


def _only_columns(text: str, header: str, columns: list[int], first_line: int) -> str:
    """The table under a header with just these columns, in this order."""
    width = len(_cells(header.rstrip(" \t,;"), header))
    if columns == list(range(width)):
        return text
    if len(text) > MAX_REARRANGED_CHARACTERS:
        what = "Unless the columns are just the source, the target and any weight, the number of characters"
        raise LimitExceeded("", what, limit=MAX_REARRANGED_CHARACTERS, actual=len(text))
    rows = []
    for number, line in enumerate(text.split("\n"), first_line):
        if len(line) > _LONGEST_HEADING:
            raise Line(number, "").fault("This is too long for a row of the table. Write an edge on each line.")
        cells = [] if is_rule(line) or not line.strip(" \t,;") else _cells(line, header)
        if cells and len(cells) <= max(columns):
            raise Line(number, "").fault(f"This has {plural(len(cells), 'column')}, but the header has {width}.")
        rows.append("\t".join(f'"{cells[column]}"' * bool(cells[column]) for column in columns) if cells else "")
    return "\n".join(rows)


def _is_title(line: str, below: str) -> bool:
    """Words that could not be nodes of the graph below: that has only numbers or letters, and none of these."""
    if _COUNTS_IN_WORDS.fullmatch(line):
        return True
    if LINK.search(line) or re.search(r":\s*\S|\{", line) or not (others := set(words(below))):
        return False
    if re.search(r"[,;\t] *[0-9]|[0-9] *[,;\t] *\w", line) or re.match(rf"(?:{NO_VALUE})\W", line):
        return False
    if re.fullmatch(r"\s*(?:(?:graph|flowchart) (?:TD|TB|LR|RL|BT)|edges:|\w+(?: \w+)+:)\s*", line, re.IGNORECASE):
        return others.isdisjoint(words(line.replace(":", "")))
    # The usual letters for the ends of an edge name the columns of a table of numbers.
    if words(line.lower())[:2] in (["u", "v"], ["i", "j"], ["a", "b"], ["x", "y"]) and not re.search(r"\d", line):
        return not re.search(r"[^\d\s,;.-]", _COMMENT.sub("", below))
    if len(pair := words(line)) in (2, 3) and any(len(word) == 1 or word.isdigit() for word in pair):
        # `Home A` is an edge, but `Graph A` is not.
        return pair[0].lower() in _TITLE_WORDS and not has_long_word(below)
    body = _COMMENT.sub("", below)
    if not re.search(r"\w[^\w\n]+\w", body):
        return False
    if not re.search(r"[^\W\d]", body):
        return has_long_word(line) or not re.search("[0-9\"']", line)
    return has_long_word(line) and not has_long_word(body) and others.isdisjoint(words(line))
