// The page to frame: the widget, with its events passed up as messages.

import "../puzzle-exercise.js";

const main = document.querySelector("main");
const widget = document.querySelector("puzzle-exercise");

/** Any origin will do: `frame-ancestors` has already chosen who the parent may be, and no message holds the token. */
function tell(type, detail) {
  if (parent !== window) parent.postMessage({ type, ...detail }, "*");
}

function readToken() {
  const token = location.hash.slice(1);
  widget.setAttribute("token", token);
  widget.hidden = !token;
  document.querySelector("#no-token").hidden = Boolean(token);
}

for (const type of ["puzzle-attempt", "puzzle-error"]) {
  widget.addEventListener(type, (event) => tell(type, event.detail));
}
const tellHeight = () => tell("puzzle-resize", { height: Math.ceil(main.getBoundingClientRect().height) });
new ResizeObserver(tellHeight).observe(main);
document.documentElement.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "system";
addEventListener("hashchange", readToken);
readToken();
