// The list of runs.

import { get } from "./api.js";
import { card, h, show, table } from "./dom.js";
import { count } from "./format.js";
import { state, verdictBar } from "./widgets.js";

export function overview(page) {
  return async () => {
    const runs = await get("/api/runs");
    const rows = runs.map((run) => [h("a", { href: `#/runs/${run.id}` }, run.name), state(run), count(run.stored), verdictBar(run)]);
    show(page, card("Runs", table(["Run", "State", "#Results", "Verdicts"], rows)));
  };
}
