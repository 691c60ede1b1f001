"""maze-diameter: the two open cells of a grid that are furthest apart."""

from service.core.fields import CellField, Whole
from service.core.grid import Grid
from service.core.judge import Layout
from service.core.kind import ValueKind
from service.puzzles.maze.schema import LEGEND, WallsSchema
from service.puzzles.maze_diameter import generator, mistakes, picture, schema, solver

KIND: ValueKind[Grid] = ValueKind(
    name="maze-diameter",
    title="Maze diameter",
    description="Find the longest of the shortest paths between two connected open cells.",
    example={"grid": ["...#...", ".#.#.#.", ".#.....", ".###.##", ".....#."]},
    limits=lambda limits: {"cells": schema.most_cells(limits)},
    schema=WallsSchema,
    read=schema.read_walls,
    solver=solver.solve,
    answer_fields={
        "cost": Whole("The moves in the longest shortest path."),
        "from": CellField("One end of it: the first cell, in row-scan order, that ends such a path."),
        "to": CellField("The first cell, in row-scan order, that is this far from `from`."),
    },
    value=Whole("The number of moves in the longest shortest path.", least=0),
    value_in=lambda answer: answer["cost"],
    mistakes=mistakes.MISTAKES,
    generator=generator.GENERATOR,
    draw=picture.draw,
    shows=("puzzle", "solution", "distances"),
    cells=len,
    symbols={role: LEGEND.first_symbols[role] for role in ("floor", "wall")},
    layouts=[
        Layout(
            "abc151-d",
            "`H W`, rows. Gives the length of the longest shortest path.",
            "2 3\n.#.\n...\n",
            lambda text: [text.solve(grid=text.grid(*text.size()))["cost"]],
        )
    ],
)
