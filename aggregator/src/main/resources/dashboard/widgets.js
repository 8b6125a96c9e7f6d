// The small pieces that several views share.

import { count, nameOf, percent, sum } from "./format.js";
import { labelOf, optionsIn } from "./labels.js";
import { table } from "./layout.js";
import { seriesClass } from "./plot.js";
import { h } from "./preact.js";

const STATE_MARKS = { running: "▶", done: "✓", cancelled: "■", failed: "✕", interrupted: "‖" };

export const VERDICTS = {
  unique: "It has exactly one solution.",
  multiple: "It has two solutions or more.",
  unsat: "It has no solution.",
  solved: "It has a solution, and may have more.",
  unknown: "A limit ran out, or no search was asked for.",
  invalid: "It could not be read as a puzzle.",
};

export const state = (run) => h("span", { class: `badge ${run.state}` }, `${STATE_MARKS[run.state]} ${run.state}`);

export const verdict = (name) => h("span", { class: "verdict", title: VERDICTS[name] }, h("i", { class: `swatch ${name}` }), name);

/** With an address, it leads there. */
export const figure = (title, value, note, href) =>
  h(href ? "a" : "div", { key: title, class: "figure", "data-figure": title, href }, h("span", {}, title), h("strong", {}, value), h("small", {}, note));

export const meter = (part, whole, kind = "plain") =>
  h("div", { class: "bar" }, part > 0 && h("i", { class: kind, style: { width: `${(100 * part) / whole}%` } }));

/** The verdicts side by side; what is not stored yet stays empty. */
export function verdictBar(verdicts, total) {
  const parts = Object.entries(positive(verdicts));
  const words = parts.map(([name, n]) => `${count(n)} ${name}`).join(", ") || "no results yet";
  return h("div", { class: "bar", role: "img", "aria-label": words, title: words }, parts.map(([name, n]) => h("i", { key: name, class: name, style: { width: `${(100 * n) / total}%` } })));
}

export const positive = (counts) => Object.fromEntries(Object.entries(counts).filter(([, n]) => n > 0));

/** Leads to some rows, if there are any. */
export const rowsLink = (n, href, words) => (n > 0 ? h("a", { href }, words) : words);

/** A table of counts with their shares. Each value leads to `hrefOf(value)`. */
export function shares(title, counts, hrefOf, { name = (value) => value, kind = () => "plain", note } = {}) {
  const total = sum(counts);
  return table(
    [
      { title, cell: ([value, n]) => [rowsLink(n, hrefOf(value), name(value)), note && h("small", { class: "gloss" }, note(value))] },
      { title: "Puzzles", number: true, cell: ([, n]) => count(n) },
      { title: "Share", number: true, cell: ([, n]) => percent(n, total) },
      { title: "", cell: ([value, n]) => meter(n, total, kind(value)) },
    ],
    Object.entries(counts),
    { key: ([value]) => value, saves: [title, () => Object.entries(counts).map(([value, n]) => [[title.toLowerCase(), value], ["puzzles", n], ["share", n / Math.max(1, total)]])] },
  );
}

export const verdictKey = () => h("dl", { class: "key" }, Object.entries(VERDICTS).map(([name, words]) => [h("dt", {}, verdict(name)), h("dd", {}, words)]));

/** A button for each setting that a message names. */
export const offers = (message, onPick) => h("div", { class: "row tools" }, optionsIn(message).map((name) => h("button", { type: "button", onClick: () => onPick(name) }, `Set “${labelOf(name)}”`)));

/** What a comparison calls its runs. */
export const letter = (i) => (i < 26 ? String.fromCharCode(65 + i) : String(i + 1));

export const badge = (i) => h("span", { class: `letter ${seriesClass(i)}` }, letter(i));

export const runLink = (run) => h("a", { class: "name", href: `#/runs/${run.id}` }, nameOf(run));

export const recordLink = (run, row) => h("a", { href: `#/runs/${run.id}/results/${row.index}` }, `#${count(Number(row.index))}`);

/** Where a record is in the user's files. */
export const place = (row) =>
  h("span", { class: "name", title: row.source }, row.source && `${row.source.split("/").at(-1)}:${row.line}`, row.label && h("small", {}, ` ${row.label}`));

export const hasBp = (run) => run.bp_method !== "none";

/** Until its upload has ended, nobody knows a run's size. */
export const ofAll = (run) => (run.closed ? `of ${count(run.total)}` : run.state === "running" ? `of ${count(run.total)} so far` : run.splits ? "so far" : "of an unfinished upload");

export const progressOf = (run) => (run.state === "done" ? count(run.stored) : `${count(run.stored)} ${ofAll(run)}`);

/** The settings, and the version, in which some runs differ: each with its `name` and its value `of(run)`. */
export function differences(runs) {
  const all = (run) => ({ ...run.settings, version: run.version });
  return [...new Set(runs.flatMap((run) => Object.keys(all(run))))]
    .map((name) => ({ name, of: (run) => all(run)[name]?.replaceAll("\0", ", ") || (runs.some((other) => /^(true|false)$/.test(all(other)[name])) ? "false" : "–") }))
    .filter(({ name, of }) => new Set(runs.filter((run) => name !== "version" || run.stored > 0).map(of)).size > 1);
}
