"""The puzzles: a folder for each kind, which exports it as `KIND`, and a line for each in the catalogue."""
