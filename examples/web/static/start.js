// Asks the server for a new game, and goes there.

let isStarting = false; // until this page is left, so that a double click starts one game
addEventListener("pageshow", () => (isStarting = false));

/** Calls `onError` if no game is made, with the reason and any next game that stood in the way. */
export async function startGame(fields, onError) {
  if (isStarting) return;
  isStarting = true;
  const answer = await fetch("/games", { method: "POST", body: new URLSearchParams(fields) })
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer: try again." }));
  if (answer.address) return location.assign(answer.address);
  isStarting = false;
  onError(answer.error, answer.next);
}
