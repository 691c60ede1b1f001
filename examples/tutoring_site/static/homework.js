// Passes an attempt, from the widget or from the frame, to this site's server to grade.

async function handIn(attempt) {
  const grade = document.querySelector("#grade");
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(location.pathname, { method: "POST", headers, body: JSON.stringify(attempt) });
    const { error, verdict, attempts, best_score: best } = await response.json();
    grade.textContent = error ?? `That was ${verdict}. Attempts: ${attempts}. Best score: ${Math.floor(100 * best)}%.`;
  } catch {
    grade.textContent = "That did not arrive. Hand it in again.";
  }
  grade.scrollIntoView({ block: "nearest" });
}

addEventListener("puzzle-attempt", (event) => handIn(event.detail.attempt));

addEventListener("message", ({ source, origin, data }) => {
  const frame = document.querySelector("iframe");
  if (!frame || source !== frame.contentWindow || origin !== new URL(frame.src).origin) return;
  if (data.type === "puzzle-attempt") handIn(data.attempt);
  if (data.type === "puzzle-resize") frame.height = data.height;
});
