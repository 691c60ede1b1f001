"""judge: an online judge's input text in, its exact expected output out."""

import io
from collections.abc import Sequence
from dataclasses import replace

from service.core.fields import Json
from service.core.judge import JudgeText, Layout
from service.core.kind import Wanted
from service.operations.operation import AnyKind, Context
from service.operations.solve import SOLVE


def judge(kind: AnyKind, layout: Layout, body: bytes, context: Context) -> bytes:
    def solve(puzzle: Json, extras: Sequence[str]) -> Json:
        answer: Json = SOLVE(kind, puzzle, replace(context, wanted=Wanted(extras, moves=False)))
        return answer

    lines = io.TextIOWrapper(io.BytesIO(body), "utf-8-sig", errors="replace").read()
    text = JudgeText(lines, solve, context.limits, context.budget)
    output = bytearray()
    for line in layout.answer(text):
        output += f"{line}\n".encode()
        context.check_response_size(len(output))
    text.end()
    return bytes(output)
