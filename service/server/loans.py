"""Lending idle search slots to a batch.

A loan does not hold its slot, so no request ever waits for one. The borrower watches the slots instead, and stops when
too few are idle. A kernel cannot be stopped from outside, so no item may run long on a loan.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from service.model.budget import Budget, Kernel, now
from service.model.lending import LendingBudget, Loan, Recalled
from service.server.slots import Slots

# Processor time for one item on a loan: the longest that a loan can go on beside the request that has taken its slot.
_ITEM_SECONDS = 0.5
_WATCH_SECONDS = 0.002
# Threads share the GIL and the runner's memory, so more would gain little.
_MOST_LOANS = 3
# Only kernels run side by side. Where they are less of the work than this, threads would get in each other's way.
_LEAST_KERNEL_SHARE = 0.55


def _recall(*_: object) -> None:
    raise Recalled


class RunnerBudget(LendingBudget):
    """`slots` is None for a request that may not borrow. `holds_slot` says whether it has one of its own by now.

    `has_dropped_search` says that a kernel was too long for an earlier attempt.
    """

    def __init__(
        self,
        seconds: float,
        admit: Callable[..., None],
        quick_seconds: float,
        slots: Slots | None,
        holds_slot: Callable[[], bool],
        has_dropped_search: bool,
    ) -> None:
        super().__init__(seconds, admit, quick_seconds, reserve=admit)
        self._slots, self._holds_slot = slots, holds_slot
        self._loans: list[_Loan] = []
        self._has_dropped_search = has_dropped_search
        # Processor time, since a wait for a core says nothing of the work.
        self._kernel_seconds, self._started = 0.0, time.thread_time()

    def search(self, kernel: Kernel, *arguments: Any, bounded: bool = False) -> tuple[Any, ...]:
        started = time.thread_time()
        result = super().search(kernel, *arguments, bounded=bounded)
        self._kernel_seconds += time.thread_time() - started
        return result

    def sweep(self, kernel: Kernel, *arguments: Any) -> tuple[Any, ...]:
        started = time.thread_time()
        result = super().sweep(kernel, *arguments)
        self._kernel_seconds += time.thread_time() - started
        return result

    def borrow(self) -> Loan | None:
        self._loans = [loan for loan in self._loans if loan.is_open]
        if not (self._slots and self._gains_by_threads()) or len(self._loans) == _MOST_LOANS:
            return None
        slots, held = self._slots, ExitStack()
        # Until the batch has a slot of its own, one of the idle ones stands for its own thread.
        number = slots.borrow(held, kept_back=not self._holds_slot())
        if number is None:
            return None
        loan = _Loan(lambda: slots.are_idle(number + (not self._holds_slot())), held, self.seconds, self._deadline)
        self._loans.append(loan)
        return loan

    def _gains_by_threads(self) -> bool:
        if not self._kernel_seconds:
            return self._has_dropped_search
        return self._kernel_seconds >= _LEAST_KERNEL_SHARE * (time.thread_time() - self._started)


class _Loan:
    def __init__(self, is_idle: Callable[[], bool], held: ExitStack, seconds: float, deadline: float) -> None:
        self.is_open = True
        self.seconds, self.deadline = seconds, deadline
        self._is_idle, self._held = is_idle, held
        self._next_watch = 0.0

    def budget(self) -> Budget:
        self.watch()
        return _LoanBudget(self)

    def watch(self) -> None:
        if time.monotonic() >= self._next_watch:
            if not self._is_idle():
                raise Recalled
            self._next_watch = time.monotonic() + _WATCH_SECONDS

    def close(self) -> None:
        self._held.close()
        self.is_open = False


class _LoanBudget(Budget):
    """It ends when the batch's does. An item that runs long or needs much memory is left to the batch's own thread."""

    def __init__(self, loan: _Loan) -> None:
        super().__init__(loan.deadline - now(), _recall, _ITEM_SECONDS, reserve=_recall)
        self.seconds = loan.seconds
        self._loan = loan

    def check(self) -> None:
        self._loan.watch()
        super().check()
