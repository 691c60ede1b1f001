"""Searches that take states up in order of depth, so the first goal that they meet is a nearest one."""

from collections import deque

from service.search.node import AnySpace, Node, Plant, Search, Step, children, roots


def bfs(space: AnySpace) -> Search:
    """Mark each state as it joins the queue, so that none joins twice."""
    queue = deque(roots(space))
    yield Plant(list(queue))
    reached = set(space.starts())
    restarts = (state for state in space.restarts() if state not in reached)
    while True:
        if not queue:
            if (root := next(restarts, None)) is None:
                return None
            reached.add(root)
            queue.append(Node(root))
            yield Plant(list(queue))
        node = queue.popleft()
        if space.is_goal(node.state):
            yield Step(node, [], len(queue))
            return node.cost
        added = []
        for child in children(space, node):
            if child.state not in reached:
                reached.add(child.state)
                added.append(child)
        queue.extend(added)
        yield Step(node, added, len(queue))


def bfs_late_marking(space: AnySpace) -> Search:
    """The classic slip: mark a state only as it leaves the queue. It joins once for every shortest path to it."""
    queue = deque(roots(space))
    yield Plant(list(queue))
    marked = set()
    while queue:
        node = queue.popleft()
        if space.is_goal(node.state):
            yield Step(node, [], len(queue))
            return node.cost
        marked.add(node.state)
        added = [child for child in children(space, node) if child.state not in marked]
        queue.extend(added)
        yield Step(node, added, len(queue))
    return None


def bidirectional(space: AnySpace) -> Search:
    """Grow whole layers from the start and from the goal, the smaller side first, until they touch.

    Before each layer the two sides share no state, so every path is longer than their depths together.
    The first contact makes a path just one move longer than that, which is therefore a shortest.
    """
    forward = deque(roots(space))
    backward = deque(Node(state, from_goal=True) for state in space.goals())
    yield Plant([*forward, *backward])
    depths = {node.state: 0 for node in forward}, {node.state: 0 for node in backward}
    for node in forward:
        if space.is_goal(node.state):
            yield Step(node, [], len(forward) + len(backward) - 1)
            return 0
    while forward and backward:
        queue = min(forward, backward, key=len)
        ours, theirs = depths if queue is forward else depths[::-1]
        for _ in range(len(queue)):
            node = queue.popleft()
            added = []
            for child in children(space, node):
                if child.state not in ours:
                    ours[child.state] = child.depth
                    added.append(child)
            queue.extend(added)
            yield Step(node, added, len(forward) + len(backward))
            for child in added:
                if child.state in theirs:
                    return child.depth + theirs[child.state]
    return None


def rescan(space: AnySpace) -> Search:
    """Breadth-first search without a queue: each minute, sweep every cell to find those reached last minute."""
    minute_of = dict.fromkeys(space.starts(), 0)
    yield Plant(roots(space))
    minute, waiting = 0, len(minute_of)
    while waiting:
        for state in space.every_state():
            node = Node(state, depth=minute, cost=minute)
            added = []
            if minute_of.get(state) == minute:
                waiting -= 1
                if space.is_goal(state):
                    yield Step(node, [], waiting)
                    return minute
                added = [child for child in children(space, node) if child.state not in minute_of]
                minute_of.update((child.state, minute + 1) for child in added)
                waiting += len(added)
            yield Step(node, added, waiting)
        minute += 1
    return None
