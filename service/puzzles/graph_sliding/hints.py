"""What to notice about the tokens, short of which to slide. Only a token that cannot move now is ever named."""

from service.core.outcomes import Message, Solution
from service.puzzles.graph_sliding.rules import GraphSlidingRules
from service.puzzles.graph_sliding.schema import GraphSliding, Placing


def reason(puzzle: GraphSliding, placing: Placing, onward: Solution) -> Message:
    if onward.cost == 1:
        template = "Only one token is out of place, and its goal is the empty vertex, {empty}."
        return Message("last-token", template, empty=puzzle.empty(placing))
    hops = dict(enumerate(puzzle.hops_home(placing), start=1))
    direct = sum(hops.values())
    if direct == onward.cost:
        template = (
            "The {tokens} tokens out of place are {direct} edges from their goals in all, and {direct} moves are "
            "enough: every move can bring a token nearer."
        )
        return Message("every-move-nearer", template, tokens=sum(map(bool, hops.values())), direct=direct)
    movable = GraphSlidingRules(puzzle).legal(placing)
    waiting = [token for token in hops if token not in movable]
    for token in onward.moves:
        if token in waiting and not hops[token]:
            template = "Token {token} is on its goal, vertex {vertex}, but a best solution moves it to let others by."
            return Message("leave-home", template, token=token, vertex=placing[token - 1])
    totals = "Alone, the tokens would need {direct} moves in all; making way for each other adds {extra}."
    facts = {"direct": direct, "extra": onward.cost - direct}
    token = max(waiting, key=hops.__getitem__, default=None)
    if token is None or not hops[token]:
        return Message("making-way", totals, **facts)
    template = "Token {token} must get from vertex {vertex} to vertex {home}, a distance of {hops}. " + totals
    ends = {"vertex": placing[token - 1], "home": puzzle.goal[token - 1]}
    return Message("far-token", template, token=token, **ends, hops=hops[token], **facts)
