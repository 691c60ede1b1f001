// Showing a refusal.

import { el, notice } from "./dom.js";
import { Problem } from "./http.js";

/** A notice for a Problem, or null for a request that was called off. Any other error is a bug, and is thrown on. */
export function problemNotice(error) {
  if (error.name === "AbortError") return null;
  if (!(error instanceof Problem)) throw error;
  const faults = error.errors.map(({ pointer, detail }) => {
    const place = pointer.replace(/^\/puzzle(?=\/|$)/, "");
    return el("p", {}, place && el("code", {}, place), " ", detail);
  });
  return notice("bad", error.title, faults.length ? faults : el("p", {}, error.message));
}
