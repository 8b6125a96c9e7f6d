// Draws the pencil puzzles: clues in cells, and an answer's shades, lamps, stars, lines, borders and bridges.

import { h } from "./preact.js";
import { caption, CELL, picture, text, troubleInWords, twoInWords } from "./svg.js";

const RUN = 22;
const BRIDGE_GAP = 4;

const STAR = Array.from({ length: 10 }, (_, i) => [Math.sin((i * Math.PI) / 5), -Math.cos((i * Math.PI) / 5)].map((part) => part * (i % 2 ? 6.5 : 16))).join(" ");

/** What stands in a cell, around its middle. */
const SIGNS = {
  SHADE: () => h("rect", { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, class: "shade" }),
  LAMP: () => h("circle", { r: 12, class: "sign" }),
  STAR: () => h("polygon", { points: STAR, class: "sign" }),
};

export function marks(board, marked, { isKey }) {
  const [first = [], second = first] = board.solutions;
  const look = (place) => {
    if (!first[place] && !second[place]) return null;
    return { owner: first[place] === second[place] ? "both" : first[place] ? "only-first" : "only-second", weight: 1 };
  };
  const hasSigns = board.marks.some(({ ink }) => SIGNS[ink]);
  const hasLines = board.marks.some(({ ink }) => !SIGNS[ink]);
  return [
    draw(board, `The ${board.title}`, look, marked),
    marked.length > 0 && caption(troubleInWords(marked)),
    second !== first &&
      caption([
        twoInWords(isKey),
        hasSigns && "A small mark in a cell's upper left is the first one's alone, and one in its lower right the second one's. ",
        hasLines && "Thin lines are the first one's alone, and dotted ones the second one's.",
      ]),
  ];
}

export const markWeights = (board, label, weights, marked) => draw(board, label, (place) => weights[2 * place + 1] > 0 && { owner: "both", weight: weights[2 * place + 1] / 1000 }, marked);

/** `look(place)` says of a mark whose it is and how sure, or that it is not there. */
function draw(board, label, look, marked) {
  const { lattice: { width, height }, clues, walls, margins } = board;
  const depth = (lists) => Math.max(0, ...lists.map((runs) => runs.length)) * RUN;
  const [left, top] = [depth(margins.slice(0, height)), depth(margins.slice(height))];
  const middle = (cell) => [left + ((cell % width) + 0.5) * CELL, top + (Math.floor(cell / width) + 0.5) * CELL];
  const link = (from, to, shift, attributes) => {
    const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
    const [dx, dy] = y1 === y2 ? [0, shift] : [shift, 0];
    return h("line", { x1: x1 + dx, y1: y1 + dy, x2: x2 + dx, y2: y2 + dy, ...attributes });
  };
  const side = (from, to, attributes) => {
    const [x, y] = middle(to).map((part) => part - CELL / 2);
    return h("line", { x1: x, y1: y, x2: to - from === width ? x + CELL : x, y2: to - from === width ? y : y + CELL, ...attributes });
  };
  const mark = ({ ink, from, to }, place) => {
    const { owner, weight } = look(place) || {};
    if (!owner) return null;
    if (SIGNS[ink]) return sign(ink, middle(from), owner, weight);
    const attributes = { class: owner === "both" ? `used ${ink.toLowerCase()}` : owner, opacity: 0.1 + 0.9 * weight ** 2 };
    if (ink === "BORDER") return side(from, to, attributes);
    const shift = ink === "SECOND_BRIDGE" ? BRIDGE_GAP : ink === "BRIDGE" && look(place + 1) ? -BRIDGE_GAP : 0;
    return link(from, to, shift, attributes);
  };
  const trouble = ({ ink, from, to }) =>
    SIGNS[ink] ? h("rect", { x: middle(from)[0] - CELL / 2, y: middle(from)[1] - CELL / 2, width: CELL, height: CELL, class: "trouble" }) : ink === "BORDER" ? side(from, to, { class: "trouble" }) : link(from, to, 0, { class: "trouble" });
  const upright = (width - 1) * height;
  const wall = (edge) => {
    const from = edge < upright ? edge + Math.floor(edge / (width - 1)) : edge - upright;
    return side(from, from + (edge < upright ? 1 : width), { class: "wall" });
  };
  const margin = (runs, line) =>
    runs.map((run, i) => {
      const back = (runs.length - i - 0.5) * RUN;
      return line < height ? text(left - back, top + (line + 0.5) * CELL, 17, "given", run) : text(left + (line - height + 0.5) * CELL, top - back, 17, "given", run);
    });
  return picture(
    left + width * CELL,
    top + height * CELL,
    label,
    clues.map(({ style }, cell) => h("rect", { x: middle(cell)[0] - CELL / 2, y: middle(cell)[1] - CELL / 2, width: CELL, height: CELL, class: style === "BLOCK" ? "thin block" : "thin" })),
    board.marks.map(mark),
    board.marks.filter((_, place) => marked.includes(place)).map(trouble),
    walls.map(wall),
    h("rect", { x: left, y: top, width: width * CELL, height: height * CELL, class: "wall" }),
    clues.map((clue, cell) => inCell(clue, ...middle(cell))),
    margins.map(margin),
  );
}

function sign(ink, [x, y], owner, weight) {
  const shift = { both: 0, "only-first": -CELL / 4, "only-second": CELL / 4 }[owner];
  return [
    shift !== 0 && h("rect", { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL, class: "differs" }),
    h("g", { transform: `translate(${x + shift} ${y + shift}) scale(${shift ? 0.45 : 0.3 + 0.7 * weight})`, opacity: 0.15 + 0.85 * weight }, SIGNS[ink]()),
  ];
}

function inCell({ style, text: words }, x, y) {
  if (style === "CORNER") return words && text(x - CELL / 2 + 4, y - CELL / 2 + 11, 16, "note", words);
  const isRound = style === "RING" || style === "DISC";
  return [isRound && h("circle", { cx: x, cy: y, r: 14, class: words ? "island" : style.toLowerCase() }), words && text(x, y, Math.min(isRound ? 17 : 20, 58 / words.length), "given", words)];
}
