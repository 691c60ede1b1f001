// Solve: the answer, and its picture to step or play through.

import { button, el, notice } from "../../common/dom.js";
import { Problem } from "../../common/http.js";
import { Picture } from "../../common/picture.js";
import { brief, clip, count, isObject, laidOut, sentence } from "../../common/text.js";
import { facts } from "./facts.js";
import { Film } from "./film.js";
import { Scrubber } from "./scrubber.js";

const MOST_MOVES_LISTED = 500;
const LONGEST_FACT = 90;
const LONGEST_JSON = 20_000;

/** The members of an answer that can be taken in at a glance. */
function headlines(kind, { solvable, reason, moves, ...members }) {
  const words = (value) => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (typeof value === "string") return clip(value, LONGEST_FACT);
    if (typeof value === "number") return count(value);
    if (Array.isArray(value)) return value.length <= LONGEST_FACT ? brief(value) : "";
    const figures = Object.entries(value).filter(([, member]) => !isObject(member));
    return figures.map(([name, member]) => `${member} ${name}`).join(", ");
  };
  const title = (name) => (name === "cost" && kind.move_puzzle ? "Least cost" : sentence(name));
  const pairs = Object.entries(members)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [title(name), words(value)]);
  if (moves && moves.length !== members.cost) pairs.push(["Moves", count(moves.length)]);
  return pairs.filter(([, text]) => text && text.length <= LONGEST_FACT + 1);
}

function playback(text, moves, signal) {
  const picture = new Picture().show(text);
  const film = new Film(picture.drawing, moves.length);
  if (film.last === 0) return picture.element;
  const chips = moves
    .slice(0, MOST_MOVES_LISTED)
    .map((move, index) => button(brief(move), () => scrubber.jump(index + 1), { tabindex: -1 }));
  const list = el("div", { class: "chips", role: "group", "aria-label": "The moves" }, chips);
  const seek = (position, milliseconds) => {
    film.windTo(position, milliseconds);
    chips.forEach((chip, index) => (chip.ariaCurrent = index + 1 === position ? "step" : null));
    list.scrollTop = (chips[position - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  };
  const scrubber = new Scrubber(film.last, seek, signal);
  // A picture's clock can be set only once it is in the page.
  requestAnimationFrame(() => {
    picture.drawing.pauseAnimations();
    scrubber.jump(film.last);
  });
  if (moves.length > chips.length) list.append(el("span", {}, `and ${count(moves.length - chips.length)} more`));
  return [picture.element, scrubber.element, chips.length > 0 && list];
}

/** An answer may be too large to draw, and is still worth showing. */
function withoutPicture(error) {
  if (!(error instanceof Problem)) throw error;
  return notice("fair", "No picture", el("p", {}, error.errors[0]?.detail ?? error.message));
}

export const solveView = {
  name: "solve",
  title: "Solve",
  operation: "solve",

  options(kind) {
    const choices = kind.shows.filter((show) => show !== "puzzle").map((show) => [show, sentence(show)]);
    return choices.length > 1 ? [{ name: "show", label: "Show", choices }] : [];
  },

  async render({ kind, puzzle, options: { show = "solution" }, ask, signal }) {
    const answer = await ask("solve", puzzle);
    const moves = (show === "solution" && answer.moves) || [];
    const drawn = await ask("picture", { puzzle, show, animate: true }).then(
      (text) => playback(text, moves, signal),
      withoutPicture,
    );
    const json = el("pre", { tabindex: 0 }, clip(laidOut(answer), LONGEST_JSON));
    return el(
      "div",
      { class: "stack" },
      answer.solvable === false && notice("fair", "No solution", el("p", {}, answer.reason)),
      drawn,
      facts(headlines(kind, answer)),
      el("details", {}, el("summary", {}, "The answer as JSON"), json),
    );
  },
};
