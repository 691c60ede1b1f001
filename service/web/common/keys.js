/** Where each arrow key points, as [across, down]. */
export const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const SYMBOLS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

export function keySymbol(key) {
  return SYMBOLS[key] ?? key;
}

/** Whether the key press belongs to the browser. */
export function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}
