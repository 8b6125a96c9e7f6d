// What all drawings of boards are made of.

import { h } from "./preact.js";

export const CELL = 40;

export const picture = (width, height, label, ...parts) =>
  h("svg", { class: "board", viewBox: `-4 -4 ${width + 8} ${height + 8}`, role: "img", "aria-label": label, style: { "max-width": `${Math.max(160, 1.2 * width)}px` } }, parts);

export const text = (x, y, size, kind, content) => h("text", { x, y, "font-size": size, class: kind }, content);

export const caption = (words) => h("p", { class: "soft" }, words);

export const troubleInWords = (marked) => marked.length > 0 && "What is marked in red cannot all hold. ";

export const twoInWords = (isKey) => (isKey ? "The first is the true solution, and the second the stored one. " : "There are two solutions. ");
