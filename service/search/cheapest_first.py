"""Searches that take states up in order of cost, for moves that do not all cost the same."""

from collections import deque
from heapq import heappop, heappush
from itertools import count

from service.search.node import AnySpace, Node, Plant, Search, Step, children, roots


def zero_one_bfs(space: AnySpace) -> Search:
    """Free moves go to the front of the queue and paid ones to the back, which keeps it in order of cost."""
    queue = deque(roots(space))
    yield Plant(list(queue))
    cheapest = dict.fromkeys(space.starts(), 0)
    while queue:
        node = queue.popleft()
        if node.cost > cheapest[node.state]:
            continue
        if space.is_goal(node.state):
            yield Step(node, [], len(queue))
            return node.cost
        added = []
        for child in children(space, node):
            if child.state not in cheapest or child.cost < cheapest[child.state]:
                cheapest[child.state] = child.cost
                added.append(child)
                if child.cost == node.cost:
                    queue.appendleft(child)
                else:
                    queue.append(child)
        yield Step(node, added, len(queue))
    return None


def astar(space: AnySpace) -> Search:
    """Take up the state with the least cost so far plus estimate (Hart, Nilsson and Raphael, 1968)."""
    heap: list[tuple[int, int, int, Node]] = []
    cheapest = {}
    arrivals = count()

    def push(node: Node) -> None:
        cheapest[node.state] = node.cost
        estimate = space.estimate(node.state)
        # Among equal totals, the state nearer the goal goes first, and then the earlier arrival.
        heappush(heap, (node.cost + estimate, estimate, next(arrivals), node))

    for root in roots(space):
        push(root)
    yield Plant(roots(space))
    while heap:
        node = heappop(heap)[-1]
        if node.cost > cheapest[node.state]:
            continue
        if space.is_goal(node.state):
            yield Step(node, [], len(heap))
            return node.cost
        added = []
        for child in children(space, node):
            if child.state not in cheapest or child.cost < cheapest[child.state]:
                push(child)
                added.append(child)
        yield Step(node, added, len(heap))
    return None
