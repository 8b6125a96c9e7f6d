// Draws boards. Where two solutions differ, the difference has a shape of its own as well as a colour.

import { h } from "./preact.js";
import { count } from "./format.js";

const CELL = 40;

/** `marked` are the places of the answer at which there is trouble. If it `isStored`, the last solution is the input's own. */
export const drawBoard = (board, { marked = [], ...notes } = {}) => (board.figure ? (board.figure.symbols.length > 0 ? digits : marks) : truths)(board, marked, notes);

/** BP's weights, in thousandths, by the answer's places and their values. */
export function drawWeights({ figure, names }, label, weights, marked = []) {
  if (!figure) {
    const item = (name, i) => h("li", { class: marked.includes(i) ? "trouble" : weights[2 * i + 1] === 1000 && "holds" }, `${name} ${Math.round(weights[2 * i + 1] / 10)}%`);
    return h("ul", { class: "board truths", "aria-label": label }, names.map(item));
  }
  const { length } = figure.symbols;
  const look = (i) => weights[2 * i + 1] > 0 && { owner: "both", weight: weights[2 * i + 1] / 1000 };
  return frame(figure, label, marked, (place, i) => (length > 0 ? candidates(figure, place, weights.slice(i * length, (i + 1) * length)) : mark(place, look(i), look(i + 1))));
}

const text = (x, y, size, kind, content, more) => h("text", { x, y, "font-size": size, class: kind, ...more }, content);

const shape = ({ style, path, x, y, size, text: words }) => (words ? text(x, y, size, style, words) : path && h("path", { d: path, class: style }));

const cell = ({ x, y }, kind) => h("rect", { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL, class: kind });

const around = (x, y, scale, shift = 0) => `translate(${x + shift} ${y + shift}) scale(${scale}) translate(${-x} ${-y})`;

const caption = (words) => h("p", { class: "soft" }, words);

const troubleInWords = (marked) => marked.length > 0 && "What is marked in red cannot all hold. ";

const twoInWords = (isStored) => (isStored ? "The first is the true solution, and the second the stored one. " : "There are two solutions. ");

const has = (shapes, kind) => shapes.some(({ style }) => style === kind);

/** The figure, with whatever `atPlace(place, index)` draws for the answer. */
function frame({ width, height, under, over, places }, label, marked, atPlace, extra = []) {
  const trouble = (place) => (place.isLine ? h("path", { d: place.path, class: "trouble" }) : cell(place, "trouble"));
  return h(
    "svg",
    { class: "board", viewBox: `-4 -4 ${width + 8} ${height + 8}`, role: "img", "aria-label": label, style: { "max-width": `${Math.max(160, 1.2 * width)}px` } },
    under.map(shape),
    places.map(atPlace),
    marked.map((index) => trouble(places[index])),
    over.map(shape),
    extra.map(shape),
  );
}

/** A digit leaves room for the notes in the cells' corners, if there are any. */
const inCell = ({ over }, { x, y }, ...parts) => h("g", { transform: has(over, "note") ? around(x, y + CELL / 2 - 3, 0.72) : null }, parts);

const bigDigit = (figure, place, kind, digit) => inCell(figure, place, text(place.x, place.y, 22, kind, figure.symbols[digit - 1] ?? "?"));

/** A cell's candidates, each the larger and stronger the more of the weight it has. */
function candidates(figure, place, weights) {
  const { symbols, columns } = figure;
  const sure = place.given || weights.indexOf(1000) + 1;
  if (sure > 0) return bigDigit(figure, place, place.given ? "given" : "found", sure);
  const [across, down] = [(CELL - 4) / columns, (CELL - 4) / Math.ceil(symbols.length / columns)];
  const small = (symbol, digit) => {
    const strength = Math.sqrt(weights[digit] / 1000);
    const [x, y] = [place.x + 2 - CELL / 2 + ((digit % columns) + 0.5) * across, place.y + 2 - CELL / 2 + (Math.floor(digit / columns) + 0.5) * down];
    return strength > 0 && text(x, y, Math.min(across, down) * (0.65 + 0.55 * strength), "found", symbol, { opacity: 0.45 + 0.55 * strength });
  };
  return inCell(figure, place, symbols.map(small));
}

function digits({ figure, solutions: [first, second] }, marked, { isStored }) {
  const differs = (i) => second && first[i] !== second[i];
  const atPlace = (place, i) => {
    const { x, y, given } = place;
    if (differs(i)) {
      const halves = [text(x - 8, y - 7, 15, "found", figure.symbols[first[i] - 1]), text(x + 8, y + 8, 15, "found", figure.symbols[second[i] - 1])];
      return [cell(place, "differs"), inCell(figure, place, h("path", { d: `M${x - 12} ${y + 12}l24 -24`, class: "slash" }), halves)];
    }
    if (isStored && given > 0 && first[i] !== given) return [cell(place, "trouble"), bigDigit(figure, place, "found", first[i])];
    return given > 0 ? bigDigit(figure, place, "given", given) : first && bigDigit(figure, place, "found", first[i]);
  };
  const different = figure.places.filter((_, i) => differs(i)).length;
  return [
    frame(figure, `The ${figure.title}`, marked, atPlace, first ? [] : figure.unsolved),
    caption([
      figure.places.some(({ given }) => given > 0) && "Givens are bold. ",
      has(figure.under, "tinted") && "No digit repeats along a line of tinted cells. ",
      different > 0 && (isStored ? "A split cell has the true digit above, and the stored one below. " : `Two solutions differ in the ${different} split cells. `),
      has(figure.over, "clash") ? "The ringed givens clash." : troubleInWords(marked),
    ]),
  ];
}

/** `look` says of a mark whose it is and how sure, or that it is not there. `next` says the same of the next place. */
function mark(place, look, next) {
  if (!look) return null;
  const { owner, weight } = look;
  if (place.isLine) return h("path", { d: (next && place.shifted) || place.path, class: owner === "both" ? `used ${place.style}` : owner, opacity: 0.1 + 0.9 * weight ** 2 });
  const shift = { both: 0, "only-first": -CELL / 4, "only-second": CELL / 4 }[owner];
  const transform = around(place.x, place.y, shift ? 0.45 : 0.3 + 0.7 * weight, shift);
  return [shift !== 0 && cell(place, "differs"), h("path", { d: place.path, class: place.style === "shade" ? "shade" : "sign", transform, opacity: 0.15 + 0.85 * weight })];
}

function marks({ figure, solutions: [first = [], second = first] }, marked, { isStored }) {
  const look = (i) => (first[i] > 0 || second[i] > 0) && { owner: first[i] === second[i] ? "both" : first[i] ? "only-first" : "only-second", weight: 1 };
  return [
    frame(figure, `The ${figure.title}`, marked, (place, i) => mark(place, look(i), look(i + 1))),
    marked.length > 0 && caption(troubleInWords(marked)),
    second !== first &&
      caption([
        twoInWords(isStored),
        figure.places.some(({ isLine }) => !isLine) && "A small mark in a cell's upper left is the first one's alone, and one in its lower right the second one's. ",
        figure.places.some(({ isLine }) => isLine) && "Thin lines are the first one's alone, and dotted ones the second one's.",
      ]),
  ];
}

function truths({ names, total, solutions: [first, second] }, marked, { isStored, isUnsat }) {
  const sign = (values, i) => (values[i] ? "✓" : "✕");
  const item = (name, i) => {
    const differs = second && first[i] !== second[i];
    return h("li", { class: marked.includes(i) ? "trouble" : differs ? "differs" : first?.[i] === 1 && "holds" }, name, first && ` ${sign(first, i)}`, differs && ` / ${sign(second, i)}`);
  };
  return [
    h("ul", { class: "board truths" }, names.map(item)),
    caption([
      first ? "✓ is true and ✕ false. " : isUnsat ? "No choice of values meets every clause. " : "No solution is known. ",
      second && [twoInWords(isStored), "A variable with two marks differs between them. "],
      troubleInWords(marked),
      names.length < total && `These are the first ${count(names.length)} of ${count(total)} variables.`,
    ]),
  ];
}
