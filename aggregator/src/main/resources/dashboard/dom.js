// Builds elements. Strings only ever become text nodes, so a user's text stays text.

const SVG = new Set(["svg", "g", "rect", "line", "text", "circle", "path", "polygon", "title"]);

export function h(tag, attributes = {}, ...children) {
  const element = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") {
      // The Content-Security-Policy forbids style attributes, but not the object model.
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

/** Replaces what a container shows, unless it is the same. Keeps the keyboard's focus in its place. */
export function show(container, ...children) {
  const fresh = h("div", {}, children);
  if (fresh.innerHTML === container.innerHTML) return;
  const focusable = () => [...container.querySelectorAll("a, button, input, select, [tabindex]")];
  const focused = focusable().indexOf(document.activeElement);
  container.replaceChildren(...fresh.childNodes);
  focusable()[focused]?.focus({ preventScroll: true });
}

export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), children);

/** A heading that starts with "#" marks a column of numbers. One that is an element stands as it is. */
export function table(headings, rows) {
  const isNumber = (heading) => typeof heading === "string" && heading.startsWith("#");
  const kind = (column) => ({ class: isNumber(headings[column]) && "number" });
  return h(
    "div",
    { class: "scroll" },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, headings.map((text, i) => h("th", { scope: "col", ...kind(i) }, isNumber(text) ? text.slice(1) : text)))),
      h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell, i) => h("td", kind(i), cell))))),
    ),
  );
}

export const setTitle = (name) => (document.title = `${name} · Puzzlemill`);
