// A run's rows, a page at a time.

import { answers, get, results, runPath, whenChanged } from "./api.js";
import { h, show, table } from "./dom.js";
import { count, title } from "./format.js";
import { heading } from "./heading.js";
import { bpOutcome, nothing, place, recordLink, verdict } from "./widgets.js";

const PAGE = 50;
/** A record's own page has all of the input's fields. */
const MOST_INPUTS = 12;

/** Where the page before each page started, for the pages that were reached by "Next". */
const previous = new Map();

export function resultsView(page, query, id) {
  const filter = Object.fromEntries([...query].filter(([name]) => name === "verdict" || name === "wrong"));
  const from = Math.max(1, Math.floor(Number(query.get("from"))) || 1);
  const address = (settings) => `#/runs/${id}/results?${new URLSearchParams(settings)}`;
  const [top, filters, rows, pages] = [h("div", { class: "stack" }), h("nav", { class: "row", "aria-label": "Filter" }), h("div"), h("nav", { class: "row", "aria-label": "Pages" })];
  const index = h("input", { type: "number", min: 1, required: true });
  const jump = (event) => {
    event.preventDefault();
    location.hash = address({ ...filter, from: index.value });
  };
  page.append(
    top,
    h("section", { class: "card stack" }, filters, rows, h("div", { class: "row spread" }, pages, h("form", { class: "row", onsubmit: jump }, h("label", { class: "row" }, "From record", index), h("button", {}, "Go")))),
  );

  const load = whenChanged(async (run) => {
    const [found, added] = await Promise.all([results(id, { ...filter, from, limit: PAGE + 1 }), answers(run)]);
    const next = found[PAGE] && address({ ...filter, from: found[PAGE].index });
    const here = address({ ...filter, from });
    const back = Object.keys(filter).length === 0 ? address({ from: Math.max(1, from - PAGE) }) : previous.get(here);
    previous.set(next, here);
    show(rows, found.length > 0 ? rowTable(id, found.slice(0, PAGE), added.filter((column) => !isInput(column)), added.filter(isInput).slice(0, MOST_INPUTS)) : nothing("No results here."));
    const link = (text, href) => href && h("a", { class: "button", href }, text);
    show(pages, from > 1 && [link("First", address(filter)), link("← Previous", back)], link("Next →", next));
  });

  return async () => {
    const run = await get(runPath(id));
    await load(run.stored, run);
    const chip = (text, n, settings) =>
      h("a", { class: "chip", href: address(settings), "aria-current": address(settings) === address(filter) && "true" }, text, " ", h("small", {}, count(n)));
    show(top, heading(run, "Results"));
    show(
      filters,
      chip("all", run.stored, {}),
      Object.entries(run.verdicts).map(([name, n]) => (n > 0 || filter.verdict === name) && chip(verdict(name), n, { verdict: name })),
      run.stored_solutions.wrong > 0 && chip("wrong stored solution", run.stored_solutions.wrong, { wrong: true }),
    );
  };
}

const isInput = ({ option }) => option === "keep-columns";
const clipped = (text) => h("span", { class: "name", title: text }, text);

const rowTable = (id, rows, added, inputs) =>
  table(
    ["Record", "Where", "Kind", "Verdict", "Decided by", "BP", "#Decisions", ...added.map(({ name, type }) => (type === "whole" ? "#" : "") + title(name)), "Note", ...inputs.map(({ name }) => clipped(name))],
    rows.map((row) => [
      recordLink(id, row),
      place(row),
      [row.kind, row.rules && h("small", {}, ` ${row.rules}`)],
      verdict(row.verdict),
      row.decided_by,
      bpOutcome(row),
      row.sat_decisions != null && count(row.sat_decisions),
      ...added.map(({ name, type }) => row[name] != null && (type === "whole" ? count(row[name]) : String(row[name]))),
      h("span", { class: "wrap" }, row.message ?? (row.stored_solution === "wrong" && "✕ wrong stored solution")),
      ...inputs.map(({ name }) => row[name] != null && clipped(String(row[name]))),
    ]),
  );
