"""Doing a batch's items in order, with a thread for each idle search slot that the server lends.

The batch's own thread does whatever the others have not taken, and whatever they give back. So a loan only ever makes
the results come sooner, and every error that ends the batch is raised on its own thread.
"""

from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from contextvars import copy_context
from queue import SimpleQueue
from threading import Lock, Thread

from service.model.budget import Budget
from service.model.lending import LendingBudget, Loan, Pace, Recalled

Work = Callable[[int, Budget], bytes]

# Results that are ready before their turn may hold this much, and no more is begun until it has come.
_MOST_EARLY_BYTES = 8 << 20


def in_order(work: Work, count: int, budget: Budget) -> Generator[bytes, None, None]:
    """The result of `work` for each index below `count`. Closing this waits for its threads."""
    if not isinstance(budget, LendingBudget):
        yield from (work(index, budget) for index in range(count))
        return
    budget.divide(count)
    with closing(_Crew(work, count, budget)) as crew:
        crew.grow()
        yield from map(crew.result, range(count))


class _Crew:
    def __init__(self, work: Work, count: int, budget: LendingBudget) -> None:
        self._work, self._count, self._budget = work, count, budget
        self._untaken = deque(range(count))
        self._early: dict[int, bytes] = {}
        self._reports = SimpleQueue[tuple[int, bytes | None]]()
        """What the other threads have finished, or given back."""
        self._early_bytes, self._counting = 0, Lock()
        self._threads: list[Thread] = []
        self._is_closed = self._has_had_help = False
        self._pace = Pace(budget)

    def result(self, index: int) -> bytes:
        # Most batches never get a loan, and need not pay for keeping results in order.
        if not self._has_had_help:
            result = self._work(self._untaken.popleft(), self._budget)
            self._note_pace()
            return result
        while index not in self._early:
            if self._reports.empty() and (mine := self._take(index)) is not None:
                self._early[mine] = self._do(mine, self._budget)
                self._note_pace()
            else:
                self._keep(*self._reports.get())
        with self._counting:
            self._early_bytes -= len(self._early[index])
        return self._early.pop(index)

    def close(self) -> None:
        self._is_closed = True
        for thread in self._threads:
            thread.join()

    def _note_pace(self) -> None:
        if self._pace.note(self._count - len(self._untaken), self._count):
            self.grow()

    def _take(self, awaited: int | None = None) -> int | None:
        try:
            if self._early_bytes <= _MOST_EARLY_BYTES:
                return self._untaken.popleft()
        except IndexError:
            return None
        # While the early results fill their room, only the item that they wait for may be begun.
        with suppress(ValueError):
            if awaited is not None:
                self._untaken.remove(awaited)
                return awaited
        return None

    def _do(self, index: int, budget: Budget) -> bytes:
        result = self._work(index, budget)
        with self._counting:
            self._early_bytes += len(result)
        return result

    def _keep(self, index: int, result: bytes | None) -> None:
        if result is None:
            self._untaken.appendleft(index)
        else:
            self._early[index] = result

    def grow(self) -> None:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        while len(self._untaken) > 1 and (loan := self._budget.borrow()):
            thread = Thread(target=copy_context().run, args=(self._help, loan))
            try:
                thread.start()
            except RuntimeError:
                loan.close()
                return
            self._threads.append(thread)
            self._has_had_help = True

    def _help(self, loan: Loan) -> None:
        with closing(loan):
            while not self._is_closed and (index := self._take()) is not None:
                result = None
                with suppress(Recalled, Exception):
                    result = self._do(index, loan.budget())
                self._reports.put((index, result))
                if result is None:
                    return
