"""Who may work off the loop: lanes, search slots and memory. Every wait here is bounded in time and in number."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import ExitStack, asynccontextmanager, nullcontext
from dataclasses import dataclass
from enum import Enum, auto

from service.model.errors import Busy
from service.server.slots import Slots
from service.server.spool import Spool

LARGE_BODY = 2 << 20
LINE_SECONDS = 10

_POLL_SECONDS = 0.004
_MOST_WAITING, _MOST_WAITING_FOR_A_TURN, _MOST_WAITING_FOR_MEMORY = 256, 8, 15

_NO_TURN = "Another long search is running for this exercise. Try again shortly."
_NO_SLOT = "This needs a long search, and every slot for one is taken. Try again shortly."
NO_MEMORY = "Other requests are using the memory that this one needs. Try again shortly."
_NO_RUNNER = "Too many requests like this one are waiting. Try again shortly."


class Lane(Enum):
    """Work that holds no slot. Each sort has runners of its own, so that it cannot keep the others waiting."""

    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()
    BLOCKING = auto()

    @classmethod
    def of(cls, body: Spool) -> "Lane":
        return cls.LARGE if body.size > LARGE_BODY else cls.SMALL if body.is_small else cls.MEDIUM


# How many run at once, and how many more may wait.
_LANES = {Lane.SMALL: (2, 1024), Lane.MEDIUM: (2, 256), Lane.LARGE: (1, 15), Lane.BLOCKING: (2, 256)}


@dataclass(frozen=True)
class Claim:
    """All that an attempt needs, with what it holds already."""

    memory: int = 0
    is_long: bool = False
    holder: str | None = None

    def covers(self, other: "Claim") -> bool:
        return self.memory >= other.memory and self.is_long >= other.is_long


class Admission:
    """One worker's. The slots are shared with the other workers; the lanes and the memory are not."""

    def __init__(self, slots: Slots, queue_wait: float, memory: int) -> None:
        self.slots = slots
        self.queue_wait = queue_wait
        self.memory = self.free_memory = memory
        self.lanes = {lane: asyncio.Semaphore(width) for lane, (width, _) in _LANES.items()}
        self.front_of_line = asyncio.Lock()
        self._waiting: Counter[Hashable] = Counter()

    @asynccontextmanager
    async def waiting(self, room: Hashable, most: int, deadline: float, refusal: str) -> AsyncIterator[None]:
        """Raises Busy if `most` are in this room already, or if the block is still waiting at the deadline."""
        if self._waiting[room] >= most:
            raise Busy(refusal)
        self._waiting[room] += 1
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                yield
        except TimeoutError:
            raise Busy(refusal) from None
        finally:
            self._waiting -= Counter([room])


class Ticket:
    """What one request holds."""

    def __init__(self, admission: Admission) -> None:
        self.claim = Claim()
        self.queued_seconds: float | None = None
        """How long it has waited for a slot, if it has asked for one."""
        self._admission = admission
        self._in_lane, self._held = ExitStack(), ExitStack()
        self._line_deadline = time.monotonic() + LINE_SECONDS

    async def enter(self, lane: Lane) -> None:
        """A request with a slot needs no place in a lane."""
        if not self.claim.is_long:
            places = self._admission.lanes[lane]
            line = self._admission.waiting(lane, _LANES[lane][1], self._line_deadline, _NO_RUNNER)
            async with line if places.locked() else nullcontext():
                await places.acquire()
            self._in_lane.callback(places.release)

    def extend(self, claim: Claim) -> None:
        """Take the rest of a claim at once, or take none of it and raise Busy."""
        admission = self._admission
        with ExitStack() as taken:
            if claim.is_long and not self.claim.is_long:
                self.queued_seconds = self.queued_seconds or 0
                if claim.holder and not admission.slots.take_turn(claim.holder, taken):
                    raise Busy(_NO_TURN)
                if admission.front_of_line.locked() or not admission.slots.take(taken):
                    raise Busy(_NO_SLOT)
            if not self._take_memory(claim, taken):
                raise Busy(NO_MEMORY)
            self._hold(claim, taken)

    async def wait_for(self, claim: Claim) -> None:
        """Give everything up, so that nobody waits for a request that is waiting itself, and queue for the claim."""
        self.release()
        with ExitStack() as taken:
            if claim.is_long:
                await self._wait_for_slot(claim, taken)
            else:
                async with self._admission.waiting("memory", _MOST_WAITING_FOR_MEMORY, self._line_deadline, NO_MEMORY):
                    await _until(lambda: self._take_memory(claim, taken))
            self._hold(claim, taken)

    def release(self) -> None:
        self._in_lane.close()
        self._held.close()
        self.claim = Claim()

    async def _wait_for_slot(self, claim: Claim, taken: ExitStack) -> None:
        admission, started, queued = self._admission, time.monotonic(), self.queued_seconds or 0
        deadline = started + admission.queue_wait - queued
        try:
            # A holder's requests wait apart, and so do those short of memory, so that they keep nobody from a slot.
            if holder := claim.holder:
                async with admission.waiting(holder, _MOST_WAITING_FOR_A_TURN, deadline, _NO_TURN):
                    await _until(lambda: admission.slots.take_turn(holder, taken))
            async with admission.waiting("slot", _MOST_WAITING, deadline, NO_MEMORY):
                await _until(lambda: self._take_memory(claim, taken))
            # Only the front of the line polls, which keeps the order and spares the processor.
            async with admission.waiting("slot", _MOST_WAITING, deadline, _NO_SLOT), admission.front_of_line:
                await _until(lambda: admission.slots.take(taken))
        finally:
            self.queued_seconds = queued + time.monotonic() - started

    def _take_memory(self, claim: Claim, taken: ExitStack) -> bool:
        admission = self._admission
        # A claim is a guess, so one for more than there is may still try with all of it.
        more = min(claim.memory, admission.memory) - min(self.claim.memory, admission.memory)
        if more > admission.free_memory:
            return False
        admission.free_memory -= more
        taken.callback(self._give_back, more)
        return True

    def _give_back(self, memory: int) -> None:
        self._admission.free_memory += memory

    def _hold(self, claim: Claim, taken: ExitStack) -> None:
        self._held.push(taken.pop_all())
        self.claim = claim
        if claim.is_long:
            self._in_lane.close()


async def _until(is_taken: Callable[[], bool]) -> None:
    while not is_taken():
        await asyncio.sleep(_POLL_SECONDS)
