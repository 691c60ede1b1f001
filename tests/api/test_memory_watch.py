"""Which runner a worker ends when their memory passes its limit, and why."""

import asyncio

import pytest

from service.server import memory
from service.server.pool import Pool

MB = 1_000_000
ROOM = 400 * MB


class Runner:
    def __init__(self, growth, kept=0):
        self.growth, self.kept, self.fate = lambda: growth * MB, kept * MB, "lives"

    def kill(self, refusal):
        self.fate = type(refusal).__name__

    def close(self):
        self.fate = "closed"


@pytest.mark.parametrize(
    ("busy", "idle", "fates"),
    [
        ([(170,), (180,)], [], ["lives", "lives"]),
        # Their own growth would fit, but not with the pages that each has copied from its parent.
        ([(120,), (130,), (120,)], [], ["lives", "Busy", "lives"]),
        ([(330,)], [(40,)], ["lives", "closed"]),
        ([(390,)], [], ["LimitExceeded"]),
        # A new runner would have had room for this request.
        ([(390, 60)], [], ["_Cluttered"]),
    ],
)
def test_the_watch(busy, idle, fates, monkeypatch):
    monkeypatch.setattr(memory, "resident", lambda pid: memory.Resident(200 * MB, 0))
    pool, runners = Pool(None, None, 5, ROOM + 200 * MB + memory.MARGIN), [Runner(*sizes) for sizes in busy + idle]
    pool._busy, pool._idle = set(runners[: len(busy)]), runners[len(busy) :]

    async def watch():
        pool._watch()

    asyncio.run(watch())
    assert [runner.fate for runner in runners] == fates
