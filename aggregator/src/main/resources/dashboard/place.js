// Where the reader is: the scroll position and the focus, across every change of the address.
//
// A new view starts at its top. Another page, filter or grouping of the same view keeps the place, and Back and Forward return to it.

import { currentAddress } from "./address.js";

const TOP = { scroll: 0, focus: null };
const TICK_MILLIS = 50;
const QUIET_TICKS = 6;

/** By entry of the history. */
const places = new Map();
let [entry, view, timer] = [];

const main = () => document.querySelector("main");

/** From one record to the next, and from one comparison to another, the view is the same. */
const currentView = () => currentAddress().path.replace(/results\/\d+$/, "results/").replace(/^(\/compare)\/.*\/.*/, "$1");

function currentEntry() {
  if (!history.state?.entry) history.replaceState({ entry: Math.random() }, "");
  return history.state.entry;
}

// Loading may replace an element, so it is known by its words and its rank among its namesakes.
const wordsOf = (element) => element.getAttribute("name") ?? element.ariaLabel ?? element.textContent;
const namesakes = ({ tag, words }) => [...main().querySelectorAll(tag)].filter((element) => wordsOf(element) === words);

function here() {
  const element = document.activeElement;
  const focus = element !== main() && main().contains(element) ? { tag: element.tagName, words: wordsOf(element) } : null;
  return { scroll: scrollY, focus: focus && { ...focus, rank: namesakes(focus).indexOf(element) } };
}

/** Keeps the page tall enough, and gives the focus back, until the view has loaded. */
function hold({ scroll, focus }) {
  document.body.style.minHeight = `${scroll + innerHeight}px`;
  scrollTo(0, scroll);
  let quiet = 0;
  clearInterval(timer);
  timer = setInterval(() => {
    if ([document.body, main()].includes(document.activeElement)) (focus ? namesakes(focus)[focus.rank] : main().querySelector("[autofocus]"))?.focus({ preventScroll: true });
    quiet = main().querySelector(".waiting") ? 0 : quiet + 1;
    if (quiet < QUIET_TICKS) return;
    clearInterval(timer);
    document.body.style.minHeight = "";
  }, TICK_MILLIS);
}

export function keepPlace() {
  history.scrollRestoration = "manual";
  [entry, view] = [currentEntry(), currentView()];
  addEventListener("hashchange", () => {
    const [left, isSameView] = [here(), view === currentView()];
    places.set(entry, left);
    [entry, view] = [currentEntry(), currentView()];
    if (!isSameView) main().focus({ preventScroll: true });
    hold(places.get(entry) ?? (isSameView ? left : TOP));
  });
}

/** Opens the sections around a field, and takes the reader there. */
export function reveal(field) {
  for (let section = field?.closest("details"); section; section = section.parentNode.closest("details")) section.open = true;
  field?.focus();
  field?.scrollIntoView({ block: "center" });
}

/** For a dialog's keydown: Tab goes round inside it. */
export function keepTabInside(event) {
  if (event.key !== "Tab") return;
  const stops = [...event.currentTarget.querySelectorAll("a[href], button, input, select, textarea, summary")].filter((element) => !element.disabled && element.checkVisibility());
  const [last, first] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (document.activeElement !== last && document.activeElement !== event.currentTarget) return;
  event.preventDefault();
  first.focus();
}
