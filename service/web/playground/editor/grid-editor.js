// Drawing a grid with brushes, by pointer or by keyboard.

import { button, el, field, put, svg } from "../../common/dom.js";
import { ARROWS, isShortcut } from "../../common/keys.js";
import { LONGEST_SIDE, Sketch } from "./sketch.js";

const HELP = "Drag to paint; paint a cell again to erase it. Arrow keys move, and Space paints.";
const CANNOT_DRAW = `Drawing needs even rows without spaces, up to ${LONGEST_SIDE} a side. Use the Text tab.`;

const within = (value, least, most) => Math.min(Math.max(value, least), most);

export class GridEditor {
  element = el("div", { class: "stack" });
  #symbols;
  #onDraw;
  #sketch = null;
  #brush;
  #tools;
  /** The role being laid while a pointer is down. */
  #stroke = null;
  #cursor = [0, 0];
  #cells = svg("g");
  #cursorBox = svg("rect", { class: "cursor", width: 1, height: 1 });
  #spoken = el("p", { class: "unseen", "aria-live": "polite" });
  #fallback = el("p", { class: "empty muted" }, CANNOT_DRAW);
  #sides = ["Rows", "Columns"].map((label) => {
    const limits = { type: "number", min: 1, max: LONGEST_SIDE };
    return field(label, el("input", { ...limits, onchange: () => this.#resize() }));
  });
  #canvas = svg(
    "svg",
    {
      class: "sketch",
      tabindex: 0,
      role: "application",
      "aria-label": "Grid to draw on",
      onpointerdown: (event) => this.#beginStroke(event),
      onpointermove: (event) => this.#stroke && this.#strokeTo(this.#cellUnder(event)),
      onlostpointercapture: () => (this.#stroke = null),
      onkeydown: (event) => this.#onKey(event),
    },
    this.#cells,
    this.#cursorBox,
  );

  constructor(symbols, onDraw) {
    this.#symbols = symbols;
    this.#onDraw = onDraw;
    const roles = Object.keys(symbols);
    this.#brush = roles.find((role) => symbols[role] === "#") ?? roles.at(-1);
    const clear = () => this.#change(() => this.#sketch.clear());
    this.#tools = el(
      "div",
      { class: "stack" },
      this.#brushes(roles),
      this.#canvas,
      el("div", { class: "row sides" }, this.#sides, button("Clear", clear, { class: "push" })),
      el("p", { class: "muted" }, HELP),
    );
    put(this.element, this.#tools, this.#fallback, this.#spoken);
  }

  get canDraw() {
    return this.#sketch !== null;
  }

  show(puzzle) {
    this.#sketch = Sketch.of(puzzle, this.#symbols);
    this.#tools.hidden = !this.canDraw;
    this.#fallback.hidden = this.canDraw;
    if (this.canDraw) this.#draw();
  }

  #brushes(roles) {
    const choose = (chosen) => {
      this.#brush = chosen;
      buttons.forEach((each, index) => (each.ariaPressed = roles[index] === chosen));
    };
    const swatch = (role) => el("span", { class: "swatch", "data-role": role });
    const buttons = roles.map((role) => button([swatch(role), role], () => choose(role)));
    choose(this.#brush);
    return el("div", { class: "brushes", role: "group", "aria-label": "Brush" }, buttons);
  }

  #draw() {
    const { rows, cols, cells, background } = this.#sketch;
    this.#canvas.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    const lines = (length, line) => Array.from({ length: length + 1 }, (_, index) => line(index)).join("");
    const ruling = lines(rows, (row) => `M0 ${row}h${cols}`) + lines(cols, (col) => `M${col} 0v${rows}`);
    const outlines = new Map();
    const letters = [];
    cells.forEach((symbols, row) =>
      symbols.forEach((symbol, col) => {
        const role = this.#sketch.roleAt([row, col]);
        if (role === background) return;
        outlines.set(role, `${outlines.get(role) ?? ""}M${col} ${row}h1v1h-1z`);
        if (symbol !== "#") letters.push(svg("text", { x: col + 0.5, y: row + 0.72 }, symbol));
      }),
    );
    put(
      this.#cells,
      svg("rect", { width: cols, height: rows, "data-role": background }),
      [...outlines].map(([role, outline]) => svg("path", { d: outline, "data-role": role ?? "other" })),
      svg("path", { class: "ruling", d: ruling }),
      svg("g", {}, letters),
    );
    [rows, cols].forEach((side, index) => (this.#sides[index].control.value = side));
    this.#moveCursor(this.#cursor);
  }

  #moveCursor([row, col]) {
    this.#cursor = [within(row, 0, this.#sketch.rows - 1), within(col, 0, this.#sketch.cols - 1)];
    this.#cursorBox.setAttribute("y", this.#cursor[0]);
    this.#cursorBox.setAttribute("x", this.#cursor[1]);
  }

  #change(edit) {
    edit();
    this.#draw();
    this.#onDraw(this.#sketch.puzzle);
  }

  #resize() {
    const [rows, cols] = this.#sides.map(({ control }) => within(Math.round(control.value), 1, LONGEST_SIDE));
    this.#change(() => this.#sketch.resize(rows, cols));
  }

  #cellUnder({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#canvas.getScreenCTM().inverse());
    return [Math.floor(y), Math.floor(x)];
  }

  get #roleToLay() {
    return this.#sketch.roleAt(this.#cursor) === this.#brush ? this.#sketch.background : this.#brush;
  }

  #beginStroke(event) {
    if (event.button !== 0) return;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#moveCursor(this.#cellUnder(event));
    this.#stroke = this.#roleToLay;
    this.#change(() => this.#sketch.paint(this.#cursor, this.#stroke));
  }

  /** A quick pointer skips cells, so paint the whole line from where it last was. */
  #strokeTo(cell) {
    const from = this.#cursor;
    this.#moveCursor(cell);
    const gaps = this.#cursor.map((end, axis) => end - from[axis]);
    const steps = Math.max(...gaps.map(Math.abs));
    if (steps === 0) return;
    this.#change(() => {
      for (let step = 1; step <= steps; step++) {
        this.#sketch.paint(from.map((start, axis) => Math.round(start + (gaps[axis] * step) / steps)), this.#stroke);
      }
    });
  }

  #onKey(event) {
    if (isShortcut(event)) return;
    if (event.key in ARROWS) {
      const [across, down] = ARROWS[event.key];
      this.#moveCursor([this.#cursor[0] + down, this.#cursor[1] + across]);
    } else if (event.key === " " || event.key === "Enter") {
      this.#change(() => this.#sketch.paint(this.#cursor, this.#roleToLay));
    } else return;
    event.preventDefault();
    const [row, col] = this.#cursor;
    const held = this.#sketch.roleAt(this.#cursor) ?? this.#sketch.cells[row][col];
    put(this.#spoken, `Row ${row}, column ${col}: ${held}`);
  }
}
