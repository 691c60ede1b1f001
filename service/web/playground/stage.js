// The tabs of things to do with the puzzle. Whenever the puzzle or an option changes, the view is built afresh.

import { button, el, field, put } from "../common/dom.js";
import { problemNotice } from "../common/problems.js";
import { tabList } from "./tabs.js";
import { compareView } from "./views/compare.js";
import { playView } from "./views/play.js";
import { solveView } from "./views/solve.js";
import { traceView } from "./views/trace.js";

/**
 * A view has a `name`, a `title` and the `operation` that it needs. `options(kind)` lists its settings, each with
 * `choices` of [value, words], the default first. `render({kind, puzzle, options, ask, signal})` gives its element.
 */
const VIEWS = [solveView, playView, traceView, compareView];

export class Stage {
  #element;
  #api;
  #onChange;
  #onProblem;
  #kind = null;
  #puzzle = null;
  #view = VIEWS[0];
  #options = {};
  #rendering = null;
  #toolbar = el("div", { class: "row options" });
  #panel = el("div", { class: "view" });

  constructor(element, { api, onChange, onProblem }) {
    this.#element = element;
    this.#api = api;
    this.#onChange = onChange;
    this.#onProblem = onProblem;
  }

  get settings() {
    return { view: this.#view.name, ...this.#options };
  }

  /** Nothing is shown until `setPuzzle`. */
  setKind(kind, { view = this.#view.name, ...options }) {
    const offered = VIEWS.filter(({ operation }) => kind.operations.includes(operation));
    this.#kind = kind;
    this.#choose(offered.find(({ name }) => name === view) ?? offered[0], options);
    const tabs = tabList("What to do", offered, this.#view.name, this.#panel, (chosen) => {
      this.#choose(VIEWS.find(({ name }) => name === chosen), {});
      this.#render();
    });
    put(this.#element, el("div", { class: "row bar" }, tabs, this.#toolbar), this.#panel);
  }

  /** Null while the input is no puzzle. */
  setPuzzle(puzzle) {
    this.#puzzle = puzzle;
    this.#render();
  }

  #choose(view, wanted) {
    this.#view = view;
    this.#options = {};
    put(this.#toolbar, view.options(this.#kind).map((option) => this.#select(option, wanted[option.name])));
    put(this.#panel);
  }

  #select({ name, label, choices }, wanted) {
    const onchange = () => {
      this.#options[name] = select.value;
      this.#render();
    };
    const options = choices.map(([value, words]) => el("option", { value, selected: `${value}` === wanted }, words));
    const select = el("select", { onchange }, options);
    this.#options[name] = select.value;
    return field(label, select);
  }

  async #render() {
    this.#rendering?.abort();
    this.#rendering = new AbortController();
    this.#onChange();
    if (this.#puzzle === null) return this.#waitForMending();
    this.#onProblem(null);
    const { signal } = this.#rendering;
    const kind = this.#kind;
    const ask = (operation, body) => this.#api.send(kind.kind, operation, body, signal);
    this.#panel.ariaBusy = true;
    try {
      const view = await this.#view.render({ kind, puzzle: this.#puzzle, options: this.#options, ask, signal });
      if (!signal.aborted) this.#present(view);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #fail(error) {
    if (["invalid_request", "limit_exceeded"].includes(error.code)) {
      this.#onProblem(error);
      this.#waitForMending();
    } else {
      const retry = button("Try again", () => this.#render());
      this.#present(el("div", { class: "stack failed", role: "alert" }, problemNotice(error), retry));
    }
  }

  #waitForMending() {
    this.#present(el("p", { class: "empty muted" }, "Nothing to show yet: see the note beside the puzzle."));
  }

  #present(content) {
    put(this.#panel, content);
    this.#panel.ariaBusy = false;
  }
}
