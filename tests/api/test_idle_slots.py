"""A batch borrows idle search slots, and gives them back."""

import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from contextvars import ContextVar
from types import SimpleNamespace

import psutil
import pytest

from service.model.budget import FOUND
from service.model.errors import BudgetExceeded
from service.model.lending import LendingBudget, Recalled
from service.operations.side_by_side import in_order
from service.server import channel
from service.server.admission import Claim
from service.server.exchange import Exchange
from service.server.runner import InRunner
from service.server.runtime_folder import RuntimeFolder
from service.server.slots import Slots
from tests.api.test_overload import HARDEST, slots_held
from tests.servers import Server, posting, wait_until

# Korf's second board (1985), which needs 55 moves and some milliseconds.
KORF = {"tiles": [13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6], "goal": list(range(16))}


@pytest.fixture(scope="module")
def two_slots():
    with Server(kinds=["sliding"], workers=1, search_slots=2, queue_wait=0, time_budget=600) as server:
        yield server


def loans(server):
    count = 0
    for runner in server.runners():
        with suppress(psutil.NoSuchProcess):
            count += sum("loan-" in file.path for file in runner.open_files())
    return count


def wait_for_rest(server):
    """A runner that is killed keeps its loan for a moment after its slot is free."""
    wait_until(lambda: not slots_held(server) and not loans(server))


def test_another_request_gets_a_borrowed_slot_at_once_and_the_batch_borrows_it_again(two_slots):
    server = two_slots
    with posting(server, "/v1/sliding/solve/batch", json.dumps({"items": [KORF] * 10_000}).encode()):
        wait_until(lambda: (slots_held(server), loans(server)) == (1, 1))
        # With no queue wait, this would be refused if it found the slot taken.
        with posting(server, "/v1/sliding/solve", json.dumps(HARDEST).encode()):
            wait_until(lambda: (slots_held(server), loans(server)) == (2, 0))
            assert server.http.post("/v1/sliding/solve", json=HARDEST).status_code == 503
            assert loans(server) == 0
        wait_until(lambda: (slots_held(server), loans(server)) == (1, 1))
    wait_for_rest(server)


def test_the_second_item_does_not_wait_for_the_first(two_slots):
    # The first solve on a worker's loop may use up the loop's time before it has reached a kernel.
    assert two_slots.http.post("/v1/sliding/solve/batch", json={"items": [KORF]}).json()["results"][0]["cost"] == 55
    with posting(two_slots, "/v1/sliding/solve/batch", json.dumps({"items": [HARDEST] * 2}).encode()):
        wait_until(lambda: loans(two_slots), seconds=10, pause=0.005)
    wait_for_rest(two_slots)


def test_results_keep_their_order_and_their_errors(two_slots):
    items = [{"id": index, **(KORF if index % 3 else {"tiles": [index]})} for index in range(30)]
    results = two_slots.http.post("/v1/sliding/solve/batch", json={"items": items}).json()["results"]
    found = [(result["id"], result.get("cost") or result["error"]["code"]) for result in results]
    assert found == [(index, 55 if index % 3 else "invalid_request") for index in range(30)]


def test_each_idle_slot_is_lent_once(tmp_path):
    slots = Slots(RuntimeFolder(tmp_path), 3)
    with ExitStack() as held:
        assert slots.take(held)
        assert [slots.borrow(held, kept_back=0) for _ in range(3)] == [1, 2, None]
        assert slots.take(held)
        assert (slots.are_idle(1), slots.are_idle(2)) == (True, False)
    with ExitStack() as held:
        assert slots.take(held)
        assert [slots.borrow(held, kept_back=1) for _ in range(2)] == [1, None]


def runner_budget(slots, has_dropped_search=False, worker=None):
    exchange = Exchange({}, {}, has_dropped_search=has_dropped_search)
    return InRunner(exchange, Claim(is_long=worker is None), worker, slots).budget(60, None)


def compute(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass
    return (FOUND,)


KERNEL = SimpleNamespace(get=lambda: lambda seconds, deadline: compute(seconds))


@pytest.mark.parametrize(
    ("has_dropped_search", "in_kernels", "in_python", "is_lent"),
    [(True, 0, 0.02, True), (False, 0, 0, False), (False, 0.1, 0, True), (True, 0.02, 0.1, False)],
    ids=["slow start", "nothing known", "kernels", "python"],
)
def test_the_work_decides_on_a_loan_and_a_wait_does_not(tmp_path, has_dropped_search, in_kernels, in_python, is_lent):
    budget = runner_budget(Slots(RuntimeFolder(tmp_path), 2), has_dropped_search)
    compute(in_python)
    if in_kernels:
        budget.search(KERNEL, in_kernels)
    time.sleep(0.15)
    loan = budget.borrow()
    assert (loan is not None) == is_lent
    if loan:
        loan.close()


def test_a_loan_outlasts_the_batch_taking_its_own_slot(tmp_path):
    slots, (worker, runner) = Slots(RuntimeFolder(tmp_path), 2), socket.socketpair()
    with ThreadPoolExecutor(1) as pool, worker, runner, ExitStack() as held:
        budget = runner_budget(slots, has_dropped_search=True, worker=runner)
        loan = held.enter_context(closing(budget.borrow()))
        admitted = pool.submit(budget.expect_long)
        assert channel.receive(worker)[0] == Claim(is_long=True)
        assert slots.take(held)
        loan.budget().check()
        channel.send(worker, None)
        admitted.result()
        assert slots.take(held)
        with pytest.raises(Recalled):
            wait_until(lambda: not loan.budget(), pause=0.001)


class OneLoan(LendingBudget):
    """Lends once, for so many items, and is its own loan."""

    def __init__(self, items):
        super().__init__(60)
        self.items, self.is_lent, self.returned = items, False, threading.Event()

    def borrow(self):
        was_lent, self.is_lent = self.is_lent, True
        return None if was_lent else self

    def budget(self):
        self.items -= 1
        if self.items < 0:
            raise Recalled
        return "loan"

    def close(self):
        self.returned.set()


@pytest.mark.parametrize("fails_on_loan", [False, True])
def test_an_item_that_is_given_back_is_done_by_the_batch_itself(fails_on_loan):
    lender, language, on_loan = OneLoan(items=3), ContextVar("language"), []
    language.set("ko")

    def work(index, budget):
        if budget is lender:
            lender.returned.wait(10 if index else 0.002)
        elif fails_on_loan:
            raise BudgetExceeded(1)
        else:
            on_loan.append(index)
        return f"{language.get()}{index}".encode()

    assert list(in_order(work, 9, lender)) == [b"ko%d" % index for index in range(9)]
    assert len(on_loan) == (0 if fails_on_loan else 3)


def test_large_results_keep_their_order_when_they_fill_the_room_for_early_ones():
    lender = OneLoan(items=99)

    def work(index, budget):
        lender.returned.wait(0.002 if budget is lender else 0.05)
        return bytes([index]) * 5_000_000

    assert [result[0] for result in in_order(work, 8, lender)] == list(range(8))
