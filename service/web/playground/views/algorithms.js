// A name and a line for each textbook search. One that is not here goes by its code.

const ALGORITHMS = {
  bfs: ["Breadth-first", "Takes up the state that has waited longest, so it works outward in rings."],
  dfs: ["Depth-first", "Takes up the newest state, so it follows one path until that ends."],
  bidirectional: ["Bidirectional", "Grows from the start and from the goal, the smaller side first, until they meet."],
  astar: ["A*", "Takes up the state with the least cost so far plus estimated cost to go."],
  "iterative-deepening": ["Iterative deepening", "Searches depth-first within a bound, then again with a higher one."],
  "ida-star": ["IDA*", "Iterative deepening whose bound also counts the estimated cost to go."],
  "zero-one-bfs": ["0-1 breadth-first", "Free moves join the front of the queue, and paid ones the back."],
  backtracking: ["Backtracking", "Extends a partial answer, and undoes it at a dead end."],
  "bfs-late-marking": ["Late marking", "A slip: states are marked only on leaving the queue, so copies pile up."],
  rescan: ["Rescanning", "Breadth-first without a queue: it sweeps the whole grid for every ring."],
};

export function algorithm(code) {
  const [title, about] = ALGORITHMS[code] ?? [code, ""];
  return { title, about };
}
