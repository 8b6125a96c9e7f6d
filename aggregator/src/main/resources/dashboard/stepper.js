// Steps through BP's iterations on a puzzle.

import { get, runPath } from "./api.js";
import { drawWeights } from "./board.js";
import { chart } from "./chart.js";
import { card, h, show } from "./dom.js";

const METHODS = ["boolean", "max-product", "sum-product", "fractional", "survey"];
const FRAME_MILLIS = 250;
const LEAST_RESIDUAL = 1e-17;

export function stepper(run, index, board, query) {
  const chosen = [query.get("bp"), run.bp_method].find((name) => METHODS.includes(name)) ?? METHODS[0];
  const method = h("select", { onchange: () => load(0) }, METHODS.map((name) => h("option", { selected: name === chosen }, name)));
  const slider = h("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": "Iteration", oninput: draw });
  const play = h("button", { onclick: toggle }, "Play");
  const [grid, position, outcome] = [h("div"), h("p", { "data-step": "" }), h("p", { class: "soft" })];
  const residuals = chart({ title: "The residual after each iteration", x: "iteration", series: ["residual"], yRange: (_, least) => [Math.min(-1, Math.floor(least)), 0], yText: (power) => (10 ** power).toExponential(0) });
  let trace, timer;

  async function load(step) {
    try {
      trace = await get(`${runPath(run.id)}/results/${index}/bp?bp=${method.value}`);
    } catch (error) {
      return show(outcome, error.message);
    }
    slider.max = trace.weights.length - 1;
    slider.value = step;
    const later = trace.residuals.slice(1);
    residuals.plot(later.map((_, i) => i + 1), later.map((residual) => Math.log10(Math.max(residual, LEAST_RESIDUAL))));
    show(outcome, `BP ends ${trace.status}${trace.reason && ` (${trace.reason})`}. ${board.shape === "truths" ? "Each variable shows its weight for true." : `A ${board.shape === "marks" ? "mark" : "candidate"} is drawn larger and darker the more weight it has.`}`);
    draw();
  }

  function draw() {
    const step = Number(slider.value);
    grid.replaceChildren(drawWeights(board, `The candidates after iteration ${step}`, trace.weights[step]));
    show(position, `Iteration ${step} of ${slider.max}`, step > 0 && `, residual ${trace.residuals[step].toExponential(3)}`);
    if (step > 0 || query.has("bp") || method.value !== chosen) {
      history.replaceState(null, "", `#/runs/${run.id}/results/${index}?bp=${method.value}&step=${step}`);
    }
  }

  function toggle() {
    clearInterval(timer);
    if (!timer && slider.value === slider.max) slider.value = 0;
    timer = timer ? null : setInterval(advance, FRAME_MILLIS);
    play.textContent = timer ? "Pause" : "Play";
  }

  function advance() {
    if (slider.value === slider.max || !slider.isConnected) return toggle();
    slider.stepUp();
    draw();
  }

  load(query.get("step") ?? 0);
  const controls = h("div", { class: "row" }, h("label", { class: "row" }, "Method", method), play, slider);
  return card("BP step by step", h("div", { class: "cards" }, grid, h("div", { class: "stack" }, controls, position, residuals, outcome)));
}
