// The buttons that copy the game's address and its share code.

import { $ } from "./dom.js";
import { notify } from "./messages.js";

async function copy(text, name, use) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`The ${name} is copied. ${use}`);
  } catch {
    // Only HTTPS and localhost have a clipboard, so friends on one network have none.
    $("#copy-by-hand span").textContent = `Copy this ${name}. ${use}`;
    $("#copy-by-hand input").value = text;
    $("#copy-by-hand").showModal();
  }
}

$("#invite").onclick = () => copy(location.href, "address", "Whoever has it can join.");
$("#copy").onclick = () => copy($("#code").value, "code", "It deals this board again.");
for (const field of document.querySelectorAll("input[readonly]")) field.onfocus = () => field.select();
