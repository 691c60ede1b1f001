// One of the service's pictures, inline, with marks on its spots.

import { el, put, svg } from "./dom.js";

const ENLARGEMENT = 1.35;
const unchanged = { createHTML: (text) => text };
// Pictures come from the service alone, which escapes all that it puts in them.
const policy = globalThis.trustedTypes?.createPolicy("puzzle-picture", unchanged) ?? unchanged;

export class Picture {
  element = el("div", { class: "picture" });
  /** The rectangle of each spot, by name. */
  spots = new Map();
  drawing = null;
  #marks = new Map();
  #line = svg("polyline", { class: "spot-line" });

  show(text) {
    const parsed = new DOMParser().parseFromString(policy.createHTML(text), "image/svg+xml");
    this.drawing = document.importNode(parsed.documentElement, true);
    for (const side of ["width", "height"]) {
      this.drawing.setAttribute(side, Math.round(this.drawing.getAttribute(side) * ENLARGEMENT));
    }
    // A <title> would hang over the puzzle as a tooltip.
    const title = this.drawing.querySelector("title");
    this.drawing.setAttribute("aria-label", title.textContent);
    title.remove();
    this.spots = new Map([...this.drawing.querySelectorAll("[data-spot]")].map((spot) => [spot.dataset.spot, spot]));
    this.#marks = new Map();
    put(this.element, this.drawing);
    return this;
  }

  get description() {
    return this.drawing.querySelector("desc").textContent;
  }

  /** Mark spots, given as [name, mark] pairs of which the later win, and unmark all others. */
  mark(pairs) {
    const marks = new Map(pairs);
    for (const name of this.#marks.keys()) {
      if (!marks.has(name)) this.spots.get(name)?.removeAttribute("data-mark");
    }
    for (const [name, mark] of marks) {
      if (this.#marks.get(name) !== mark) this.spots.get(name)?.setAttribute("data-mark", mark);
    }
    this.#marks = marks;
  }

  centre(name) {
    const { x, y, width, height } = this.spots.get(name);
    return [x.baseVal.value + width.baseVal.value / 2, y.baseVal.value + height.baseVal.value / 2];
  }

  /** Draw a line through spots, in place of the last such line. */
  join(names) {
    const known = names.filter((name) => this.spots.has(name));
    this.#line.setAttribute("points", known.map((name) => this.centre(name)).join(" "));
    this.spots.get(known[0])?.parentNode.append(this.#line);
  }

  /** The nearest spot that lies in a direction, straight ahead for preference. */
  neighbour(name, [across, down]) {
    const [x, y] = this.centre(name);
    let nearest = name;
    let least = Infinity;
    for (const other of this.spots.keys()) {
      const [otherX, otherY] = this.centre(other);
      const ahead = (otherX - x) * across + (otherY - y) * down;
      const aside = Math.abs((otherX - x) * down + (otherY - y) * across);
      if (ahead > 1 && ahead + 2 * aside < least) [nearest, least] = [other, ahead + 2 * aside];
    }
    return nearest;
  }
}
