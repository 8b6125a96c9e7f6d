// The small pieces that several views share.

import { h, table } from "./dom.js";
import { count, percent, sum } from "./format.js";

const STATE_MARKS = { running: "▶", done: "✓", cancelled: "■", failed: "✕" };

export const state = (run) => h("span", { class: `badge ${run.state}` }, `${STATE_MARKS[run.state]} ${run.state}`);

export const verdict = (name) => h("span", { class: "verdict" }, h("i", { class: `swatch ${name}` }), name);

export const figure = (title, value, note) =>
  h("div", { class: "figure", "data-figure": title }, h("span", {}, title), h("strong", {}, value), h("small", {}, note));

export const meter = (part, whole, kind = "plain") =>
  h("div", { class: "bar" }, h("i", { class: kind, style: { width: `${whole > 0 ? (100 * part) / whole : 0}%` } }));

/** The verdicts side by side; what is not stored yet stays empty. */
export function verdictBar(run) {
  const parts = Object.entries(run.verdicts).filter(([, n]) => n > 0);
  const words = parts.map(([name, n]) => `${count(n)} ${name}`).join(", ") || "no results yet";
  return h(
    "div",
    { class: "bar", role: "img", "aria-label": words, title: words },
    parts.map(([name, n]) => h("i", { class: name, style: { width: `${(100 * n) / run.total}%` } })),
  );
}

/** A table of counts with their shares. */
export function shares(heading, counts, name = (key) => key, kind = () => "plain") {
  const total = sum(counts);
  return table(
    [heading, "#Puzzles", "#Share", ""],
    Object.entries(counts).map(([key, n]) => [name(key), count(n), percent(n, total), meter(n, total, kind(key))]),
  );
}

export const verdictKey = () =>
  h("p", { class: "row soft" }, ["unique", "multiple", "unsat", "solved", "unknown", "invalid"].map(verdict));

export const nothing = (words) => h("p", { class: "soft" }, words);

export const recordLink = (id, row) => h("a", { href: `#/runs/${id}/results/${row.index}` }, `#${count(row.index)}`);

/** Where a record is in the user's files. */
export const place = (row) =>
  h("span", { class: "name", title: row.source }, row.source && `${row.source.split("/").at(-1)}:${row.line}`, row.label && h("small", {}, ` ${row.label}`));

export const bpOutcome = (row) =>
  row.bp_status && [row.bp_status === "unknown" ? `– ${row.bp_reason}` : `✓ ${row.bp_status}`, h("small", {}, ` after ${row.bp_iterations}`)];
