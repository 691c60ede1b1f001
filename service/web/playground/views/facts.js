import { el } from "../../common/dom.js";

const LONGEST_FIGURE = 14;

/** A row of tiles, from [name, text] pairs. */
export function facts(pairs) {
  const isLong = (text) => text.length > LONGEST_FIGURE || text.includes("\n");
  const tile = ([name, text]) => el("div", { class: isLong(text) && "long" }, el("dt", {}, name), el("dd", {}, text));
  return el("dl", { class: "facts" }, pairs.map(tile));
}
