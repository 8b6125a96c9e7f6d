// Shows the boards that the aggregator has drawn, and draws BP's weights on them.

import { count } from "./format.js";
import { useState } from "./hooks.js";
import { h } from "./preact.js";
import { Zoom } from "./zoom.js";

const CELL = 40;

/** For a kind without a board, `marked` are the variables at which there is trouble. If it `isStored`, the last solution is the input's own. */
export function Board({ name, view, marked = [], ...notes }) {
  const [isSolved, setSolved] = useState(true);
  if (!view.svg) return truths(view, marked, notes);
  const tools = view.unsolved && h("label", { class: "flag" }, h("input", { type: "checkbox", name: "solution", checked: isSolved, onChange: () => setSolved(!isSolved) }), "Solution");
  return [h(Zoom, { name, view, tools }, drawn("div", (!isSolved && view.unsolved) || view.svg)), view.legend && isSolved && caption(view.legend)];
}

/** BP's weights, in thousandths, by the answer's places and their values. */
export function drawWeights(view, label, weights, marked = []) {
  const { frame, names } = view;
  if (!frame) {
    const item = (name, i) => h("li", { class: marked.includes(i) ? "trouble" : weights[2 * i + 1] === 1000 && "holds" }, `${name} ${Math.round(weights[2 * i + 1] / 10)}%`);
    return h("ul", { class: "board truths", "aria-label": label }, names.map(item));
  }
  const { viewBox, under, over, places, symbols } = frame;
  const length = symbols.length || places[0]?.choices.length;
  const atPlace = (place, i) => {
    if (!length) return mark(place, weights[2 * i + 1] / 1000, weights[2 * i + 3] > 0);
    const own = weights.slice(i * length, (i + 1) * length);
    return symbols.length > 0 ? candidates(frame, place, own) : place.choices.map((markup, value) => own[value] > 0 && drawn("g", markup, { opacity: 0.1 + 0.9 * (own[value] / 1000) ** 2 }));
  };
  const picture = h("svg", { class: "board", viewBox, role: "img", "aria-label": label }, drawn("g", under), places.map(atPlace), marked.map((index) => trouble(places[index])), drawn("g", over));
  return h(Zoom, { name: label, view }, picture);
}

/** The aggregator has escaped every text in its markup. */
const drawn = (tag, markup, more) => h(tag, { dangerouslySetInnerHTML: { __html: markup }, ...more });

const text = (x, y, size, kind, content, more) => h("text", { x, y: y + 0.35 * size, "font-size": size, class: kind, ...more }, content);

const trouble = ({ isLine, path, x, y }) => (isLine ? h("path", { d: path, class: "trouble" }) : h("rect", { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL, class: "trouble" }));

const around = (x, y, scale) => `translate(${x} ${y}) scale(${scale}) translate(${-x} ${-y})`;

const caption = (words) => h("p", { class: "soft" }, words);

/** A cell's candidates, each the larger and stronger the more of the weight it has. They leave room for any notes in the cells' corners. */
function candidates({ symbols, columns, hasNotes }, place, weights) {
  const sure = place.given || weights.indexOf(1000) + 1;
  const [across, down] = [(CELL - 4) / columns, (CELL - 4) / Math.ceil(symbols.length / columns)];
  const small = (symbol, digit) => {
    const strength = Math.sqrt(weights[digit] / 1000);
    const [x, y] = [place.x + 2 - CELL / 2 + ((digit % columns) + 0.5) * across, place.y + 2 - CELL / 2 + (Math.floor(digit / columns) + 0.5) * down];
    return strength > 0 && text(x, y, Math.min(across, down) * (0.65 + 0.55 * strength), "found", symbol, { opacity: 0.45 + 0.55 * strength });
  };
  const digits = sure > 0 ? text(place.x, place.y, 22, place.given ? "given" : "found", symbols[sure - 1]) : symbols.map(small);
  return h("g", { transform: hasNotes ? around(place.x, place.y + CELL / 2 - 3, 0.72) : null }, digits);
}

/** A line makes room if the next place has one beside it. */
function mark(place, weight, hasNext) {
  if (weight === 0) return null;
  if (place.isLine) return h("path", { d: (hasNext && place.shifted) || place.path, class: `used ${place.style}`, opacity: 0.1 + 0.9 * weight ** 2 });
  return h("path", { d: place.path, class: place.style === "shade" ? "shade" : "sign", transform: around(place.x, place.y, 0.3 + 0.7 * weight), opacity: 0.15 + 0.85 * weight });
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
      second && [isStored ? "The first is the true solution, and the second the stored one. " : "Two of its solutions are shown. ", "A variable with two marks differs between them. "],
      marked.length > 0 && "What is marked in red cannot all hold. ",
      names.length < total && `These are the first ${count(names.length)} of ${count(total)} variables.`,
    ]),
  ];
}
