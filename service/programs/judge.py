"""judge: an online judge's input text in, its exact expected output out."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace

from service.model.lending import Pace
from service.model.outcomes import Wanted
from service.model.values import Json
from service.notation.judge_text import JudgeText, Layout, Solved
from service.operations.operation import AnyKind, Call, Context
from service.operations.requests import parse_puzzle
from service.operations.solve import solve_parsed


def as_text(body: bytes) -> str:
    return io.TextIOWrapper(io.BytesIO(body), "utf-8-sig", errors="replace").read()


def answer_lines(kind: AnyKind, layout: Layout, lines: str, call: Call) -> Iterator[tuple[Solved | None, str]]:
    """Each piece of the output, with the case that it is about."""

    calls: dict[Sequence[str], Call] = {}

    def solve(fields: Json, extras: Sequence[str]) -> Solved:
        if extras not in calls:
            calls[extras] = replace(call, wanted=Wanted(extras, moves=False))
        parsed = parse_puzzle(kind, fields, call.limits)
        return Solved(fields, parsed.puzzle, solve_parsed(kind, parsed, calls[extras]))

    text, size, pace = JudgeText(lines, solve, call.limits, call.budget), 0, Pace(call.budget)
    for line in layout.answer(text):
        piece = f"{line}\n"
        size += len(piece)
        call.check_response_size(size)
        pace.note(text.offset, len(lines))
        yield text.latest, piece
    text.end()


def judge(kind: AnyKind, layout: Layout, body: bytes, context: Context) -> bytes:
    output = bytearray()
    for _, piece in answer_lines(kind, layout, as_text(body), context.begin()):
        output += piece.encode()
    return bytes(output)
