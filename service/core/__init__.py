"""What every puzzle is built from: the interface, input fields, grids, budgets and compiled kernels."""
