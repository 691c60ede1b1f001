// The puzzle as input: typed or pasted text, and for grid kinds a drawing of the same.

import { button, el, put } from "../../common/dom.js";
import { Problem } from "../../common/http.js";
import { problemNotice } from "../../common/problems.js";
import { laidOut } from "../../common/text.js";
import { tabList } from "../tabs.js";
import { GridEditor } from "./grid-editor.js";

const PAUSE_MILLISECONDS = 300;
const MODES = [
  { name: "draw", title: "Draw" },
  { name: "text", title: "Text" },
];

/** A puzzle from JSON or, for a kind that has a grid, from the bare grid. */
function readPuzzle(text, kind) {
  const refuse = (detail) => new Problem({ code: "malformed_json", title: "Not a puzzle yet", detail });
  if (!text.trim()) throw refuse("Type or paste a puzzle, or generate one.");
  const takesGrid = "grid" in kind.example;
  if (takesGrid && !/^\s*[{[]/.test(text)) return { grid: text };
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refuse(`This is not JSON. ${error.message}`);
  }
  if (takesGrid && Array.isArray(value)) return { grid: value };
  if (value?.constructor !== Object) throw refuse(`A puzzle is an object, such as ${JSON.stringify(kind.example)}.`);
  return value;
}

export class Editor {
  /** Null while the text is not a puzzle. */
  puzzle = null;
  #element;
  #onChange;
  #kind = null;
  #grid = null;
  #timer = null;
  #panel = el("div");
  #problem = el("div", { id: "puzzle-problem", role: "alert" });
  #text = el("textarea", {
    "aria-label": "Puzzle text",
    "aria-describedby": "puzzle-problem",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    oninput: () => this.#readSoon(),
  });

  constructor(element, onChange) {
    this.#element = element;
    this.#onChange = onChange;
  }

  /** Begin with `text` or, if that is null, with the kind's example. */
  setKind(kind, text) {
    this.#kind = kind;
    const onDraw = (puzzle) => {
      this.#text.value = laidOut(puzzle);
      this.#readSoon();
    };
    this.#grid = Object.keys(kind.symbols).length ? new GridEditor(kind.symbols, onDraw) : null;
    this.#text.value = text ?? laidOut(kind.example);
    this.#read();
    if (this.puzzle) this.#text.value = laidOut(this.puzzle);
    const mode = this.#grid?.canDraw ? "draw" : "text";
    this.#panel = el("div", { class: "stack" });
    const tabs = this.#grid && tabList("Input", MODES, mode, this.#panel, (chosen) => this.#showMode(chosen));
    const example = button("Example", () => this.set(kind.example), { class: "push" });
    const bar = el("div", { class: "row" }, tabs || el("h2", {}, "Puzzle"), example);
    put(this.#element, bar, this.#panel, this.#problem);
    this.#showMode(mode);
  }

  set(puzzle) {
    this.#text.value = laidOut(puzzle);
    this.#read();
  }

  showProblem(error) {
    put(this.#problem, error && problemNotice(error));
    this.#text.ariaInvalid = Boolean(error);
  }

  #showMode(mode) {
    const forms = "grid" in this.#kind.example ? "Paste JSON, or just the grid." : "Edit or paste JSON.";
    put(this.#panel, mode === "draw" ? this.#grid.element : [this.#text, el("p", { class: "muted" }, forms)]);
  }

  #readSoon() {
    clearTimeout(this.#timer);
    this.#element.ariaBusy = true;
    this.#timer = setTimeout(() => this.#read(), PAUSE_MILLISECONDS);
  }

  #read() {
    clearTimeout(this.#timer);
    this.#element.ariaBusy = false;
    try {
      this.puzzle = readPuzzle(this.#text.value, this.#kind);
      this.showProblem(null);
    } catch (error) {
      this.puzzle = null;
      this.showProblem(error);
    }
    this.#grid?.show(this.puzzle);
    this.#onChange(this.puzzle);
  }
}
