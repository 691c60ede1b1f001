// A puzzle's grid as cells that can be painted with roles.

export const LONGEST_SIDE = 100;
// Roles that a puzzle may also give as a field, and that a brush moves rather than multiplies.
const SINGLE_ROLES = ["start", "goal"];

function cellsOf(grid) {
  const rows = typeof grid === "string" ? grid.replace(/^[\r\n]+|[\r\n]+$/g, "").split(/\r?\n/) : grid;
  const isRow = (row) => (typeof row === "string" || Array.isArray(row)) && row.length <= 2 * LONGEST_SIDE;
  if (!Array.isArray(rows) || rows.length > LONGEST_SIDE || !rows.every(isRow)) return null;
  const cells = rows.map((row) => [...row].map((cell) => (typeof cell === "object" ? "" : String(cell))));
  const cols = cells[0]?.length;
  // A space or a comma may be a cell or only stand between cells, which is for the service to say.
  const isEven = (row) => row.length === cols && row.every((cell) => /^[^\s,]$/u.test(cell));
  return cols && cols <= LONGEST_SIDE && cells.every(isEven) ? cells : null;
}

export class Sketch {
  #fields;
  #symbols;

  /** Null if the puzzle has no even grid of a size to draw. `symbols` are the catalogue's, the background first. */
  static of(puzzle, symbols) {
    const cells = cellsOf(puzzle?.grid);
    return cells && new Sketch(puzzle, cells, symbols);
  }

  constructor(puzzle, cells, symbols) {
    this.cells = cells;
    this.#fields = { ...puzzle };
    this.#symbols = new Map();
    for (const [role, symbol] of Object.entries(symbols)) {
      const chosen = puzzle.legend?.[role];
      this.#symbols.set(role, typeof chosen === "string" && chosen ? [...chosen] : [symbol, symbol.toLowerCase()]);
    }
    [this.background] = this.#symbols.keys();
  }

  get rows() {
    return this.cells.length;
  }

  get cols() {
    return this.cells[0].length;
  }

  get puzzle() {
    return { ...this.#fields, grid: this.cells.map((row) => row.join("")) };
  }

  /** Undefined for a symbol that is not the first choice for any role. */
  roleAt([row, col]) {
    return [...this.#symbols].find(([, symbols]) => symbols.includes(this.cells[row][col]))?.[0];
  }

  paint([row, col], role) {
    if (SINGLE_ROLES.includes(role)) {
      delete this.#fields[role];
      this.#fillWhere((cell) => this.roleAt(cell) === role);
    }
    this.cells[row][col] = this.#symbols.get(role)[0];
  }

  /** Empty the grid of all but its start and goal. */
  clear() {
    this.#fillWhere((cell) => !SINGLE_ROLES.includes(this.roleAt(cell)));
  }

  resize(rows, cols) {
    const [blank] = this.#symbols.get(this.background);
    const resized = (_, row) => Array.from({ length: cols }, (_, col) => this.cells[row]?.[col] ?? blank);
    this.cells = Array.from({ length: rows }, resized);
  }

  #fillWhere(test) {
    const [blank] = this.#symbols.get(this.background);
    this.cells = this.cells.map((symbols, row) => symbols.map((symbol, col) => (test([row, col]) ? blank : symbol)));
  }
}
