// The page's latest request of each operation, as a curl command.

import { button, el, put } from "../common/dom.js";
import { address } from "../common/http.js";
import { clip } from "../common/text.js";
import { copy, toast } from "./clipboard.js";

const LONGEST_SHOWN = 4000;

/** Within single quotes a POSIX shell gives no character a meaning, but for the closing quote. */
function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function curl({ path, body, needsKey }) {
  const key = needsKey ? ['-H "Authorization: Bearer $PUZZLE_API_KEY"'] : [];
  return [`curl ${quoted(address(path))}`, ...key, `-d ${quoted(JSON.stringify(body))}`].join(" \\\n  ");
}

export class RequestPanel {
  #element;
  #latest = new Map();
  #choice = el("select", { class: "push", "aria-label": "Request to show", onchange: () => this.#show() });
  #text = el("pre", { tabindex: 0 });

  constructor(element) {
    const heading = el("h2", {}, "The request");
    const copier = button("Copy as curl", () => this.#copy());
    this.#element = put(element, el("div", { class: "row" }, heading, this.#choice, copier), this.#text);
  }

  clear() {
    this.#latest.clear();
    put(this.#choice);
    this.#element.hidden = true;
  }

  record(sent) {
    if (!this.#latest.has(sent.operation)) this.#choice.append(el("option", {}, sent.operation));
    this.#latest.set(sent.operation, sent);
    // A picture goes with nearly every request, and is seldom the one wanted.
    if (sent.operation !== "picture") this.#choice.value = sent.operation;
    this.#element.hidden = false;
    this.#show();
  }

  get #command() {
    return curl(this.#latest.get(this.#choice.value));
  }

  #show() {
    put(this.#text, clip(this.#command, LONGEST_SHOWN));
  }

  async #copy() {
    if (await copy(this.#command)) return toast("Command copied.");
    getSelection().selectAllChildren(put(this.#text, this.#command));
    toast("The command is selected: copy it with your keyboard.");
  }
}
