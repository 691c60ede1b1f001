"""The task of filling an answer in piece by piece. Its `answer` reads unfinished ones too; each move adds a piece."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from service.kinds.task import Marked, P, Playable
from service.kinds.value import Value
from service.model.budget import Budget
from service.model.credit import for_pieces
from service.model.errors import InvalidRequest
from service.model.messages import Message
from service.model.outcomes import UNSOLVABLE, Hint, Wanted
from service.model.rules import M, Replay, S
from service.model.values import MAX_MOVES, Json
from service.notation.fields import Optional
from service.notation.schema import Field, cannot_read

_FIRST_HINTS = {
    True: Message("on-track", "You are on track: this can still be completed."),
    False: Message("off-track", "This cannot be completed as it stands."),
    None: Message("not-known", "It is not known whether this can still be completed."),
}


@dataclass(frozen=True, kw_only=True, eq=False)
class Building(Value[P, S, M], Playable[P, S, M]):
    moves_of: Callable[[P, Any], Sequence[M]]
    """The moves that build this answer so far."""
    answer_of: Callable[[P, Sequence[M]], Any]
    """The answer that these moves build, legal or not."""
    on_track: Callable[[P, S, Budget], bool | None]
    """Whether a state can be completed; None if that is not known."""
    hinter: Callable[[P, S, Budget], Hint]
    without_clashes: Callable[[P, Sequence[M]], Sequence[M]] = lambda puzzle, moves: moves
    """For credit, where the pieces have no order: leaves out the few that spoil the rest."""

    def progress_fields(self, most_moves: int = MAX_MOVES) -> dict[str, Field]:
        answer = Optional(self.answer, "The answer so far, in place of `moves`.")
        return super().progress_fields(most_moves) | {"answer": answer}

    def moves_so_far(self, puzzle: P, progress: Json) -> Sequence[M]:
        if progress["answer"] is None:
            return super().moves_so_far(puzzle, progress)
        for name in "moves", "path":
            if progress.get(name) is not None:
                raise InvalidRequest("/answer", f"Give `{name}` or `answer`, not both.")
        return self.moves_of(puzzle, progress["answer"])

    def mark_answer(self, puzzle: P, answer: Any, options: Json, budget: Budget, pointer: str = "/answer") -> Marked:
        marked = super().mark_answer(puzzle, answer, options, budget)
        if marked.grade.verdict == "illegal":
            for _, advice in self._other_solutions(puzzle, self.moves_of(puzzle, marked.value), budget):
                raise cannot_read(pointer, advice)
        return marked

    def mark_moves(self, puzzle: P, moves: Sequence[M], options: Json, wanted: Wanted, budget: Budget) -> Marked:
        return self.mark_answer(puzzle, self.answer_of(puzzle, moves), options, budget, "/moves")

    def _credit(self, puzzle: P, answer: Any, options: Json, budget: Budget) -> float:
        if self.credit:
            return self.credit(puzzle, answer, options, budget)
        written = self.moves_of(puzzle, answer)
        if not written or (solution := self.main_value(puzzle, budget)) == UNSOLVABLE:
            return 0
        moves = self.without_clashes(puzzle, written)

        def is_lost(count: int) -> bool:
            return not self.on_track(puzzle, self.replay(puzzle, moves[:count], budget).state, budget)

        sound = (legal := self.replay(puzzle, moves, budget)).played
        if not self.on_track(puzzle, legal.state, budget):
            sound = bisect_left(range(1, sound), True, key=is_lost)
        return for_pieces(sound, max(len(written), len(self.moves_of(puzzle, solution))))

    def first_hint(self, puzzle: P, played: Replay[S], budget: Budget) -> Hint:
        on_track = False if played.mistake else self.on_track(puzzle, played.state, budget)
        return Hint(on_track, _FIRST_HINTS[on_track])

    def hint(self, puzzle: P, moves: Sequence[M], played: Replay[S], budget: Budget) -> Hint:
        hint = self.hinter(puzzle, played.state, budget)
        # An illegal move is simply not made, but an illegal piece stays in the learner's answer.
        return replace(hint, on_track=False) if played.mistake else hint

    def completed(self, puzzle: P, moves: Sequence[M], state: S, budget: Budget) -> tuple[Sequence[M], Sequence[M]]:
        """An unfinished answer may have no completion, so the solution takes its place."""
        answer = self.main_value(puzzle, budget)
        return (moves, ()) if answer == UNSOLVABLE else ((), self.moves_of(puzzle, answer))
