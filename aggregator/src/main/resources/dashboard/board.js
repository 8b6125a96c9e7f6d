// Draws boards. Where two solutions differ, the difference has a shape of its own as well as a colour.

import { h } from "./dom.js";
import { count } from "./format.js";

const CELL = 40;

export const drawBoard = (board) => ({ digits, loop: lines, paths: lines, truths })[board.shape](board);

const picture = (width, height, label, ...parts) =>
  h("svg", { class: "board", viewBox: `-4 -4 ${width + 8} ${height + 8}`, role: "img", "aria-label": label, style: { "max-width": `${Math.max(160, 1.2 * width)}px` } }, parts);

const text = (x, y, size, kind, content) => h("text", { x, y, "font-size": size, class: kind }, content);

const caption = (words) => h("p", { class: "soft" }, words);

/** A Sudoku's frame around whatever `inCell(cell, x, y)` draws. */
export function sudokuGrid({ boxes }, label, inCell) {
  const size = boxes.rows * boxes.columns;
  const side = size * CELL;
  const rules = Array.from({ length: size + 1 }, (_, i) => [
    h("line", { x1: 0, x2: side, y1: i * CELL, y2: i * CELL, class: i % boxes.rows ? "thin" : "thick" }),
    h("line", { y1: 0, y2: side, x1: i * CELL, x2: i * CELL, class: i % boxes.columns ? "thin" : "thick" }),
  ]);
  const cells = Array.from({ length: size * size }, (_, cell) => inCell(cell, (cell % size) * CELL, Math.floor(cell / size) * CELL));
  const isThick = (line) => line.classList.contains("thick");
  return picture(side, side, label, cells, rules.flat().sort((a, b) => isThick(a) - isThick(b)));
}

export const bigDigit = (x, y, kind, symbol) => text(x + CELL / 2, y + CELL / 2, 22, kind, symbol);

/** A cell's candidates, each the larger and darker the more of the weight it has, from 0 to 1. */
export function smallDigits({ boxes, symbols }, x, y, weightOf) {
  const [across, down] = [(CELL - 4) / boxes.columns, (CELL - 4) / boxes.rows];
  return symbols.slice(1).map((symbol, digit) => {
    const weight = weightOf(digit);
    const [left, top] = [x + 2 + (digit % boxes.columns) * across, y + 2 + Math.floor(digit / boxes.columns) * down];
    const size = Math.min(across, down) * (0.6 + 0.6 * Math.sqrt(weight));
    return weight > 0 && h("text", { x: left + across / 2, y: top + down / 2, "font-size": size, opacity: 0.12 + 0.88 * Math.sqrt(weight), class: "found" }, symbol);
  });
}

function digits(board) {
  const { symbols, givens, marks, clash, solutions: [first, second] } = board;
  const differs = (cell) => second && first[cell] !== second[cell];
  const grid = sudokuGrid(board, "The Sudoku", (cell, x, y) => {
    if (differs(cell)) {
      return [
        h("rect", { x, y, width: CELL, height: CELL, class: "differs" }),
        h("line", { x1: x + 8, y1: y + CELL - 8, x2: x + CELL - 8, y2: y + 8, class: "slash" }),
        text(x + 12, y + 13, 15, "found", symbols[first[cell]]),
        text(x + CELL - 12, y + CELL - 12, 15, "found", symbols[second[cell]]),
      ];
    }
    if (givens[cell] > 0) {
      return [clash.includes(cell) && h("circle", { cx: x + CELL / 2, cy: y + CELL / 2, r: 16, class: "clash" }), bigDigit(x, y, "given", symbols[givens[cell]])];
    }
    if (first) return bigDigit(x, y, "found", symbols[first[cell]]);
    return marks.length > 0 && smallDigits(board, x, y, (digit) => (Math.floor(marks[cell] / 2 ** digit) % 2) / 2);
  });
  const different = givens.filter((_, cell) => differs(cell)).length;
  return [grid, caption(["Givens are bold. ", different > 0 && `Two solutions differ in the ${different} split cells.`, clash.length > 0 && "The ringed givens clash."])];
}

function lines({ shape, lattice: { width, height }, points, squares, solutions: [first = [], second = first] }) {
  const margin = shape === "paths" ? CELL / 2 : 0;
  const at = (point) => [margin + (point % width) * CELL, margin + Math.floor(point / width) * CELL];
  const horizontal = (width - 1) * height;
  const edges = first.map((used, edge) => {
    const start = edge < horizontal ? edge + Math.floor(edge / (width - 1)) : edge - horizontal;
    const [[x1, y1], [x2, y2]] = [at(start), at(start + (edge < horizontal ? 1 : width))];
    return (used || second[edge] || null) && h("line", { x1, y1, x2, y2, class: used === second[edge] ? "used" : used ? "only-first" : "only-second" });
  });
  const under = points.map((_, point) => {
    const [x, y] = at(point);
    return margin ? h("rect", { x: x - margin, y: y - margin, width: CELL, height: CELL, class: "thin" }) : h("circle", { cx: x, cy: y, r: 2, class: "dot" });
  });
  const over = points.map((label, point) => {
    const [x, y] = at(point);
    return [
      label && [h("circle", { cx: x, cy: y, r: 14, class: "end" }), text(x, y, label.length > 2 ? 10 : 15, "given", label)],
      squares[point] && text(x + CELL / 2, y + CELL / 2, 20, "given", squares[point]),
    ];
  });
  return [
    picture((width - 1) * CELL + 2 * margin, (height - 1) * CELL + 2 * margin, shape === "loop" ? "The Slitherlink" : "The Numberlink", under, edges, over),
    second !== first && caption("Two solutions: thick lines belong to both, thin ones to the first alone, and dotted ones to the second alone."),
  ];
}

function truths({ names, total, solutions: [first, second] }) {
  const mark = (values, i) => (values[i] ? "✓" : "✕");
  const item = (name, i) => {
    const differs = second && first[i] !== second[i];
    return h("li", { class: differs ? "differs" : first?.[i] === 1 && "holds" }, name, first && ` ${mark(first, i)}`, differs && ` / ${mark(second, i)}`);
  };
  return [
    h("ul", { class: "board truths" }, names.map(item)),
    caption([first ? "✓ is true and ✕ false. " : "No solution is known. ", second && "A variable with two marks differs between two solutions. ", names.length < total && `These are the first ${count(names.length)} of ${count(total)} variables.`]),
  ];
}
