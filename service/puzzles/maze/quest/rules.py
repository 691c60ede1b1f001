"""A quest as it is played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from service.grids.course import Course, Targets, step_control
from service.grids.gestures import step_meant
from service.grids.grid import STEPS, in_words, manhattan, spot_of, step
from service.grids.paths import Path, steps_along
from service.grids.walks import cells_visited, changes_of, has_role, last_cell, leading, within
from service.model.messages import Message, Plural
from service.model.rules import Control, Gesture, IllegalMove, Replay, StrictRules
from service.model.values import Cell, Json
from service.notation.fields import CellField, Integer, ListOf, Record, String
from service.puzzles.maze.quest.notation import BORDER, NOWHERE, Quest
from service.puzzles.maze.rules import FOUR_WAYS, into_wall, off_grid


@dataclass(frozen=True, slots=True)
class Progress:
    cell: Cell
    bag: int
    breaks: int
    """How many remain."""
    minute: int = field(compare=False)
    """An earlier arrival is never worse, so a search need not tell two apart."""


STATE = Record(
    {
        "cell": CellField(),
        "keys": ListOf(String(), "The symbols of the keys held."),
        "items": ListOf(CellField(), "The cells whose items have been collected; under `collect_keys`, keys too."),
        "breaks": Integer("How many more steps into a wall are allowed."),
        "minute": Integer("With fire: the moves made.", required=False),
    }
)


def keys_held(quest: Quest, bag: int) -> list[str]:
    held = {quest.symbol_at(cell) for cell in items_held(quest, bag) if quest.grid.role_at(cell) == "key"}
    return sorted(held | {key for key, bit in quest.keys.items() if bag >> bit & 1})


def items_held(quest: Quest, bag: int) -> list[Cell]:
    return [cell for cell, bit in quest.items.items() if bag >> bit & 1]


class QuestRules(StrictRules[Progress, str]):
    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.start = Progress(quest.start, quest.bag_at(quest.start), quest.breaks, 0)
        self._bags: dict[int, Json] = {}

    def legal(self, state: Progress) -> Iterator[str]:
        return (move for move in STEPS if not self._obstacle(state, move))

    def apply(self, state: Progress, move: str) -> Progress:
        if obstacle := self._obstacle(state, move):
            raise IllegalMove(obstacle)
        return self.after(state, move)

    def successors(self, state: Progress) -> Iterator[tuple[str, Progress, int]]:
        return ((move, self.after(state, move), 1) for move in self.legal(state))

    def after(self, state: Progress, move: str) -> Progress:
        """Where a move leads that nothing obstructs."""
        cell = step(state.cell, move)
        breaks = state.breaks - (self.quest.grid.role_at(cell) == "wall")
        return Progress(cell, state.bag | self.quest.bag_at(cell), breaks, state.minute + 1)

    def fast_forward(self, state: Progress, moves: Sequence[str]) -> Replay[Progress]:
        quest, bag = self.quest, state.bag
        cells = within(quest.grid, cells_visited(state.cell, changes_of(moves, STEPS)))
        entered = cells[1:]
        is_wall = has_role(quest.grid, entered, "wall")
        is_allowed = np.cumsum(is_wall) <= state.breaks
        if quest.burns is not None:
            is_allowed &= quest.burns[entered[:, 0], entered[:, 1]] > state.minute + 1 + np.arange(len(entered))
        played = leading(is_allowed)
        # Only a cell that is more than floor can hold a door, a key or an item.
        is_marked = ~has_role(quest.grid, entered[:played], "floor")
        for index, (row, col) in zip(
            np.flatnonzero(is_marked).tolist(), entered[:played][is_marked].tolist(), strict=True
        ):
            if quest.is_locked((row, col), bag):
                played = index
                break
            bag |= quest.bag_at((row, col))
        breaks = state.breaks - int(is_wall[:played].sum())
        return Replay(Progress(last_cell(cells[: played + 1]), bag, breaks, state.minute + played), played, played)

    def _obstacle(self, state: Progress, move: str) -> Message | None:
        if move not in STEPS:
            return FOUR_WAYS
        quest, target = self.quest, step(state.cell, move)
        role, where = quest.grid.role_at(target), {"move": in_words(move), "cell": state.cell}
        if role is None:
            return off_grid(state.cell, move)
        if role == "wall" and not state.breaks:
            if quest.breaks:
                template = "Going {move} from {cell} runs into the wall at {wall}, and you have used every break."
                return Message("out-of-breaks", template, **where, wall=target)
            return into_wall(state.cell, move)
        if quest.is_locked(target, state.bag):
            template = "Going {move} from {cell} runs into the door {door}, and you do not have its key."
            return Message("door-locked", template, **where, door=quest.symbol_at(target))
        if quest.burns is not None and (burns := quest.burns.item(target)) <= state.minute + 1:
            template = (
                "Going {move} from {cell} would reach {target} at minute {minute}, and it burns from minute {burns}."
            )
            return Message("into-fire", template, **where, target=target, minute=state.minute + 1, burns=burns)
        return None

    def is_goal(self, state: Progress) -> bool:
        return not self.quest.needed & ~state.bag and bool(self.quest.ends[state.cell])

    def estimate(self, state: Progress) -> int:
        """With no walls: the moves to an end, by way of whichever missing item makes that longest."""
        missing = items_held(self.quest, self.quest.needed & ~state.bag)
        return max(manhattan(state.cell, cell) + self._to_an_end(cell) for cell in [state.cell, *missing])

    @cached_property
    def _targets(self) -> Targets:
        return Targets(self.quest.goals)

    def _to_an_end(self, cell: Cell) -> int:
        if self.quest.goal == BORDER:
            return min(*cell, self.quest.grid.rows - 1 - cell[0], self.quest.grid.cols - 1 - cell[1])
        return min((manhattan(cell, goal) for goal in self._targets.near(cell)), default=0)

    def show(self, state: Progress) -> Json:
        if state.bag not in self._bags:
            self._bags[state.bag] = {
                "keys": keys_held(self.quest, state.bag),
                "items": items_held(self.quest, state.bag),
            }
        shown = {"cell": state.cell, **self._bags[state.bag], "breaks": state.breaks}
        return shown if self.quest.burns is None else shown | {"minute": state.minute}

    def control(self, state: Progress, move: str) -> Control:
        return step_control(state.cell, move)

    def meant(self, state: Progress, gesture: Gesture) -> str | None:
        return step_meant(state.cell, gesture)

    def spot(self, state: Progress) -> str:
        return spot_of(state.cell)


def statement(quest: Quest, options: Json) -> Iterator[Message]:
    yield FOUR_WAYS
    if quest.doors:
        yield Message("keys-open-doors", "A door needs its key. You keep a key, and it opens every door of its colour.")
    roles = {quest.grid.role_at(cell) for cell in quest.items}
    if "item" in roles:
        yield Message("collect-items", "Collect every item, in any order.")
    if "key" in roles:
        yield Message("collect-keys", "Collect every key.")
    if quest.burns is not None:
        template = (
            "A move takes a minute, and each minute fire spreads one cell through all but walls. "
            "You may not enter a cell at or after the minute that it catches fire."
        )
        yield Message("fire-rule", template)
    if quest.breaks:
        one, many = "You may step into a wall {count} time.", "You may step into a wall {count} times."
        yield Plural("breaks-allowed", one, many, quest.breaks, count=quest.breaks)
    yield ending(quest)


def ending(quest: Quest) -> Message:
    if quest.goal == BORDER:
        return Message("end-on-border", "Finish on any open cell at the edge of the grid.")
    if quest.goal == NOWHERE:
        return Message("end-on-collecting", "You finish as you collect the last one.")
    if len(quest.goals) > 1:
        return Message("end-on-any-goal", "Finish on any of the goals.")
    return Message("end-on-goal", "Finish on the goal, at {goal}.", goal=quest.goals[0])


def moves_along(quest: Quest, path: Path) -> list[str]:
    course = Course(quest.grid, quest.start, None if isinstance(quest.goal, str) else quest.goal)
    return steps_along(course, path)
