// Steps through BP's iterations on a puzzle.

import { amend } from "./address.js";
import { drawWeights } from "./board.js";
import { Chart } from "./chart.js";
import { counted } from "./format.js";
import { useEffect, useState } from "./hooks.js";
import { card, loaded, nothing, select } from "./layout.js";
import { useGet, useSettled } from "./load.js";
import { h } from "./preact.js";
import { named } from "./record.js";
import { isLarge } from "./zoom.js";

const METHODS = ["boolean", "max-product", "sum-product", "fractional", "survey"];
const FRAME_MILLIS = 250;
const LEAST_RESIDUAL = 1e-17;

export function Stepper({ run, address, row, board, query, path }) {
  const method = [query.get("bp"), run.bp_method].find((name) => METHODS.includes(name)) ?? METHODS[0];
  const trace = useGet(`${address}/bp?bp=${method}`);
  return card(
    "BP step by step",
    select("Method", "method", method, METHODS.map((name) => [name, name]), (bp) => amend(path, { bp, step: null })),
    loaded(trace, (trace) => (trace.weights.length > 0 ? h(Film, { key: method, run, row, board, trace, method, path, start: Number(query.get("step")) || 0 }) : nothing("This puzzle is too large to be stepped through.")), "Running BP"),
  );
}

function Film({ run, row, board, trace, method, path, start }) {
  const last = trace.weights.length - 1;
  const [step, setStep] = useState(Math.max(0, Math.min(last, Math.floor(start))));
  const [isPlaying, setPlaying] = useState(false);
  const settled = useSettled(step, FRAME_MILLIS / 2);
  useEffect(() => void (settled !== start && amend(path, { bp: method, step: settled })), [settled]);
  useEffect(() => {
    if (!isPlaying || step === last) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), FRAME_MILLIS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  const play = () => {
    if (!isPlaying && step === last) setStep(0);
    setPlaying(!isPlaying);
  };
  const move = (words, label, to) => h("button", { "aria-label": label, "aria-disabled": to < 0 || to > last, onClick: () => setStep(Math.max(0, Math.min(last, to))) }, words);
  const trouble = step === last ? trace.contradiction : null;
  const residuals = trace.residuals.slice(1);
  return h(
    "div",
    { class: "cards" },
    h("div", { class: isLarge(board) ? "stack wide" : "stack", "data-film": "" }, drawWeights(board, `The candidates after iteration ${step}`, trace.weights[step], trouble?.first)),
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        move("‹", "Step back", step - 1),
        h("button", { class: "play", onClick: play }, isPlaying ? "Pause" : "Play"),
        move("›", "Step on", step + 1),
        h("input", { type: "range", min: 0, max: last, value: step, "aria-label": "Iteration", onInput: (event) => setStep(Number(event.target.value)) }),
      ),
      h("p", { "data-step": "" }, `Iteration ${step} of ${last}`, step > 0 && `, residual ${trace.residuals[step].toExponential(3)}`),
      h("p", {}, ending(trace, row)),
      h(Chart, {
        title: "The residual after each iteration",
        x: "iteration",
        series: [{ points: residuals.map((residual, i) => ({ x: i + 1, value: Math.log10(Math.max(residual, LEAST_RESIDUAL)), fields: [["residual", residual]] })) }],
        yRange: (least, most) => [Math.min(-5, least), Math.max(0, most)],
        yText: (power) => (10 ** power).toExponential(1),
        yTick: (power) => `1e${power}`,
      }),
      nothing(!board.svg ? "Each variable shows its weight for true. " : "The more weight, the larger and stronger it is drawn. ", discrepancy(run, row, method, last)),
    ),
  );
}

function ending({ status, reason, contradiction }, row) {
  if (contradiction?.count > 0) return `BP ends refuted: its last step meets a contradiction at ${named(contradiction)}, marked in red.`;
  if (status === "refuted") return "BP ends refuted: what is left breaks a rule of the whole puzzle.";
  return `BP ends ${status}${reason && ` (${reason})`}.${row.verdict === "unsat" ? " It does not see that this puzzle has no solution." : ""}`;
}

/** Why these steps may be more or fewer than the row's `bp_iterations`. */
function discrepancy(run, row, method, steps) {
  if (method !== run.bp_method) return run.bp_method === "none" ? "The run itself had no BP." : `The run itself used ${run.bp_method}.`;
  if (row.bp_iterations == null || row.bp_iterations === steps) return null;
  const own = `The run counted ${counted(row.bp_iterations, "iteration")}: `;
  if (method === "boolean") return `${own}its fast solver groups the same conclusions into other rounds.`;
  return own + (run.settings.decimate === "true" ? "it went on to decimate, which is not shown here." : "each has its own time limit, and at most 500 are shown here.");
}
