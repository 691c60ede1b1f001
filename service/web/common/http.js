// Requests to the service that these scripts came from, wherever the page itself came from.

const SERVICE = new URL("../../", import.meta.url);

/** A refusal, with the members of its problem document. */
export class Problem extends Error {
  constructor({ status = 0, code, title, detail, errors = [] }) {
    super(detail);
    Object.assign(this, { status, code, title, errors });
  }
}

export function address(path) {
  return new URL(path, SERVICE).href;
}

/** POST `body`, or GET if there is none. Gives parsed JSON, or a picture's text. */
export async function request(path, body, { key, signal } = {}) {
  const options = { credentials: "omit", signal, headers: key ? { Authorization: `Bearer ${key}` } : {} };
  // With no JSON content type, a request from another origin needs no preflight.
  if (body !== undefined) Object.assign(options, { method: "POST", body: JSON.stringify(body) });
  let response, text;
  try {
    response = await fetch(address(path), options);
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    const detail = "The puzzle service did not answer. Check the connection, and try again.";
    throw new Problem({ code: "unreachable", title: "No connection", detail });
  }
  signal?.throwIfAborted();
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (response.ok) return isJson ? JSON.parse(text) : text;
  if (isJson && text.includes('"detail"')) throw new Problem(JSON.parse(text));
  const { status } = response;
  throw new Problem({ status, code: "failed", title: "Request failed", detail: `The server answered ${status}.` });
}
