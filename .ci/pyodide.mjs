// Play a seeded game in Pyodide, under Node, and print its record.
// Usage: node pyodide.mjs FOLDER, where the folder has node_modules/pyodide and wheels/*.whl.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

const folder = resolve(process.argv[2]);
const pyodide = await createRequire(join(folder, "any.js"))("pyodide").loadPyodide();
for (const name of readdirSync(join(folder, "wheels"))) {
  const bytes = new Uint8Array(readFileSync(join(folder, "wheels", name)));
  pyodide.unpackArchive(bytes.buffer, "wheel");
}
pyodide.runPython(readFileSync(new URL("pyodide_game.py", import.meta.url), "utf8"));
