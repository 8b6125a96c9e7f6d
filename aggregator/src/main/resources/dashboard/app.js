// Maps the address to a view, and keeps that view fresh.
//
// A view is a function of its container and the parts of its address. It draws what never changes,
// and returns the function that fetches and draws the rest.

import { ApiError } from "./api.js";
import { compareView } from "./compare.js";
import { card, h, show } from "./dom.js";
import { overview } from "./overview.js";
import { resultView } from "./result.js";
import { resultsView } from "./results.js";
import { runView } from "./run.js";

const REFRESH_MILLIS = 1000;
const ROUTES = [
  [/^\/runs\/([\w-]+)\/results\/(\d+)$/, resultView],
  [/^\/runs\/([\w-]+)\/results$/, resultsView],
  [/^\/runs\/([\w-]+)$/, runView],
  [/^\/compare\/([\w-]+)(?:\/([\w-]+))?$/, compareView],
  [/^/, overview],
];

const main = document.querySelector("main");
const connection = document.querySelector("#connection");

async function navigate() {
  const [path, query] = location.hash.slice(1).split("?");
  const [pattern, view] = ROUTES.find(([pattern]) => pattern.test(path));
  const page = h("div", { hidden: true });
  const trouble = h("div");
  main.replaceChildren(page, trouble);
  const refresh = view(page, new URLSearchParams(query), ...path.match(pattern).slice(1));
  while (page.isConnected) {
    try {
      await refresh();
      show(trouble);
      page.hidden = false;
      connection.hidden = true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 401) location.reload();
      connection.hidden = !error.isOutage;
      if (!error.isOutage) {
        page.hidden = true;
        show(trouble, card("Nothing to show", h("p", {}, error.message), h("a", { href: "#/" }, "Back to the runs")));
      }
    }
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLIS));
  }
}

addEventListener("hashchange", () => {
  navigate();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
navigate();
