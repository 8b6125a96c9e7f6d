// The frame around a drawn board: its size, and the way off the page.

import { useRef, useState } from "./hooks.js";
import { h } from "./preact.js";
import { saveSvg } from "./save.js";

const STEP = 1.3;

/** At first a board fills its room, within these scales. Below the least, its clues could not be read. */
const [LEAST, MOST] = [0.55, 1.25];

/** A board that is wider takes a whole row of the page. */
export const isLarge = ({ width }) => width > 600;

/** `view` has the board's own size. `tools` stand beside the buttons. */
export function Zoom({ name, view: { width, height }, tools, children }) {
  const [scale, setScale] = useState(null);
  const sheet = useRef();
  const picture = () => sheet.current.querySelector("svg");
  const zoom = (factor) => setScale(Math.max(0.05, Math.min(6, (factor * picture().getBoundingClientRect().width) / width)));
  const room = `min(100%, ${(84 * width) / height}vh, ${MOST * width}px)`;
  const size = scale == null ? `max(${LEAST * width}px, ${room})` : scale === "fit" ? room : `${scale * width}px`;
  return [
    h(
      "div",
      { class: "row tools" },
      h("button", { "aria-label": "Zoom out", onClick: () => zoom(1 / STEP) }, "−"),
      h("button", { "aria-label": "Zoom in", onClick: () => zoom(STEP) }, "+"),
      h("button", { onClick: () => setScale("fit") }, "Fit"),
      h("button", { onClick: () => saveSvg(picture(), name) }, "Save as SVG"),
      tools,
    ),
    h("div", { class: "sheet", ref: sheet, tabindex: 0, "aria-label": name }, h("div", { style: { width: size } }, children)),
  ];
}
