"""What a server's budget can do for a batch: move it early, and lend it the search slots that nobody is using."""

import time
from typing import Protocol

from service.model.budget import Budget

# How often the pace of work is looked at: soon at first, and then seldom enough to cost nothing.
_FIRST_LOOK_SECONDS, _LOOK_SECONDS = 0.0005, 0.004


class Recalled(BaseException):
    """Work on a loan must stop. Not an Exception, so that nothing on the way takes it for the work's own failure."""


class Loan(Protocol):
    """The use of an idle slot by one thread."""

    def budget(self) -> Budget:
        """For one item. This, and any use of what it returns, may raise Recalled."""

    def close(self) -> None: ...


class LendingBudget(Budget):
    def divide(self, items: int) -> None:
        """Say that the work is about to start, and has so many items."""

    def foresee(self, seconds: float) -> None:
        """Say that about this much work is still to come, so that it can be moved before more is done in vain."""

    def borrow(self) -> Loan | None:
        """A loan, if a slot is idle and the work so far would have gained by a second thread."""
        return None


class Pace:
    """Tells a server's budget how much of some work is still to come, judging by the part that is done."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._started, self._next_look = time.thread_time(), time.monotonic() + _FIRST_LOOK_SECONDS

    def note(self, done: int, total: int) -> bool:
        """Whether it was time to tell it."""
        if time.monotonic() < self._next_look or not isinstance(self._budget, LendingBudget):
            return False
        self._next_look = time.monotonic() + _LOOK_SECONDS
        self._budget.foresee((time.thread_time() - self._started) * (total - done) / max(done, 1))
        return True
