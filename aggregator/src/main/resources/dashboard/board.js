// Draws boards. Where two solutions differ, the difference has a shape of its own as well as a colour.

import { h } from "./preact.js";
import { count } from "./format.js";
import { marks, markWeights } from "./marks.js";
import { caption, CELL, picture, text, troubleInWords, twoInWords } from "./svg.js";

/** `marked` are the places of the answer at which there is trouble. If it `isKey`, the last solution is the input's own. */
export const drawBoard = (board, { marked = [], ...notes } = {}) => ({ digits, loop: lines, paths: lines, marks, truths })[board.shape](board, marked, notes);

/** BP's weights, in thousandths, by the answer's places and their values. */
export const drawWeights = (board, label, weights, marked = []) =>
  ({ digits: candidates, loop: edgeWeights, paths: edgeWeights, marks: markWeights, truths: truthWeights })[board.shape](board, label, weights, marked);

const SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const INSET = 3;

/** A board's cells, borders, cages and notes, around whatever `inCell(cell, x, y, place)` draws in those that take a digit. */
function frame({ width, cells }, label, marked, inCell) {
  const at = (column, row) => (column >= 0 && column < width && cells[row * width + column]?.tone !== "VOID" && cells[row * width + column]) || null;
  const hasNotes = cells.some(({ tone, note }) => note && tone !== "BLOCK");
  const belowNotes = (x, y) => (hasNotes ? `translate(${x} ${y}) scale(0.72) translate(${-x} ${-y})` : "scale(1)");
  const [under, cages, over, borders] = [[], [], [], []];
  let places = 0;
  cells.forEach(({ tone, region, cage, note }, cell) => {
    if (tone === "VOID") return;
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [x, y] = [column * CELL, row * CELL];
    under.push(h("rect", { x, y, width: CELL, height: CELL, class: `thin ${tone.toLowerCase()}` }));
    const place = tone === "BLOCK" ? -1 : places++;
    if (marked.includes(place)) under.push(h("rect", { x, y, width: CELL, height: CELL, class: "trouble" }));
    over.push(tone === "BLOCK" ? sums(x, y, note) : [h("g", { transform: belowNotes(x + CELL / 2, y + CELL - INSET) }, inCell(cell, x, y, place)), note && text(x + INSET + 1, y + 9, Math.min(10, 58 / note.length), "note", note)]);
    for (const [dx, dy] of SIDES) {
      const other = at(column + dx, row + dy);
      // The side at this distance from the cell's middle, with how far it reaches to either end.
      const side = (distance, reach, kind) =>
        h("line", { x1: x + CELL / 2 + dx * distance + dy * reach(1), y1: y + CELL / 2 + dy * distance + dx * reach(1), x2: x + CELL / 2 + dx * distance - dy * reach(-1), y2: y + CELL / 2 + dy * distance - dx * reach(-1), class: kind });
      if (!other || (other.region !== region && dx + dy > 0)) borders.push(side(CELL / 2, () => CELL / 2, "thick"));
      if (cage >= 0 && other?.cage !== cage) {
        const goesOn = (sign) => at(column + dy * sign, row + dx * sign)?.cage === cage;
        const turnsIn = (sign) => at(column + dy * sign + dx, row + dx * sign + dy)?.cage === cage;
        cages.push(side(CELL / 2 - INSET, (sign) => CELL / 2 + (goesOn(sign) ? turnsIn(sign) * INSET : -INSET), "cage"));
      }
    }
  });
  return picture(width * CELL, (cells.length / width) * CELL, label, under, cages, borders, over);
}

/** A block's sums: that of the run below it, and that of the run to its right. */
function sums(x, y, note) {
  const [down, across] = note.split("\\");
  return note && [h("line", { x1: x, y1: y, x2: x + CELL, y2: y + CELL, class: "slash" }), text(x + 12, y + CELL - 11, 13, "sum", down), text(x + CELL - 12, y + 12, 13, "sum", across)];
}

const bigDigit = (x, y, kind, symbol) => text(x + CELL / 2, y + CELL / 2, 22, kind, symbol);

/** A cell's candidates, each the larger and stronger the more of the weight it has, from 0 to 1. */
function smallDigits({ boxes, symbols }, x, y, weightOf) {
  const [across, down] = [(CELL - 4) / boxes.columns, (CELL - 4) / boxes.rows];
  return symbols.slice(1).map((symbol, digit) => {
    const weight = weightOf(digit);
    const [left, top] = [x + 2 + (digit % boxes.columns) * across, y + 2 + Math.floor(digit / boxes.columns) * down];
    const size = Math.min(across, down) * (0.65 + 0.55 * Math.sqrt(weight));
    return weight > 0 && h("text", { x: left + across / 2, y: top + down / 2, "font-size": size, opacity: 0.45 + 0.55 * Math.sqrt(weight), class: "found" }, symbol);
  });
}

function digits(board, marked, { isKey }) {
  const { symbols, givens, marks, clash, solutions: [first, second] } = board;
  const differs = (cell) => second && first[cell] !== second[cell];
  const grid = frame(board, `The ${board.title}`, marked, (cell, x, y) => {
    if (differs(cell)) {
      return [
        h("rect", { x, y, width: CELL, height: CELL, class: "differs" }),
        h("line", { x1: x + 8, y1: y + CELL - 8, x2: x + CELL - 8, y2: y + 8, class: "slash" }),
        text(x + 12, y + 13, 15, "found", symbols[first[cell]]),
        text(x + CELL - 12, y + CELL - 12, 15, "found", symbols[second[cell]]),
      ];
    }
    if (isKey && givens[cell] > 0 && first[cell] !== givens[cell]) return [h("rect", { x, y, width: CELL, height: CELL, class: "trouble" }), bigDigit(x, y, "found", symbols[first[cell]])];
    if (givens[cell] > 0) {
      return [clash.includes(cell) && h("circle", { cx: x + CELL / 2, cy: y + CELL / 2, r: 16, class: "clash" }), bigDigit(x, y, "given", symbols[givens[cell]])];
    }
    if (first) return bigDigit(x, y, "found", symbols[first[cell]]);
    return marks.length > 0 && smallDigits(board, x, y, (digit) => (Math.floor(marks[cell] / 2 ** digit) % 2) / 2);
  });
  const different = givens.filter((_, cell) => differs(cell)).length;
  return [grid, caption([givens.some(Boolean) && "Givens are bold. ", board.cells.some((cell) => cell.tone === "TINTED") && "No digit repeats along a line of tinted cells. ", different > 0 && (isKey ? "A split cell has the true digit above, and the stored one below. " : `Two solutions differ in the ${different} split cells. `), clash.length > 0 ? "The ringed givens clash." : troubleInWords(marked)])];
}

function lines(board, marked, { isKey }) {
  const [first = [], second = first] = board.solutions;
  const style = (edge) => (first[edge] || second[edge] ? { class: first[edge] === second[edge] ? "used" : first[edge] ? "only-first" : "only-second" } : null);
  return [
    lattice(board, `The ${board.title}`, style, marked),
    second !== first && caption([twoInWords(isKey), "Thick lines belong to both, thin ones to the first alone, and dotted ones to the second alone."]),
    marked.length > 0 && caption(troubleInWords(marked)),
  ];
}

/** A lattice, with a line on each edge that `style(edge)` has attributes for. */
function lattice({ shape, lattice: { width, height }, points, squares }, label, style, marked) {
  const margin = shape === "paths" ? CELL / 2 : 0;
  const at = (point) => [margin + (point % width) * CELL, margin + Math.floor(point / width) * CELL];
  const horizontal = (width - 1) * height;
  const edges = Array.from({ length: horizontal + width * (height - 1) }, (_, edge) => {
    const start = edge < horizontal ? edge + Math.floor(edge / (width - 1)) : edge - horizontal;
    const [[x1, y1], [x2, y2]] = [at(start), at(start + (edge < horizontal ? 1 : width))];
    return [marked.includes(edge) && h("line", { x1, y1, x2, y2, class: "trouble" }), style(edge) && h("line", { x1, y1, x2, y2, ...style(edge) })];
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
  return picture((width - 1) * CELL + 2 * margin, (height - 1) * CELL + 2 * margin, label, under, edges, over);
}

function truths({ names, total, solutions: [first, second] }, marked, { isKey, isUnsat }) {
  const mark = (values, i) => (values[i] ? "✓" : "✕");
  const item = (name, i) => {
    const differs = second && first[i] !== second[i];
    return h("li", { class: marked.includes(i) ? "trouble" : differs ? "differs" : first?.[i] === 1 && "holds" }, name, first && ` ${mark(first, i)}`, differs && ` / ${mark(second, i)}`);
  };
  return [
    h("ul", { class: "board truths" }, names.map(item)),
    caption([first ? "✓ is true and ✕ false. " : isUnsat ? "No choice of values meets every clause. " : "No solution is known. ", second && [twoInWords(isKey), "A variable with two marks differs between them. "], troubleInWords(marked), names.length < total && `These are the first ${count(names.length)} of ${count(total)} variables.`]),
  ];
}

function candidates(board, label, weights, marked) {
  const digits = board.symbols.length - 1;
  return frame(board, label, marked, (cell, x, y, place) => {
    const own = weights.slice(place * digits, (place + 1) * digits);
    if (board.givens[cell] > 0) return bigDigit(x, y, "given", board.symbols[board.givens[cell]]);
    const sure = own.indexOf(1000);
    return sure >= 0 ? bigDigit(x, y, "found", board.symbols[sure + 1]) : smallDigits(board, x, y, (digit) => own[digit] / 1000);
  });
}

function edgeWeights(board, label, weights, marked) {
  const share = (edge) => weights[2 * edge + 1] / 1000;
  return lattice(board, label, (edge) => (share(edge) > 0 ? { class: "used", opacity: 0.1 + 0.9 * share(edge) ** 2, style: { "stroke-width": 1 + 5 * share(edge) } } : null), marked);
}

function truthWeights({ names }, label, weights, marked) {
  const item = (name, i) => h("li", { class: marked.includes(i) ? "trouble" : weights[2 * i + 1] === 1000 && "holds" }, `${name} ${Math.round(weights[2 * i + 1] / 10)}%`);
  return h("ul", { class: "board truths", "aria-label": label }, names.map(item));
}
