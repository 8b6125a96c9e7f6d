// Maps the address to a view, and keeps that view fresh.
//
// A view is a function of its container and the parts of its address. It draws what never changes,
// and returns the function that fetches and draws the rest.

import { ApiError } from "./api.js";
import { card, h, show } from "./dom.js";
import { overview } from "./overview.js";
import { runView } from "./run.js";

const REFRESH_MILLIS = 1000;
const ROUTES = [
  [/^\/runs\/([^/]+)$/, runView],
  [/^/, overview],
];

const main = document.querySelector("main");
const connection = document.querySelector("#connection");

async function navigate() {
  const [path, query] = location.hash.slice(1).split("?");
  const [pattern, view] = ROUTES.find(([pattern]) => pattern.test(path));
  const page = h("div");
  main.replaceChildren(page);
  const refresh = view(page, ...path.match(pattern).slice(1), new URLSearchParams(query));
  while (page.isConnected) {
    try {
      await refresh();
      connection.hidden = true;
    } catch (error) {
      if (error instanceof ApiError && error.status < 500) {
        show(page, card("Nothing to show", h("p", {}, error.message), h("a", { href: "#/" }, "Back to the runs")));
      } else {
        connection.hidden = false;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLIS));
  }
}

addEventListener("hashchange", navigate);
navigate();
