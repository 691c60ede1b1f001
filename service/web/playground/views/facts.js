import { el } from "../../common/dom.js";

const LONGEST_FIGURE = 14;

/** A row of tiles, from [name, text] pairs. */
export function facts(pairs) {
  const tile = ([name, text]) =>
    el("div", { class: text.length > LONGEST_FIGURE && "long" }, el("dt", {}, name), el("dd", {}, text));
  return el("dl", { class: "facts" }, pairs.map(tile));
}
