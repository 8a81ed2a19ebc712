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

// This page's address is of no use to friends if it names the player's own machine.
const isLocal = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
const origins = isLocal ? fetch("/origins").then((response) => response.json()).catch(() => []) : [location.origin];

$("#invite").onclick = async () => {
  const all = await origins;
  let use = "Whoever has it can join.";
  if (isLocal) use = `Friends on your network join at ${all.join(" or ")}.`;
  if (!all.length) use = "It works only on this computer, unless the server is started with --host 0.0.0.0.";
  copy((all[0] ?? location.origin) + location.pathname, "address", use);
};
$("#copy").onclick = () => copy($("#code").value, "code", "It deals this board again.");
for (const field of document.querySelectorAll("input[readonly]")) field.onfocus = () => field.select();
