"""A graph as text. `edge_list` is the way in: `heading`, `rows` and `freehand` cut it, and `node_ids` numbers it."""
