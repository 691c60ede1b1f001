// Copying text, and saying so.

const TOAST_MILLISECONDS = 3500;
let timer = null;

/** Gives false where the browser forbids it, as on plain HTTP away from localhost. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), TOAST_MILLISECONDS);
}
