"""What a server's budget can do for a batch: move it early, and lend it the search slots that nobody is using."""

from typing import Protocol

from service.model.budget import Budget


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
