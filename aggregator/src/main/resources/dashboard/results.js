// A run's rows, a page at a time.

import { changed, filtersOf, href } from "./address.js";
import { findRows, runPath } from "./api.js";
import { fills, isInput } from "./columns.js";
import { Filters } from "./filters.js";
import { count, counted, title } from "./format.js";
import { download } from "./heading.js";
import { loaded, nothing, table } from "./layout.js";
import { useLoad, useScan } from "./load.js";
import { menu } from "./menu.js";
import { h } from "./preact.js";
import { verdict } from "./widgets.js";

const PAGE = 50;
const FOREMOST = ["index", "verdict", "source", "line", "label", "kind"];
const NUMBERS = ["whole", "decimal"];

/** What names a record comes first, then what the user has asked for, and the long boards last. */
const rank = ({ name, option, type }) => (FOREMOST.includes(name) ? FOREMOST.indexOf(name) : FOREMOST.length + (option ? 0 : type === "board" ? 2 : 1));

export function ResultsView({ run, columns, version, query, path }) {
  const filters = filtersOf(query);
  const choice = changed(filters, { columns: query.get("columns") });
  const matches = useScan((filters.size > 0 || run.splits) && `${runPath(run.id)}/count?${filters}`, version);
  const index = (name) => (/^\d{1,15}$/.test(query.get(name)) ? Number(query.get(name)) : null);
  const [from, to] = [Math.max(1, index("from") ?? 1), index("to")];
  const found = useLoad(`${choice} ${from} ${to}`, (load) => findRows(run, choice, { from: to ?? from, backward: to != null, limit: PAGE + 1 }, load), version);
  const rows = found.data?.slice(0, PAGE).sort((a, b) => a.index - b.index) ?? [];
  const hasMore = found.data?.length > PAGE;

  const known = columns.filter((column) => fills(run, column)).sort((a, b) => rank(a) - rank(b));
  const named = query.get("columns")?.split(",").map((name) => known.find((column) => column.name === name)).filter(Boolean);
  const shown = named ?? known.filter((column) => !column.on_request && (isInput(column) || column.option || rows.some((row) => column.name in row)));
  const toggle = ({ name }) => known.filter((column) => shown.includes(column) !== (column.name === name)).map((column) => column.name).join();

  const page = (words, isThere, changes) => h("a", { class: "button", href: isThere ? href(path, query, { from: null, to: null, ...changes }) : null, "aria-disabled": !isThere }, words);
  const hasEarlier = to == null ? from > 1 : hasMore;
  const pages = () => h(
    "nav",
    { class: "row", "aria-label": "Pages" },
    page("First", from > 1 || to != null, {}),
    page("← Previous", hasEarlier, { to: to == null ? from - 1 : rows[0]?.index - 1 }),
    page("Next →", to != null || hasMore, { from: to == null ? found.data?.[PAGE]?.index : to + 1 }),
  );
  const jump = (event) => {
    event.preventDefault();
    location.hash = href(path, query, { from: event.target.elements.from.value, to: null });
  };
  const picker = (column) =>
    h("label", { key: column.name, title: column.help }, h("input", { type: "checkbox", checked: shown.includes(column), disabled: column.name.includes(","), onChange: () => (location.hash = href(path, query, { columns: toggle(column) })) }), column.name);

  return h(
    "section",
    { class: "card stack" },
    h(Filters, { run, columns: known, query: changed(query, { from: null, to: null }), path }),
    h(
      "div",
      { class: "row spread tools" },
      h("div", { class: "row" }, pages(), h("span", { "data-matches": "" }, matches.key == null ? counted(run.stored, "row") : matches.data ? `${counted(matches.data.count, "row")}${run.splits ? " in the sample" : ""}` : !matches.error && "Counting…")),
      h(
        "div",
        { class: "row" },
        menu("Columns", [named && h("a", { href: href(path, query, { columns: null }) }, "All of the run's"), known.map(picker)]),
        download(run, choice, filters.size > 0 ? "Download these rows" : "Download"),
      ),
    ),
    loaded(found, () => (rows.length > 0 ? rowTable(rows, shown, (row) => href(`${path}/${row.index}`, query)) : nothing(run.splits ? "No such row is in the sample." : "No results here.")), "Searching"),
    h("div", { class: "row spread tools" }, rows.length > 10 ? pages() : h("span"), h("form", { class: "row", onSubmit: jump }, h("label", { class: "row" }, "From record", h("input", { name: "from", type: "number", min: 1, required: true })), h("button", {}, "Go"))),
  );
}

function rowTable(rows, columns, hrefOf) {
  const cell = (column, text) => {
    if (text == null) return null;
    if (column.type === "board" || (isInput(column) && text.length > 24) || /^[\d.]{40}/.test(text)) return h("code", { class: "clipped", title: text }, text);
    if (isInput(column) || column.type === "text" || (column.type === "word" && column.values.length === 0)) return h("span", text.length > 42 ? { class: "wrap", title: text } : {}, text);
    if (column.name === "verdict") return verdict(text);
    return column.type === "whole" ? count(Number(text)) : column.type === "decimal" ? String(Number(Number(text).toPrecision(4))) : text;
  };
  const others = columns.filter(({ name }) => name !== "index");
  return table(
    [
      { title: "Record", cell: (row) => h("a", { href: hrefOf(row) }, `#${count(Number(row.index))}`) },
      ...others.map((column) => ({ title: column.name, heading: isInput(column) ? column.name : title(column.name), help: column.help, number: NUMBERS.includes(column.type), cell: (row) => cell(column, Object.hasOwn(row, column.name) ? row[column.name] : null) })),
    ],
    rows,
    { key: (row) => row.index },
  );
}
