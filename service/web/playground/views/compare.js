// Compare: what each search did on this puzzle, as bars.

import { el, svg } from "../../common/dom.js";
import { count } from "../../common/text.js";
import { algorithm } from "./algorithms.js";

const STEP_LIMITS = [20_000, 2000, 200_000];
const MEASURES = {
  expanded: ["States taken up", "The work done."],
  enqueued: ["States enqueued", "Copies count each time."],
  peak_frontier: ["Largest frontier", "The most states waiting at once."],
  peak_depth: ["Greatest depth", "How deep a recursive search would go."],
};
const SCALES = { linear: (value) => value, logarithmic: Math.log1p };

function chart(results, measure, scale) {
  const longest = Math.max(...results.map((result) => scale(result[measure])), 1);
  const bar = (result) => {
    const width = `${Math.max((100 * scale(result[measure])) / longest, 0.5)}%`;
    return el(
      "tr",
      { class: !result.finished && "cut" },
      el("th", { scope: "row" }, algorithm(result.algorithm).title),
      el("td", {}, svg("svg", { "aria-hidden": "true" }, svg("rect", { width, height: "100%", rx: 3 }))),
      el("td", {}, count(result[measure]), !result.finished && "+"),
    );
  };
  const [title, about] = MEASURES[measure];
  const caption = el("caption", {}, el("strong", {}, title), " ", el("span", { class: "muted" }, about));
  return el("table", { class: "chart", "data-measure": measure }, caption, el("tbody", {}, results.map(bar)));
}

function findings(results) {
  const least = Math.min(...results.map(({ cost }) => cost ?? Infinity));
  const finding = ({ finished, cost }) => {
    if (!finished) return ["fair", "cut short"];
    if (cost === null) return ["plain", "searched it all"];
    return cost === least ? ["good", `cost ${count(cost)}`] : ["bad", `cost ${count(cost)}, not least`];
  };
  const item = (result) => {
    const [tone, words] = finding(result);
    return el("li", {}, algorithm(result.algorithm).title, " ", el("strong", { class: tone }, words));
  };
  return el("ul", { class: "row findings", "aria-label": "What each search found" }, results.map(item));
}

export const compareView = {
  name: "compare",
  title: "Compare",
  operation: "compare",

  options: () => [
    { name: "scale", label: "Scale", choices: Object.keys(SCALES).map((name) => [name, name]) },
    { name: "steps", label: "Steps", choices: STEP_LIMITS.map((limit) => [limit, count(limit)]) },
  ],

  async render({ puzzle, options, ask }) {
    const { results } = await ask("compare", { puzzle, max_steps: Number(options.steps) });
    const charts = Object.keys(MEASURES).map((measure) => chart(results, measure, SCALES[options.scale]));
    const cut = "A hollow bar with + is a search that ran out of steps or time before it ended.";
    return el(
      "div",
      { class: "stack" },
      findings(results),
      el("div", { class: "charts" }, charts),
      results.some(({ finished }) => !finished) && el("p", { class: "muted" }, cut),
    );
  },
};
