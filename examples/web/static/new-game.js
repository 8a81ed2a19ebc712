// The forms that start a game.

const choices = document.querySelector("#choices");
const { preset, topology, lives, no_guess } = choices.elements;
const capitalized = (name) => name[0].toUpperCase() + name.slice(1);

async function start(event) {
  event.preventDefault();
  const form = event.target;
  const body = new URLSearchParams(new FormData(form));
  const answer = await fetch("/games", { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer: try again." }));
  form.querySelector(".error").textContent = answer.error ?? "";
  if (!answer.address) return;
  if (form === choices) sessionStorage.setItem("choices", body);
  location.assign(answer.address);
}

for (const form of document.forms) form.addEventListener("submit", start);

const offer = await (await fetch("/choices")).json();
const last = new URLSearchParams(sessionStorage.getItem("choices") ?? "");
const addOption = (select, name, label) =>
  select.add(new Option(label, name, false, name === last.get(select.name)));

for (const [name, [rows, cols, mines]] of Object.entries(offer.presets)) {
  addOption(preset, name, `${capitalized(name)}: ${rows}×${cols}, ${mines} mines`);
}
for (const name of offer.topologies) addOption(topology, name, capitalized(name));
lives.max = offer.max_lives;
if (last.has("lives")) {
  lives.value = last.get("lives");
  no_guess.checked = last.has("no_guess");
}
