// Draws the board that the server describes. It knows no rule, and no shape of its own.

import { addSvg } from "./dom.js";
import { Marks } from "./marks.js";

const MARGIN = 12; // room for the marks on the outer cells
const DRAWN_RADIUS = 50; // numbers, emblems and letters are drawn for a cell of this inner radius
const LOOKS = {
  covered: { label: "covered" },
  flagged: { label: "flagged", emblem: "#flag" },
  questioned: { label: "question mark", text: "?" },
  exposed: { label: "known mine", emblem: "#mine" },
  mine: { label: "mine", emblem: "#mine" },
  exploded: { label: "exploded mine", emblem: "#mine" },
  wrong_flag: { label: "wrong flag", emblem: "#wrong-flag" },
};

/** Shade each edge that the board goes on past, since a phone shows no scrollbars. */
function shadeEdges(frame) {
  frame.onscroll = () => {
    const { scrollLeft: left, scrollTop: top, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
    const [right, bottom] = [scrollWidth - clientWidth - left, scrollHeight - clientHeight - top];
    const edges = [[left, "20px 0"], [right, "-20px 0"], [top, "0 20px"], [bottom, "0 -20px"]];
    const shadows = edges.filter(([hidden]) => hidden > 2).map(([, offset]) => `inset ${offset} 14px -14px`);
    frame.parentElement.style.setProperty("--shadows", shadows.join());
  };
  for (const element of [frame, frame.firstChild]) new ResizeObserver(frame.onscroll).observe(element);
}

export class Board {
  /** Row by row. Each has a `position`, a `look`, and `steps`: the places here that arrows lead to. */
  cells = [];
  cursor = null;
  marks;
  #svg;
  #looks;
  #outlinesNeighbors;
  #byElement = new WeakMap();
  #byPosition = new Map();

  constructor(svg) {
    this.#svg = svg;
    svg.addEventListener("focusin", ({ target }) => this.#setCursor(this.cellOf(target)));
    shadeEdges(svg.parentElement);
  }

  build({ width, height, cells, looks, rules }) {
    if (this.cells.length) return; // connected again: keep the focus where it is
    const svg = this.#svg;
    const box = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
    svg.setAttribute("viewBox", box.join(" "));
    svg.style.setProperty("--width", box[2]);
    svg.style.setProperty("--height", box[3]);
    this.#looks = looks;

    const rows = [];
    this.cells = cells.map(([row, col, x, y, radius, corners, steps, neighbors]) => {
      rows[row] ??= addSvg(svg, "g", { role: "row" });
      const element = addSvg(rows[row], "g", { role: "gridcell", transform: `translate(${x} ${y})` });
      const cell = { position: [row, col], scale: radius / DRAWN_RADIUS, x, y, points: corners.join(" "), steps, neighbors, element };
      element.tabIndex = -1;
      element.style.setProperty("--scale", cell.scale);
      this.#byElement.set(element, cell);
      this.#byPosition.set(`${cell.position}`, cell);
      return cell;
    });
    this.#outlinesNeighbors = Boolean(rules.touching); // among squares and hexagons, anyone can see them
    this.marks = new Marks(svg);
    this.focus(this.cells[0]);
  }

  at(position) {
    return this.#byPosition.get(`${position}`);
  }

  cellOf(element) {
    return this.#byElement.get(element?.closest("[role=gridcell]"));
  }

  /** Move the cursor, and the focus with it. */
  focus(cell, how) {
    this.#setCursor(cell);
    cell?.element.focus(how);
  }

  bringIntoView(cell) {
    this.focus(cell, { preventScroll: true });
    cell.element.scrollIntoView({ block: "center", inline: "center" });
  }

  neighborsOf(cell) {
    return cell.neighbors.map((place) => this.cells[place]);
  }

  outlineNeighbors(cell) {
    const neighbors = cell && this.#outlinesNeighbors ? this.neighborsOf(cell) : [];
    this.marks.show("touching", neighbors.map((neighbor) => ({ cell: neighbor })));
  }

  paint({ codes, start }) {
    this.marks.show("start", start ? [{ cell: this.at(start), kind: "safe" }] : []);
    for (const cell of this.cells) {
      const [row, col] = cell.position;
      if (cell.code !== codes[row][col]) this.#paintCell(cell, codes[row][col]);
    }
  }

  press(positions) {
    for (const old of this.#svg.querySelectorAll(".pressed")) old.classList.remove("pressed");
    for (const position of positions) this.at(position).element.classList.add("pressed");
  }

  #paintCell(cell, code) {
    const { element, points, position: [row, col] } = cell;
    const name = this.#looks[code] ?? "open";
    const { label, emblem, text } = LOOKS[name] ?? { label: code || "empty", text: code };
    cell.code = code;
    cell.look = element.dataset.look = name;
    element.setAttribute("aria-label", `Row ${row}, column ${col}: ${label}`);
    // The polygon stays, since a touch that began on it would end with it.
    const tile = element.firstChild ?? addSvg(element, "polygon", { points });
    tile.nextSibling?.remove();
    if (emblem) addSvg(element, "use", { href: emblem });
    if (text) addSvg(element, "text", { class: `n${code}` }, text);
  }

  #setCursor(cell) {
    if (!cell) return;
    if (this.cursor) this.cursor.element.tabIndex = -1;
    this.cursor = cell;
    cell.element.tabIndex = 0; // the board is one stop for the Tab key
    this.marks.show("cursor", [{ cell }]);
    this.outlineNeighbors(cell);
  }
}
