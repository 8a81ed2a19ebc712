// The options under Help. Each box is named for the switch that it sets in a press.

import { savedOptions } from "./memory.js";

const boxes = [...document.querySelectorAll("#options input")];

export const options = () => Object.fromEntries(boxes.map((box) => [box.name, box.checked]));

for (const box of boxes) box.onchange = () => savedOptions.write(options());
// Another tab may have changed them.
for (const type of ["pageshow", "storage"]) {
  addEventListener(type, () => {
    for (const box of boxes) box.checked = savedOptions.read()?.[box.name] === true;
  });
}
