// The forms that start a game. They begin with the choices of this tab's last one.

import { $, make } from "./dom.js";
import { lastGame } from "./memory.js";
import { startGame } from "./start.js";

const AS_BEFORE = "as-before"; // a size or a board that came from a share code, and has no name
const { preset, topology, referee, lives, no_guess } = $("#choices").elements;
const option = (name, label) => new Option(label[0].toUpperCase() + label.slice(1), name);
let previous = null;
let despite = ""; // the next game that this player has been told of

function submit(event) {
  event.preventDefault();
  const error = event.target.querySelector(".error");
  const fields = Object.fromEntries(new FormData(event.target));
  if (previous) Object.assign(fields, { previous: previous.id, despite });
  if (previous?.hadFriends && $("#offer input").checked) fields.offer = "on";
  error.textContent = "";
  startGame(fields, (reason, next) => {
    error.textContent = reason;
    if (next) {
      despite = next;
      error.append(" ", make("a", "Join it", { href: `/games/${next}` }), ", or press again to offer yours instead.");
    }
    error.parentElement.lastElementChild.scrollIntoView({ block: "nearest" }); // the button below it
  });
}

function fill(choices) {
  previous = lastGame.read();
  topology.replaceChildren(...Object.keys(choices.boards).map((name) => option(name, name)));
  referee.replaceChildren(
    option("", "none"),
    ...Object.entries(choices.referees).map(([name, rule]) =>
      option(name, rule ? `${name}: ${rule}` : name),
    ),
  );
  lives.max = choices.max_lives;
  $("#offer").hidden = !previous?.hadFriends;
  if (previous) choose(previous.rules);
  topology.onchange = () => offerSizes(choices.boards[topology.value], preset.value);
  offerSizes(choices.boards[topology.value], previous?.rules.preset ?? AS_BEFORE);
  for (const button of document.querySelectorAll("button")) button.disabled = false;
}

/** Each board has its own counts of mines. One with no name has no levels, and keeps its size. */
function offerSizes(levels, wanted) {
  const sizes = Object.entries(levels ?? {}).map(([name, size]) => option(name, `${name}: ${size}`));
  const rules = previous?.rules;
  if (rules && !(levels && rules.preset)) sizes.push(option(AS_BEFORE, `as before: ${rules.size}`));
  preset.replaceChildren(...sizes);
  if (sizes.some(({ value }) => value === wanted)) preset.value = wanted;
}

function choose(rules) {
  if (!rules.topology) topology.add(option(AS_BEFORE, `as before: ${rules.board}`));
  topology.value = rules.topology ?? AS_BEFORE;
  referee.value = rules.referee ?? "";
  lives.value = rules.lives;
  no_guess.checked = rules.no_guess;
}

$("#not-found").hidden = location.pathname === "/"; // this page is served for a wrong address too
for (const form of document.forms) form.addEventListener("submit", submit);

try {
  const choices = await (await fetch("/choices")).json();
  fill(choices);
  addEventListener("pageshow", ({ persisted }) => persisted && fill(choices));
} catch {
  $("#choices .error").textContent = "The server did not answer: reload this page.";
}
