// Draws the board that the server describes. It knows no rule, and no shape of its own.

const MARGIN = 50; // room for the numbers of rows and columns
const LOOKS = {
  covered: { label: "covered" },
  flagged: { label: "flagged", emblem: "#flag" },
  questioned: { label: "question mark", text: "?" },
  exposed: { label: "known mine", emblem: "#mine" },
  mine: { label: "mine", emblem: "#mine" },
  exploded: { label: "exploded mine", emblem: "#mine" },
  wrong_flag: { label: "wrong flag", emblem: "#wrong-flag" },
};

function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

export class Board {
  /** Row by row. Each has a `position`, and `steps`: the places here that arrows lead to. */
  cells = [];
  cursor = null;
  #svg;
  #looks;
  #advice;
  #byElement = new WeakMap();
  #byPosition = new Map();

  constructor(svg) {
    this.#svg = svg;
    svg.addEventListener("focusin", ({ target }) => this.#setCursor(this.cellOf(target)));
  }

  build({ width, height, shapes, cells, looks }) {
    if (this.cells.length) return; // connected again: keep the focus where it is
    const svg = this.#svg;
    const box = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
    svg.setAttribute("viewBox", box.join(" "));
    svg.style.setProperty("--width", box[2]);
    svg.style.setProperty("--height", box[3]);
    this.#looks = looks;

    const rows = [];
    this.cells = cells.map(([row, col, x, y, shape, steps]) => {
      rows[row] ??= add(svg, "g", { role: "row" });
      const element = add(rows[row], "g", { role: "gridcell", transform: `translate(${x} ${y})` });
      const cell = { position: [row, col], x, y, points: shapes[shape].join(" "), steps, element };
      element.tabIndex = -1;
      this.#byElement.set(element, cell);
      this.#byPosition.set(`${cell.position}`, cell);
      return cell;
    });
    this.#advice = add(svg, "g", { class: "advice", "aria-hidden": true });
    this.#setCursor(this.cells[0]);
    this.cursor.element.focus(); // so that the keys work at once
  }

  at(position) {
    return this.#byPosition.get(`${position}`);
  }

  cellOf(element) {
    return this.#byElement.get(element?.closest("[role=gridcell]"));
  }

  paint(codes) {
    this.#advice.replaceChildren();
    for (const cell of this.cells) {
      const [row, col] = cell.position;
      if (cell.code !== codes[row][col]) this.#paintCell(cell, codes[row][col]);
    }
  }

  press(positions) {
    for (const old of this.#svg.querySelectorAll(".pressed")) old.classList.remove("pressed");
    for (const position of positions) this.at(position).element.classList.add("pressed");
  }

  /** Ring the cell and its clues, and number the rows and columns, which the text refers to. */
  advise({ cell, clues, proved }) {
    this.#advice.replaceChildren();
    for (const clue of clues) this.#ring(this.at(clue), "clue");
    this.#ring(this.at(cell), proved ? "safe" : "guess");

    const mean = (cells, key) => cells.reduce((sum, cell) => sum + cell[key], 0) / cells.length;
    for (const [row, cells] of Map.groupBy(this.cells, ({ position }) => position[0])) {
      add(this.#advice, "text", { x: -MARGIN / 2, y: mean(cells, "y") }, row);
    }
    for (const [col, cells] of Map.groupBy(this.cells, ({ position }) => position[1])) {
      add(this.#advice, "text", { x: mean(cells, "x"), y: -MARGIN / 2 }, col);
    }
  }

  #ring({ x, y, points }, kind) {
    const transform = `translate(${x} ${y}) scale(.9)`;
    add(this.#advice, "polygon", { points, class: kind, transform });
  }

  #paintCell(cell, code) {
    const { element, points, position: [row, col] } = cell;
    const name = this.#looks[code] ?? "open";
    const { label, emblem, text } = LOOKS[name] ?? { label: code || "empty", text: code };
    cell.code = code;
    element.dataset.look = name;
    element.setAttribute("aria-label", `Row ${row}, column ${col}: ${label}`);
    // The polygon stays, since a touch that began on it would end with it.
    const tile = element.firstChild ?? add(element, "polygon", { points });
    tile.nextSibling?.remove();
    if (emblem) add(element, "use", { href: emblem });
    if (text) add(element, "text", { class: `n${code}` }, text);
  }

  #setCursor(cell) {
    if (!cell) return;
    if (this.cursor) this.cursor.element.tabIndex = -1;
    this.cursor = cell;
    cell.element.tabIndex = 0; // the board is one stop for the Tab key
  }
}
