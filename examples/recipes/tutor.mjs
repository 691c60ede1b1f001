// Set a puzzle, give a hint, grade two attempts and read a refusal, with fetch. Run it with `node tutor.mjs`.
// A key belongs on a server: for a learner's browser, see docs/exercises.md.

const { PUZZLE_URL = "http://localhost:8000", PUZZLE_API_KEY } = process.env;

async function call(path, body, retries = 3) {
  const headers = PUZZLE_API_KEY ? { Authorization: `Bearer ${PUZZLE_API_KEY}` } : {};
  const response = await fetch(`${PUZZLE_URL}/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (response.ok) return answer;
  const seconds = response.headers.get("Retry-After");
  if (!seconds || retries === 0) throw Object.assign(new Error(answer.detail), { code: answer.code });
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  return call(path, body, retries - 1);
}

const { puzzle } = await call("maze/generate", { seed: "ada", cost: 12 });
const { cost, moves } = await call("maze/solve", puzzle);
console.log(`least cost: ${cost}`);

const hint = await call("maze/hint", { puzzle, moves: moves.slice(0, 5), level: 2 });
console.log(`left after five moves: ${hint.remaining}`);

const { results } = await call("maze/check/batch", { items: [{ puzzle, moves }, { puzzle, answer: cost + 1 }] });
for (const { verdict, diagnosis } of results) console.log("grade:", verdict, ...diagnosis.map(({ code }) => code));

await call("maze/solve", { grid: ["S.", "."] }).catch((error) => console.log(`refused: ${error.code}`));
