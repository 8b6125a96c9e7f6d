// The frame of every page: the header, the form, and the view that the address names.
//
// Preact keeps the elements and changes only what differs, so focus, selection and scrolling outlast a refresh.
// It makes text nodes of all strings, so a user's text stays text.

import { useAddress } from "./address.js";
import { CheckView } from "./check.js";
import { CompareView } from "./compare.js";
import { useForm } from "./draft.js";
import { Form } from "./form.js";
import { printable } from "./format.js";
import { RunFrame } from "./heading.js";
import { LIVE, useGet } from "./load.js";
import { useNotice } from "./notice.js";
import { Overview } from "./overview.js";
import { keepPlace } from "./place.js";
import { h, options, render } from "./preact.js";
import { ResultView } from "./result.js";
import { ResultsView } from "./results.js";
import { RunView } from "./run.js";
import { TrendView } from "./trend.js";

// One place sees every text on its way to the page.
const shown = (child) => (typeof child === "string" ? printable(child) : Array.isArray(child) ? child.map(shown) : child);
const nextHook = options.vnode;
options.vnode = (vnode) => {
  if (typeof vnode.type === "string") vnode.props.children = shown(vnode.props.children);
  nextHook?.(vnode);
};

const ROUTES = [
  [/^\/runs\/([\w-]+)\/results\/(\d+)$/, (shared, id, index) => h(RunFrame, { ...shared, id, index: Number(index), tab: "Results", view: ResultView })],
  [/^\/runs\/([\w-]+)\/results$/, (shared, id) => h(RunFrame, { ...shared, id, tab: "Results", view: ResultsView })],
  [/^\/runs\/([\w-]+)$/, (shared, id) => h(RunFrame, { ...shared, id, tab: "Summary", view: RunView })],
  [/^\/compare((?:\/[\w-]+)+)$/, (shared, ids) => h(CompareView, { ...shared, ids: ids.slice(1).split("/") })],
  [/^\/trend$/, (shared) => h(TrendView, shared)],
  [/^\/check$/, (shared) => h(CheckView, shared)],
  [/^/, (shared) => h(Overview, shared)],
];

function App() {
  const { path, query } = useAddress();
  const status = useGet("api/status", LIVE);
  const notice = useNotice();
  const form = useForm();
  const [pattern, view] = ROUTES.find(([pattern]) => pattern.test(path));

  return [
    h(
      "header",
      {},
      h("a", { class: "brand", href: "#/" }, h("img", { src: "static/icon.svg", alt: "" }), "Puzzlemill"),
      h("p", { id: "connection", role: "alert", hidden: !status.error?.isOutage }, "Connection lost. Trying again…"),
      h("p", { id: "notice", role: "status", class: "row", hidden: form.isOpen || !notice }, !form.isOpen && notice),
      h(
        "div",
        { class: "row actions" },
        h("a", { class: "button", href: "#/check" }, "Check a puzzle"),
        h("button", { class: "primary", onClick: () => form.open() }, "New run"),
        status.data?.signs_in && h("form", { method: "post", action: "sign-out" }, h("button", {}, "Sign out")),
      ),
    ),
    h(Form, { form, notice, takesUploads: status.data?.uploads }),
    h("main", { tabindex: -1, class: "stack" }, view({ path, query, status: status.data, form }, ...path.match(pattern).slice(1))),
  ];
}

keepPlace();
render(h(App), document.querySelector("#app"));
