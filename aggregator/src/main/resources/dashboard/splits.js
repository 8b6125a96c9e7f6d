// A run by splits: how far it is, its parts, and its sample.

import { amend, resultsHref } from "./address.js";
import { runPath } from "./api.js";
import { count, counted, size } from "./format.js";
import { card, loaded, nothing, table } from "./layout.js";
import { useGet, useScan } from "./load.js";
import { h } from "./preact.js";

export function Splits({ run, version, query, path }) {
  const { splits, counted: done, parts, written } = run.splits;
  const from = Number(query.get("parts")) || 1;
  const listed = useGet(`${runPath(run.id)}/parts?from=${from}`, `${parts} ${written}`);
  const sample = useScan(`${runPath(run.id)}/count`, version);
  const step = (words, value, max) => h("p", { class: "row" }, h("progress", { value: max > 0 ? value / max : 0 }), words);
  const list = (some) => {
    const next = some.at(-1).first_index + some.at(-1).records;
    return [
      table(
        [
          { title: "Part", cell: ({ name }) => h("code", { class: "name" }, name) },
          { title: "Records", cell: ({ first_index: first, records }) => `${count(first)} to ${count(first + records - 1)}` },
          { title: "Rows written", number: true, cell: ({ rows }) => (rows == null ? "not yet" : count(rows)) },
          { title: "Size", number: true, cell: ({ bytes }) => bytes != null && size(bytes) },
        ],
        some,
        { key: ({ name }) => name, folds: true },
      ),
      some.length < parts && h("div", { class: "row tools" }, h("button", { disabled: from === 1, onClick: () => amend(path, { parts: null }) }, "First"), h("button", { disabled: next > run.total, onClick: () => amend(path, { parts: next }) }, "Next →")),
    ];
  };
  return card(
    "Splits and parts",
    step(`${count(done)} of ${counted(splits, "split")} counted`, done, splits),
    step(parts === 0 ? "The parts are known once all splits are counted" : `${count(written)} of ${counted(parts, "part")} written`, written, parts),
    loaded(listed, (some) => some.length > 0 && list(some)),
    loaded(sample, ({ count: rows }) => nothing("The ", h("a", { href: resultsHref(run) }, `sample has ${counted(rows, "row")}`), ": from each part, the first with each verdict and each problem, and the hardest.")),
  );
}
